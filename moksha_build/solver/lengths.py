"""How long a game lasts: the chance that it is over by any turn."""

from __future__ import annotations

import cmath
import math
from bisect import bisect_left

from moksha_build.solver.chain import Chain, Play

COUNTED_TURNS = 4096
"""Games are followed turn by turn this far; later turns are solved for."""
CONTOUR_POINTS = 24
ROUNDING = 1e-12


class Lengths:
    """The distribution of a game's length, worked out as far as it is asked for."""

    def __init__(
        self, chain: Chain, play: Play, mean: float, counted_turns: int = COUNTED_TURNS
    ) -> None:
        self._chain = chain
        self._play = play
        self._mean = mean
        self._counted_turns = counted_turns
        # A state is `years * len(squares) + square`.
        self._playing = [0.0] * (len(chain.ages) * len(chain.squares))
        self._playing[chain.board.rules.start] = 1.0
        self._onward: dict[int, list[tuple[int, float]]] = {}
        self._over_by = [0.0]
        self._contours: dict[int, list[tuple[complex, complex]]] = {}

    def over_by(self, turn: int) -> float:
        """The chance that a game takes at most this many turns."""
        if turn > self._counted_turns:
            return min(1.0, max(0.0, 1 - self._still_playing_after(turn)))
        while len(self._over_by) <= turn:
            self._take_turn()
        return self._over_by[turn]

    def percentile(self, percent: float) -> int:
        """The fewest turns within which this share of games is over."""
        share = percent / 100 - ROUNDING
        while self._over_by[-1] < share and len(self._over_by) <= self._counted_turns:
            self._take_turn()
        if self._over_by[-1] >= share:
            return bisect_left(self._over_by, share)
        # Markov's inequality gives the upper bound.
        too_few, enough = self._counted_turns, math.ceil(self._mean / (1 - share))
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            if self.over_by(middle) >= share:
                enough = middle
            else:
                too_few = middle
        return enough

    def _take_turn(self) -> None:
        after = [0.0] * len(self._playing)
        known = self._onward
        for state, here in enumerate(self._playing):
            if here:
                for onward, chance in known.get(state) or self._find_onward(state):
                    after[onward] += here * chance
        self._playing = after
        self._over_by.append(max(self._over_by[-1], 1 - sum(after)))

    def _find_onward(self, state: int) -> list[tuple[int, float]]:
        chain = self._chain
        years, square = divmod(state, len(chain.squares))
        onward = self._onward[state] = []
        for route, chance in self._play[years][square]:
            _, rest, age, ending = chain.routes[route]
            older = years if age is None else max(years + 1, age)
            if not ending and older in chain.ages:
                onward.append((older * len(chain.squares) + rest, chance))
        return onward

    def _still_playing_after(self, turn: int) -> float:
        """Inverts the length's generating function, at a cost that does not grow with `turn`."""
        # One contour serves every turn between two powers of two.
        reach = 1 << turn.bit_length()
        if reach not in self._contours:
            self._contours[reach] = self._contour(reach)
        return sum((weight * cmath.exp(s * turn)).real for s, weight in self._contours[reach])

    def _contour(self, reach: int) -> list[tuple[complex, complex]]:
        """The points of a fixed Talbot contour, each weighted by the chain's transform there."""
        radius = 2 * CONTOUR_POINTS / (5 * reach)
        points = [(complex(radius), complex(0.5))]
        for index in range(1, CONTOUR_POINTS):
            angle = index * math.pi / CONTOUR_POINTS
            cot = 1 / math.tan(angle)
            slope = complex(1, angle + (angle * cot - 1) * cot)
            points.append((radius * angle * complex(cot, 1), slope))
        weighted = []
        for s, slope in points:
            # exp(s) - 1, keeping its digits when s is tiny.
            leak = 2 * cmath.sinh(s / 2) * cmath.exp(s / 2)
            transform = (1 + leak) * self._chain.flow(self._play, leak).turns
            weighted.append((s, transform * slope * radius / CONTOUR_POINTS))
        return weighted
