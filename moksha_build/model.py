"""The frozen records that every stage shares."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass
from typing import Literal

from moksha_build.problems import Place
from moksha_build.reading.shapes import Text

FALL = "fall"
"""The id of the card for a move past the top, wherever a square's number would go."""

NO_PICTURE = "none"
"""As a card's picture, shows its emoji though the square has a scene."""

Top = Literal["exact", "fall", "bounce"]
Strictness = Literal["titles", "book"]


@dataclass(frozen=True)
class Rules:
    """How a board is played. The defaults are the least that makes a game."""

    start: int = 0
    """0 is off the board."""
    tops: tuple[Top, ...] = ("exact",)
    """What a move past the last square may do; the first is the default."""
    meeting: Literal["share", "evict", "block"] = "share"
    race: bool = True
    """A race ends when someone wins. Otherwise every life is played to its own ending."""
    choice_from: int | None = None
    """From this square on, a player throws two dice and moves by one."""
    lifespan: int | None = None
    two_dice_above: int | None = None
    """With more players than this, two dice are added."""
    coin: bool = False
    min_players: int = 1
    max_players: int = 12


@dataclass(frozen=True)
class Stage:
    id: str
    last: int
    name: Text
    ground: str
    age: int | None = None


@dataclass(frozen=True)
class Link:
    """A ladder or a snake."""

    start: int
    to: int
    place: Place
    name: Text | None = None
    remedy: bool = False
    """The snake ends one square below the ladder that heals it."""
    colour: str | None = None
    route: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class Voice:
    school: str
    text: Text


@dataclass(frozen=True)
class Citation:
    work: str
    locator: str
    cite: Text | None = None


@dataclass(frozen=True)
class Quote:
    iast: str
    gloss: Text


@dataclass(frozen=True)
class Card:
    id: str
    """The square's number as a string, or FALL."""
    place: Place
    emoji: str | None = None
    picture: str | None = None
    title: Text | None = None
    lead: Text | None = None
    moment: Text | None = None
    mirror: Text | None = None
    dispute: Text | None = None
    voices: tuple[Voice, ...] = ()
    quote: Quote | None = None
    sources: tuple[Citation, ...] = ()
    note: Text | None = None
    people: tuple[str, ...] = ()
    child: Text | None = None
    question: Text | None = None
    languages: tuple[str, ...] = ()
    """In place of the board's, as is `strictness`: a teacher's story may stand in our book."""
    strictness: Strictness | None = None


@dataclass(frozen=True)
class Board:
    """A game: a board, the rules it is played by, and its cards."""

    id: str
    place: Place
    squares: int
    goal: int
    """The square that wins: the last, unless the board has an exit before it."""
    ladders: tuple[Link, ...] = ()
    snakes: tuple[Link, ...] = ()
    rules: Rules = Rules()
    columns: int = 10
    stages: tuple[Stage, ...] = ()
    languages: tuple[str, ...] = ("en", "hi")
    strictness: Strictness = "titles"
    title: Text | None = None
    summary: Text | None = None
    about: Text | None = None
    history: Text | None = None
    order: int = 100
    look: str = "cloth"
    falls: str = "snakes"
    symbols: str = ""
    borrows: str | None = None
    """The game whose board and cards this one is played on."""
    cards: Mapping[str, Card] = field(default_factory=dict)

    @property
    def leads_to(self) -> dict[int, int]:
        return {link.start: link.to for link in (*self.ladders, *self.snakes)}


@dataclass(frozen=True)
class Entry:
    """A page of the Codex."""

    id: str
    kind: str
    place: Place
    name: Text
    text: Text
    aliases: Mapping[str, list[str]] = field(default_factory=dict)
    iast: str | None = None
    liberation: Text | None = None
    asks: Text | None = None

    def names(self, language: str) -> list[str]:
        """Every form by which the cards may call it."""
        own = self.name.by_language.get(language)
        return [*([own] if own else []), *self.aliases.get(language, [])]


@dataclass(frozen=True)
class Site:
    place: Place
    games: tuple[str, ...] = ()
    """The games on the page, the one it opens with first. With none named, it holds them all."""
    title: Text | None = None
    description: Text | None = None
    url: str | None = None


@dataclass(frozen=True)
class Content:
    site: Site
    boards: Mapping[str, Board]
    codex: Mapping[str, Entry]
    strings: Mapping[str, Text]
    unread: frozenset[str] = frozenset()
    """Files that exist but did not load, so that checks do not also report them as missing."""
    romanised: Mapping[str, str] = field(default_factory=dict)
    """Hindi words that are not spoken as the romanising rules would have them."""

    @property
    def games(self) -> list[Board]:
        """The games on the page, in order."""
        return [self.boards[name] for name in self.site.games or self.boards]

    def cards(self) -> Iterator[Card]:
        """Every card once, though two games may share a board."""
        for board in self.boards.values():
            if not board.borrows:
                yield from board.cards.values()


def texts_in(value: object) -> Iterator[Text]:
    """Every text within a record, however deep."""
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict):
        yield from texts_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts_in(item)
    elif is_dataclass(value) and not isinstance(value, Place):
        yield from texts_in(vars(value))
