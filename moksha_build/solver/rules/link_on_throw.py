"""A link with "on" is taken by making that throw from its start, and not by landing there."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from moksha_build.solver.rule import Fault, Move, Offer, Rule, Token


class LinkOnThrow(Rule):
    @cached_property
    def _waiting(self) -> dict[tuple[int, int], int]:
        return {(link.start, link.on): link.to for link in self.board.links if link.on}

    def applies(self) -> bool:
        return bool(self._waiting)

    def faults(self) -> Iterator[Fault]:
        for pips in sorted({pips for _, pips in self._waiting}):
            yield from self.unthrowable("on", pips)

    def route(self, token: Token, offer: Offer) -> Move | None:
        square = token["square"]
        to = self._waiting.get((square, offer.pips))
        return None if to is None else Move(offer, {**token, "square": to}, (), to, (square,))
