"""The fields of a card and of a Codex entry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from moksha_build.model.fields import (
    SQUARE,
    WRITTEN_IN,
    About,
    Language,
    Prose,
    Strictness,
    shape_of,
)
from moksha_build.model.shapes import Id, ListOf, MapOf, String, Tag, Text
from moksha_build.problems import Place

FALL = "fall"
"""The id of the card for a move past the top, wherever a square's number would go."""

NO_PICTURE = "none"
"""As a card's picture, shows its emoji though the square has a scene."""

MOST_WRONG = 8
"""So that every answer has a number key."""

CodexKind = Literal["schools", "sources", "people", "words", "history"]
LOCATOR = String(wanted='the passage in quotes, such as "6.10" (a bare 6.10 would lose its 0)')
EMOJI = String(r".{1,16}", "one emoji")
PICTURE_KINDS = (".jpg", ".jpeg", ".png", ".webp", ".svg")
SCENE = Id(
    r"[^\s/]+/[^\s/]+|[Nn]one|NONE|.+\.[A-Za-z]{3,4}",
    'a scene such as "life/012", a file such as "pictures/soap.jpg", or "none"',
)
SEE = Id(r"[^\s/]+(/\d{1,3})?", 'a Codex entry, or a card such as "life/012"')
ALIASES = MapOf(Tag(), ListOf(String()))


@dataclass(frozen=True)
class Voice:
    school: Annotated[str, About("A file in content/codex/schools.", Id())]
    text: Annotated[Prose, About("What the school would say.")]


@dataclass(frozen=True)
class Citation:
    work: Annotated[str, About("A file in content/codex/sources.", Id())]
    locator: Annotated[str, About('The passage, such as "6.13.1-3".', LOCATOR)]
    cite: Annotated[
        Text | None, About("Shown in place of the locator, where editions number differently.")
    ] = None


@dataclass(frozen=True)
class Word:
    iast: Annotated[str, About("One word of the quotation, in IAST.")]
    gloss: Annotated[Text, About("What it means here.")]


@dataclass(frozen=True)
class Quote:
    iast: Annotated[str, About("A few words of the first source, in IAST.")]
    gloss: Annotated[Prose, About("What they mean, in our own words.")]
    words: Annotated[
        tuple[Word, ...] | None, About("The quotation word by word.", ListOf(shape_of(Word), 1, 60))
    ] = None


@dataclass(frozen=True)
class Quiz:
    ask: Annotated[Prose, About("The question.")]
    answer: Annotated[Text, About("Its right answer.")]
    wrong: Annotated[
        tuple[Text, ...],
        About(
            "Answers to shuffle it among. With none, it is answered aloud.",
            ListOf(shape_of(Text), most=MOST_WRONG),
        ),
    ] = ()


@dataclass(frozen=True)
class Card:
    """Its face comes with the board, and the rest with the book."""

    id: str
    """The square's number as a string, or FALL."""
    place: Place
    title: Annotated[Text | None, About("The card's name.", view="Face")] = None
    gentle_title: Annotated[Text | None, About("Its name in the child's view.", view="Face")] = None
    roman: Annotated[
        str | None, About("On a chart, its Hindi title in Roman letters.", view="Face")
    ] = None
    emoji: Annotated[
        str | None, About("Shown on the square when it has no picture.", EMOJI, view="Face")
    ] = None
    picture: Annotated[
        str | None,
        About(
            'A scene such as "life/012", a JPEG, PNG, WebP or SVG file from the board\'s folder, '
            'or "none" to show the emoji.',
            SCENE,
            view=None,
        ),
    ] = None
    lead: Annotated[
        Prose | None, About("The story's first sentence, naming a person, a school or a text.")
    ] = None
    moment: Annotated[Prose | None, About("The scene, going on from the lead.")] = None
    mirror: Annotated[Prose | None, About("The scene turned on the player's own life.")] = None
    dispute: Annotated[Prose | None, About("The question over which the schools argue.")] = None
    voices: Annotated[
        tuple[Voice, ...], About("What the schools would say.", ListOf(shape_of(Voice), most=20))
    ] = ()
    quote: Annotated[Quote | None, About("A short quotation.")] = None
    sources: Annotated[
        tuple[Citation, ...], About("Where the tale is found.", ListOf(shape_of(Citation), most=20))
    ] = ()
    note: Annotated[Prose | None, About("What the text says, and what we added.")] = None
    people: Annotated[
        tuple[str, ...], About("Files in content/codex/people.", ListOf(Id(), most=20))
    ] = ()
    see: Annotated[
        tuple[str, ...] | None,
        About('Codex entries, and cards such as "life/012", to link to.', ListOf(SEE, 1, 20)),
    ] = None
    child: Annotated[Prose | None, About("The tale for a young child.")] = None
    goes_on: Annotated[int | None, About("The square on which its tale goes on.", SQUARE)] = None
    question: Annotated[Prose | None, About("A question to talk over.")] = None
    quiz: Annotated[
        Quiz | None,
        About("Asked on landing. A right answer saves from its snake, or earns its ladder."),
    ] = None
    languages: Annotated[
        tuple[Language, ...],
        About("The languages of this card, if not those of its board.", WRITTEN_IN, view=None),
    ] = ()
    strictness: Annotated[
        Strictness | None,
        About('"titles" lets this card of a "book" hold what you like.', view=None),
    ] = None

    @property
    def picture_file(self) -> str | None:
        """Its picture's path from the board's folder, if that is a file. No scene has a dot."""
        return self.picture.replace("\\", "/") if self.picture and "." in self.picture else None


@dataclass(frozen=True)
class Entry:
    """A page of the Codex."""

    id: str
    kind: Annotated[CodexKind, About("The folder that it is in.", written=False)]
    place: Place
    name: Annotated[Text, About("Its heading.")]
    text: Annotated[Prose, About("The entry itself.")]
    aliases: Annotated[
        Mapping[Language, tuple[str, ...]] | None,
        About("Other forms of the name that the cards use.", ALIASES),
    ] = None
    iast: Annotated[str | None, About("The name in IAST.")] = None
    liberation: Annotated[Prose | None, About("A school's own idea of moksha.")] = None
    asks: Annotated[Prose | None, About("The question that a school would put to any story.")] = (
        None
    )
    date: Annotated[Text | None, About("Roughly when a work was composed, or a school arose.")] = (
        None
    )
    edition: Annotated[
        Prose | None, About("For the bibliography: which text was read, and who made it.")
    ] = None

    def names(self, language: str) -> list[str]:
        """Every form by which the cards may call it."""
        own = self.name.by_language.get(language)
        return [*([own] if own else []), *(self.aliases or {}).get(language, ())]
