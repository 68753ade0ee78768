"""A game's endings and length, and what each snake and ladder does to them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import fsum
from typing import Literal, TypedDict

from moksha_build.model import Board, Link, Top
from moksha_build.solver.chain import Chain, EndlessGameError, Flow, Play
from moksha_build.solver.lengths import Lengths
from moksha_build.solver.transitions import endings_of, goal_ending
from moksha_build.solver.wise import play_wisely

Choice = Literal["plain", "wise"]


class Summary(TypedDict):
    endings: dict[str, float]
    median: int
    p95: int
    mean: float


@dataclass(frozen=True)
class Odds:
    endings: dict[str, float]
    median: int
    p95: int
    mean: float
    lengths: Lengths

    def summary(self) -> Summary:
        """What `odds --json` prints."""
        return {"endings": self.endings, "median": self.median, "p95": self.p95, "mean": self.mean}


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


def solve(board: Board, top: Top, choice: Choice = "plain") -> Odds:
    """The odds for one player. Raises EndlessGameError if a game might never end."""
    chain, play, flow = _follow(board, top, choice)
    lengths = Lengths(chain, play, flow.turns)
    median, p95 = lengths.percentile(50), lengths.percentile(95)
    return Odds(_endings(chain, flow), median, p95, flow.turns, lengths)


def effects(board: Board, top: Top, choice: Choice = "plain") -> list[Effect]:
    """The effect of each ladder and then each snake, from the bottom of the board up."""
    goal = goal_ending(board)
    chain, _, flow = _follow(board, top, choice)
    chance = _endings(chain, flow)[goal]
    taken = {route.landed: times for route, times in zip(chain.routes, flow.taken, strict=True)}
    found = []
    for link in sorted((*board.ladders, *board.snakes), key=lambda k: (k.to < k.start, k.start)):
        times = taken.get(link.start, 0.0)
        try:
            other_chain, _, other = _follow(_without(board, link), top, choice)
        except EndlessGameError:
            found.append(Effect(link, times, None, None))
        else:
            gain = chance - _endings(other_chain, other)[goal]
            found.append(Effect(link, times, gain, flow.turns - other.turns))
    return found


def _follow(board: Board, top: Top, choice: Choice) -> tuple[Chain, Play, Flow[float]]:
    chain = Chain(board, top)
    play = play_wisely(chain).play if choice == "wise" and chain.choosing else chain.plain_play()
    return chain, play, chain.flow(play, 0.0)


def _endings(chain: Chain, flow: Flow[float]) -> dict[str, float]:
    shares: dict[str, float] = dict.fromkeys(endings_of(chain.board, chain.top), 0.0)
    for route, times in zip(chain.routes, flow.taken, strict=True):
        if route.ending:
            shares[route.ending] += times
    if "years" in shares:
        shares["years"] = flow.out_of_years
    # Scaling away the rounding makes a certain ending exactly 1.
    total = fsum(shares.values())
    return {ending: share / total for ending, share in shares.items()}


def _without(board: Board, link: Link) -> Board:
    return replace(
        board,
        ladders=tuple(ladder for ladder in board.ladders if ladder is not link),
        snakes=tuple(snake for snake in board.snakes if snake is not link),
    )
