"""The SVG that a picture may contain. Whatever is not listed here is refused."""

from __future__ import annotations

import re

SVG = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
SHAPES = frozenset({"path", "circle", "ellipse", "rect", "line", "polyline", "polygon"})
ELEMENTS = SHAPES | {"g", "use", "clipPath", "defs"}
COLOURS = frozenset({"fill", "stroke", "color"})

OUTLINE_WIDTH = 0.75
WIDEST_OUTLINE = 1.5

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?"
_LENGTH = (re.compile(_NUMBER, re.ASCII), "a plain number, with no unit")
_NUMBERS = (re.compile(r"[-+0-9.eE, ]+|none"), "numbers with spaces between them")
_RULE = (re.compile("evenodd|nonzero"), "evenodd or nonzero")
_LENGTHS = "x y width height cx cy r rx ry x1 y1 x2 y2 stroke-width stroke-dashoffset"

PLAIN_ATTRIBUTES: dict[str, tuple[re.Pattern[str], str]] = {
    **dict.fromkeys(_LENGTHS.split(), _LENGTH),
    "d": (re.compile(r"[Mm][-+0-9.eE, MmLlHhVvCcSsQqTtAaZz]+"), "path data that starts with M"),
    "points": _NUMBERS,
    "stroke-dasharray": _NUMBERS,
    "stroke-linecap": (re.compile("butt|round|square"), "butt, round or square"),
    "stroke-linejoin": (re.compile("miter|round|bevel"), "miter, round or bevel"),
    "stroke-miterlimit": _LENGTH,
    "fill-rule": _RULE,
    "clip-rule": _RULE,
    "transform": (
        re.compile(r"(?:(?:translate|rotate|scale|skew[XY]|matrix) ?\([-+0-9.eE, ]+\)[ ,]*)+"),
        "steps such as translate(10 20) rotate(5) scale(.8)",
    ),
}
"""Attributes copied as they are: the form of each, which admits no markup, and its description."""

LOCAL_URL = re.compile(r"url\(#([\w-]+)\)")


def why_refused(name: str) -> str:
    """The cure for an element or attribute that is valid SVG but has no place in a picture."""
    if name == "script" or name.startswith("on"):
        return "Remove it: a picture runs no script."
    if name in ("text", "tspan", "textPath", "foreignObject"):
        return "Remove it, or turn it into paths: a picture holds no text."
    if name == "image":
        return "Draw it with paths: a picture holds no raster image."
    if name == "style":
        return 'Use attributes such as fill="ochre": only rules for plain classes are read.'
    if re.search("Gradient|filter|mask|opacity", name):
        return "Remove it: colours are flat and solid."
    return ""
