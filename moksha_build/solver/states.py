"""Numbers every state that a game can reach, knowing nothing of what a state holds."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from moksha_build.solver.game import Game
from moksha_build.solver.rule import Move, Token


class Row(NamedTuple):
    """What can happen in one state. The offers of all its throws are laid end to end."""

    chances: list[float]
    widths: list[int]
    """How many offers each throw has."""
    moves: list[Move]
    onward: list[int]
    """The state after each move; an ending is below 0, from -1 for the game's goal."""
    again: list[bool]
    near: set[int]
    """The squares whose snakes and ladders could matter here."""


class States:
    """State 0 is birth."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.endings = game.endings
        self.tokens: list[Token] = []
        self.rows: list[Row] = []
        self._numbers: dict[tuple[int, ...], int] = {}
        self.number(game.born())
        self._explore()

    def number(self, token: Token) -> int:
        number = self._numbers.setdefault(tuple(token.values()), len(self.tokens))
        if number == len(self.tokens):
            self.tokens.append(token)
        return number

    def changed(self, game: Game, square: int) -> States:
        """The states of a game that differs from this one only in what is on `square`."""
        other = copy(self)
        other.game, other.tokens, other._numbers = game, list(self.tokens), dict(self._numbers)
        other.rows = [
            other._row(token) if square in row.near else row
            for token, row in zip(self.tokens, self.rows, strict=True)
        ]
        other._explore()
        return other

    def stuck(self) -> list[int]:
        """The squares from which no throws end the game, or all of them if none can win it."""
        sources: dict[int, set[int]] = {}
        for state, row in enumerate(self.rows):
            for onward in row.onward:
                sources.setdefault(onward, set()).add(state)
        ending = {state for state in sources if state < 0} if -1 in sources else set()
        waiting = list(ending)
        while waiting:
            fresh = sources.get(waiting.pop(), set()) - ending
            ending |= fresh
            waiting.extend(fresh)
        return sorted({token["square"] for at, token in enumerate(self.tokens) if at not in ending})

    def _explore(self) -> None:
        while len(self.rows) < len(self.tokens):
            self.rows.append(self._row(self.tokens[len(self.rows)]))

    def _row(self, token: Token) -> Row:
        throws = self.game.throws(token)
        moves = [move for _, offered in throws for move in offered]
        distinct = {id(move): move for move in moves}
        onward = {
            key: -1 - self.endings.index(move.ending) if move.ending else self.number(move.token)
            for key, move in distinct.items()
        }
        return Row(
            [chance for chance, _ in throws],
            [len(offered) for _, offered in throws],
            moves,
            [onward[id(move)] for move in moves],
            [move.again and not move.ending for move in moves],
            {token["square"]}.union(*(move.path for move in distinct.values())),
        )
