"""One "balance" of merits and debts, which dilemmas change and which shuts the goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class Balance(Rule):
    def applies(self) -> bool:
        return self.rules.balance is not None

    def faults(self) -> Iterator[Fault]:
        if self.rules.race and self.rules.meeting == "block":
            yield "Players who wait to repay could block each other.", 'Use another "meeting".'

    def counters(self) -> Token:
        return {"balance": 0}

    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return [offer for count in offers for offer in self._offers(token, count)]

    def _offers(self, token: Token, count: Offer) -> Iterator[Offer]:
        balance, most, pips = token["balance"], self.rules.balance or 0, count.pips
        path = self.route_of(token, count).path
        feet = [at for at, square in enumerate(path, 1) if self.leads_to.get(square, 0) > square]
        if len(path) in feet:
            yield count
        elif feet:
            yield Offer(pips, pips, "give", int(balance < most))
            if balance > -most:
                yield Offer(pips, feet[0], "take", -1)
        else:
            yield count
            if balance > 0 and pips:
                yield Offer(pips, pips + 1, "more", -1)
                yield Offer(pips, pips - 1, "less", -1)
            if balance < 0 and not self.in_heaven(token):
                yield Offer(pips, 0, "repay", 1)

    def route(self, token: Token, offer: Offer) -> Move | None:
        if offer.steps or offer.id == "count":
            return None
        # Staying on the goal is a knock at its door.
        waits = token["square"] == self.board.goal
        return self.walk(token, offer, ()) if waits else self.stay(token, offer)

    def moved(self, before: Token, move: Move) -> None:
        move.token["balance"] += move.offer.earns
        move.shut = move.token["balance"] != 0

    def habit(self, move: Move) -> tuple[int, ...]:
        """The goal; no fall; no snake; a balance near nought; not past the goal; the furthest."""
        square, balance = move.token["square"], move.token["balance"]
        return (
            move.ending not in (None, "fall", "years"),
            move.ending is None,
            square >= (move.landed or 0),
            -abs(balance),
            square <= self.board.goal,
            square,
            balance,
            move.offer.pips,
        )
