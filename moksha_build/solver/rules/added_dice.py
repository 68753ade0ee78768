"""A crowd throws two dice and adds them: "two-dice-above"."""

from __future__ import annotations

from collections.abc import Sequence

from moksha_build.solver.rule import Offer, Rule, Token


class AddedDice(Rule):
    def applies(self) -> bool:
        return self.setup.crowd and self.rules.two_dice_above is not None

    def dice(self, token: Token) -> int:
        return 1 if token["square"] == self.board.goal - 1 else 2

    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return [Offer(sum(dice), sum(dice))]
