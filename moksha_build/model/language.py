"""The facts of a language: content/languages/TAG.json. The page works out whatever is left out."""

from dataclasses import dataclass
from typing import Annotated, Literal

from moksha_build.model.fields import About, Language
from moksha_build.model.shapes import ListOf, Number, String, Tag
from moksha_build.problems import Place

DIGITS = String("[a-z]{3,8}", 'a Unicode numbering system, such as "latn", "deva" or "arabext"')
SCALE = Number(0.75, 1.5, whole=False)
FONT = String(r"[^\"\\<>{};\n]+", 'the name of a font, such as "Noto Sans Tamil"')


@dataclass(frozen=True)
class Facts:
    tag: str
    place: Place
    name: Annotated[str | None, About("Its name for itself, as the switch shows it.")] = None
    direction: Annotated[Literal["ltr", "rtl"] | None, About("The way that its lines run.")] = None
    digits: Annotated[str | None, About("The digits that it counts in.", DIGITS)] = None
    fonts: Annotated[
        tuple[str, ...],
        About(
            "Its fonts, best first: names, or files in assets/fonts to embed.",
            ListOf(FONT, most=12),
            view=None,
        ),
    ] = ()
    size: Annotated[
        float | None,
        About("Scales the page's type, if its letters run large or small.", SCALE, view=None),
    ] = None
    line_height: Annotated[
        float | None,
        About("The least that clips none of its marks.", Number(1, 3, whole=False), view=None),
    ] = None
    locale: Annotated[
        Language | None, About("Whose dates and lists it follows, if not its own tag's.", Tag())
    ] = None
    voice: Annotated[Language | None, About("The tag of the voice to prefer.", Tag())] = None
    any_voice: Annotated[bool, About("A voice for any language can read it aloud.")] = False
    romanise: Annotated[bool, About("The rules of text/romanise.js spell it as spoken.")] = False
    unreviewed: Annotated[
        bool, About("A model wrote its translation, and no speaker has reviewed that.")
    ] = False
    original: Annotated[
        int | None,
        About(
            "Its place among the languages that every built-in text is written in.",
            Number(1, 9),
            view=None,
        ),
    ] = None
