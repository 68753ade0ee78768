"""`print`: a game's print-and-play set, or its story cards, as a PDF."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from moksha_build.commands.games import add_game_argument, board_file, chosen_game, chosen_top
from moksha_build.model import Board
from moksha_build.pdf import Choice, print_page
from moksha_build.pipeline import assemble, checked_sources
from moksha_build.problems import CommandError, UsageError
from moksha_build.project import write_whole
from moksha_build.reading.shapes import LANGUAGES, Text

HELP = "the print-and-play set, or the story cards, as a PDF"


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="where to write it")
    add("--paper", type=str.lower, choices=("letter", "a4"), default="a4", help="default: a4")
    add("--lang", type=str.lower, choices=tuple(LANGUAGES), help="default: the board's first")
    add("--outline", action="store_true", help="line drawings in black, to save ink")
    add("--cards", action="store_true", help="the story cards instead, as a booklet")
    add("--child", action="store_true", help="the story cards as told for young children")
    add("--one-page", action="store_true", help="only the board, on one page")
    add("--top", choices=("fall", "bounce"), help="what a move past the top does")
    add("--snakes", action="store_true", help="draw snakes on a board that has arrows")


def run(args: Namespace) -> int:
    if args.out.suffix.lower() != ".pdf" or args.out.is_dir():
        raise UsageError(f"--out must name a file that ends in .pdf, unlike {args.out}.")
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
    pdf = print_page(_page_of(game, args), choice)
    try:
        write_whole(args.out, pdf.data)
    except OSError as error:
        cure = "Close it if it is open, or choose another --out."
        raise CommandError(f"{args.out} cannot be written ({error.strerror}). {cure}") from None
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


def _page_of(game: Board, args: Namespace) -> str:
    """The page that a build would make, with this game alone on it."""
    file = board_file(args)
    sources = checked_sources(args.project, file)
    if file and not game.title:
        name = file.resolve().parent.name if file.stem == "board" else file.stem
        game = replace(game, title=Text({game.languages[0]: name}, game.place))
    content = replace(
        sources.content,
        site=replace(sources.content.site, games=(game.id,)),
        boards={**sources.content.boards, game.id: game},
    )
    files = assemble(replace(sources, content=content), keep_atlas=False, as_app=False)
    return files["index.html"].decode()
