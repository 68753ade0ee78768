"""`sim`: many games on the page's own engine."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace

from moksha_build.commands.games import (
    add_game_arguments,
    chosen_game,
    chosen_setup,
    format_lengths,
)
from moksha_build.page_tools.headless import game_request, run_tool
from moksha_build.problems import UsageError

HELP = "play many games on the page's own engine, without a browser"
MAX_GAMES = 10_000_000
MAX_SEED = 2**32 - 1


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--games", type=int, default=20_000, metavar="N", help="default: 20,000")
    parser.add_argument("--players", type=int, metavar="N", help="default: 1, or 2 for a duel")
    parser.add_argument(
        "--seed", type=int, default=1, metavar="N", help="the first game's seed (default: 1)"
    )


def run(args: Namespace) -> int:
    board = chosen_game(args)
    # One marker alone shows a board's length, but there is no blocking without a rival.
    fewest = board.rules.min_players if board.rules.meeting == "block" else 1
    players = fewest if args.players is None else args.players
    for flag, value, least, most in (
        ("--players", players, fewest, board.rules.max_players),
        ("--games", args.games, 1, MAX_GAMES),
        ("--seed", args.seed, 0, MAX_SEED),
    ):
        if not least <= value <= most:
            raise UsageError(f"{flag} must be from {least} to {most:,} here, not {value}.")
    request = game_request(chosen_setup(args, board), args.choice)
    request |= {"games": args.games, "players": players, "seed": args.seed}
    summary = run_tool(args.project, "sim", request)
    if args.json:
        print(json.dumps(summary))
    else:
        print(f"{board.id}: {args.games:,} games with {players} playing")
        print(format_lengths(summary, "turns" if players == 1 else "rounds"))
    return 0
