"""`sheet`: a contact sheet of scenes or parts, drawn even while other art is broken."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moksha_build.art import Art, load_art
from moksha_build.art.lint import cast_reached
from moksha_build.art.parts import PARTS_FOLDER
from moksha_build.art.scenes import SCENES_FOLDER
from moksha_build.content.loader import load_content
from moksha_build.output.keeping import refuse_among_sources
from moksha_build.output.signed import write_signed
from moksha_build.problems import CommandError, Problems, ProjectError, UsageError, did_you_mean
from moksha_build.project import Project, SourceFile

HELP = "draw a contact sheet of the pictures"
SIZES = range(16, 2401)
SQUARES = re.compile(r"(\d{1,4})(?:-(\d{1,4}))?")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.png", help="where to save the sheet")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--squares", metavar="1-20,fall", help="which scenes, in this order (default: all)")
    which("--parts", metavar="ID,KIND", help="parts instead of scenes, by id or by kind")
    add("--game", default="life", help="whose scenes (default: life)")
    add("--size", type=int, default=420, help="pixels across each picture (default: 420)")
    add("--unlabelled", action="store_true", help="the pictures alone, for a blind test")
    add("--grid", action="store_true", help="rule each picture with its coordinates")


def run(args: Namespace) -> int:
    # Pillow is slow to import, and every other command imports this module too.
    from moksha_build.art.contact import contact_sheet, part_tile, scene_tile

    if args.size not in SIZES:
        raise UsageError(f"--size must be from {SIZES[0]} to {SIZES[-1]}.")
    if args.out.suffix.lower() != ".png":
        raise UsageError(f"The sheet is a PNG, so --out must end in .png, unlike {args.out}.")
    refuse_among_sources(args.out, args.project)
    problems = Problems()
    project = Project(args.project, problems)
    art = load_art(project, problems)
    if not art.palette:
        problems.raise_if_any()
        raise CommandError("The project has no pictures. Add some under assets/art/.")
    if args.parts:
        asked = _parts(project, args.parts)
        tiles = [part_tile(art, art.parts[name]) for name in asked if name in art.parts]
    else:
        asked = _scenes(project, args.game.lower(), args.squares)
        tiles = [scene_tile(art, name) for name in asked if name in art.scenes]
    if tiles:
        image = contact_sheet(tiles, args.size, labelled=not args.unlabelled, grid=args.grid)
        write_signed(args.out, image, load_content(project, Problems()).project)
        print(f"Drew {len(tiles)} of {len(asked)} in {args.out}.")
    shown = _files_shown(project, art, asked)
    for problem in problems:
        if problem.file not in shown:
            print(f"warning: {problem}", file=sys.stderr)
    if own := [problem for problem in problems if problem.file in shown]:
        raise ProjectError(own)
    return 0 if len(tiles) == len(asked) else 1


def _words(listed: str) -> list[str]:
    return listed.lower().replace(",", " ").split()


def _parts(project: Project, listed: str) -> dict[str, SourceFile]:
    files = project.files(PARTS_FOLDER)
    asked: dict[str, SourceFile] = {}
    for word in _words(listed):
        found = [file for file in files if word in (file.key.stem, file.key.parent.name)]
        if not found:
            known = {name for file in files for name in (file.key.stem, file.key.parent.name)}
            raise UsageError(f'There is no part or kind "{word}". {did_you_mean(word, known)}')
        asked |= {file.key.stem: file for file in found}
    if not asked:
        raise UsageError("--parts names nothing. Write it like hare,plants.")
    return asked


def _scenes(project: Project, game: str, listed: str | None) -> dict[str, SourceFile]:
    files = {file.key.stem: file for file in project.files(f"{SCENES_FOLDER}/{game}")}
    if not files:
        games = {file.key.parent.name for file in project.files(SCENES_FOLDER)}
        cure = did_you_mean(game, games) if games else f"Add some under {SCENES_FOLDER}/{game}/."
        raise UsageError(f'The game "{game}" has no scenes. {cure}')
    cards: list[str] = []
    for word in _words(listed) if listed else files:
        if listed and (span := SQUARES.fullmatch(word)):
            first, last = sorted((int(span[1]), int(span[2] or span[1])))
            cards += [f"{square:03}" for square in range(first, last + 1)]
        else:
            cards.append(word)
    missing = [card for card in cards if card not in files]
    lacking = ", ".join(missing[:20]) + (", …" if len(missing) > 20 else "")
    if len(missing) == len(cards):
        raise UsageError(f"{game} has no scene for {lacking}. Write --squares like 1-20,fall.")
    if missing:
        print(f"warning: {game} has no scene for {lacking}.", file=sys.stderr)
    return {f"{game}/{card}": files[card] for card in cards if card in files}


def _files_shown(project: Project, art: Art, asked: dict[str, SourceFile]) -> set[str]:
    """The files that the asked-for pictures are made from, readable or not."""
    scenes = [art.scenes[name] for name in asked if name in art.scenes]
    parts = {*asked, *(name for scene in scenes for name in scene.drawing.uses)}
    parts |= {name for part in art.reached(parts) for name in part.drawing.uses}
    cast = cast_reached(art, {name for scene in scenes for name in scene.cast})
    files = [*asked.values(), *(file for name, file in art.cast_files.items() if name in cast)]
    files += [file for file in project.files(PARTS_FOLDER) if file.key.stem in parts]
    return {file.name for file in files}
