"""What the commands about one game share: naming it, and printing how long it plays."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from moksha_build.checks.boards import check_board
from moksha_build.load.content import load_content
from moksha_build.model import Board, Top
from moksha_build.problems import Problems, ProjectError, UsageError, did_you_mean
from moksha_build.project import Project


def add_game_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="a game's id or a board file (default: life)"
    )


def add_game_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--top", choices=("fall", "bounce"), help="what a move past the top does")
    parser.add_argument(
        "--choice",
        choices=("plain", "wise"),
        default="plain",
        help="how to choose between two dice (default: plain)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON, unrounded")


def board_file(args: Namespace) -> Path | None:
    """The file that GAME names, if it is a path and not an id."""
    path = Path(args.game or "")
    if path.suffix.lower() != ".json" and len(path.parts) < 2 and not path.is_file():
        return None
    for candidate in (path, path / "board.json", args.project / path):
        if candidate.is_file():
            return candidate
    raise UsageError(f"There is no board file {path}. Check the path, or give a game's id.")


def chosen_game(args: Namespace) -> Board:
    """The board alone is checked, so that its odds can be had before its cards are written."""
    loading, problems = Problems(), Problems()
    file = board_file(args)
    content = load_content(Project(args.project, loading), loading, file)
    name = str(file) if file else (args.game or next(iter(content.boards), "")).strip().lower()
    sources = (f"boards/{name}", "rules/")
    if any(unread == sources[0] or unread.startswith(sources[1]) for unread in content.unread):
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


def format_lengths(summary: Mapping[str, Any], unit: str = "turns") -> str:
    """The endings and lengths of `--json`, for people."""
    endings = [f"  {name:<8}{share:>9.3%}" for name, share in summary["endings"].items()]
    lengths = f"median {summary['median']}, 95th percentile {summary['p95']}"
    return "\n".join(
        ["Endings", *endings, f"Length in {unit}: {lengths}, mean {summary['mean']:.4f}"]
    )
