"""The errors that users can mend, whichever package finds them."""

from annotations import PackError
from service.rules.values import IllegalMoveError
from vision import PhotoError


class ServiceError(Exception):
    """The service cannot do what was asked. The message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


REFUSALS = (IllegalMoveError, PackError, PhotoError, ServiceError)


def disk_trouble(error: OSError) -> ServiceError:
    place = error.filename or "The data folder"
    cause = error.strerror or str(error)
    return ServiceError(
        "disk_trouble",
        f"{place} cannot be used ({cause}), so check the path, its permissions and free space.",
    )
