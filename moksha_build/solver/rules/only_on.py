"""The squares of "only-on" can be left by one throw alone."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class OnlyOn(Rule):
    def applies(self) -> bool:
        return self.rules.only_on is not None

    def faults(self) -> Iterator[Fault]:
        held, last = self.rules.only_on, self.board.squares
        assert held
        yield from self.unthrowable("throw", held.throw)
        if max(held.squares) > last:
            message = f'"only-on" names square {max(held.squares)}, which is off the board.'
            yield message, f"Use squares from 1 to {last}."

    def route(self, token: Token, offer: Offer) -> Move | None:
        held = self.rules.only_on
        if held and token["square"] in held.squares and offer.pips != held.throw:
            return self.stay(token, offer)
        return None
