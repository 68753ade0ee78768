"""One player's moves under a board's rules, written apart from the page's engine."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from typing import Any, cast

from moksha_build.solver.rule import Ending, Fault, Move, Offer, Rule, Setup, Token
from moksha_build.solver.rules import RULES

Throw = tuple[float, list[Move]]
"""Its chance, and the moves that it offers, the plain choice first."""


class Game:
    def __init__(self, setup: Setup, *, mortal: bool = True) -> None:
        self.setup = setup
        board = self.board = setup.board
        leads_to = {link.start: link.to for link in board.links if link.on is None}
        rules = [
            rule(setup, leads_to, self._route)
            for rule in RULES
            if mortal or not rule.only_ends_lives
        ]
        self._rules = [rule for rule in rules if rule.applies()]
        self._dice, self._offers, self._routes, self._moved, self._habits = (
            self._hooks(name) for name in ("dice", "offers", "route", "moved", "habit")
        )
        die = board.rules.die
        faces = die.faces if die else range(1, 7)
        weights = (die and die.weights) or [1] * len(faces)
        self._faces = [
            (f, weight / sum(weights)) for f, weight in zip(faces, weights, strict=False)
        ]

    def _hooks(self, name: str) -> list[Callable[..., Any]]:
        """Asking only the rules that have a say halves the time of a large game."""
        own = [rule for rule in self._rules if getattr(type(rule), name) is not getattr(Rule, name)]
        return [getattr(rule, name) for rule in own]

    @property
    def endings(self) -> list[Ending]:
        """Those that the game reports, its goal first."""
        named = [ending for rule in self._rules for ending in rule.endings()]
        order: list[Ending] = ["won", "heaven", "lived", "moksha", "fall", "years"]
        return [ending for ending in order if ending in named]

    def faults(self) -> Iterator[Fault]:
        for rule in self._rules:
            yield from rule.faults()

    def born(self) -> Token:
        token = {"square": self.board.rules.start}
        for rule in self._rules:
            token |= rule.counters()
        return token | dict(self.setup.inherits)

    def dice(self, token: Token) -> list[tuple[tuple[int, ...], float]]:
        """Every throw that could come next, the order of two dice aside, and its chance."""
        if not any(dice(token) == 2 for dice in self._dice):
            return [((pips,), chance) for pips, chance in self._faces]
        return [
            ((first, second), one * other * (1 if first == second else 2))
            for (first, one), (second, other) in combinations_with_replacement(self._faces, 2)
        ]

    def offers(self, token: Token, dice: tuple[int, ...]) -> list[Offer]:
        offers = [Offer(pips, pips) for pips in dict.fromkeys(dice)]
        for offered in self._offers:
            offers = offered(token, dice, offers)
        return offers

    def move(self, token: Token, offer: Offer, right: bool | None = None) -> Move:
        move = self._route(token, offer)
        for rule in self._rules if right is not None else ():
            rule.answered(move, bool(right))
        for moved in self._moved:
            moved(token, move)
        return move

    def throws(self, token: Token) -> list[Throw]:
        """A move that leads to a question stops in a state of its own, which takes no turn.

        Its "asked" numbers the offer that was taken, and its throws are the answers.
        """
        asked = token.get("asked", 0)
        token = token | {"asked": 0} if asked else token
        thrown = [(chance, self.offers(token, dice)) for dice, chance in self.dice(token)]
        distinct = sorted({offer for _, offers in thrown for offer in offers})
        if asked:
            taken = distinct[asked - 1]
            answers = self._answers(self._route(token, taken))
            return [(chance, [self.move(token, taken, right)]) for chance, right in answers]
        moves = {offer: self.move(token, offer) for offer in distinct}
        merits = {offer: self._plain_merit(move) for offer, move in moves.items()}
        for number, offer in enumerate(distinct if "asked" in token else (), 1):
            if self._answers(moves[offer]):
                waiting = token | {"asked": number}
                moves[offer] = Move(offer, waiting, moves[offer].path, again=True)
        return [
            (chance, [moves[o] for o in sorted(offers, key=merits.__getitem__, reverse=True)])
            for chance, offers in thrown
        ]

    def _answers(self, move: Move) -> list[tuple[float, bool]]:
        return [answer for rule in self._rules for answer in rule.asks(move)]

    def _route(self, token: Token, offer: Offer) -> Move:
        # The last rule always gives one.
        for route in self._routes:
            if move := route(token, offer):
                break
        return cast(Move, move)

    def _plain_merit(self, move: Move) -> tuple[int, ...]:
        """The goal; no snake; staying below the goal; the longer move."""
        for habit in self._habits:
            if merit := habit(move):
                return cast(tuple[int, ...], merit)
        goal, landed = self.board.goal, move.landed
        if landed is None:
            return False, True, False, move.offer.steps
        return landed == goal, move.token["square"] >= landed, landed < goal, move.offer.steps
