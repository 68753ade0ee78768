"""What every game has: a walk, and a goal."""

from __future__ import annotations

from moksha_build.solver.rule import Ending, Move, Offer, Rule, Token


class Walk(Rule):
    def route(self, token: Token, offer: Offer) -> Move:
        square = token["square"]
        return self.walk(token, offer, range(square + 1, square + offer.steps + 1))


class Goal(Rule):
    def moved(self, before: Token, move: Move) -> None:
        arrived = move.landed is not None and move.token["square"] == self.board.goal
        if arrived and not move.shut:
            move.ending = self.endings()[0]

    def endings(self) -> list[Ending]:
        return ["won"] if self.rules.race else ["moksha", "fall", "years"]
