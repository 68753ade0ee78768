"""The rules of one move for a player alone, written apart from the page's engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from moksha_build.model import Board, Top

Ending = Literal["won", "moksha", "fall", "years"]

PIPS = range(1, 7)


class Outcome(NamedTuple):
    """Where one move leaves a player."""

    square: int
    years: int
    ending: Ending | None


class Route(NamedTuple):
    """The part of a move that is the same at any age."""

    landed: int | None
    """The square reached on foot. None after a fall, or a throw too big to move by."""
    rest: int
    age: int | None
    """The least age that the move leaves. None if it passes no years."""
    ending: Ending | None


class Moves:
    """A board's moves under one rule for passing the top."""

    def __init__(self, board: Board, top: Top) -> None:
        self._board = board
        self._top = top
        self._leads_to = board.leads_to
        self._snake_heads = {snake.start for snake in board.snakes}

    def route(self, square: int, pips: int) -> Route:
        board = self._board
        landed = self._walk(square, pips)
        if landed > board.squares:
            if self._top == "fall":
                return Route(None, board.squares, None, "fall")
            return Route(None, square, None, None)
        rest = self._leads_to.get(landed, landed)
        age = age_of(board, landed)
        if age is not None:
            age = max(age, age_of(board, rest) or 0)
        return Route(landed, rest, age, goal_ending(board) if rest == board.goal else None)

    def plain_merit(self, square: int, pips: int) -> tuple[bool, bool, bool, int]:
        """Of two dice, the plain choice takes the one with the greater merit."""
        landed, goal = self._walk(square, pips), self._board.goal
        return landed == goal, landed not in self._snake_heads, landed < goal, pips

    def _walk(self, square: int, pips: int) -> int:
        """The square counted to after any bounce, which may lie past the top."""
        last = self._board.squares
        counted = square + pips
        if counted > last and self._top == "bounce":
            # On a board shorter than a throw, the walk back stops at the first square.
            return max(1, 2 * last - counted)
        return counted


def goal_ending(board: Board) -> Ending:
    return "won" if board.rules.race else "moksha"


def endings_of(board: Board, top: Top) -> list[Ending]:
    """The endings that a game reports, its goal first."""
    rules = board.rules
    endings = [goal_ending(board)]
    if not rules.race or "fall" in (top, *rules.tops):
        endings.append("fall")
    if not rules.race or rules.lifespan is not None:
        endings.append("years")
    return endings


def age_of(board: Board, square: int) -> int | None:
    """A square's age, which rises evenly through its stage. None where no years pass."""
    last_before = age_before = 0
    for stage in board.stages:
        if stage.age is None:
            continue
        if square <= stage.last:
            rise = (stage.age - age_before) * (square - last_before)
            return age_before + rise // (stage.last - last_before)
        last_before, age_before = stage.last, stage.age
    return None


def step(board: Board, top: Top, square: int, years: int, pips: int) -> Outcome:
    """The outcome of moving by `pips`."""
    _, rest, age, ending = Moves(board, top).route(square, pips)
    if age is not None:
        years = max(years + 1, age)
        lifespan = board.rules.lifespan
        if ending is None and lifespan is not None and years > lifespan:
            ending = "years"
    return Outcome(rest, years, ending)


def plain_choice(board: Board, top: Top, square: int, dice: Sequence[int]) -> int:
    """The pips of the die that the plain computer moves by."""
    moves = Moves(board, top)
    return max(dice, key=lambda pips: moves.plain_merit(square, pips))
