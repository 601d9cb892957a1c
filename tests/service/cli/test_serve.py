import asyncio
import re
import signal
import subprocess
import sys
import webbrowser

import httpx
import pytest
from fastapi import FastAPI
from typer.testing import CliRunner

from service.cli import app
from service.cli.serve import invite_phones
from service.network.addresses import LOOPBACK, Adapter, bind
from service.network.instance import address_of, sole_service
from service.network.listening import Listening
from service.network.pairing import Pairing
from tests.service.table import make_pack, players

SERVE = [sys.executable, "-c", "from service.cli import main; main()", "serve", "--no-browser"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process.")
def test_it_prints_its_address_and_stops_quietly_while_a_screen_is_following(tmp_path):
    command = [*SERVE, "--port", "0", "--pack", str(make_pack(tmp_path / "rooms"))]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            with httpx.Client(base_url=address, timeout=30, trust_env=False) as api:
                assert api.get("/api/phones").json()["address"] is None
                game = api.post(
                    "/api/games", json={"players": players("red")}, headers={"Idempotency-Key": "k"}
                )
                with api.stream("GET", f"/api/games/{game.json()['id']}/events") as events:
                    lines = events.iter_lines()
                    next(lines)
                    process.send_signal(signal.SIGINT)
                    assert process.wait(30) == 0
            assert process.stderr.read() == ""
        finally:
            process.kill()


def test_a_second_service_on_one_data_folder_opens_the_firsts_page(home, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    with sole_service(home.folder, 0) as first:
        address, port = address_of(first), first.getsockname()[1]
        second = CliRunner().invoke(app, ["serve", "--port", str(port)])
    assert (second.exit_code, opened) == (0, [address])
    assert f"already running at {address}" in second.output
    with sole_service(home.folder, 0) as after_it_stopped:
        assert after_it_stopped.getsockname()


def test_a_busy_port_is_one_sentence():
    with bind(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*SERVE, "--port", str(port)], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    assert result.stderr == f"Port {port} on 127.0.0.1 is in use, so choose another with --port.\n"


def invite(adapters, pairing):
    async def run():
        with bind(LOOPBACK, 0) as loopback:
            listening = Listening(FastAPI(), loopback, lambda: adapters)
            await invite_phones(listening, pairing)
            await listening.close_to_phones()

    asyncio.run(run())


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_lan_prints_both_links_on_the_first_adapter_that_works(tmp_path, capsys):
    pairing = Pairing(tmp_path / "pairing.json")
    invite([Adapter("already taken", LOOPBACK), Adapter("Wi-Fi", "127.0.0.2")], pairing)
    links = re.findall(r"http://127\.0\.0\.2:\d+/pair/(\w+)", capsys.readouterr().out)
    assert links == [pairing.secrets.host, pairing.secrets.player]


def test_lan_with_no_network_says_so_and_carries_on(tmp_path, capsys):
    invite([], Pairing(tmp_path / "pairing.json"))
    assert "join the phone's Wi-Fi" in capsys.readouterr().err
