"""A game's states as an absorbing Markov chain, and the best way to choose in it."""

from __future__ import annotations

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, eye_array
from scipy.sparse.csgraph import breadth_first_order
from scipy.sparse.linalg import splu

from moksha_build.solver.states import States

Floats = NDArray[np.float64]
Play = NDArray[np.intp]
"""A way of playing: for each throw in each state, the offer taken."""

TIE = 1e-12
"""Chances closer than this differ only by rounding."""


class EndlessGameError(Exception):
    """A game that never ends, or hardly ever, has no length worth giving."""


class Chain:
    """The endings follow the states, and one last state lies beyond them all."""

    def __init__(self, states: States) -> None:
        def joined(name: str, kind: type) -> NDArray[Any]:
            return np.fromiter(chain.from_iterable(getattr(row, name) for row in states.rows), kind)

        self.states = states
        self.count = len(states.rows)
        self.size = self.count + len(states.endings) + 1
        self.chances = joined("chances", float)
        self.again = joined("again", bool)
        onward = joined("onward", np.intp)
        self.onward = np.where(onward < 0, self.count - 1 - onward, onward)
        self.thrower = np.repeat(np.arange(self.count), [len(row.widths) for row in states.rows])
        self._widths = joined("widths", np.intp)
        self.plain: Play = np.cumsum(self._widths) - self._widths

    def matrix(self, play: Play, among: NDArray[np.bool_] | slice = slice(None)) -> csr_array:
        """The chance of each step from state to state, counting only the throws `among`."""
        places = self.thrower[among], self.onward[play[among]]
        return csr_array((self.chances[among], places), shape=(self.size, self.size))

    def visits(self, play: Play) -> Floats:
        """How often a game is in each state, on average; for an ending, its chance."""
        steps = self.matrix(play)
        reached = np.sort(breadth_first_order(steps, 0, return_predecessors=False))
        if len(trapped := np.setdiff1d(reached, self._ending(steps))):
            square = self.states.tokens[trapped[-1]]["square"]
            raise EndlessGameError(f"A player who reaches square {square} can never finish.")
        visits = np.zeros(self.size)
        visits[reached] = _solved(steps[reached][:, reached].T, reached == 0)
        return visits

    def goal_chances(self, play: Play) -> Floats:
        steps = self.matrix(play)
        ending = self._ending(steps)
        chances = np.zeros(self.size)
        chances[ending] = _solved(steps[ending][:, ending], ending == self.count)
        return chances

    def wise(self) -> Play:
        """The offers with the best chance of the goal, plain on a tie, by policy iteration."""
        play = self.plain
        while True:
            worth = self.goal_chances(play)[self.onward]
            best = np.maximum.reduceat(worth, self.plain)
            good = np.flatnonzero(worth >= np.repeat(best, self._widths) - TIE)
            first_good = good[np.searchsorted(good, self.plain)]
            beaten = worth[play] < best - TIE
            if not beaten.any():
                return first_good
            play = np.where(beaten, first_good, play)

    def _ending(self, steps: csr_array) -> NDArray[np.int32]:
        """The states from which some ending can be reached, and the endings themselves."""
        ends = np.arange(self.count, self.size - 1)
        beyond = np.full_like(ends, self.size - 1)
        backward = steps.T + csr_array((np.ones(len(ends)), (beyond, ends)), shape=steps.shape)
        return np.sort(breadth_first_order(backward, self.size - 1, return_predecessors=False))


def _solved(steps: Any, start: NDArray[np.bool_]) -> Floats:
    """The sum of `start`, and of `steps` applied to it any number of times."""
    try:
        return splu((eye_array(len(start)) - steps).tocsc()).solve(start.astype(float))
    except RuntimeError:
        raise EndlessGameError("A game on this board hardly ever ends.") from None
