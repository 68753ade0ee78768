"""`schemas`: completion and errors in an editor."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from moksha_build.editor import FOLDER, KINDS, SETTINGS, editor_files
from moksha_build.project import write_whole

HELP = "write JSON Schemas into the project, for completion and errors in an editor"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"It writes {FOLDER}/, and adds to {SETTINGS} for Visual Studio Code."


def run(args: Namespace) -> int:
    files = editor_files(args.project)
    for name, text in files.items():
        write_whole(args.project / name, text.encode())
    print(f"Wrote {len(KINDS)} schemas to {args.project / FOLDER}.")
    if SETTINGS not in files:
        cure = 'Move it aside and run this again, or name a schema in each file with "$schema".'
        print(f"{SETTINGS} is not plain JSON, so it was left alone. {cure}", file=sys.stderr)
    return 0
