"""Plays both sides of a game: bot.py GAME POSITION"""
import sys

import foregone

if len(sys.argv) != 3:
    sys.exit(__doc__)
try:
    position = foregone.open(sys.argv[1]).position(sys.argv[2])
    player = 1
    while move := position.best_move():
        print(f"player {player}: {move.description}")
        position, player = position.after(move), 3 - player
    print({"win": f"player {player} wins", "loss": f"player {3 - player} wins", "tie": "a tie"}[position.outcome])
except foregone.Error as error:
    sys.exit(str(error))
