"""Answers a browser on this computer from the build in memory, and never from the disk."""

from __future__ import annotations

import os
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from moksha_build.preview.live import LiveSite

LOOPBACK = "127.0.0.1"
VERSION_PATH = ".version"


class PreviewServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: LiveSite, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.site = site

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        # A browser that reloads drops the requests that it had open.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        site = self.server.site
        # Another site could otherwise read the draft, by pointing its own name at this computer.
        if self.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
        elif name == VERSION_PATH:
            self._send(site.latest.version.encode(), "text/plain")
        elif name == "index.html":
            self._send(site.refresh().page.encode(), "text/html; charset=utf-8")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the writer's problems."""

    def _send(self, data: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)
