"""Python's numbers as the text that the library reads."""

import operator
from collections.abc import Iterable
from decimal import Decimal
from typing import SupportsIndex

from . import BadQueryError
from ._errors import BadTypeError

Length = SupportsIndex | Decimal | str
Text = str | bytes | bytearray | memoryview

# The library refuses a number of more digits than this. To write it out first could take minutes.
_MAX_DIGITS = 1024
_TOO_LONG = 10**_MAX_DIGITS
_MAX_SHOWN = 120


def _word(length: Length) -> str:
    if isinstance(length, str):
        return length
    if isinstance(length, Decimal):
        if length.is_zero():
            return "0"
        if abs(length.adjusted()) < _MAX_DIGITS:
            return format(length, "f")
    else:
        try:
            number = operator.index(length)
        except TypeError:
            raise BadQueryError(
                f"a {type(length).__name__} is not an exact length: give an int, a Decimal or text") from None
        if abs(number) < _TOO_LONG:
            return str(number)
    raise BadQueryError(f"a number has over {_MAX_DIGITS} digits; a length is at most 10^18, with 36 decimal places")


def as_line(numbers: Text | Iterable[Length]) -> str | bytes:
    """Text as it is, or the numbers with spaces between them."""
    if isinstance(numbers, str | bytes):
        return numbers
    if isinstance(numbers, bytearray) or isinstance(numbers, memoryview) and numbers.itemsize == 1:
        return bytes(numbers)
    try:
        each = iter(numbers)
    except TypeError:
        raise BadTypeError(f"expected text or a list of numbers, not {type(numbers).__name__}") from None
    return " ".join(map(_word, each))


def abbreviated(text: str) -> str:
    """For a repr: a set of moves, or a position, may have thousands of numbers."""
    return text if len(text) <= _MAX_SHOWN else text[:_MAX_SHOWN // 2] + "..."
