"""The fields of a game's "rules". fields.py says what follows from a declaration."""

from dataclasses import dataclass
from typing import Annotated, Literal

from moksha_build.model.fields import SQUARE, About, shape_of
from moksha_build.model.shapes import ListOf, Number

Top = Literal["exact", "fall", "bounce", "reach", "round", "carry"]
School = Literal[
    "nyaya",
    "vaisheshika",
    "samkhya",
    "yoga",
    "mimamsa",
    "advaita",
    "vishishtadvaita",
    "dvaita",
    "buddhist",
    "jain",
    "charvaka",
]
PLAYERS = Number(1, 40)
THROW = Number(1, 20)


@dataclass(frozen=True)
class Die:
    faces: Annotated[
        tuple[int, ...], About("What it can show. A 0 does not move.", ListOf(Number(0, 20), 1, 24))
    ]
    weights: Annotated[
        tuple[int, ...] | None,
        About("How often each face shows; evenly if not given.", ListOf(Number(1, 10**6), 1, 24)),
    ] = None
    look: Annotated[
        Literal["cowries", "stick"] | None,
        About("Shown as shells, as many as its highest face, or as a four-sided stick."),
    ] = None


@dataclass(frozen=True)
class OnlyOn:
    squares: Annotated[
        tuple[int, ...], About("The squares that hold a token.", ListOf(SQUARE, 1, distinct=True))
    ]
    throw: Annotated[int, About("The one throw that moves from them.", THROW)]


@dataclass(frozen=True)
class TurnBack:
    at: Annotated[int, About("The square where a token turns round.", SQUARE)]
    until: Annotated[int, About("The lower square where it faces forward again.", SQUARE)]


@dataclass(frozen=True)
class Rules:
    """How a board is played. The defaults are the least that makes a game."""

    start: Annotated[
        int, About("0 to start off the board (the default), 1 on the first square.", Number(0, 1))
    ] = 0
    tops: Annotated[
        tuple[Top, ...],
        About(
            "What a move past the last square may do. Players choose; the first is the default.",
            ListOf(shape_of(Top), 1, 6, distinct=True),
            key="top",
        ),
    ] = ("exact",)
    meeting: Annotated[
        Literal["share", "evict", "block"], About("What happens on an occupied square.")
    ] = "share"
    race: Annotated[bool, About("true (the default) if the game is over when someone wins.")] = True
    choice_from: Annotated[
        int | None, About("From this square on, throw two dice and choose one.", SQUARE)
    ] = None
    lifespan: Annotated[
        int | None, About("A life ends when its years pass this.", Number(1, 200))
    ] = None
    two_dice_above: Annotated[
        int | None, About("With more players than this, two dice are added.", PLAYERS)
    ] = None
    enter_on: Annotated[int | None, About("Off the board, any other throw is lost.", THROW)] = None
    again_on: Annotated[int | None, About("After this throw, throw again.", THROW)] = None
    again_limit: Annotated[
        int | None, About("So many such throws in one turn undo the turn.", Number(2, 6))
    ] = None
    die: Annotated[Die | None, About("Another die than the six-sided one.")] = None
    only_on: Annotated[OnlyOn | None, About("Squares that only one throw can leave.")] = None
    turn_back: Annotated[TurnBack | None, About("A stretch that is walked back down.")] = None
    throws: Annotated[
        int | None, About("A life ends with this throw, unless it is in heaven.", Number(1, 60))
    ] = None
    balance: Annotated[
        int | None,
        About("The most merits or debts; the goal opens only with none.", Number(1, 5)),
    ] = None
    heaven_from: Annotated[
        int | None, About("From this square on, no throws run out and no debt is repaid.", SQUARE)
    ] = None
    paths: Annotated[bool, About("true to let each player live by a school.")] = False
    right_answers: Annotated[
        int | None,
        About(
            "How many quiz answers in 100 the computer and the odds get right (70 if not given).",
            Number(0, 100),
        ),
    ] = None
    coin: Annotated[bool, About("true to flip a coin for who goes first.")] = False
    min_players: Annotated[int, About("The fewest players (1 if not given).", PLAYERS)] = 1
    max_players: Annotated[int, About("The most players (12 if not given).", PLAYERS)] = 12
