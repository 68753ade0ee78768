"""`print`: a game's print-and-play set, or its story cards, as a PDF."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import get_args

from moksha_build.commands.games import add_game_argument, board_file, chosen_game, chosen_top
from moksha_build.commands.language import language_tag
from moksha_build.model import Board, Top
from moksha_build.model.shapes import Text
from moksha_build.output.keeping import refuse_among_sources
from moksha_build.output.signed import write_signed
from moksha_build.page_tools.pdf import Choice, print_page
from moksha_build.pipeline import assemble, checked_sources
from moksha_build.problems import UsageError

HELP = "the print-and-play set, or the story cards, as a PDF"


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="where to write it")
    add("--paper", type=str.lower, choices=("letter", "a4", "a3"), default="a4", help="default: a4")
    add("--lang", type=language_tag, metavar="TAG", help="default: the board's first")
    add("--outline", action="store_true", help="line drawings in black, to save ink")
    add("--cards", action="store_true", help="the story cards instead, as a booklet")
    add("--child", action="store_true", help="the story cards as told for young children")
    add("--one-page", action="store_true", help="only the board, on one page")
    add("--top", choices=get_args(Top), help="what a move past the top does")
    add("--snakes", action="store_true", help="draw snakes on a board that has arrows")


def run(args: Namespace) -> int:
    if args.out.suffix.lower() != ".pdf" or args.out.is_dir():
        raise UsageError(f"--out must name a file that ends in .pdf, unlike {args.out}.")
    refuse_among_sources(args.out, args.project)
    args.game = _id_in_project(args) or args.game
    game = chosen_game(args)
    choice = Choice(
        what=_what(args, game),
        paper=args.paper,
        lang=args.lang or game.languages[0],
        outline=args.outline,
        top=chosen_top(args, game) if len(game.rules.tops) > 1 or args.top else None,
        snakes=args.snakes and game.falls == "arrows",
    )
    page, project = _page_of(game, args)
    pdf = print_page(page, choice)
    write_signed(args.out, pdf.data, project)
    pages = f"{pdf.pages} page{'s' * (pdf.pages != 1)}"
    print(f"Wrote {args.out} ({pages}, {len(pdf.data) // 1000:,} KB).")
    return 0


def _id_in_project(args: Namespace) -> str | None:
    """A path to one of the project's own boards means that game, cards and all."""
    file = board_file(args)
    own = (args.project / "content" / "boards").glob("*/board.json")
    return next((path.parent.name for path in own if file and path.samefile(file)), None)


def _what(args: Namespace, game: Board) -> str:
    if not (args.cards or args.child):
        return "page" if args.one_page else "set"
    if args.one_page:
        raise UsageError("--one-page prints the board, so it cannot go with --cards or --child.")
    if not game.cards:
        cure = "Write some in content/boards/NAME/squares/, or print the board instead."
        raise UsageError(f'"{game.id}" has no cards to print. {cure}')
    if args.child and not any(card.child for card in game.cards.values()):
        raise UsageError(f'No card of "{game.id}" has a "child" telling. Use --cards alone.')
    return "child" if args.child else "cards"


def _page_of(game: Board, args: Namespace) -> tuple[str, str]:
    """The page that a build would make with this game alone on it, and its project's name."""
    file = board_file(args)
    sources = checked_sources(args.project, file)
    if file and not game.title:
        name = file.resolve().parent.name if file.stem == "board" else file.stem
        game = replace(game, title=Text({game.languages[0]: name}, game.place))
    languages = tuple(dict.fromkeys([args.lang or game.languages[0], *game.languages]))
    if languages[0] not in {*game.languages, *sources.content.controls}:
        have = ", ".join(sorted({*game.languages, *sources.content.controls}))
        raise UsageError(f'Nothing is written in "{args.lang}". Use one of: {have}.')
    content = replace(
        sources.content,
        site=replace(sources.content.site, games=(game.id,), languages=languages),
        boards={**sources.content.boards, game.id: game},
    )
    files = assemble(replace(sources, content=content), keep_atlas=False, as_app=False)
    return files["index.html"].decode(), sources.content.project
