"""The errors that users can mend, whichever package finds them."""

from annotations.errors import RefusalError
from vision import PhotoError


class ServiceError(RefusalError):
    """The service cannot do what was asked."""


REFUSALS = (RefusalError, PhotoError)
"""Two, since `vision` may not import `annotations`."""


def disk_trouble(error: OSError) -> ServiceError:
    place = error.filename or "The data folder"
    cause = error.strerror or str(error)
    remedy = "check the path, its permissions and free space"
    if isinstance(error, PermissionError):
        remedy = "check its permissions, and close any program that has it open"
    return ServiceError("disk_trouble", f"{place} cannot be used ({cause}), so {remedy}.")
