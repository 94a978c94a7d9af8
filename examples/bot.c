/* Plays both sides of a game: bot GAME POSITION */
#include <foregone/foregone.h>
#include <stdio.h>

int main(int argc, char** argv) {
  foregone_table* table = NULL;
  foregone_position* position = NULL;
  foregone_move move;
  foregone_verdict verdict;
  foregone_error error;
  int player = 1;
  if (argc != 3) return 2;

  foregone_status status = foregone_open(argv[1], NULL, &table, &error);
  if (status == FOREGONE_OK) status = foregone_read_position(table, argv[2], &position, &error);
  while (status == FOREGONE_OK && (status = foregone_best_move(position, &move, &error)) == FOREGONE_OK) {
    foregone_position* before = position;
    printf("player %d: %s\n", player, move.description);
    status = foregone_play(before, move.text, &position, &error);
    foregone_free_position(before);
    player = 3 - player;
  }
  if (status == FOREGONE_NO_MOVE) status = foregone_evaluate(position, &verdict, &error);
  foregone_free_position(position);
  foregone_close(table);

  if (status != FOREGONE_OK) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  if (verdict.outcome == FOREGONE_TIE) {
    puts("a tie");
  } else {
    printf("player %d wins\n", verdict.outcome == FOREGONE_WIN ? player : 3 - player);
  }
  return 0;
}
