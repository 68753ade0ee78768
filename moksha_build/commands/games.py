"""What the commands about one game share: naming it, and printing how long it plays."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from moksha_build.checks.boards import check_board
from moksha_build.content.loader import load_content
from moksha_build.model import Board, Top
from moksha_build.model.rules import School
from moksha_build.problems import Problems, ProjectError, UsageError, did_you_mean
from moksha_build.project import Project, fold
from moksha_build.solver.rule import Setup


def add_game_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help="a game's id or a board file (default: life, or the first in the project's site.json)",
    )


def add_game_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--top", choices=get_args(Top), help="what a move past the top does")
    parser.add_argument(
        "--choice",
        choices=("plain", "wise"),
        default="plain",
        help="how to choose where there is a choice (default: plain)",
    )
    parser.add_argument(
        "--balance", type=int, metavar="N", help="merits at birth, or debts below 0"
    )
    parser.add_argument(
        "--path", choices=get_args(School), metavar="SCHOOL", help="live by a school"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON, unrounded")


def board_file(args: Namespace) -> Path | None:
    """The file that GAME names, if it is a path and not an id."""
    path = Path(args.game or "")
    if path.suffix.lower() != ".json" and len(path.parts) < 2 and not path.is_file():
        return None
    for candidate in (
        path,
        path / "board.json",
        args.project / path,
        args.project / path / "board.json",
    ):
        if candidate.is_file():
            return candidate
    raise UsageError(f"There is no board file {path}. Check the path, or give a game's id.")


def chosen_game(args: Namespace) -> Board:
    """The board alone is checked, so that its odds can be had before its cards are written."""
    loading, problems = Problems(), Problems()
    file = board_file(args)
    content = load_content(Project(args.project, loading), loading, file)
    first = next(iter(content.site.games or content.boards), "")
    name = str(file) if file else fold(args.game or first)
    lender = content.boards[name].borrows if name in content.boards else None
    needed = {f"boards/{name}", f"boards/{lender}", *(() if args.game else ["site"])}
    if any(unread in needed or unread.startswith("rules/") for unread in content.unread):
        raise ProjectError(list(loading))
    if name not in content.boards:
        raise UsageError(f'There is no game "{name}". {did_you_mean(name, content.boards)}')
    board = content.boards[name]
    for checked in dict.fromkeys((board.borrows or name, name)):
        check_board(content.boards[checked], problems)
        problems.raise_if_any()
    return board


def chosen_top(args: Namespace, board: Board) -> Top:
    top: Top = args.top or board.rules.tops[0]
    if top not in board.rules.tops:
        allowed = " or ".join(board.rules.tops)
        raise UsageError(f'--top {top} does not apply to "{board.id}", whose rule is {allowed}.')
    return top


def chosen_setup(args: Namespace, board: Board) -> Setup:
    top, most = chosen_top(args, board), board.rules.balance
    if args.balance is not None and abs(args.balance) > (most or -1):
        allowed = f"runs from -{most} to {most}" if most else "does not apply"
        raise UsageError(f'--balance {allowed} in "{board.id}".')
    if args.path and not board.rules.paths:
        raise UsageError(f'--path does not apply to "{board.id}", which has no paths.')
    return Setup(
        board, top, inherits={"balance": args.balance} if args.balance else {}, path=args.path
    )


def format_lengths(summary: Mapping[str, Any], unit: str = "turns") -> str:
    """The endings and lengths of `--json`, for people."""
    endings = [f"  {name:<8}{share:>9.3%}" for name, share in summary["endings"].items()]
    lengths = f"median {summary['median']}, 95th percentile {summary['p95']}"
    return "\n".join(
        ["Endings", *endings, f"Length in {unit}: {lengths}, mean {summary['mean']:.4f}"]
    )
