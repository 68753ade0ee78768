"""The throw "again-on" earns another. With "again-limit", so many in a turn undo the turn."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class Again(Rule):
    def applies(self) -> bool:
        return bool(self.rules.again_on or self.rules.again_limit)

    def faults(self) -> Iterator[Fault]:
        if self.rules.again_on is None:
            yield '"again-limit" has no throw to limit.', 'Add "again-on": 6, or remove it.'
        else:
            yield from self.unthrowable("again-on", self.rules.again_on)

    def counters(self) -> Token:
        return {"streak": 0, "began": 0} if self.rules.again_limit else {}

    def route(self, token: Token, offer: Offer) -> Move | None:
        if offer.pips == self.rules.again_on and self._is_last(token):
            return Move(offer, {**token, "square": token["began"]})
        return None

    def moved(self, before: Token, move: Move) -> None:
        move.again = move.offer.pips == self.rules.again_on and not self._is_last(before)
        if self.rules.again_limit:
            began = before["began" if before["streak"] else "square"]
            streak = {"streak": before["streak"] + 1, "began": began}
            move.token |= streak if move.again else self.counters()

    def _is_last(self, token: Token) -> bool:
        return token.get("streak", 0) + 1 == self.rules.again_limit
