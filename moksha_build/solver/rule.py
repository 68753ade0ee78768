"""What a kind of rule may have a say in. Each of rules/ overrides the parts that it changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from moksha_build.model import Board, Top

Ending = Literal["won", "moksha", "heaven", "lived", "fall", "years"]
Token = dict[str, int]
"""All that matters about a player: the "square", and the rules' counters."""
Fault = tuple[str, str]
"""A message and its cure."""


@dataclass(frozen=True)
class Setup:
    board: Board
    top: Top
    crowd: bool = False
    """Play as one of so many that the rules change."""
    inherits: Mapping[str, int] = field(default_factory=dict)
    path: str | None = None


class Offer(NamedTuple):
    pips: int
    steps: int
    id: str = "count"
    earns: int = 0
    """What it adds to the balance."""


@dataclass(slots=True)
class Move:
    offer: Offer
    token: Token
    """The player afterwards."""
    path: Sequence[int] = ()
    landed: int | None = None
    """Before any snake or ladder there. None after a fall or a lost throw."""
    taken: tuple[int, ...] = ()
    """The starts of the snakes and ladders taken."""
    ending: Ending | None = None
    again: bool = False
    shut: bool = False
    """The goal is a square like any other."""


Router = Callable[[Token, Offer], Move]


class Rule:
    only_ends_lives: ClassVar[bool] = False
    """Such a rule is left out when asking whether a board can be finished."""

    def __init__(self, setup: Setup, leads_to: dict[int, int], route_of: Router) -> None:
        self.setup = setup
        self.board = setup.board
        self.rules = setup.board.rules
        self.leads_to = leads_to
        """The links that are taken on landing, shared by all the rules."""
        self.route_of = route_of
        """Where an offer leads under all the rules."""

    def applies(self) -> bool:
        return True

    def faults(self) -> Iterator[Fault]:
        yield from ()

    def counters(self) -> Token:
        return {}

    def dice(self, token: Token) -> int | None:
        return None

    def offers(self, token: Token, dice: Sequence[int], offers: list[Offer]) -> list[Offer]:
        return offers

    def route(self, token: Token, offer: Offer) -> Move | None:
        """The first rule to give a move decides; otherwise the count is walked."""
        return None

    def asks(self, move: Move) -> list[tuple[float, bool]]:
        """If a question waits where the move lands: each answer's chance, and if it is right."""
        return []

    def answered(self, move: Move, right: bool) -> None:
        """Changes where the move comes to rest."""

    def moved(self, before: Token, move: Move) -> None:
        """Changes the move's counters, or ends it."""

    def habit(self, move: Move) -> tuple[int, ...] | None:
        """How much the plain choice likes a move, if not as it usually does."""
        return None

    def in_heaven(self, token: Token) -> bool:
        return token["square"] >= (self.rules.heaven_from or self.board.squares + 1)

    def endings(self) -> list[Ending]:
        return []

    def walk(self, token: Token, offer: Offer, path: Sequence[int]) -> Move:
        landed = path[-1] if path else token["square"]
        rest = self.leads_to.get(landed, landed)
        return Move(offer, {**token, "square": rest}, path, landed, (landed,) * (rest != landed))

    def stay(self, token: Token, offer: Offer) -> Move:
        return Move(offer, dict(token))

    def unthrowable(self, key: str, pips: int | None) -> Iterator[Fault]:
        faces = self.rules.die.faces if self.rules.die else range(1, 7)
        if pips not in faces:
            listed = ", ".join(map(str, faces))
            yield f'"{key}" is {pips}, which the die never shows.', f"Use one of {listed}."
