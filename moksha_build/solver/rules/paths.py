"""With "paths", a player may live by a school, which changes one rule of the balance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from moksha_build.solver.rule import Ending, Fault, Move, Offer, Rule, Token

PLAIN = ("count", "give")
"""The offers that walk the count as it fell."""
SPENT = {"more": 1, "less": -1}


class Paths(Rule):
    def applies(self) -> bool:
        return self.rules.paths

    def faults(self) -> Iterator[Fault]:
        rules = self.rules
        if not (rules.balance and rules.throws and rules.heaven_from):
            yield (
                '"paths" change rules that are not there.',
                ('Add "balance", "throws" and "heaven-from", or remove "paths".'),
            )
        if self.board.goal == self.board.squares:
            yield '"paths" need a heaven above the goal.', 'Give the board a lower "exit".'


class Path(Rule):
    """Each is named for its school."""

    def applies(self) -> bool:
        return self.setup.path == type(self).__name__.lower()


class Nyaya(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        def bitten(offer: Offer) -> bool:
            square = token["square"] + offer.steps
            return offer.id in PLAIN and self.leads_to.get(square, square) < square

        return offers + [Offer(o.pips, o.pips + 1, "infer") for o in offers if bitten(o)]


class Vaisheshika(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return [o._replace(steps=max(0, o.steps + SPENT.get(o.id, 0))) for o in offers]


class Samkhya(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        repaid = [o.pips for o in offers if o.id == "count" and self._is_plain(token, o)]
        return offers + [
            Offer(pips, pips + by, name, 1)
            for pips in repaid
            for name, by in SPENT.items()
            if token["balance"] < 0 and pips
        ]

    def _is_plain(self, token: Token, offer: Offer) -> bool:
        square = token["square"] + offer.steps
        return self.leads_to.get(square, square) <= square


class Yoga(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        even = token["balance"] == 0 and not self.in_heaven(token)
        return [*offers, Offer(max(dice), 0, "still")] if even else offers


class Mimamsa(Path):
    def moved(self, before: Token, move: Move) -> None:
        move.shut = True
        above = move.landed is not None and move.token["square"] > self.board.goal
        if above and move.token["balance"] >= min(2, self.rules.balance or 0):
            move.ending = "heaven"

    def endings(self) -> list[Ending]:
        return ["heaven"]


class Advaita(Path):
    def moved(self, before: Token, move: Move) -> None:
        if move.landed and move.token["square"] < move.landed:
            move.token["square"], move.taken = move.landed, ()


class Vishishtadvaita(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return [o._replace(earns=-token["balance"]) if o.id in SPENT else o for o in offers]


class Dvaita(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return [o._replace(earns=0) if o.id == "take" else o for o in offers]


class Buddhist(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        extremes = [o.pips for o in offers if o.id in PLAIN and o.pips in (1, 6)]
        return offers + [Offer(pips, 3, "middle") for pips in extremes if not self.in_heaven(token)]


class Jain(Path):
    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        counts = [o.pips for o in offers if o.id == "count" and o.pips]
        return offers + [Offer(pips, pips + 1, "rise") for pips in counts if not token["balance"]]


class Charvaka(Path):
    def moved(self, before: Token, move: Move) -> None:
        move.shut = True
        if self.in_heaven(move.token):
            move.ending = move.ending or "years"
        elif move.token["square"] + 1 == self.rules.heaven_from and not move.token["balance"]:
            move.ending = "lived"

    def endings(self) -> list[Ending]:
        return ["lived"]


PATHS: list[type[Rule]] = [Paths, *Path.__subclasses__()]
