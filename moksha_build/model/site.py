"""The fields of site.json, and all of a project's content together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass
from typing import Annotated

from moksha_build.model.board import Board
from moksha_build.model.book import Card, Entry
from moksha_build.model.fields import WRITTEN_IN, About, Language
from moksha_build.model.language import Facts
from moksha_build.model.shapes import Id, InLanguages, ListOf, MapOf, String, Text
from moksha_build.problems import Place

ADDRESS = String(r"https?://\S+", 'an address that begins "https://"')
STRINGS = MapOf(Id(), InLanguages())
ROMANISED = MapOf(
    String("[\u0900-\u097f]+", "one word in Devanagari"),
    String(wanted='the word as it is spoken, such as "yah"'),
)


@dataclass(frozen=True)
class Site:
    place: Place
    id: Annotated[
        str | None,
        About("Any name that no other project has, so that each resumes only its own games.", Id()),
    ] = None
    games: Annotated[
        tuple[str, ...],
        About(
            "The games on the page, the one it opens with first (all if not given).",
            ListOf(Id(), 1, 100, distinct=True),
        ),
    ] = ()
    languages: Annotated[
        tuple[Language, ...],
        About("The languages that the switch lists, if not those of the games.", WRITTEN_IN),
    ] = ()
    title: Annotated[Text | None, About("The name of the page and the app.")] = None
    description: Annotated[Text | None, About("One line for shared links.")] = None
    url: Annotated[
        str | None, About("Where the page is published, for the picture on shared links.", ADDRESS)
    ] = None


@dataclass(frozen=True)
class Content:
    site: Site
    boards: Mapping[str, Board]
    codex: Mapping[str, Entry]
    strings: Mapping[str, Text]
    unread: frozenset[str] = frozenset()
    """Files that exist but did not load, so that checks do not also report them as missing."""
    romanised: Mapping[str, str] = field(default_factory=dict)
    """Words that are not spoken as the romanising rules would have them."""
    languages: Mapping[str, Facts] = field(default_factory=dict)
    translated: frozenset[str] = frozenset()
    """The languages that have a .po file."""
    own_languages: frozenset[str] = frozenset()
    """Those that the project itself has a file for."""

    own_games: bool = False
    """Whether the project has boards besides the built-in ones."""

    @property
    def games(self) -> list[Board]:
        """The games on the page, in order."""
        return [self.boards[name] for name in self.site.games or self.boards]

    @property
    def project(self) -> str:
        """What tells this project from another that is later put at the same address."""
        # Our own games under another title are still the same games.
        title = self.site.title.by_language.values() if self.site.title and self.own_games else ()
        first = next(iter(self.site.games or self.boards), "")
        return self.site.id or " ".join([first, *title][:2])

    @property
    def controls(self) -> set[str]:
        """The languages that have buttons and rules, or some of them."""
        written = {tag for text in self.strings.values() for tag in text.by_language}
        return written | self.translated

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
