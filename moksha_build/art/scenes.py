"""Scene files: `assets/art/scenes/<board>/<card>.yaml`, composed from parts and figures."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from lxml import etree
from lxml.etree import _Element as Element

from moksha_build.alphabets import is_outnumbered, wanted_script
from moksha_build.art.cast import Cast
from moksha_build.art.curves import number
from moksha_build.art.figure import draw_figure
from moksha_build.art.layers import SCENE, Layer
from moksha_build.art.markup import MarkupWriter
from moksha_build.art.model import CANVAS, Part, Scene
from moksha_build.art.palette import BLANK, report_colour, shade_of
from moksha_build.model.shapes import Text
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import SourceFile
from moksha_build.tags import name_of, originals

SCENES_FOLDER = "assets/art/scenes"
SCENE_PATH = re.compile(rf"{SCENES_FOLDER}/([^/]+/[^/.]+)\.yaml")
SKY = "sky"
HORIZON = 50
MAX_PLACINGS = 2000
ATTRIBUTE_OF_FIELD = {
    "shape": "data-curve",
    "spine": "data-spine",
    "fill": "fill",
    "color": "color",
    "stroke": "stroke",
    "width": "stroke-width",
    "dash": "stroke-dasharray",
    "pearls": "data-pearls",
    "cord": "data-cord",
    "pattern": "data-pattern",
}


@dataclass(frozen=True)
class Kit:
    """What scenes are painted with."""

    palette: Mapping[str, str]
    parts: Mapping[str, Part]
    kinds: Mapping[str, str]
    """The kind of every part that has a file, even one that could not be read."""
    cast: Cast


def load_scene(file: SourceFile, kit: Kit, problems: Problems) -> Scene | None:
    path = SCENE_PATH.fullmatch(file.key.as_posix())
    if not path:
        cure = f"Name it like {SCENES_FOLDER}/life/036.yaml."
        problems.add(Place(file.name), "stray-file", "This is not a scene's file.", cure)
        return None
    document = read_yaml(file, problems)
    fields = SCENE.read(document.value, document.place, problems) if document else None
    if document is None or fields is None:
        return None
    _check_description(fields["description"], problems, needs_both=file.builtin)
    if fields["ground"] not in kit.palette:
        report_colour(fields["ground"], kit.palette, document.place / "ground", problems)
        fields["ground"] = BLANK
    stage = _Stage(kit, document.place, problems)
    root = stage.paint(fields)
    drawing = MarkupWriter(path[1], kit.palette, kit.kinds, stage.locate, problems).draw(root)
    return Scene(path[1], file, fields["description"], drawing, frozenset(stage.cast))


def _check_description(text: Text, problems: Problems, *, needs_both: bool) -> None:
    if needs_both:
        for code in originals():
            if code not in text.by_language:
                message = f"The description has no {name_of(code)}."
                problems.add(text.place, "missing-language", message, f'Add {code}: "…".')
    elif not text.by_language and not text.spoilt:
        cure = f'Add it under its language\'s tag, such as {originals()[0]}: "…".'
        problems.add(text.place, "missing-language", "The description is empty.", cure)
    for code, words in text.by_language.items():
        if is_outnumbered(words, code, 1):
            message = f"The {name_of(code)} description is not in {wanted_script(code)}."
            cure = f"Write it in {wanted_script(code)}."
            problems.add(text.place / code, "wrong-script", message, cure)


class _Stage:
    """Turns one scene's layers into elements, written as a part's would be."""

    def __init__(self, kit: Kit, place: Place, problems: Problems) -> None:
        self._kit = kit
        self._place = place
        self._problems = problems
        self._places: dict[Element, Place] = {}
        self._placings = 0
        self.cast: set[str] = set()

    def paint(self, fields: Mapping[str, Any]) -> Element:
        root = etree.Element("g")
        size = str(CANVAS)
        ground = {"width": size, "height": size, "fill": fields["ground"], "stroke": "none"}
        etree.SubElement(root, "rect", ground)
        self._add_backdrop(root, fields)
        self._add(root, fields["layers"], frozenset())
        return root

    def _add_backdrop(self, root: Element, fields: Mapping[str, Any]) -> None:
        sky, ground = fields.get("sky", "land" not in fields), fields["ground"]
        if sky is True:
            self._places[etree.SubElement(root, "use", href=f"#{SKY}")] = self._place / "sky"
        chosen = {"sky": sky, "land": "plain"} if isinstance(sky, str) else {}
        if "land" in fields:
            chosen["land"] = fields["land"]
        if not chosen:
            return
        paint = {"fill": ground, "color": shade_of(ground, self._kit.palette)}
        level = f"translate(0 {fields.get('horizon', HORIZON)})"
        backdrop = etree.SubElement(root, "g", paint, transform=level)
        for field, name in chosen.items():
            prefix, place = f"{field}-", self._place / field
            known = [k.removeprefix(prefix) for k in self._kit.kinds if k.startswith(prefix)]
            if name in known:
                self._places[etree.SubElement(backdrop, "use", href=f"#{prefix}{name}")] = place
            else:
                message = f'There is no {field} "{name}".'
                self._problems.add(place, "unknown-part", message, did_you_mean(name, known))

    def locate(self, element: Element) -> Place:
        """The layer that an element came from."""
        known = (held for held in (element, *element.iterancestors()) if held in self._places)
        return next((self._places[held] for held in known), self._place)

    def _add(self, parent: Element, layers: list[Layer], coloured: frozenset[str]) -> None:
        """`coloured` says which of `fill` and `color` a group around these layers has set."""
        for layer in layers:
            spots = layer.fields.get("at", [[0, 0]])
            self._placings += len(spots)
            if self._placings > MAX_PLACINGS:
                message = f"The scene places more than the limit of {MAX_PLACINGS:,} things."
                self._problems.add(self._place, "limit", message, "Use a pattern, or fewer layers.")
                return
            holder = parent
            if layer.kind == "part":
                colours = self._colours(layer, coloured)
                if len(spots) > 1 and colours:
                    holder, colours = etree.SubElement(parent, "g", colours), {}
                    self._places[holder] = layer.place
                use = etree.Element("use", {"href": f"#{layer.fields['part']}", **colours})
                elements = [use, *(deepcopy(use) for _ in spots[1:])]
            else:
                elements = [self._element(layer, coloured) for _ in spots]
            for element, spot in zip(elements, spots, strict=True):
                if transform := _transform(spot, layer.fields) + element.get("transform", ""):
                    element.set("transform", transform)
                holder.append(element)
                self._places[element] = layer.place

    def _colours(self, layer: Layer, coloured: frozenset[str]) -> dict[str, str]:
        part = self._kit.parts.get(layer.fields["part"])
        defaults = part.defaults if part else {}
        return {k: v for k, v in defaults.items() if k not in coloured} | _attributes(layer)

    def _element(self, layer: Layer, coloured: frozenset[str]) -> Element:
        kit, fields = self._kit, layer.fields
        if layer.kind == "figure":
            self.cast.add(fields["figure"])
            return draw_figure(
                fields, kit.cast, kit.parts, kit.palette, layer.place, self._problems
            )
        attributes = _attributes(layer)
        if layer.kind != "group":
            is_open = layer.kind == "shape" and not fields["shape"].lower().endswith("z")
            if is_open and "pattern" not in fields:
                attributes.setdefault("fill", "none")
            return etree.Element("path", attributes)
        group = inner = etree.Element("g", attributes)
        if "clip" in fields:
            name = f"clip-{self._placings}-{len(self._places)}"
            clip = etree.SubElement(group, "clipPath", id=name)
            self._places[clip] = layer.place / "clip"
            etree.SubElement(clip, "path", {"data-curve": fields["clip"]})
            inner = etree.SubElement(group, "g", {"clip-path": f"url(#{name})"})
        self._add(inner, fields["group"], coloured | set(attributes))
        return group


def _attributes(layer: Layer) -> dict[str, str]:
    given = layer.fields.items()
    return {ATTRIBUTE_OF_FIELD[k]: str(value) for k, value in given if k in ATTRIBUTE_OF_FIELD}


def _transform(spot: list[float], fields: Mapping[str, Any]) -> str:
    steps = f"translate({number(spot[0])} {number(spot[1])})" if any(spot) else ""
    if angle := fields.get("rotate"):
        steps += f"rotate({number(angle)})"
    across, down = fields.get("scale", (1, 1))
    if fields.get("flip"):
        across = -across
    if across != down:
        return f"{steps}scale({number(across, 3)} {number(down, 3)})"
    return steps if across == 1 else f"{steps}scale({number(across, 3)})"
