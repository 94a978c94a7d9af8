"""Positions and moves. The library decides all that is said of them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from . import _native

if TYPE_CHECKING:
    from ._table import Table

Outcome = Literal["win", "loss", "tie"]
_OUTCOMES: dict[int, Outcome] = {1: "win", -1: "loss", 0: "tie"}


@dataclass(frozen=True)
class Move:
    """A legal move. Piles and heaps are numbered from 1, in the order of the position's text.

    Attributes:
        text: What `Position.after` and `foregone play` take: "2 4", "1 1.5 1.5". It is also `str(move)`.
        description: "cut log 1 (3) into 1.5 and 1.5".
        outcome: Of best play after it, for the player who makes it.
        value: That player's margin, or the xor of the Grundy values that it leaves.
        piles: In TwoFour, the pile that loses a ball and the pile that gains it.
        heap: In a heap game, the heap's number.
        pieces: What is left of that heap, exactly.
    """

    text: str
    description: str
    outcome: Outcome
    value: int
    piles: tuple[int, int] | None = None
    heap: int | None = None
    pieces: tuple[Decimal, ...] = ()

    def __str__(self) -> str:
        return self.text


def _move(fields: _native.Move) -> Move:
    text, description, outcome, value, source, target = fields
    if target:
        return Move(text, description, _OUTCOMES[outcome], value, piles=(source, target))
    pieces = tuple(map(Decimal, text.split()[1:]))
    return Move(text, description, _OUTCOMES[outcome], value, heap=source, pieces=pieces)


class Position:
    """A position, as the player to move sees it; `Table.position` makes one.

    It never changes, and can be hashed and pickled. `str(position)` reads back as the same position.
    """

    __slots__ = ("_table", "_handle")

    def __init__(self, table: Table, handle: _native.Position) -> None:
        self._table = table  # a built table owns the bytes that the handle reads
        self._handle = handle

    @property
    def outcome(self) -> Outcome:
        """How best play ends for the player to move."""
        return _OUTCOMES[_native.outcome(self._handle)]

    @property
    def value(self) -> int:
        """TwoFour's margin, or the xor of the heaps' Grundy values."""
        return _native.value(self._handle)

    @property
    def over(self) -> bool:
        """Whether there is no legal move."""
        return bool(_native.over(self._handle))

    def moves(self) -> Iterator[Move]:
        """The legal moves, found one at a time. A log has one cut for each pair of integer parts."""
        moves = _native.moves(self._handle)
        while fields := _native.current_move(moves):
            yield _move(fields)
            _native.advance(moves)

    def best_move(self) -> Move | None:
        """A best move, also when every move loses. None if the game is over."""
        fields = _native.best_move(self._handle)
        return None if fields is None else _move(fields)

    def after(self, move: Move | str) -> Position:
        """The position that a move, or its text, leaves the other player. BadQueryError says why it is illegal."""
        return Position(self._table, _native.after(self._handle, move.text if isinstance(move, Move) else move))

    def analyze(self, *, all: bool = False) -> dict[str, Any]:
        """The object of `foregone analyze --json`; with `all`, that of `--all`."""
        analysis: dict[str, Any] = json.loads(_native.analyze(self._handle, bool(all)))
        return analysis

    def __str__(self) -> str:
        return _native.write_position(self._handle)

    def __repr__(self) -> str:
        return f"<foregone.Position {str(self)!r} of {self._table.game}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self._table.game, str(self)) == (other._table.game, str(other))

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._table.position, (str(self),)
