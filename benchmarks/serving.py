"""A real service in its own process on loopback, and a table that plays on it without end."""

import os
import random
import re
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

Json = dict[str, Any]

SPOTSCORE = [sys.executable, "-c", "from service.cli import main; main()"]
NEW_GAME = {
    "players": [{"name": colour, "colour": colour, "tokens": 999} for colour in ("red", "blue")],
    "boards": ["kitchen"],
}


@contextmanager
def serving(home: Path) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """The process and its address. It is killed at the end, with no chance to tidy up."""
    command = [*SPOTSCORE, "serve", "--port", "0", "--no-browser"]
    environment = os.environ | {"SPOTSCORE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://[\d.:]+", process.stdout.readline() if process.stdout else "")
            if address is None:
                sys.exit("The service did not start.")
            yield process, address[0]
        finally:
            process.kill()


def new_key() -> dict[str, str]:
    return {"Idempotency-Key": uuid.uuid4().hex}


def next_request(snapshot: Json, photo: bytes, dice: random.Random) -> Json:
    """Arguments for `httpx`'s `post`: whatever a table might do next."""
    round_ = snapshot["state"]["round"]
    content: Json
    if round_["task"] is None:
        path, content = "moves", {"json": {"type": "set_task", "categories": ["round"]}}
    elif not round_["sheets"]:
        path, content = "photos", {"files": {"photo": photo}}
    elif dice.random() < 0.9:
        ruling = {"type": "rule", "claim": dice.choice(round_["claims"])["id"], "fits": dice.random() < 0.5}
        path, content = "moves", {"json": ruling}
    else:
        asked = any(score["to_ask"] for score in round_["scores"])
        move = {"type": "all_good"} if asked else {"type": "finish_round", "anyway": True}
        path, content = "moves", {"json": move}
    url = f"/api/games/{snapshot['id']}/{path}"
    return {"url": url, "params": {"version": snapshot["version"]}, "headers": new_key(), **content}


def content(response: httpx.Response) -> Json:
    if not response.is_success:
        sys.exit(f"{response.request.url} answered {response.status_code}: {response.text}")
    return dict(response.json())
