"""`build`: the page and the files beside it."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moksha_build.pipeline import build_site
from moksha_build.project import write_whole

HELP = "check the content and bake the game into index.html (the default command)"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: the project)"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a rebuild would differ"
    )


def run(args: Namespace) -> int:
    out: Path = args.out or args.project
    files = build_site(args.project, keep_atlas=not args.check)
    if args.check:
        stale = [name for name, data in files.items() if not _holds(out / name, data)]
        for name in stale:
            print(f"{out / name} differs from a rebuild. Build again.", file=sys.stderr)
        if not stale:
            print(f"{out / 'index.html'} is up to date.")
        return 1 if stale else 0
    for name, data in files.items():
        write_whole(out / name, data)
    print(f"Built {out / 'index.html'} ({len(files['index.html']) / 1000:,.0f} KB).")
    return 0


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
