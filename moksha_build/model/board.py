"""The fields of a board.json."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from moksha_build.model.book import Card
from moksha_build.model.dilemma import Dilemma
from moksha_build.model.fields import (
    MAX_SQUARES,
    SQUARE,
    WRITTEN_IN,
    About,
    Language,
    Prose,
    Strictness,
    record_shape,
)
from moksha_build.model.rules import THROW, Rules
from moksha_build.model.shapes import Field, Id, ListOf, MapOf, Number, Record, Tag, Text
from moksha_build.problems import Place
from moksha_build.tags import originals

Ground = Literal["ochre", "sage", "red", "leaf", "saffron", "indigo", "sky", "rose", "lac", "pearl"]
POINT = ListOf(Number(-1, MAX_SQUARES, whole=False), 2, 2)
CELLS = MapOf(SQUARE, ListOf(Number(0, 39), 2, 2))


@dataclass(frozen=True)
class Stage:
    id: Annotated[str, About("A name for links and saves.", Id())]
    last: Annotated[int, About("Its last square.", SQUARE)]
    name: Annotated[Text, About("What players call it.")]
    ground: Annotated[Ground, About("The colour of its squares.")]
    age: Annotated[
        int | None, About("The age at its last square; without one, no years pass.", Number(1, 200))
    ] = None


@dataclass(frozen=True)
class Link:
    """A ladder or a snake."""

    start: Annotated[int, About("Its foot or its head.", page_name="from", written=False)]
    to: Annotated[
        int, About("The square at its other end; 0 is off the board.", Number(0, MAX_SQUARES))
    ]
    place: Place
    on: Annotated[
        int | None, About("Taken by making this throw from its start, not by landing there.", THROW)
    ] = None
    name: Annotated[Text | None, About("Its virtue or vice.")] = None
    route: Annotated[
        tuple[tuple[float, float], ...] | None,
        About(
            "Points [x, y] to draw it through, start to end, in squares from the top left corner.",
            ListOf(POINT, 2, 20),
        ),
    ] = None
    look: Annotated[
        Literal["footprints"] | None, About("Drawn and told as footprints, not as a ladder.")
    ] = None
    remedy: Annotated[
        bool, About("true if the ladder one square above its tail heals this vice.")
    ] = False
    colour: Annotated[
        Literal["ink", "indigo", "beetle", "lac"] | None, About("The colour of its body.")
    ] = None


LADDERS = MapOf(SQUARE, record_shape(Link, "to", without=("remedy", "colour")))
SNAKES = MapOf(SQUARE, record_shape(Link, "to", without=("look",)))
RULES = Record(
    {"use": Field(Id(), "A file in content/rules."), **record_shape(Rules).fields}, "use"
)


@dataclass(frozen=True, kw_only=True)
class Board:
    """A game: a board, the rules it is played by, and its cards.

    The page holds the board apart from the games that are played on it, and a game's long
    texts with the book.
    """

    id: str
    place: Place
    squares: Annotated[
        int, About("How many squares there are.", Number(2, MAX_SQUARES), worked_out=True)
    ]
    borrows: Annotated[
        str | None,
        About("In place of squares: the game whose board this one is played on.", Id(), view=None),
    ] = None
    variant: Annotated[
        bool,
        About("true to offer it under the game that it borrows, not on the shelf.", view="Game"),
    ] = False
    columns: Annotated[
        int, About("Squares to a row; about as many as rows if not given.", Number(2, 20))
    ] = 10
    cells: Annotated[
        Mapping[int, tuple[int, int]] | None,
        About("In place of rows: each square's [column, row], from [0, 0] at the top left.", CELLS),
    ] = None
    goal: Annotated[
        int, About("The square that wins, if it is not the last.", SQUARE, "exit", worked_out=True)
    ]
    ladders: Annotated[tuple[Link, ...], About("From each foot to its top.", LADDERS)] = ()
    snakes: Annotated[tuple[Link, ...], About("From each head to its tail.", SNAKES)] = ()
    stages: Annotated[
        tuple[Stage, ...],
        About("Runs of squares, from the bottom up.", ListOf(record_shape(Stage), most=40)),
    ] = ()
    quizzes: Annotated[
        tuple[int, ...] | None, About("The squares whose cards hold a quiz.", written=False)
    ] = None
    rules: Annotated[
        Rules, About("The name of a rule set, or the rules themselves.", RULES, view="Game")
    ] = field(default_factory=Rules)
    languages: Annotated[
        tuple[Language, ...],
        About("The languages it is written in, the main one first.", WRITTEN_IN, view="Game"),
    ] = field(default_factory=originals)
    controls: Annotated[
        Language | None,
        About("The language of its buttons, if there are none in its own.", Tag(), view="Game"),
    ] = None
    mixed_scripts: Annotated[
        bool, About("true if its texts may be in another script than their language's.", view=None)
    ] = False
    strictness: Annotated[
        Strictness,
        About(
            '"titles" (the default) lets a card be a title alone; "book" wants every card whole.',
            view=None,
        ),
    ] = "titles"
    title: Annotated[Text | None, About("The game's name.", view=None)] = None
    summary: Annotated[Text | None, About("One line for the list of games.", view="Game")] = None
    cover: Annotated[
        int | None,
        About("The square whose picture stands for it on the shelf.", SQUARE, view="Game"),
    ] = None
    about: Annotated[
        Prose | None, About("What the board means, shown after its rules.", view="GameNotes")
    ] = None
    history: Annotated[Prose | None, About("Where the game comes from.", view="GameNotes")] = None
    order: Annotated[int, About("Its place in the list of games.", Number(1, 1000), view=None)] = (
        100
    )
    look: Annotated[
        Literal["cloth", "lithograph", "chart"],
        About('How the board is painted. A "chart" has its titles written in its squares.'),
    ] = "cloth"
    crown: Annotated[
        Literal["pavilions", "crescent"] | None,
        About("What stands over a chart: pavilions above its goal, or a crescent under it."),
    ] = None
    falls: Annotated[
        Literal["snakes", "arrows", "tails"],
        About('How its snakes are drawn; "tails" puts the tail at the upper end.', view="Game"),
    ] = "snakes"
    symbols: Annotated[str, About("Ignored; early boards have it.", view=None)] = ""
    cards: Mapping[str, Card] = field(default_factory=dict)
    dilemmas: tuple[Dilemma, ...] = ()

    @property
    def links(self) -> tuple[Link, ...]:
        return *self.ladders, *self.snakes
