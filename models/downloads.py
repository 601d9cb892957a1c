"""Weights that are too large to ship: fetched once from the Hugging Face hub, and pinned by checksum."""

import hashlib
import os
import ssl
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import httpx
import truststore
from filelock import FileLock, Timeout

from models.files import replace_patiently

HUB = "https://huggingface.co"
PATIENCE = 300  # seconds of silence; a school's proxy may scan a file before it passes any of it on


class DownloadError(Exception):
    """One sentence, with the cause and the remedy."""


@dataclass(frozen=True)
class Download:
    """`size` bytes from `start` of a file in a repository's main branch."""

    repository: str
    file: str
    sha256: str
    size: int
    start: int = 0
    name: str = ""
    """What it is called on this computer, if not after its repository."""

    @property
    def local_name(self) -> str:
        return self.name or f"{self.repository.rpartition('/')[2]}-{self.file}"


@dataclass(frozen=True)
class ModelStore:
    """A folder of plain files, so that it can be copied to a computer that is offline."""

    folder: Path

    def bytes_missing(self, downloads: Sequence[Download]) -> int:
        """By the files' sizes alone, which is quick."""
        return sum(each.size - _size(self._partial(each)) for each in downloads if not self._has(each))

    def has(self, downloads: Sequence[Download]) -> bool:
        return all(map(self._has, downloads))

    def checked(self, download: Download) -> Path:
        """The file, once its checksum is right. A wrong one is removed, so that it is fetched again."""
        file = self._file(download)
        if not file.is_file():
            raise DownloadError(f"{file} is missing, so download the models again.")
        if _sha256(file) != download.sha256:
            file.unlink()
            raise DownloadError(f"{file} was damaged, so download or copy the models again.")
        return file

    def fetch(self, downloads: Sequence[Download], progress: Callable[[int, int], None]) -> None:
        """Get what is missing, going on from where an earlier try stopped. `progress` counts bytes."""
        if self.has(downloads):
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        total = sum(each.size for each in downloads)
        try:
            with FileLock(self.folder / ".lock", timeout=0), _client() as client:
                for download in downloads:
                    if not self._has(download):
                        for _ in self._receive(client, download):
                            progress(total - self.bytes_missing(downloads), total)
                        self._publish(download)
        except Timeout as error:
            raise DownloadError("Another Spotscore is downloading the models, so wait for it.") from error
        except httpx.HTTPError as error:
            raise DownloadError(_explain(error)) from error

    def _receive(self, client: httpx.Client, download: Download) -> Iterator[None]:
        with self._partial(download).open("ab") as file:
            first, end = download.start + file.tell(), download.start + download.size
            if first >= end:
                return
            url = f"/{download.repository}/resolve/main/{download.file}"
            with client.stream("GET", url, headers={"Range": f"bytes={first}-{end - 1}"}) as response:
                response.raise_for_status()
                # A proxy may ignore the range, and send the file from its beginning.
                at = first if response.status_code == httpx.codes.PARTIAL_CONTENT else 0
                for chunk in response.iter_bytes():
                    file.write(chunk[max(first - at, 0) : end - at])
                    file.flush()
                    at += len(chunk)
                    yield
                    if at >= end:
                        return

    def _publish(self, download: Download) -> None:
        partial = self._partial(download)
        if _sha256(partial) != download.sha256:
            partial.unlink()
            raise DownloadError(
                f"What arrived is not the expected {download.repository}, so check that this network "
                "needs no sign-in and try again, or update Spotscore."
            )
        replace_patiently(partial, self._file(download))

    def _has(self, download: Download) -> bool:
        return _size(self._file(download)) == download.size

    def _file(self, download: Download) -> Path:
        return self.folder / download.local_name

    def _partial(self, download: Download) -> Path:
        return self.folder / f"{download.local_name}.part"


def _client() -> httpx.Client:
    """httpx finds the proxy by itself. `HF_ENDPOINT` names a mirror, as it does for the hub's own tools."""
    return httpx.Client(
        base_url=os.environ.get("HF_ENDPOINT", HUB),
        verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        headers={"Accept-Encoding": "identity"},
        follow_redirects=True,
        timeout=PATIENCE,
    )


def _explain(error: httpx.HTTPError) -> str:
    host = error.request.url.host
    if isinstance(error, httpx.HTTPStatusError):
        cause, remedy = f"{host} answered {error.response.status_code}", "try again later"
    elif isinstance(error, httpx.ProxyError):
        cause, remedy = "the proxy refused", f"have {host} allowed"
    elif "certificate" in str(error).lower():
        cause, remedy = f"the certificate of {host} is not trusted", "check this computer's date"
    elif isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        cause, remedy = f"{host} cannot be reached", "connect to the internet"
    else:
        cause, remedy = "the connection broke", "try again to fetch the rest"
    return f"The models did not arrive ({cause}), so {remedy}, or copy their folder from another computer."


def _size(file: Path) -> int:
    return file.stat().st_size if file.is_file() else 0


def _sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
