"""`serve`: the game in a browser, rebuilt on each change."""

from __future__ import annotations

import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from time import sleep

from moksha_build.preview.live import LiveSite
from moksha_build.preview.server import PreviewServer
from moksha_build.problems import CommandError, UsageError

HELP = "show the game on this computer, rebuilt and reloaded on each change"
USUAL_PORTS = range(8110, 8120)
SECONDS_BETWEEN_LOOKS = 0.4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help=f"the port, or 0 for any (default: the first free one from {USUAL_PORTS[0]})",
    )
    parser.add_argument("--open", action="store_true", help="open it in your browser")


def run(args: Namespace) -> int:
    site = LiveSite(args.project)
    with _listen(site, args.port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            print(f"Serving {server.url} until Ctrl+C.")
            print('This is a preview: "moksha build" makes the file to hand out.', flush=True)
            if args.open:
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            while True:
                site.refresh()
                sleep(SECONDS_BETWEEN_LOOKS)
        finally:
            server.shutdown()
    return 0


def _listen(site: LiveSite, asked: int | None) -> PreviewServer:
    if asked is not None and not 0 <= asked <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {asked}.")
    for port in USUAL_PORTS if asked is None else [asked]:
        try:
            return PreviewServer(site, port)
        except OSError as error:
            reason = error.strerror
    raise CommandError(f"Port {port} cannot be used ({reason}). Choose another with --port.")
