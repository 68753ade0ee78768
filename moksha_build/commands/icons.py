"""`icons`: the app's icons and its link's preview, drawn afresh."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from moksha_build.output.keeping import refuse_among_sources
from moksha_build.output.site import write_site
from moksha_build.pipeline import checked_sources, site_images

HELP = "redraw the app's icons and the picture for shared links"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="the site's folder (default: the project)"
    )


def run(args: Namespace) -> int:
    out: Path = args.out or args.project
    refuse_among_sources(out, args.project)
    sources = checked_sources(args.project)
    files = site_images(sources, write=True, afresh=True).files
    write_site(out, files, sources.content)
    for name, data in files.items():
        print(f"Drew {out / name} ({len(data) / 1000:,.1f} KB).")
    print("Build again, so that installed copies are offered them.")
    return 0
