"""`schemas`: completion and errors in an editor."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from moksha_build.editor_schemas import FOLDER, KINDS, SETTINGS, TITLE, editor_files
from moksha_build.output.keeping import held, write_over

HELP = "write JSON Schemas into the project, for completion and errors in an editor"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"It writes {FOLDER}/, and adds to {SETTINGS} for Visual Studio Code."


def run(args: Namespace) -> int:
    files = editor_files(args.project)
    for name, text in files.items():
        path = args.project / name
        # The settings are the writer's own, with ours added.
        write_over(path, text.encode(), ours=name == SETTINGS or TITLE.encode() in held(path))
    print(f"Wrote {len(KINDS)} schemas to {args.project / FOLDER}.")
    if SETTINGS not in files:
        cure = 'Move it aside and run this again, or name a schema in each file with "$schema".'
        print(f"{SETTINGS} is not plain JSON, so it was left alone. {cure}", file=sys.stderr)
    return 0
