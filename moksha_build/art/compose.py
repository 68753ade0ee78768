"""Scenes, emblems and the parts they reach, joined into one SVG."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from moksha_build.art.curves import number
from moksha_build.art.markup import marked, outline, tag
from moksha_build.art.model import CANVAS, ID_MARK, PATTERNS, Art, Part
from moksha_build.art.palette import BLANK, INK
from moksha_build.art.vocabulary import SVG

SCENE_BOX = (0, 0, CANVAS, CANVAS)
LONG_PATH = re.compile(r'<path d="([^"]{60,})"(?=[^>]*/>)')
ID_PREFIX = "_"
"""Starts every id that the sheet makes up. No id of the page or of an emblem starts with it."""


def compose_sheet(art: Art, symbols: Mapping[str, str], *, emblems: bool = True) -> str:
    """An `<svg>` with a symbol for each emblem and each scene given, a part or symbol to a line.

    `symbols` maps a scene's id to its symbol's. A scene that nobody has painted is left out.
    """
    scenes = {name: symbol for name, symbol in symbols.items() if name in art.scenes}
    marks = art.emblems if emblems else []
    if not scenes and not marks:
        return ""
    content = [_symbol(name, art.parts[name].view_box, emblem(art, name)) for name in marks]
    for name, symbol in scenes.items():
        content.append(_symbol(_escape(symbol), SCENE_BOX, scene(art, name)))
    used = [*marks, *(part for name in scenes for part in art.scenes[name].drawing.uses)]
    items = [item.replace("\n", " ") for item in (*_definitions(art, used), *content)]
    lines = _share_repeated_paths("\n".join(items))
    return _shorten_ids(tag("svg", {"xmlns": SVG}, tag("defs", {}, f"\n{lines}\n")))


def standalone(art: Art, markup: str, used: Iterable[str], box: Sequence[float]) -> str:
    """A whole SVG file that shows `box` of some markup, which uses the parts `used`."""
    root = {"xmlns": SVG, "viewBox": _box(box)}
    return _shorten_ids(
        tag("svg", root, tag("defs", {}, "".join(_definitions(art, used))) + markup)
    )


def picture(art: Art, name: str) -> str:
    """One scene or emblem as a whole SVG file."""
    if name in art.scenes:
        return standalone(art, scene(art, name), art.scenes[name].drawing.uses, SCENE_BOX)
    return standalone(art, emblem(art, name), [name], art.parts[name].view_box or SCENE_BOX)


def scene(art: Art, name: str) -> str:
    return painted(art, art.scenes[name].drawing.markup)


def painted(art: Art, markup: str, colours: Mapping[str, str] | None = None) -> str:
    """Markup under the one outline, with nothing left to inherit from the page."""
    names = {"fill": BLANK, "color": INK, **(colours or {})}
    return tag("g", outline(art.palette) | _literal(art, names), markup)


def emblem(art: Art, name: str) -> str:
    colours = _literal(art, art.parts[name].defaults)
    return tag("use", {"href": f"#{marked(name)}"} | outline(art.palette) | colours)


def _literal(art: Art, colours: Mapping[str, str]) -> dict[str, str]:
    return {key: art.palette[name] for key, name in colours.items()}


def _symbol(name: str, box: Sequence[float] | None, markup: str) -> str:
    return tag("symbol", {"id": name, "viewBox": _box(box or SCENE_BOX)}, markup)


def _box(box: Sequence[float]) -> str:
    return " ".join(number(value, 2) for value in box)


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def _definitions(art: Art, used: Iterable[str]) -> list[str]:
    # Parts of a kind resemble each other, and compress better side by side.
    parts = sorted(art.reached(used), key=lambda part: (part.kind, part.id))
    return [_definition(art, part) for part in parts]


def _definition(art: Art, part: Part) -> str:
    name = {"id": marked(part.id)}
    if part.kind != PATTERNS or not part.view_box:
        return tag("g", name, part.drawing.markup)
    tile = {
        "width": number(part.view_box[2], 2),
        "height": number(part.view_box[3], 2),
        "patternUnits": "userSpaceOnUse",
    }
    if any(part.view_box[:2]):
        tile["viewBox"] = _box(part.view_box)
    colours = _literal(art, {"fill": BLANK, "color": INK, **part.defaults})
    paint = {"stroke-linecap": "round", **colours}
    return tag("pattern", name | tile, tag("g", paint, part.drawing.markup))


def _share_repeated_paths(markup: str) -> str:
    """Arms in a common pose, for the most part."""
    pieces = LONG_PATH.split(markup)
    repeated = [d for d, count in Counter(pieces[1::2]).items() if count > 1]
    names = {d: marked(f"@{at}") for at, d in enumerate(repeated)}
    pieces[1::2] = [
        f'<use href="#{names[d]}"' if d in names else f'<path d="{d}"' for d in pieces[1::2]
    ]
    shared = [tag("path", {"id": name, "d": d}) for d, name in names.items()]
    return "\n".join([*shared, "".join(pieces)])


def _shorten_ids(markup: str) -> str:
    pieces = markup.split(ID_MARK)
    short = {name: f"{ID_PREFIX}{at:x}" for at, name in enumerate(dict.fromkeys(pieces[1::2]))}
    pieces[1::2] = [short[name] for name in pieces[1::2]]
    return "".join(pieces)
