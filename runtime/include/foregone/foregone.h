/* libforegone: perfect play in TwoFour, the Logging Game and octal games, from solved tables.
 *
 * Every call that can fail returns a status and, unless `error` is NULL, leaves a message there.
 * Any number of threads may use one open table at once. */
#ifndef FOREGONE_FOREGONE_H
#define FOREGONE_FOREGONE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum foregone_status {
  FOREGONE_OK = 0,
  FOREGONE_NO_MOVE = 1,      /* the game is over */
  FOREGONE_BAD_QUERY = 2,    /* no such game or position, or a query for another game */
  FOREGONE_OUT_OF_RANGE = 3, /* the table is too small, and proves no repetition */
  FOREGONE_MISSING_TABLE = 4,
  FOREGONE_DAMAGED_TABLE = 5, /* also another game's, or from a newer format */
  FOREGONE_SYSTEM_ERROR = 6   /* a failed read, or no memory */
} foregone_status;

typedef struct foregone_error {
  char message[1024];
} foregone_error;

typedef struct foregone_table foregone_table;

/* `game` is "twofour", "logging", "kayles", "0.16" and so on. A NULL path means the usual search. */
foregone_status foregone_open(const char* game, const char* path, foregone_table** table,
                              foregone_error* error);
/* The bytes are not copied, and must stay as they are until the table is closed. */
foregone_status foregone_open_memory(const char* game, const void* bytes, size_t size, foregone_table** table,
                                     foregone_error* error);
void foregone_close(foregone_table* table);

/* TwoFour. A position counts the piles of each size; `mine` and `theirs` are the twos of the player to move
 * and of the opponent. The margin is the mover's piles less the opponent's at the end of best play. */
typedef struct foregone_piles {
  uint64_t zeros, ones, threes, fours, mine, theirs;
} foregone_piles;

typedef struct foregone_pile_move {
  int from, to;    /* the sizes of the two piles */
  int breaks_mine; /* if one of them is 2: 1 for a two of the mover's, 0 for the opponent's */
  int64_t margin;
  foregone_piles next; /* the position after the move, as the next player sees it */
} foregone_pile_move;

foregone_status foregone_margin(const foregone_table* table, const foregone_piles* piles, int64_t* margin,
                                foregone_error* error);
foregone_status foregone_margins(const foregone_table* table, const foregone_piles* piles, size_t count,
                                 int64_t* margins, foregone_error* error);
foregone_status foregone_best_pile_move(const foregone_table* table, const foregone_piles* piles,
                                        foregone_pile_move* move, foregone_error* error);

/* Heap games. The player to move loses exactly when the heaps' Grundy values xor to zero. For a log, pass the
 * integer part of its length. */
typedef struct foregone_heap_move {
  uint64_t heap; /* its number, from 1 */
  int wins;      /* 0 if every move loses */
  int piece_count;
  char pieces[2][64]; /* what is left of the heap, as exact decimals */
} foregone_heap_move;

foregone_status foregone_grundy(const foregone_table* table, uint64_t heap, uint32_t* value,
                                foregone_error* error);
foregone_status foregone_grundies(const foregone_table* table, const uint64_t* heaps, size_t count,
                                  uint32_t* values, foregone_error* error);
/* The position is text, as in "7 8.25 9^3", so that decimals are exact. */
foregone_status foregone_best_heap_move(const foregone_table* table, const char* position,
                                        foregone_heap_move* move, foregone_error* error);

#ifdef __cplusplus
}
#endif

#endif
