"""One exception for each way in which the library can fail."""


class Error(Exception):
    """The base of this package's exceptions."""


class BadQueryError(Error, ValueError):
    """No such game, position, number or move; or a query for another game than the table's."""


class OutOfRangeError(Error, LookupError):
    """A sound query that the table is too small for, as it proves no repetition."""


class MissingTableError(Error, FileNotFoundError):
    """No table of the game was found."""


class DamagedTableError(Error):
    """The file is damaged, or another game's, or of a newer format."""


class ResourceError(Error, OSError):
    """A read or a write failed, or there is too little memory."""


class InputWarning(UserWarning):
    """A batch was answered, but may not have been read as it was meant."""
