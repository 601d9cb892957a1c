"""Putting a file in place, for `models` and `vision`, which may not use `annotations.files`."""

from pathlib import Path

HELD_SECONDS = 3.0


def replace_patiently(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner is reading either file."""
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed  # slow to import

    held = retry_if_exception_type(PermissionError)
    Retrying(retry=held, stop=stop_after_delay(HELD_SECONDS), wait=wait_fixed(0.05), reraise=True)(
        draft.replace, path
    )
