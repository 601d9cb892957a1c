"""The errors that this package raises for bad input."""


class RefusalError(Exception):
    """What a user can mend. The code is stable, and the message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)  # both, so that it can be raised again in another process
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class PackError(RefusalError):
    """A pack or a file meant for one cannot be used."""
