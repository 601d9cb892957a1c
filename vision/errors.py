"""The one error that this package raises for bad input."""


class PhotoError(Exception):
    """A photo or picture cannot be used. The message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)  # both, so that it can be raised again in another process
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
