"""The library's failures as exceptions."""

import re

from . import BadQueryError, DamagedTableError, Error, MissingTableError, OutOfRangeError, ResourceError

# By foregone_status.
_TYPES: dict[int, type[Error]] = {2: BadQueryError, 3: OutOfRangeError, 4: MissingTableError, 5: DamagedTableError}

_RULES_ADVICE = "write a rules file, and solve it with 'foregone-gen build RULES.cpp'"
_BUILD_ADVICE = re.compile(r"'?foregone-gen build (?!twofour)(\S+)(?: --max (\d+))?(?: -o FILE')?")


class BadTypeError(BadQueryError, TypeError):
    """An argument is of a type that cannot stand for a query."""


def _build_call(command: re.Match[str]) -> str:
    game, max = command.groups()
    arguments = (game if game == "GAME" else f'"{game}"') + (f", max={max}" if max else "")
    return f"foregone.build({arguments}).save(FILE)"


def from_library(status: int, message: str) -> Error:
    """The library advises foregone-gen, which the wheel lacks, so the advice becomes the matching call."""
    message = message.replace(_RULES_ADVICE, "write its rules in Python, and solve them with foregone.build(rules)")
    return _TYPES.get(status, ResourceError)(_BUILD_ADVICE.sub(_build_call, message))
