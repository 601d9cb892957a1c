"""Posting sightings to a scoring service, from a camera elsewhere."""

import base64
import time
import uuid
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qs, urlsplit

import httpx

from service.errors import ServiceError
from service.scoring.reports import BoardReport
from vision import Sighting, encode_jpeg

PAUSES = (0.5, 1, 2, 4)
"""Seconds between tries: long enough in all for Wi-Fi to come back or the service to restart."""


class Sender:
    """Sends to the game that `url` names with `?game=`, or else to the one played last.

    From another computer, `url` is the host's pairing link, which holds the secret.
    """

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            _, paired, secret = parts.path.partition("/pair/")
            headers = {"Authorization": f"Bearer {secret.strip('/')}"} if paired else {}
            base = f"{parts.scheme}://{parts.netloc}"
            self._client = httpx.Client(base_url=base, headers=headers, timeout=15, trust_env=False)
        except (ValueError, httpx.InvalidURL) as error:
            message = f"'{url}' is not an address, so give the one that `spotscore serve` printed."
            raise ServiceError("bad_address", message) from error
        self._game = parse_qs(parts.query).get("game", [""])[0]

    def send(
        self, boards: Sequence[BoardReport], sightings: Sequence[Sighting], *, player: int | None = None
    ) -> list[int | None]:
        """Returns whose boards the game took them for. `player` says so beforehand, of a single board."""
        posted = [
            board.model_dump(mode="json")
            | {"straightened": base64.b64encode(encode_jpeg(seen.straightened)).decode()}
            for board, seen in zip(boards, sightings, strict=True)
        ]
        try:
            path = f"/api/games/{self._game or self._latest_game()}"
            before = self._request("GET", path)
            after = self._request(
                "POST",
                f"{path}/sightings",
                params={"version": before["version"]},
                headers={"Idempotency-Key": uuid.uuid4().hex},  # the same for every try, so it counts once
                json={"boards": posted, "player": player},
            )
            return [sheet["player"] for sheet in _sheets(after) if sheet not in _sheets(before)]
        except (KeyError, TypeError) as error:
            raise self._stranger() from error

    def _latest_game(self) -> str:
        for game in self._request("GET", "/api/games", params={"limit": 1}):
            return str(game["id"])
        raise ServiceError("unknown_game", "The service has no game yet, so start one on its page.")

    def _request(self, method: str, path: str, **options: Any) -> Any:
        for pause in (0, *PAUSES):
            time.sleep(pause)
            try:
                response = self._client.request(method, path, **options)
            except httpx.TransportError:
                continue
            if response.status_code not in (502, 503, 504):
                return self._content(response)
        message = f"{self._client.base_url} does not answer, so check that Spotscore is serving there."
        raise ServiceError("no_service", message)

    def _content(self, response: httpx.Response) -> Any:
        try:
            content = response.json()
            if response.is_success:
                return content
            refusal = ServiceError(content["error"]["code"], content["error"]["message"])
        except (ValueError, KeyError, TypeError):
            refusal = self._stranger()
        raise refusal

    def _stranger(self) -> ServiceError:
        return ServiceError("no_service", f"{self._client.base_url} is not Spotscore, so check the address.")


def _sheets(snapshot: Any) -> list[Any]:
    round_ = snapshot["state"]["round"]
    return list(round_["sheets"]) if round_ else []
