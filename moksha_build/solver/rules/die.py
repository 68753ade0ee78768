"""A board may have a "die" of its own. A 0 does not move."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class OwnDie(Rule):
    def applies(self) -> bool:
        return self.rules.die is not None

    def faults(self) -> Iterator[Fault]:
        die = self.rules.die
        assert die
        if die.weights and len(die.weights) != len(die.faces):
            message = f"The die has {len(die.faces)} faces but {len(die.weights)} weights."
            yield message, 'Give one weight to each face, or remove "weights".'
        if die.look == "stick" and len(die.faces) != 4:
            message = f"A stick die has 4 faces, and this has {len(die.faces)}."
            yield message, 'Give it four, or remove "look".'
        if not any(die.faces):
            yield "The die shows only 0, which does not move.", "Give it another face."

    def route(self, token: Token, offer: Offer) -> Move | None:
        return None if offer.pips else self.stay(token, offer)
