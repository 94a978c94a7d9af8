"""Perfect play in TwoFour, the Logging Game and other heap games, from solved tables.

>>> import foregone
>>> position = foregone.open("logging").position("3")
>>> position.outcome, position.best_move().description
('win', 'cut log 1 (3) into 1.5 and 1.5')
"""

from . import _native
from ._errors import (BadQueryError, DamagedTableError, Error, InputWarning, MissingTableError, OutOfRangeError,
                      ResourceError)
from ._position import Move, Outcome, Position
from ._table import BuiltTable, Table, build, open

__version__ = _native.version()
__all__ = [
    "BadQueryError", "BuiltTable", "DamagedTableError", "Error", "InputWarning", "MissingTableError", "Move",
    "OutOfRangeError", "Outcome", "Position", "ResourceError", "Table", "build", "open",
]

# So that tracebacks and help() give the names that a caller writes.
for _public in (BadQueryError, BuiltTable, DamagedTableError, Error, InputWarning, MissingTableError, Move,
                OutOfRangeError, Position, ResourceError, Table):
    _public.__module__ = __name__
