"""The play that gives the best chance of the goal, and its table for the page.

Only single IEEE operations and `fsum` are used: `sum` rounds differently from one Python to the
next, and the table must be the same bytes everywhere.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from operator import itemgetter, mul
from typing import TypedDict, TypeVar

from moksha_build.model import Board, Top
from moksha_build.solver.chain import BEST_OF_TWO, NO_PREFERENCE, Chain, Play, Throw
from moksha_build.solver.loops import Loops
from moksha_build.solver.transitions import PIPS, age_of, goal_ending

TIE = 1e-12

Item = TypeVar("Item")


class Payload(TypedDict):
    chance: list[list[int]]
    ranks: list[list[str]]


@dataclass(frozen=True)
class Chances:
    """Wise play, by years and then by square. A state that no game reaches is left out."""

    chance: Sequence[Sequence[float]]
    """The chance of the goal before the throw; 0 where left out."""
    ranks: Sequence[dict[int, tuple[int, ...]]]
    """Where there is a choice, the rank of each of the pips. Higher is better."""
    choosing: range
    play: Play

    def payload(self) -> Payload:
        """The page's table: by square, then by years, the last item standing for later years."""
        return {
            "chance": [
                _without_trailing_repeats([round(1000 * chance) for chance in by_years])
                for by_years in zip(*self.chance, strict=True)
            ],
            "ranks": [
                _without_trailing_repeats(
                    ["".join(map(str, ranks.get(square, ()))) for ranks in self.ranks]
                )
                for square in self.choosing
            ],
        }


def chances(board: Board, top: Top) -> Chances:
    return play_wisely(Chain(board, top))


def play_wisely(chain: Chain) -> Chances:
    """Works back from the last year of life, as each age leans only on itself and later ones."""
    board = chain.board
    goal = goal_ending(board)
    wins = [float(route.ending == goal) for route in chain.routes]
    pick = [itemgetter(*routes) for routes in chain.routes_from]
    looping = _LoopingSquares(chain)
    youngest = {
        square: 0 if square == board.rules.start else age_of(board, square) or 0
        for square in set(chain.squares) - {board.goal, *chain.looping}
    }
    if board.rules.lifespan is None:
        youngest = dict.fromkeys(youngest, 0)

    chance = [[0.0] * len(chain.squares) for _ in chain.ages]
    ranks: list[dict[int, tuple[int, ...]]] = [{} for _ in chain.ages]
    play = [list(chain.plain) for _ in chain.ages]
    oldest = chain.ages[-1]
    for years in reversed(chain.ages):
        now = chance[years]
        worth = list(wins)
        for route, rest, age in chain.ageing:
            older = age if age > years else years + 1
            if older <= oldest:
                worth[route] = chance[older][rest]
        ranks[years] = looping.settle(worth, now)
        for square, age in youngest.items():
            if age > years:
                continue
            by_pips = pick[square](worth)
            if square in chain.choosing:
                ranks[years][square] = _ranks(by_pips)
                now[square] = fsum(map(mul, sorted(by_pips), BEST_OF_TWO))
            else:
                now[square] = fsum(by_pips) / len(PIPS)
        now[board.goal] = 1.0
        if board.goal in chain.choosing:
            ranks[years][board.goal] = NO_PREFERENCE
        for square, ranked in ranks[years].items():
            play[years][square] = chain.throw(square, ranked)
    return Chances(chance, ranks, chain.choosing, play)


class _LoopingSquares:
    """Policy iteration for the squares whose chances lean on each other at one age."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self._throws = list(chain.plain)
        self._choosing = [square for square in chain.looping if square in chain.choosing]
        self._solved: dict[tuple[Throw, ...], Loops[float]] = {}

    def settle(self, worth: list[float], chance: list[float]) -> dict[int, tuple[int, ...]]:
        """Fills in their chances and the worth of the routes to them, and returns their ranks."""
        chain, throws = self._chain, self._throws
        leaving = list(worth)
        ranks: dict[int, tuple[int, ...]] = {}
        tried: set[tuple[Throw, ...]] = set()
        while (policy := tuple(throws[square] for square in self._choosing)) not in tried:
            tried.add(policy)
            if policy not in self._solved:
                self._solved[policy] = chain.loops(throws, 0.0)
            for square in chain.looping:
                chance[square] = fsum([leaving[route] * share for route, share in throws[square]])
            self._solved[policy].gather(chance)
            for route, rest in chain.ageless.items():
                worth[route] = chance[rest]
            for square in self._choosing:
                ranks[square] = _ranks([worth[route] for route in chain.routes_from[square]])
                throws[square] = chain.throw(square, ranks[square])
        return ranks


def _ranks(by_pips: Sequence[float]) -> tuple[int, ...]:
    rank_of: dict[float, int] = {}
    rank, floor = -1, -1.0
    for chance in sorted(by_pips):
        if chance - floor > TIE:
            rank, floor = rank + 1, chance
        rank_of[chance] = rank
    return tuple(map(rank_of.__getitem__, by_pips))


def _without_trailing_repeats(items: list[Item]) -> list[Item]:
    while len(items) > 1 and items[-1] == items[-2]:
        items.pop()
    return items
