"""`new`: a teacher's project, with a small board of its own."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from moksha_build import tags
from moksha_build.commands.language import language_tag
from moksha_build.content.loader import load_content
from moksha_build.editor_schemas import editor_files
from moksha_build.importing.cells import SHEET_KINDS, read_cells
from moksha_build.importing.draft import language_of
from moksha_build.importing.files import project_files
from moksha_build.importing.rows import read_rows
from moksha_build.importing.saved import read_saved_game
from moksha_build.importing.starter import starter_files
from moksha_build.model import Content
from moksha_build.model.fields import MAX_SQUARES
from moksha_build.model.sheet import headings
from moksha_build.output.keeping import refuse_among_sources
from moksha_build.problems import Problems, UsageError
from moksha_build.project import DROPPING, Project, SourceFile, builtin_root, write_whole
from moksha_build.translation.applying import translated
from moksha_build.translation.reading import read_translations

HELP = "start a project with a small board of its own, or from a spreadsheet or a saved game"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    add = parser.add_argument
    both = " and ".join(tags.originals())
    add("--lang", type=language_tag, metavar="TAG", help=f"its language (default: {both})")
    add(
        "--controls",
        type=language_tag,
        metavar="TAG",
        help="the language of its buttons, if there are none in its own",
    )
    add(
        "--from",
        dest="source",
        type=Path,
        metavar="FILE",
        help="the game in a .csv, an .xlsx, or an .html saved by the studio",
    )
    add(
        "--squares",
        type=int,
        metavar="N",
        help="with --from, the board's size (default: the highest square named)",
    )


def run(args: Namespace) -> int:
    folder: Path = args.project / args.folder
    refuse_among_sources(folder, args.project)
    if folder.exists() and not _is_empty_folder(folder):
        raise UsageError(f"{folder} already exists and is not an empty folder. Use another name.")
    if args.source:
        files, controls = _imported(args), None
    elif args.squares is not None:
        raise UsageError(
            '--squares goes with --from. For the starter, change "squares" in board.json.'
        )
    else:
        controls = _controls(args.lang, args.controls)
        files = {name: text.encode() for name, text in starter_files(args.lang, controls).items()}
    for name, data in (files | {n: t.encode() for n, t in editor_files(folder).items()}).items():
        write_whole(folder / name, data)
    print(
        f"Started {folder}. Its README.md says which file holds what. Next:\n"
        f'  cd "{folder}"\n'
        "  moksha serve    shows the game, and each change as you save it\n"
        "  moksha build    makes index.html, the one file to hand out"
    )
    if controls:
        print(
            f"There are no buttons or sample cards in {tags.name_of(args.lang)}, so type your own "
            f"words over the samples. The buttons are in {tags.name_of(controls)}: change "
            f'"controls" in board.json, or write your own with "moksha translate {args.lang}".'
        )
    elif args.lang and args.lang not in tags.originals():
        print("Its buttons and samples are model-written, and no native speaker has reviewed them.")
    if (script := Path(sys.argv[0])).name == "build.py":
        print(f'Until moksha is installed, type python "{script.resolve()}" in its place.')
    elif script.name == "__main__.py":
        print(f"If moksha is not found, type {Path(sys.executable).stem} -m moksha_build for it.")
    return 0


def _imported(args: Namespace) -> dict[str, bytes]:
    path: Path = args.source if args.source.exists() else args.project / args.source
    if not path.is_file():
        raise UsageError(f"There is no file {args.source}. Check its name and folder.")
    if args.squares is not None and not 2 <= args.squares <= MAX_SQUARES:
        raise UsageError(f"--squares runs from 2 to {MAX_SQUARES}.")
    file, problems = SourceFile(str(args.source), path), Problems()
    if path.suffix.lower() in (".html", ".htm"):
        draft = read_saved_game(file, problems)
    elif path.suffix.lower() in SHEET_KINDS:
        known = headings(_builtin().strings)
        draft = read_rows(read_cells(file, known, problems), known, file, args.squares, problems)
    else:
        raise UsageError(
            f"{args.source} is not a .csv, an .xlsx or an .html. Save it as one of those."
        )
    if not (language := args.lang or draft.language):
        language = language_of(draft)
        print(f"Taken to be in {tags.name_of(language)}; --lang names another.", file=sys.stderr)
    controls = _controls(language, args.controls or draft.controls)
    settled = replace(
        draft, language=language, controls=controls, squares=args.squares or draft.squares
    )
    return project_files(settled, file, problems)


def _builtin() -> Content:
    project = Project(builtin_root(), Problems())
    content = load_content(project, Problems())
    return translated(content, list(read_translations(project, content, {}, Problems()).values()))


def _is_empty_folder(folder: Path) -> bool:
    return folder.is_dir() and all(DROPPING.search(entry.name) for entry in folder.iterdir())


def _controls(language: str | None, picked: str | None) -> str | None:
    """The language that the buttons are to be in, if it cannot be the board's own."""
    if not (language or picked):
        return None
    have = _builtin().controls
    if picked and not tags.nearest(picked, have):
        cure = f"Use one of: {', '.join(sorted(have))}."
        raise UsageError(f"There are no controls in {tags.name_of(picked)}. {cure}")
    if not language or tags.nearest(language, have):
        return None
    return picked or tags.originals()[0]
