"""`build`: the page and the files beside it."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from moksha_build.pipeline import build_site
from moksha_build.project import SOURCE_FOLDERS, fold, write_whole

HELP = "check the content and bake the game into index.html (the default command)"
OUR_MARK = b'<script type="application/json" id="core">'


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
    _keep_foreign_page(out / "index.html")
    for name, data in files.items():
        write_whole(out / name, data)
    print(f"Built {out / 'index.html'} ({len(files['index.html']) / 1000:,.0f} KB).")
    if not any(fold(entry.name) in SOURCE_FOLDERS for entry in args.project.iterdir()):
        cure = "For a game of your own, run this in its folder."
        print(f"There is no project here, so these are the built-in games. {cure}", file=sys.stderr)
    return 0


def _keep_foreign_page(page: Path) -> None:
    """Building into the folder of some other site must not cost anyone their home page."""
    if not page.is_file() or OUR_MARK in page.read_bytes():
        return
    names = (page.with_name(f"index-{number}.html.bak") for number in count(1))
    kept = next(name for name in names if not name.exists())
    page.rename(kept)
    print(f"{page} was not a page of this game, and is kept as {kept.name}.", file=sys.stderr)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
