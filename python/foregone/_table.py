"""Tables: opening or building one, and asking it."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from . import _native
from ._errors import BadQueryError, InputWarning
from ._position import Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Length = int | Decimal | str


def _word(length: Length) -> str:
    if isinstance(length, str | SupportsIndex):
        return str(length)
    if isinstance(length, Decimal):
        return format(length, "f")
    raise BadQueryError(f"a {type(length).__name__} is not an exact length: give an int, a Decimal or text")


class Table:
    """A solved game; `open` and `build` make one. Any number of threads may share it.

    Attributes:
        game: The name under which it was opened.
    """

    def __init__(self, game: str | None = None, path: Path | None = None) -> None:
        if game is not None:
            self._handle = _native.find_table(game) if path is None else _native.open_file(game, os.fsencode(path))
        elif path is not None:
            self._handle = _native.open_any(os.fsencode(path))
        else:
            raise BadQueryError("name a game, or a table's path")
        self.game: str = game or self.info["game"]
        self._origin = (game, path and os.path.abspath(path))

    @cached_property
    def info(self) -> dict[str, Any]:
        """The object of `foregone info --json`."""
        info: dict[str, Any] = json.loads(_native.describe(self._handle))
        return info

    @overload
    def grundy(self, heap: int | np.integer[Any]) -> int: ...
    @overload
    def grundy(self, heap: NDArray[np.integer[Any]]) -> NDArray[np.uint32]: ...
    @overload
    def grundy(self, heap: Sequence[int]) -> list[int]: ...

    def grundy(self, heap: Any) -> Any:
        """The Grundy value of a heap, or of a log with that integer part.

        A NumPy array gives an array of the same shape, and a list or a range gives a list.
        """
        if isinstance(heap, int):
            return _native.grundy(self._handle, heap)
        if getattr(heap, "ndim", 0) > 0:
            from . import _arrays
            return _arrays.grundies(self._handle, heap)
        if isinstance(heap, list | tuple | range):
            return [_native.grundy(self._handle, each) for each in heap]
        return _native.grundy(self._handle, heap)

    @overload
    def margin(self, counts: Sequence[int]) -> int: ...
    @overload
    def margin(self, counts: NDArray[np.integer[Any]]) -> NDArray[np.int64]: ...
    @overload
    def margin(self, counts: Sequence[Sequence[int]]) -> list[int]: ...

    def margin(self, counts: Any) -> Any:
        """In TwoFour, the mover's piles less the opponent's at the end of best play.

        The six counts are of the zeros, ones, threes and fours, the mover's twos, and the opponent's.
        A NumPy array of shape (n, 6) gives an array of n margins, and a list of rows gives a list.
        """
        if getattr(counts, "ndim", 0) > 1:
            from . import _arrays
            return _arrays.margins(self._handle, counts)
        if isinstance(counts, list) and counts and isinstance(counts[0], (list, tuple)):
            return [_native.margin(self._handle, row) for row in counts]
        return _native.margin(self._handle, counts)

    def solve(self, batch: str | bytes) -> str:
        """The answers to a contest's input, as `foregone solve` gives them. Its notes become InputWarnings."""
        answers, notes = _native.solve(self._handle, batch.encode() if isinstance(batch, str) else batch)
        for note in notes.splitlines():
            warnings.warn(note, InputWarning, stacklevel=2)
        return answers

    def position(self, text: str | Iterable[Length]) -> Position:
        """Reads a position as the command line does, "7 8.25 9^3", or from its piles or lengths, [7, 8]."""
        if not isinstance(text, str | bytes):
            text = " ".join(map(_word, text))
        return Position(self, _native.read_position(self._handle, text))

    def __repr__(self) -> str:
        return f"<foregone.{type(self).__name__} of {self.game}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, self._origin


class BuiltTable(Table):
    """A table that `build` has made, and that is held in memory."""

    def __init__(self, game: str, file: bytes) -> None:
        self.game = game
        self._file = file
        self._handle = _native.open_bytes(game, file)

    def save(self, path: Path) -> None:
        """Writes the file that `foregone-gen build` would. One that is there is replaced whole, or not at all."""
        _native.save(os.fsencode(path), self._file)

    def __reduce__(self) -> tuple[Any, ...]:
        return BuiltTable, (self.game, self._file)


def open(game: str | None = None, path: Path | None = None) -> Table:
    """Opens the table of a game: "twofour", "logging", "kayles", "0.16" and so on.

    With no path, it is one in the folders of FOREGONE_TABLES, or one of those that the package carries.
    With no game, it is whichever the file holds.
    """
    return Table(game, path)


def build(game: str, max: int = 2**20, *, threads: int | None = None) -> BuiltTable:
    """Solves a heap game, such as "0.16", "grundy" or "subtract:1,3,4", to heap `max` or until its period is proved.

    It uses every core unless `threads` says otherwise. Other Python threads go on running, and Ctrl-C stops it.
    """
    return BuiltTable(game, _native.build(game, max, threads or 0))
