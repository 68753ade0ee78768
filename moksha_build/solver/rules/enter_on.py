"""Off the board, any throw but "enter-on" is lost."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class EnterOn(Rule):
    def applies(self) -> bool:
        return self.rules.enter_on is not None

    def faults(self) -> Iterator[Fault]:
        return self.unthrowable("enter-on", self.rules.enter_on)

    def route(self, token: Token, offer: Offer) -> Move | None:
        outside = token["square"] == 0 and offer.pips != self.rules.enter_on
        return self.stay(token, offer) if outside else None
