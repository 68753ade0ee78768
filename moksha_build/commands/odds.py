"""`odds`: a game's exact endings and length, as JSON or as a report for people."""

from __future__ import annotations

import argparse
import json
from itertools import count
from typing import TYPE_CHECKING

from moksha_build.commands.games import (
    add_game_arguments,
    chosen_game,
    chosen_setup,
    format_lengths,
)
from moksha_build.problems import CommandError
from moksha_build.solver.rules.quiz import USUALLY_RIGHT

if TYPE_CHECKING:
    from moksha_build.solver.lengths import Lengths
    from moksha_build.solver.odds import Effect, Odds

HELP = "exact endings and game length for one player"

MOST_STATES = 5000
MOST_BARS = 20
BAR_WIDTH = 40
NEGLIGIBLE = 1e-12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)


def run(args: argparse.Namespace) -> int:
    # SciPy is slow to import, and no other command needs it.
    from moksha_build.solver.chain import EndlessGameError
    from moksha_build.solver.odds import solve

    board = chosen_game(args)
    setup = chosen_setup(args, board)
    try:
        odds = solve(setup, args.choice)
    except EndlessGameError as error:
        raise CommandError(str(error)) from None
    if args.json:
        print(json.dumps(odds.summary()))
        return 0
    choice = f", {args.choice} choice" if odds.has_choices else ""
    if board.quizzes:
        right = board.rules.right_answers
        choice += f", {USUALLY_RIGHT if right is None else right}% of answers right"
    sections = [
        f"{board.id}: exact odds for one player (top {setup.top}{choice})",
        format_lengths(odds.summary()),
        _histogram(odds.lengths),
    ]
    if len(odds.states.rows) > MOST_STATES:
        sections.append(
            "This game has too many states to be solved again without each snake and ladder."
        )
    elif board.links:
        sections.append(_effects_table(odds.effects(), odds))
    print("\n\n".join(sections))
    return 0


def _histogram(lengths: Lengths) -> str:
    """Bars of a round number of turns each, as far as 99 games in 100 go."""
    longest = lengths.percentile(99)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * MOST_BARS >= longest)
    rows = []
    for before in range(0, longest, width):
        last = before + width
        if lengths.over_by(last) > NEGLIGIBLE:
            label = f"{before + 1}-{last}" if width > 1 else str(last)
            rows.append((label, max(0.0, lengths.over_by(last) - lengths.over_by(before))))
    if (longer := 1 - lengths.over_by(last)) > NEGLIGIBLE:
        rows.append((f"{last + 1}+", longer))
    margin = max(len("Turns"), *(len(label) for label, _ in rows))
    tallest = max(share for _, share in rows)
    lines = [f"{'Turns':>{margin}}   Games"]
    for label, share in rows:
        bar = "#" * round(BAR_WIDTH * share / tallest)
        lines.append(f"{label:>{margin}}  {share:6.1%}  {bar}".rstrip())
    return "\n".join(lines)


def _effects_table(found: list[Effect], odds: Odds) -> str:
    goal, *other_endings = odds.endings
    rows = [["", "Taken a game", "Mean turns", f"Ending {goal}"]]
    for effect in found:
        link = effect.link
        kind = "ladder" if link.to > link.start else "snake"
        row = [f"{kind:<6} {link.start:>3} -> {link.to:<3}", f"{effect.taken:.2f}"]
        if effect.turns is None or effect.goal is None:
            rows.append([*row, "needed", "needed"])
        else:
            rows.append([*row, f"{effect.turns:+z.2f}", f"{effect.goal:+z.2%}"])
    if not other_endings:
        rows = [row[:-1] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["What each snake and ladder adds, against the same board without it:"]
    lines += ["   ".join(map(str.rjust, row, widths)) for row in rows]
    if any(effect.turns is None for effect in found):
        lines.append("Without one marked 'needed', a game might never end.")
    return "\n".join(lines)
