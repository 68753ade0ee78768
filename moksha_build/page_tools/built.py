"""The built page that `golden` and `smoke` play."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from moksha_build.pipeline import build_site
from moksha_build.problems import UsageError
from moksha_build.project import write_whole


def add_site_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--site", type=Path, metavar="DIR", help="where the built page is (default: the project)"
    )


@contextmanager
def built_site(args: Namespace) -> Iterator[Path]:
    """The folder that holds index.html. A project never built is built into a passing one."""
    folder: Path = args.site or args.project
    if (folder / "index.html").is_file():
        yield folder.resolve()
        return
    if args.site:
        raise UsageError(f'{folder} has no index.html. Run "moksha build --out {folder}" first.')
    print("The project has no index.html, so a fresh build is played.", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        for name, data in build_site(args.project, keep_atlas=False).items():
            write_whole(Path(scratch, name), data)
        yield Path(scratch).resolve()
