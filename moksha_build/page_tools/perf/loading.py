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
from typing import TYPE_CHECKING

from moksha_build.page_tools.browser import open_browser
from moksha_build.page_tools.perf.figure import Bench, Figure
from moksha_build.page_tools.perf.phone import mark, phone

if TYPE_CHECKING:
    from playwright.sync_api import Page

LIVES, WAITING = 2000, 200
# One finished and one unfinished game are played, and their records copied under other ids.
CROWD = """async ([lives, waiting]) => {
  mp.instant(true);
  for (const count of [lives, waiting]) {
    const before = Object.keys(localStorage);
    await mp.newGame();
    do await (mp.state().choosing ? mp.choose(0) : mp.roll());
    while (count === lives && !mp.state().over);
    const key = Object.keys(localStorage).find((k) => k.includes(":game/") && !before.includes(k));
    for (let copy = 1; copy < count; copy++) localStorage[`${key}-${copy}`] = localStorage[key];
  }
  await mp.newGame();
}"""
GZIP_LEVEL = 6
"""What web servers commonly use."""
LINK_BYTES_PER_SECOND = 400_000 // 8
PACKET = 1250


def size(bench: Bench) -> Iterator[Figure]:
    page = bench.page.read_bytes()
    yield Figure("raw", "index.html", len(page) / 1000, "KB", None)
    zipped = gzip.compress(page, GZIP_LEVEL)
    yield Figure("gzipped", "index.html, gzipped", len(zipped) / 1000, "KB", 1400)


def start(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser:

        def visit(file: Path) -> list[float]:
            with phone(browser) as (page, _):
                # Read only afterwards: asking the page anything would itself delay it.
                page.goto(file.resolve().as_uri(), timeout=120_000)
                return [mark(page, "playable")]

        # A browser that has only just started is still busy with itself.
        visit(bench.page)
        pages = [bench.page, *filter(None, [bench.against])]
        ours, *theirs = bench.medians(*(partial(visit, file) for file in pages))
    yield Figure("playable", "Navigation to playable", ours, "ms", None)
    for other in theirs:
        what = "The same, against the other page"
        yield Figure("against", what, ours / other, "times", 0.8, f"{other:.0f} ms")


def crowded(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser, phone(browser) as (empty, _), phone(browser) as (full, _):
        for page, counts in ((empty, [1, 1]), (full, [LIVES, WAITING])):
            page.goto(f"{bench.page.as_uri()}?debug", timeout=120_000)
            mark(page, "playable")
            page.evaluate(CROWD, counts)
            page.goto("about:blank")

        def visit(page: Page) -> list[float]:
            page.goto(bench.page.as_uri(), timeout=120_000)
            taken = mark(page, "playable")
            page.goto("about:blank")
            return [taken]

        few, many = bench.medians(partial(visit, empty), partial(visit, full))
    what = f"Opening with {LIVES:,} lives and {WAITING} games waiting"
    yield Figure("crowded", what, many / few, "times", 1.2, f"{many:.0f} ms, {few:.0f} ms")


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
    yield Figure("slow-link", what, arrived / 1000, "KB", 130, f"{taken / 1000:.1f} s")
