"""Past the top, "round" goes on from the first square, and "carry" from the last snake's tail."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class PastTheEnd(Rule):
    def applies(self) -> bool:
        return bool({"round", "carry"} & {self.setup.top, *self.rules.tops})

    def faults(self) -> Iterator[Fault]:
        last = self.board.squares
        if "carry" in self.rules.tops and self.leads_to.get(last, last) == last:
            message = f'"carry" goes on from the tail of a snake on {last}, and there is none.'
            yield message, 'Add that snake and an earlier "exit", or use another "top".'

    def route(self, token: Token, offer: Offer) -> Move | None:
        square, last = token["square"], self.board.squares
        surplus = square + offer.steps - last
        if surplus <= 0 or self.setup.top not in ("round", "carry"):
            return None
        carried = self.setup.top == "carry"
        restart = self.leads_to.get(last, last) if carried else 0
        onward = range(restart + 1, min(last, restart + surplus) + 1)
        move = self.walk(token, offer, [*range(square + 1, last + 1), *onward])
        move.taken = (last,) * (0 < restart < last) + move.taken
        return move
