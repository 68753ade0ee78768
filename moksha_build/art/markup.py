"""A part's or a layer's elements to compact SVG, checking each one on the way.

Nothing is copied unchecked, so markup is safe to inline even when problems were reported.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache

from lxml.etree import XPath
from lxml.etree import _Element as Element

from moksha_build.art import vocabulary as svg
from moksha_build.art.curves import CurveError, curve_path, number, spine_path
from moksha_build.art.model import ID_MARK, PATTERNS, Drawing
from moksha_build.art.palette import INK, report_colour
from moksha_build.problems import Place, Problems, did_you_mean

OUTLINES = {"data-curve": curve_path, "data-spine": spine_path}
FINISHES = frozenset({"data-pattern", "data-pearls", "data-cord"})
REFERENCES = ("id", "href", "clip-path")
ATTRIBUTES = (*svg.PLAIN_ATTRIBUTES, *svg.COLOURS, *OUTLINES, *FINISHES, *REFERENCES)
NAMESPACE = f"{{{svg.SVG}}}"
WITH_ID = XPath(".//*[@id]")
PEARL_WIDTH = 2.4
CORD_WIDTH = 2.0
SHARED_PATH_LENGTH = 120
"""A longer path that is painted twice is written once and shared."""

Attributes = dict[str, str]
Pen = tuple[str, str, str]
"""The fill, stroke and stroke width that an element inherits from within its own drawing."""


def tag(name: str, attributes: Mapping[str, str], content: str = "") -> str:
    written = ""
    for key, value in attributes.items():
        written += f' {key}="{value}"'
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def marked(name: str) -> str:
    return f"{ID_MARK}{name}{ID_MARK}"


def outline(palette: Mapping[str, str]) -> Attributes:
    """The one outline, set once around each picture."""
    line = {"stroke": palette[INK], "stroke-width": number(svg.OUTLINE_WIDTH, 2)}
    return line | {"stroke-linejoin": "round", "stroke-linecap": "round"}


class MarkupWriter:
    """Writes one drawing. `kinds` gives the kind of every part, and `locate` an element's place."""

    def __init__(
        self,
        owner: str,
        palette: Mapping[str, str],
        kinds: Mapping[str, str],
        locate: Callable[[Element], Place],
        problems: Problems,
    ) -> None:
        self._owner = owner
        self._palette = palette
        self._kinds = kinds
        self._locate = locate
        self._problems = problems
        self._private: dict[str, Element] = {}
        self._uses: Counter[str] = Counter()
        self._shapes = 0

    def draw(self, root: Element) -> Drawing:
        """The markup of what `root` contains."""
        for element in WITH_ID(root):
            name = element.get("id", "")
            if self._private.setdefault(name, element) is not element:
                self._report(
                    element, "duplicate-id", f'The id "{name}" is used twice.', "Rename it."
                )
        markup = "".join([self._element(child, ("", INK, "0")) for child in self._children(root)])
        return Drawing(markup, self._uses, self._shapes)

    def _report(self, element: Element, code: str, message: str, cure: str) -> None:
        self._problems.add(self._locate(element), code, message, cure)

    def _children(self, element: Element) -> list[Element]:
        children = list(element)
        for holder in (element, *children):
            text = element.text if holder is element else holder.tail
            if text and not text.isspace():
                message = f'The text "{text.strip()[:30]}" stands outside any tag.'
                self._report(holder, "forbidden", message, svg.why_refused("text"))
        return children

    def _element(self, element: Element, pen: Pen) -> str:
        name = str(element.tag).removeprefix(NAMESPACE)
        if name not in svg.ELEMENTS:
            cure = svg.why_refused(name) or did_you_mean(name, svg.ELEMENTS)
            self._report(element, "forbidden", f"A picture cannot contain <{name}>.", cure)
            return ""
        self._shapes += 1
        given = dict(element.items())
        get = given.get
        pen = (get("fill", pen[0]), get("stroke", pen[1]), get("stroke-width", pen[2]))
        attributes = self._attributes(element, given)
        content = ""
        if len(element) or element.text:
            content = "".join([self._element(child, pen) for child in self._children(element)])
        if name == "g" and not attributes:
            return content
        finishes = {}
        if not FINISHES.isdisjoint(attributes):
            finishes = {key: attributes.pop(key) for key in sorted(FINISHES) if key in attributes}
        if name in svg.SHAPES and pen[0] != "none" and name != "line":
            self._check_outline(element, pen, finishes)
        if name == "use" and "href" not in attributes:
            if get("href") is None and get(svg.XLINK_HREF) is None:
                self._report(element, "missing-field", "<use> names no part.", 'Add href="#id".')
            return ""
        if finishes and name not in svg.SHAPES:
            message = f"{next(iter(finishes))} does nothing on <{name}>."
            self._report(element, "forbidden", message, "Put it on a path or another shape.")
        elif finishes:
            return self._finished(name, attributes, finishes)
        return tag(name, attributes, content)

    def _attributes(self, element: Element, given: Attributes) -> Attributes:
        written: Attributes = {}
        for key, value in given.items():
            found: str | None
            if plain := svg.PLAIN_ATTRIBUTES.get(key):
                if plain[0].fullmatch(found := value.strip()):
                    written[key] = found
                elif found or key != "transform":
                    message = f'{key}="{value[:40]}" cannot be read.'
                    self._report(element, "wrong-type", message, f"Write {plain[1]}.")
                continue
            if key in svg.COLOURS or key in ("data-pearls", "data-cord"):
                found = self._palette.get(value) or self._paint(element, key, value)
            elif key in OUTLINES:
                key, found = "d", self._path(element, key, value)
            elif key in ("href", svg.XLINK_HREF):
                key, found = "href", self._href(element, value)
            elif key == "data-pattern":
                found = self._pattern(element, value)
            elif key == "clip-path":
                found = self._clip(element, value)
            elif key == "id":
                found = marked(f"{self._owner}#{value}")
            else:
                cure = svg.why_refused(key) or did_you_mean(key, ATTRIBUTES, "Remove it.")
                self._report(element, "forbidden", f'A picture cannot use "{key}".', cure)
                continue
            if found:
                written[key] = found
        return written

    def _paint(self, element: Element, key: str, value: str) -> str | None:
        if value == "currentColor" or (value == "none" and key in ("fill", "stroke")):
            return value
        if key != "color" and (url := svg.LOCAL_URL.fullmatch(value)):
            return self._pattern(element, url[1])
        report_colour(value, self._palette, self._locate(element), self._problems)
        return None

    def _path(self, element: Element, key: str, points: str) -> str | None:
        try:
            return OUTLINES[key](points)
        except CurveError as error:
            example = "0,0! 5,-3 13,0! z" if key == "data-curve" else "0,0,4 20,-8,3 30,-30,0"
            self._report(element, "bad-curve", str(error), f'Write points like "{example}".')
            return None

    def _href(self, element: Element, value: str) -> str | None:
        name = value[1:]
        if not value.startswith("#"):
            message = f'"{value[:40]}" refers to something outside the pictures.'
            self._report(element, "forbidden", message, 'Name a part, like href="#leaf".')
        elif name in self._private:
            repeated = list(self._private[name].iter())
            if not any(map(_is_use, repeated)):
                self._shapes += len(repeated)
                return "#" + marked(f"{self._owner}#{name}")
            # Counting shapes and finding loops work part by part, so chains go through parts.
            message = f'"{name}" is repeated with <use>, and itself holds a <use>.'
            self._report(element, "forbidden", message, "Make it a part of its own.")
        elif self._kinds.get(name, PATTERNS) != PATTERNS:
            self._uses[name] += 1
            return "#" + marked(name)
        else:
            known = [part for part, kind in self._kinds.items() if kind != PATTERNS]
            cure = did_you_mean(name, known, "Draw it under assets/art/parts/, or use another.")
            self._report(element, "unknown-part", f'There is no part "{name}" to place.', cure)
        return None

    def _pattern(self, element: Element, name: str) -> str | None:
        if self._kinds.get(name) == PATTERNS:
            self._uses[name] += 1
            return f"url(#{marked(name)})"
        cure = did_you_mean(name, [part for part, kind in self._kinds.items() if kind == PATTERNS])
        self._report(element, "unknown-part", f'There is no pattern "{name}".', cure)
        return None

    def _clip(self, element: Element, value: str) -> str | None:
        url = svg.LOCAL_URL.fullmatch(value)
        clips = [k for k, held in self._private.items() if str(held.tag).endswith("clipPath")]
        if url and url[1] in clips:
            return f"url(#{marked(f'{self._owner}#{url[1]}')})"
        cure = did_you_mean(url[1] if url else value, clips, 'Add <clipPath id="…"> to this file.')
        self._report(element, "unknown-id", f"{value[:40]} names no clip in this file.", cure)
        return None

    def _check_outline(self, element: Element, pen: Pen, finishes: Attributes) -> None:
        fill, stroke, width = pen
        if stroke in ("none", fill) or "data-pearls" in finishes or "data-cord" in finishes:
            return
        if stroke not in self._palette and stroke != "currentColor":
            return  # Its colour has been reported.
        lines_only = 'For a coloured or thick line, add fill="none".'
        if stroke != INK:
            message = f'A filled shape is outlined in "{stroke[:30]}", and the one outline is ink.'
            self._report(element, "outline", message, f"Remove its stroke. {lines_only}")
        elif _width(width, 0) > svg.WIDEST_OUTLINE:
            message = f"A filled shape's outline is {width} wide; the most is {svg.WIDEST_OUTLINE}."
            self._report(element, "outline", message, f"Make it thinner. {lines_only}")

    def _finished(self, name: str, attributes: Attributes, finishes: Attributes) -> str:
        """One shape painted several times over: its pattern, then a cord or beads along it."""
        paint = ("id", "transform", "clip-path", "fill", "color", "stroke", "stroke-width")
        group = {key: attributes.pop(key) for key in paint if key in attributes}
        coats: list[Attributes] = []
        if pattern := finishes.get("data-pattern"):
            coats += {}, {"fill": pattern}
        elif group.get("fill", "none") != "none":
            coats.append({})
        cord, pearls = finishes.get("data-cord"), finishes.get("data-pearls")
        given = group.pop("stroke-width", "") if cord or pearls else ""
        line = {"fill": "none"}
        if cord:
            width = _width(given, CORD_WIDTH)
            coats.append(line | {"stroke-width": number(width + 1.1)})
            coats.append(line | {"stroke-width": number(width), "stroke": cord})
        if pearls:
            width = max(_width(given, PEARL_WIDTH), 1)
            line["stroke-dasharray"] = attributes.pop(
                "stroke-dasharray", f"0 {number(width - 0.3)}"
            )
            coats.append(line | {"stroke-width": number(width)})
            coats.append(line | {"stroke-width": number(width - 0.7), "stroke": pearls})
        self._shapes += len(coats)
        if len(attributes.get("d", "")) <= SHARED_PATH_LENGTH:
            content = "".join([tag(name, attributes | coat) for coat in coats])
        else:
            shared = marked(f"{self._owner}@{self._shapes}")
            first = tag(name, attributes | {"id": shared})
            content = tag("g", coats[0], first) if coats[0] else first
            content += "".join([tag("use", {"href": f"#{shared}"} | coat) for coat in coats[1:]])
        return tag("g", group, content) if group else content


def _is_use(element: Element) -> bool:
    return str(element.tag).removeprefix(NAMESPACE) == "use"


@cache
def _width(written: str, otherwise: float) -> float:
    return float(written) if svg.PLAIN_ATTRIBUTES["r"][0].fullmatch(written) else otherwise
