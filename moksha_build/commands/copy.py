"""`copy`: a built-in card or board, put into the project to be changed there."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from moksha_build.art.scenes import SCENES_FOLDER
from moksha_build.content.loader import card_id, load_content
from moksha_build.problems import Problems, UsageError, did_you_mean
from moksha_build.project import Project, fold, write_whole

HELP = "copy a built-in card or board into the project, to change it there"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a built-in game's id, such as life")
    parser.add_argument(
        "square", nargs="?", metavar="SQUARE", help="a number, or fall (default: the board itself)"
    )


def run(args: Namespace) -> int:
    problems = Problems()
    project = Project(args.project, problems)
    content = load_content(project, problems)
    # A file of the writer's that failed to load may be the very one asked for.
    problems.raise_if_any()
    game = fold(args.game)
    if game not in content.boards:
        raise UsageError(f'There is no game "{game}". {did_you_mean(game, content.boards)}')
    board = content.boards[game]
    place, scene = board.place, ""
    if args.square:
        card = board.cards.get(card_id(fold(args.square)) or "")
        if not card:
            cure = f"To add one, write a file in content/boards/{board.borrows or game}/squares/."
            raise UsageError(f'"{game}" has no card for square {args.square}. {cure}')
        place = card.place
        filed = f"{board.borrows or game}/{card.id.zfill(3)}"
        if not card.picture and project.file(f"{SCENES_FOLDER}/{filed}.yaml"):
            scene = filed
    file, target = project.file(place.file), args.project / place.file
    if not file or not file.builtin or target.exists():
        raise UsageError(f"{target} is already in the project. Open it and change it.")
    data = file.location.read_bytes()
    if scene:
        data = data.replace(b"{", f'{{\n  "picture": "{scene}",'.encode(), 1)
    write_whole(target, data)
    print(f"Copied {target}. Change it there; delete it to go back to the built-in one.")
    if scene:
        print('If you tell another story on it, change its "picture" to "none".')
    if not any(game in (shown.id, shown.borrows) for shown in content.games):
        print(f'To see it, add "{game}" to "games" in content/site.json.', file=sys.stderr)
    return 0
