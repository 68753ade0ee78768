"""A game as an absorbing Markov chain over (square, years), and the flow of lives through it.

Years never go down, so the chain is solved an age at a time.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from moksha_build.model import Board, Top
from moksha_build.solver.loops import Loops, Number
from moksha_build.solver.transitions import PIPS, Moves, Route

Throw = tuple[tuple[int, float], ...]
"""A turn on one square: for each of the six pips, its route's index and its chance."""
Play = Sequence[Sequence[Throw]]
"""A way of playing: the throws by years, then by square."""

BEST_OF_TWO = tuple(ways / 36 for ways in (1, 3, 5, 7, 9, 11))
"""How often each of the pips is moved by, from the least liked to the most."""
NO_PREFERENCE = (0,) * len(PIPS)


class EndlessGameError(Exception):
    """A player can be trapped for ever, so the game has no length."""

    def __init__(self, square: int) -> None:
        super().__init__(f"A player who reaches square {square} can never finish.")
        self.square = square


@dataclass(frozen=True)
class Flow(Generic[Number]):
    """What happens in one game, on average."""

    turns: Number
    taken: list[Number]
    """How often each route is taken."""
    out_of_years: Number


class Chain:
    """Every move of a board, laid out in tables."""

    def __init__(self, board: Board, top: Top) -> None:
        rules = board.rules
        self.board = board
        self.top = top
        self.squares = range(board.squares + 1)
        self.ages = range((rules.lifespan or 0) + 1)
        first_choice = len(self.squares) if rules.choice_from is None else rules.choice_from
        self.choosing = self.squares[first_choice:]
        self._moves = Moves(board, top)
        self._chosen: dict[tuple[int, tuple[int, ...]], Throw] = {}

        indexes: dict[Route, int] = {}
        self.routes_from = [
            [indexes.setdefault(self._route(square, pips), len(indexes)) for pips in PIPS]
            for square in self.squares
        ]
        self.routes = list(indexes)
        going_on = [(index, route) for route, index in indexes.items() if not route.ending]
        self.ageing = [(i, route.rest, route.age) for i, route in going_on if route.age is not None]
        self.ageless = {i: route.rest for i, route in going_on if route.age is None}
        self.looping = sorted(set(self.ageless.values()))
        """The squares that can be reached with no years passing."""
        self.plain = [self.throw(square, NO_PREFERENCE) for square in self.squares]

    def _route(self, square: int, pips: int) -> Route:
        route = self._moves.route(square, pips)
        # Years that can end nothing need not be part of the state.
        return route._replace(age=None) if self.board.rules.lifespan is None else route

    def throw(self, square: int, ranks: tuple[int, ...]) -> Throw:
        """The turn of a player who takes the die of higher rank, and the plain choice on a tie."""
        routes = self.routes_from[square]
        if square not in self.choosing:
            return tuple((route, 1 / len(PIPS)) for route in routes)
        if (square, ranks) not in self._chosen:
            liked = sorted(PIPS, key=lambda p: (ranks[p - 1], self._moves.plain_merit(square, p)))
            self._chosen[square, ranks] = tuple(
                (routes[pips - 1], chance) for pips, chance in zip(liked, BEST_OF_TWO, strict=True)
            )
        return self._chosen[square, ranks]

    def plain_play(self) -> Play:
        return [self.plain] * len(self.ages)

    def loops(self, throws: Sequence[Throw], leak: Number) -> Loops[Number]:
        moves: dict[int, dict[int, float]] = {square: {} for square in self.looping}
        exits = dict.fromkeys(self.looping, leak)
        for square, row in moves.items():
            for route, chance in throws[square]:
                rest = self.ageless.get(route)
                if rest is None:
                    exits[square] += chance
                else:
                    row[rest] = row.get(rest, 0.0) + chance
        return Loops(moves, exits)

    def flow(self, play: Play, leak: Number) -> Flow[Number]:
        """Follows a game from its start. Turn `n` counts for `(1 + leak) ** -n`, so 0 is exact."""
        arrivals: list[list[Number]] = [[0.0] * len(self.squares) for _ in self.ages]
        arrivals[0][self.board.rules.start] = 1.0
        looping = set(self.looping)
        passing = [square for square in self.squares if square not in looping]
        solved: dict[tuple[Throw, ...], Loops[Number]] = {}
        in_all: list[Number] = [0.0] * len(self.routes)
        out_of_years: Number = 0.0
        oldest = self.ages[-1]
        for years, (visits, throws) in enumerate(zip(arrivals, play, strict=True)):
            taken: list[Number] = [0.0] * len(self.routes)
            for square in passing:
                if here := visits[square]:
                    here /= 1 + leak
                    for route, chance in throws[square]:
                        taken[route] += here * chance
            for route, rest in self.ageless.items():
                visits[rest] += taken[route]

            key = tuple(throws[square] for square in self.looping)
            loops = solved.get(key) or solved.setdefault(key, self.loops(throws, leak))
            loops.spread(visits)
            for square in loops.traps:
                if visits[square]:
                    raise EndlessGameError(square)
            for square in self.looping:
                if here := visits[square]:
                    for route, chance in throws[square]:
                        taken[route] += here * chance

            for route, rest, age in self.ageing:
                if moved := taken[route]:
                    older = age if age > years else years + 1
                    if older > oldest:
                        out_of_years += moved
                    else:
                        arrivals[older][rest] += moved
            in_all = [before + now for before, now in zip(in_all, taken, strict=True)]
        return Flow(sum(in_all), in_all, out_of_years)
