"""With "turn-back", a token turns round at one square, and heads back until it reaches another."""

from __future__ import annotations

from collections.abc import Iterator

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class TurningBack(Rule):
    def applies(self) -> bool:
        return self.rules.turn_back is not None

    def faults(self) -> Iterator[Fault]:
        until, at = self._stretch()
        if not until < at <= self.board.squares:
            message = f"A token cannot turn back at {at} and walk down to {until}."
            yield message, f'Make "until" less than "at", and "at" {self.board.squares} at most.'

    def counters(self) -> Token:
        return {"heading": 1}

    def route(self, token: Token, offer: Offer) -> Move | None:
        until, at = self._stretch()
        square, heading = token["square"], token["heading"]
        if square > at or (heading > 0 and square + offer.steps < at):
            return None
        path, taken = [], []
        for _ in range(offer.steps):
            if square == at:
                heading = -1
            elif square == until and heading < 0:
                heading = 1
                # A snake there is taken in mid-walk, and the rest is walked from its tail.
                if self.leads_to.get(until, until) < until:
                    square = self.leads_to[until]
                    taken.append(until)
            path.append(square := square + heading)
        move = self.walk({**token, "heading": -1 if square == at else heading}, offer, path)
        move.taken = (*taken, *move.taken)
        return move

    def moved(self, before: Token, move: Move) -> None:
        until, at = self._stretch()
        if not until < move.token["square"] <= at:
            move.token["heading"] = 1

    def _stretch(self) -> tuple[int, int]:
        assert self.rules.turn_back
        return self.rules.turn_back.until, self.rules.turn_back.at
