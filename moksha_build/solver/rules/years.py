"""Stages with an "age" make years pass, and a "lifespan" ends a life."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from moksha_build.solver.rule import Ending, Fault, Move, Rule, Token


class Years(Rule):
    only_ends_lives = True

    def applies(self) -> bool:
        # Years that can end nothing need not be part of the state.
        return self.rules.lifespan is not None

    def faults(self) -> Iterator[Fault]:
        if not self._ages:
            yield "There is a lifespan, but no years pass.", 'Give the "stages" an "age".'

    def counters(self) -> Token:
        return {"years": 0}

    def moved(self, before: Token, move: Move) -> None:
        if move.landed not in self._ages:
            return
        ages = self._ages[move.landed], self._ages.get(move.token["square"], 0)
        years = move.token["years"] = max(before["years"] + 1, *ages)
        if years > (self.rules.lifespan or 0):
            move.ending = move.ending or "years"

    def endings(self) -> list[Ending]:
        return ["years"]

    @cached_property
    def _ages(self) -> dict[int | None, int]:
        """By square. Age rises evenly through a stage, rounded down."""
        ages: dict[int | None, int] = {}
        first = youngest = 0
        for stage in self.board.stages:
            if stage.age is None or stage.last <= first:
                break
            for square in range(first, stage.last + 1):
                rise = (stage.age - youngest) * (square - first)
                ages[square] = youngest + rise // (stage.last - first)
            first, youngest = stage.last, stage.age
        return ages
