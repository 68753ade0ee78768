"""`build`: the page and the files beside it."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from moksha_build.art.load import BAKED_FOLDER
from moksha_build.emit.offline import PAGE
from moksha_build.output.keeping import held, refuse_among_sources
from moksha_build.output.site import is_page_of, write_site
from moksha_build.pipeline import Sources, assemble, checked_sources, pictures_left_behind
from moksha_build.problems import UsageError
from moksha_build.project import SOURCE_FOLDERS, Project

HELP = "check the content and bake the game into index.html (the default command)"
ELSEWHERE = "For a game of your own, run this in its folder."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: the project)"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a rebuild would differ"
    )


def run(args: Namespace) -> int:
    out: Path = args.out or args.project
    refuse_among_sources(out, args.project)
    sources = checked_sources(args.project)
    is_project, page = _has_sources(sources.project), held(out / PAGE)
    if page and not (is_project or args.out or args.check or is_page_of(page, sources.content)):
        raise UsageError(
            f"There is no project here, so {out / PAGE} was left as it is. {ELSEWHERE} "
            "For the built-in games, name a folder with --out."
        )
    files = assemble(sources, keep_atlas=not args.check, as_app=True)
    if args.check:
        stale = [name for name, data in files.items() if held(out / name) != data]
        for name in stale:
            print(f"{out / name} differs from a rebuild. Build again.", file=sys.stderr)
        if not stale:
            print(f"{out / PAGE} is up to date.")
        return 1 if stale else 0
    # A page that differs from the built-in one only by a story would pass for it.
    write_site(out, files, sources.content if is_project else None)
    print(f"Built {out / PAGE} ({len(files[PAGE]) / 1000:,.0f} KB).")
    for note in _notes(sources):
        print(note)
    if not is_project:
        whose = "There is no project here, so these are the built-in games."
        print(f"{whose} {ELSEWHERE}", file=sys.stderr)
    return 0


def _has_sources(project: Project) -> bool:
    files = (file for folder in SOURCE_FOLDERS for file in project.files(folder))
    own = any(not (file.builtin or file.key.is_relative_to(BAKED_FOLDER)) for file in files)
    return own or project.root == project.builtin


def _notes(sources: Sources) -> Iterator[str]:
    for card, scene in pictures_left_behind(sources):
        yield (
            f"{card.place.file} replaces a built-in story, and does not show its picture. "
            f'Add "picture": "{scene}" to keep that, or "picture": "none".'
        )
    if not sources.content.site.url:
        yield (
            'If it goes on a website, give its address as "url" in content/site.json: '
            "without that, WhatsApp shows no preview of a link to it."
        )
