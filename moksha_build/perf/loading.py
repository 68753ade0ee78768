"""How much the page weighs, and how soon it can be played."""

from __future__ import annotations

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from moksha_build.browser import open_browser
from moksha_build.perf.figure import Bench, Figure
from moksha_build.perf.phone import mark, phone

BARE_PAGE = """<!doctype html><meta charset="utf-8"><title>Bare</title><button>Roll</button>
<script>requestAnimationFrame(() => setTimeout(() => performance.mark("playable")))</script>"""
GZIP_LEVEL = 6
"""What web servers commonly use."""
LINK_BYTES_PER_SECOND = 400_000 // 8
PACKET = 1250


def size(bench: Bench) -> Iterator[Figure]:
    page = bench.page.read_bytes()
    yield Figure("raw", "index.html", len(page) / 1000, "KB", 3000)
    zipped = gzip.compress(page, GZIP_LEVEL)
    yield Figure("gzipped", "index.html, gzipped", len(zipped) / 1000, "KB", 1000)


def start(bench: Bench) -> Iterator[Figure]:
    bare_page = bench.scratch / "bare.html"
    bare_page.write_text(BARE_PAGE, encoding="utf-8")
    with open_browser() as browser:

        def visit(file: Path, *marks: str) -> list[float]:
            with phone(browser) as (page, _):
                # Read only afterwards: asking the page anything would itself delay it.
                page.goto(file.as_uri(), timeout=120_000)
                return [mark(page, name) for name in marks]

        # A browser that has only just started is still busy with itself.
        visit(bench.page, "pictures")
        bare, playable, pictures = bench.medians(
            partial(visit, bare_page, "playable"),
            partial(visit, bench.page, "playable", "pictures"),
        )
    for name, what, taken, most in (
        ("playable", "Playable, against a bare page", playable, 2.5),
        ("pictures", "All pictures painted, against a bare page", pictures, 4),
    ):
        yield Figure(name, what, taken / bare, "times", most, f"{taken:.0f} ms, {bare:.0f} ms")


def slow_link(bench: Bench) -> Iterator[Figure]:
    zipped = gzip.compress(bench.page.read_bytes(), GZIP_LEVEL)
    sent = [0]

    class Trickle(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path != "/":
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            with suppress(ConnectionError):
                for at in range(0, len(zipped), PACKET):
                    self.wfile.write(zipped[at : at + PACKET])
                    sent[0] = at + PACKET
                    time.sleep(PACKET / LINK_BYTES_PER_SECOND)
            return None

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Trickle) as server, open_browser() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def visit() -> list[float]:
            with phone(browser) as (page, _):
                page.goto(f"http://127.0.0.1:{server.server_port}/", wait_until="commit")
                return [mark(page, "playable"), sent[0]]

        try:
            taken, arrived = bench.medians(visit)
        finally:
            server.shutdown()
    what = "Sent at 400 kbit/s before it is playable"
    yield Figure("slow-link", what, arrived / 1000, "KB", 250, f"{taken / 1000:.1f} s")
