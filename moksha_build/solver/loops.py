"""Solves the moves that pass no years, the only ones that can repeat a state.

This is sparse Gaussian elimination in the manner of Grassmann, Taksar and Heyman: a pivot is
the sum of the ways out of a square, never one minus the way back. With nothing subtracted, a
game of 10^30 turns keeps as many digits as a game of thirty.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Generic, TypeVar

Number = TypeVar("Number", float, complex)


class Loops(Generic[Number]):
    """The squares that a move can reach at the same age, with the chances between them."""

    def __init__(
        self, moves: Mapping[int, Mapping[int, float]], exits: Mapping[int, Number]
    ) -> None:
        self.traps: list[int] = []
        """One square from each group that can never be left."""
        self._pivots: dict[int, Number] = {}
        self._above: dict[int, list[tuple[int, Number]]] = {}
        self._below: dict[int, list[tuple[int, Number]]] = {}
        leaving: dict[int, Number] = {}
        # From the top down, a row gains only the tails of the snakes that pass over it.
        for square in sorted(moves, reverse=True):
            row: dict[int, Number] = dict(moves[square])
            out = exits[square]
            above: list[tuple[int, Number]] = []
            for higher, higher_pivot in self._pivots.items():
                if higher in row:
                    share = row.pop(higher) / higher_pivot
                    above.append((higher, share))
                    out += share * leaving[higher]
                    for onward, chance in self._below[higher]:
                        row[onward] = row.get(onward, 0.0) + share * chance
            row.pop(square, None)
            pivot = out
            for chance in row.values():
                pivot += chance
            if not pivot:
                # Counting a trap as a way out that wins nothing keeps the rest solvable.
                self.traps.append(square)
                pivot = out = 1.0
            leaving[square] = out
            self._pivots[square] = pivot
            self._above[square] = above
            self._below[square] = list(row.items())

    def gather(self, values: list[Number]) -> None:
        """Turns what each square wins by leaving at once into what it wins in the end."""
        for square, above in self._above.items():
            for higher, share in above:
                values[square] += share * values[higher]
        for square, below in reversed(self._below.items()):
            for lower, chance in below:
                values[square] += chance * values[lower]
            values[square] /= self._pivots[square]

    def spread(self, visits: list[Number]) -> None:
        """Turns the arrivals at each square from outside into all the visits that it gets."""
        for square, below in self._below.items():
            if visits[square]:
                visits[square] /= self._pivots[square]
                for lower, chance in below:
                    visits[lower] += chance * visits[square]
        for square, above in reversed(self._above.items()):
            if visits[square]:
                for higher, share in above:
                    visits[higher] += share * visits[square]
