#include <foregone/foregone.h>
#include <stdio.h>

int main(void) {
  const foregone_piles piles = {.zeros = 1, .ones = 1, .threes = 1, .fours = 1, .theirs = 1};
  foregone_table* table = NULL;
  foregone_pile_move move;
  foregone_error error;
  foregone_status status = foregone_open("twofour", NULL, &table, &error);
  if (status == FOREGONE_OK) status = foregone_best_pile_move(table, &piles, &move, &error);
  foregone_close(table);
  if (status != FOREGONE_OK) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  printf("move from a %d to a %d, for a margin of %d\n", move.from, move.to, (int)move.margin);
  return 0;
}
