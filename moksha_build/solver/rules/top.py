"""By "top", a move past the last square is lost, falls, or walks back."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Ending, Fault, Move, Offer, Rule, Token


class PastTheTop(Rule):
    def faults(self) -> Iterator[Fault]:
        if "bounce" in self.rules.tops and self.board.squares < 6:
            yield "A throw could bounce off so small a board.", "Use at least 6 squares."

    def route(self, token: Token, offer: Offer) -> Move | None:
        square, last = token["square"], self.board.squares
        counted = range(square + 1, square + offer.steps + 1)
        if square + offer.steps <= last:
            return None
        if self.setup.top == "exact":
            return self.stay(token, offer)
        if self.setup.top == "fall":
            return Move(offer, {**token, "square": last}, counted, ending="fall")
        # On a board shorter than a throw, the walk back stops at the first square.
        return self.walk(token, offer, [max(1, min(n, 2 * last - n)) for n in counted])

    def endings(self) -> list[Ending]:
        return ["fall"] if "fall" in (self.setup.top, *self.rules.tops) else []
