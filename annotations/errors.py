"""The errors that this package raises for bad input."""


class RefusalError(Exception):
    """What a user can mend. The code is stable, and the message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class PackError(RefusalError):
    """A pack or a file meant for one cannot be used."""
