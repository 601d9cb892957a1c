"""A stand-in for the model hub on loopback, which can misbehave as networks do."""

import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.asked = []
        self.honours_ranges = True
        self.breaks_after = None

    def offer(self, download, content):
        self.files[f"/{download.repository}/resolve/main/{download.file}"] = content


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append((self.path, self.headers["Range"]))
        # A proxy is asked for the whole address.
        content = hub.files.get(re.sub(r"^http://[^/]+", "", self.path))
        if content is None:
            return self.send_error(404)
        if hub.honours_ranges:
            first, last = map(int, re.findall(r"\d+", self.headers["Range"]))
            content = content[first : last + 1]
        self.send_response(206 if hub.honours_ranges else 200)
        self.send_header("Content-Length", len(content))
        self.end_headers()
        return self.wfile.write(content[: hub.breaks_after])

    def log_message(self, *_):
        pass


@contextmanager
def running_hub(monkeypatch):
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
