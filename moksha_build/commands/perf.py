"""`perf`: size, start-up, frame times and the commands' speed, beside their targets."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from moksha_build.page_tools.perf import commands, loading, playing
from moksha_build.page_tools.perf.figure import Bench, Figure
from moksha_build.pipeline import build_site
from moksha_build.problems import UsageError
from moksha_build.project import write_whole

HELP = "measure size, start-up and frame times; a missed target is reported, and is no failure"
MEASURES = {
    "size": loading.size,
    "start": loading.start,
    "slow-link": loading.slow_link,
    "crowded": loading.crowded,
    "frames": playing.frames,
    "tap": playing.tap,
    "karma": playing.karma,
    "studio": playing.studio,
    "heap": playing.heap,
    "odds": commands.odds,
    "build": commands.build,
    "print": commands.printing,
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--only", nargs="+", choices=MEASURES, metavar="NAME", help=f"of: {', '.join(MEASURES)}"
    )
    parser.add_argument(
        "--against", type=Path, metavar="FILE", help="a page to time in turn with ours"
    )
    parser.add_argument(
        "--runs", type=int, default=5, metavar="N", help="runs to take the median of (default: 5)"
    )


def run(args: Namespace) -> int:
    if args.runs < 1:
        raise UsageError(f"--runs must be at least 1, not {args.runs}.")
    if args.against and not args.against.is_file():
        raise UsageError(f"There is no page {args.against} to compare with.")
    figures: list[Figure] = []
    unmeasured: dict[str, str] = {}
    with TemporaryDirectory() as scratch:
        bench = Bench(args.project.resolve(), Path(scratch), args.runs, args.against)
        write_whole(bench.page, build_site(args.project, keep_atlas=False)["index.html"])
        for name in args.only or MEASURES:
            print(f"Measuring {name}…", file=sys.stderr, flush=True)
            try:
                figures += MEASURES[name](bench)
            except Exception as error:  # One measure that cannot be taken must not cost the rest.
                unmeasured[name] = str(error).partition("\n")[0]
    if args.json:
        rows = [asdict(figure) | {"holds": figure.holds} for figure in figures]
        print(json.dumps({"figures": rows, "unmeasured": unmeasured}, indent=2))
        return 0
    for figure in figures:
        print(_line(figure))
    for name, reason in unmeasured.items():
        print(f"{name} was not measured. {reason}")
    return 0


def _line(figure: Figure) -> str:
    verdict = f"{'within' if figure.holds else 'OVER'} {figure.most:g}" if figure.most else ""
    measured = f"{figure.value:>8.{0 if figure.value >= 100 else 2}f} {figure.unit:<6}"
    return f"{figure.what:<54}{measured}{verdict:<13}{figure.detail}".rstrip()
