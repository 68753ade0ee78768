"""`new`: a teacher's project, with a small board of its own."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moksha_build.editor import editor_files
from moksha_build.problems import UsageError
from moksha_build.project import DROPPING, write_whole
from moksha_build.reading.shapes import LANGUAGES

HELP = "start a project with a small board of its own"
STARTER = Path(__file__).resolve().parent.parent / "starter"
IN_BOTH = re.compile(r'(?P<en>"en"(?:: "[^"]*")?),\s+(?P<hi>"hi"(?:: "[^"]*")?)')


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "--lang", choices=tuple(LANGUAGES), help="write it in one language (default: both)"
    )


def run(args: Namespace) -> int:
    folder: Path = args.project / args.folder
    if folder.exists() and not _is_empty_folder(folder):
        raise UsageError(f"{folder} already exists and is not an empty folder. Use another name.")
    files = _starter_files(args.lang) | editor_files(folder)
    for name, text in files.items():
        write_whole(folder / name, text.encode())
    print(
        f"Started {folder}. Its README.md says which file holds what. Next:\n"
        f'  cd "{folder}"\n'
        "  moksha serve    shows the game, and each change as you save it\n"
        "  moksha build    makes index.html, the one file to hand out"
    )
    if (script := Path(sys.argv[0])).name == "build.py":
        print(f'Until moksha is installed, type python "{script.resolve()}" in its place.')
    return 0


def _is_empty_folder(folder: Path) -> bool:
    return folder.is_dir() and all(DROPPING.search(entry.name) for entry in folder.iterdir())


def _starter_files(language: str | None) -> dict[str, str]:
    """The other language is cut from the text, so that the files keep their layout."""
    files = {}
    for path in [STARTER / "README.md", *sorted(STARTER.rglob("*.json"))]:
        text = path.read_text(encoding="utf-8")
        kept = IN_BOTH.sub(rf"\g<{language}>", text) if language else text
        files[path.relative_to(STARTER).as_posix()] = kept
    return files
