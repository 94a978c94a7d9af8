"""The games as their statements give them, searched with no cleverness and no help from the package."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import count, permutations
from operator import xor

Piles = tuple[tuple[int, int], ...]  # each pile's balls and owner: 1 for the mover, -1 for the opponent, or 0
Pieces = tuple[int, ...]

OCTAL_DIGITS = {"kayles": "077", "dawsons-chess": "0137", "logging": "44", "officers": "06", "0.16": "016"}


def pile_moves(piles: Piles) -> Iterator[tuple[int, int, Piles]]:
    """Each move's two piles, numbered from 1, and the position as the other player then sees it."""
    for source, target in permutations(range(len(piles)), 2):
        if piles[source][0] >= piles[target][0] + 2:
            after = list(piles)
            for pile, change in (source, -1), (target, 1):
                balls = piles[pile][0] + change
                after[pile] = (balls, 1 if balls == 2 else 0)
            yield source + 1, target + 1, tuple((balls, -owner) for balls, owner in after)


@cache
def margin(piles: Piles) -> int:
    return max((-margin(tuple(sorted(after))) for _, _, after in pile_moves(piles)),
               default=sum(owner for _, owner in piles))


def pile_text(piles: Piles) -> str:
    return " ".join(f"{balls}{ {1: 'm', -1: 'o', 0: ''}[owner]}" for balls, owner in piles)


def heap_moves(game: str, heap: int) -> set[Pieces]:
    """What a move may leave of the heap. For a log, the pieces' integer parts."""
    if game == "grundy":
        return {(part, heap - part) for part in range(1, heap) if part < heap - part}
    if game.startswith("subtract:"):
        takes = map(int, game.removeprefix("subtract:").split(","))
        return {(heap - take,) if heap > take else () for take in takes if take <= heap}
    moves: set[Pieces] = set()
    for take, digit in enumerate(map(int, OCTAL_DIGITS[game])):
        left = heap - take
        if digit & 1 and left == 0:
            moves.add(())
        if digit & 2 and left > 0:
            moves.add((left,))
        if digit & 4:
            moves.update((part, left - part) for part in range(1, left // 2 + 1))
    return moves


def total(game: str, heaps: Pieces) -> int:
    return reduce(xor, (grundy(game, heap) for heap in heaps), 0)


@cache
def grundy(game: str, heap: int) -> int:
    options = {total(game, pieces) for pieces in heap_moves(game, heap)}
    return next(value for value in count() if value not in options)
