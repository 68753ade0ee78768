"""A life has so many "throws", unless it has reached "heaven-from"."""

from __future__ import annotations

from moksha_build.solver.rule import Ending, Move, Rule, Token


class Throws(Rule):
    only_ends_lives = True

    def applies(self) -> bool:
        return self.rules.throws is not None

    def counters(self) -> Token:
        return {"throws": 0}

    def moved(self, before: Token, move: Move) -> None:
        most = self.rules.throws or 0
        move.token["throws"] = min(before["throws"] + 1, most)
        if move.token["throws"] == most and not self.in_heaven(move.token):
            move.ending = move.ending or "years"

    def endings(self) -> list[Ending]:
        return ["years"]
