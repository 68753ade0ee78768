"""With "top": ["reach"], a move past the last square stops on it."""

from __future__ import annotations

from moksha_build.solver.rule import Move, Offer, Rule, Token


class Reach(Rule):
    def applies(self) -> bool:
        return self.setup.top == "reach"

    def route(self, token: Token, offer: Offer) -> Move | None:
        square, last = token["square"], self.board.squares
        if square + offer.steps <= last:
            return None
        return self.walk(token, offer, range(square + 1, last + 1))
