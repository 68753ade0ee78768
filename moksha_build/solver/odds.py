"""A game's endings and length, and what each snake and ladder does to them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NotRequired, TypedDict

from moksha_build.model import Link
from moksha_build.solver.chain import Chain, EndlessGameError
from moksha_build.solver.game import Game
from moksha_build.solver.lengths import Lengths
from moksha_build.solver.rule import Setup
from moksha_build.solver.states import States

Choice = Literal["plain", "wise"]

MOST_TURNS = 20_000
"""Beyond this mean, a length is slow to count and of no use to a player."""


class Summary(TypedDict):
    endings: dict[str, float]
    goal: NotRequired[float]
    median: int
    p95: int
    mean: float


@dataclass(frozen=True)
class Effect:
    """A snake or ladder, set against the same board without it."""

    link: Link
    taken: float
    """How many times it is taken in a game, on average."""
    goal: float | None
    """What it adds to the chance of the goal. None if a game might never end without it."""
    turns: float | None
    """What it adds to the mean length, likewise."""


def solve(setup: Setup, choice: Choice = "plain") -> Odds:
    return Odds(States(Game(setup)), choice)


class Odds:
    """The odds for one player. Raises EndlessGameError if a game never ends, or hardly ever."""

    def __init__(self, states: States, choice: Choice) -> None:
        self.states, self.choice = states, choice
        chain = self.chain = Chain(states)
        self.play = chain.wise() if choice == "wise" else chain.plain
        visits = chain.visits(self.play)
        self._throws = visits[chain.thrower] * chain.chances
        self.mean = float(self._throws[~chain.again[self.play]].sum())
        ended = visits[chain.count : -1]
        if not (0 < self.mean <= MOST_TURNS and abs(ended.sum() - 1) < 1e-6):
            raise EndlessGameError(
                f"A game on this board hardly ever ends: it takes over {MOST_TURNS:,} turns on "
                "average. Remove or shorten some snakes."
            )
        # Scaling away the rounding makes a certain ending exactly 1.
        shares = (ended / ended.sum()).tolist()
        self.endings: dict[str, float] = dict(zip(states.endings, shares, strict=True))
        self.goal = self.endings[states.endings[0]]

    @property
    def has_choices(self) -> bool:
        return len(self.chain.onward) > len(self.play)

    @cached_property
    def lengths(self) -> Lengths:
        return Lengths(self.chain, self.play)

    def summary(self) -> Summary:
        """What `odds --json` prints."""
        median, p95 = self.lengths.percentile(50), self.lengths.percentile(95)
        told: Summary = {"endings": self.endings, "median": median, "p95": p95, "mean": self.mean}
        if self.states.game.board.rules.balance:
            told["goal"] = self.goal
        return told

    def effects(self) -> list[Effect]:
        """The effect of each ladder and then each snake, from the bottom of the board up."""
        moves = [move for row in self.states.rows for move in row.moves]
        taken: dict[int, float] = defaultdict(float)
        for offer, times in zip(self.play.tolist(), self._throws.tolist(), strict=True):
            for start in moves[offer].taken:
                taken[start] += times
        board = self.states.game.board
        links = sorted(board.links, key=lambda link: (link.to < link.start, link.start))
        return [self._effect(link, taken[link.start]) for link in links]

    def _effect(self, link: Link, taken: float) -> Effect:
        setup = self.states.game.setup
        board = replace(
            setup.board,
            ladders=tuple(ladder for ladder in setup.board.ladders if ladder is not link),
            snakes=tuple(snake for snake in setup.board.snakes if snake is not link),
        )
        states = self.states.changed(Game(replace(setup, board=board)), link.start)
        try:
            without = Odds(states, self.choice)
        except EndlessGameError:
            return Effect(link, taken, None, None)
        return Effect(link, taken, self.goal - without.goal, self.mean - without.mean)
