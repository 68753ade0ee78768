"""How long a game lasts: the chance that it is over by any turn."""

from __future__ import annotations

from bisect import bisect_left

import numpy as np
from scipy.sparse import eye_array
from scipy.sparse.linalg import splu

from moksha_build.solver.chain import Chain, Play

ROUNDING = 1e-12


class Lengths:
    """Follows a game turn by turn, as far as is asked."""

    def __init__(self, chain: Chain, play: Play) -> None:
        again, live = chain.again[play], slice(chain.count)
        repeats = chain.matrix(play, again)[live, live]
        self._within_turn = splu((eye_array(chain.count) - repeats.T).tocsc())
        self._passing = chain.matrix(play, ~again)[live, live].T
        self._playing = np.eye(1, chain.count)[0]
        self._over_by = [0.0]

    def over_by(self, turn: int) -> float:
        """The chance that a game takes at most this many turns."""
        while len(self._over_by) <= turn:
            self._take_turn()
        return self._over_by[turn]

    def percentile(self, percent: float) -> int:
        """The fewest turns within which this share of games is over."""
        share = percent / 100 - ROUNDING
        while self._over_by[-1] < share:
            self._take_turn()
        return bisect_left(self._over_by, share)

    def _take_turn(self) -> None:
        self._playing = self._passing @ self._within_turn.solve(self._playing)
        self._over_by.append(max(self._over_by[-1], 1 - float(self._playing.sum())))
