"""`icons`: the app's icons and its link's preview, drawn afresh."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from moksha_build.pipeline import checked_sources, site_images
from moksha_build.project import write_whole

HELP = "redraw the app's icons and the picture for shared links"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="the site's folder (default: the project)"
    )


def run(args: Namespace) -> int:
    sources = checked_sources(args.project)
    out: Path = args.out or args.project
    for name, data in site_images(sources, write=True, afresh=True).files.items():
        write_whole(out / name, data)
        print(f"Drew {out / name} ({len(data) / 1000:,.1f} KB).")
    print("Build again, so that installed copies are offered them.")
    return 0
