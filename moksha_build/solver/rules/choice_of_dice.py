"""From the square "choice-from" on, two dice are thrown and either is moved by."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Rule, Token


class ChoiceOfDice(Rule):
    def applies(self) -> bool:
        return self.rules.choice_from is not None

    def faults(self) -> Iterator[Fault]:
        first, last = self.rules.choice_from or 0, self.board.squares
        if first > last:
            message = f"The choice of dice starts off the board, at {first}."
            yield message, f"Use a square from 1 to {last}."
        if self.rules.two_dice_above:
            message = "Two dice cannot be both added and chosen between."
            yield message, 'Remove "choice-from" or "two-dice-above".'

    def dice(self, token: Token) -> int | None:
        return 2 if token["square"] >= (self.rules.choice_from or 0) else None
