"""Checks that need all the art at once: loops, sizes, the composed sheet, and what is unused."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from lxml import etree

from moksha_build.art import vocabulary as svg
from moksha_build.art.cast import CAST_RECORD
from moksha_build.art.figure_kit import POSES
from moksha_build.art.model import Art, Drawing, Part, Scene
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Place, Problems

MAX_PICTURE_BYTES = 80_000
"""A picture's markup, with that of every part it reaches."""
MAX_PICTURE_SHAPES = 6_000
"""The elements that a browser paints, counting a part each time it is placed."""
SHEET_ELEMENTS = svg.ELEMENTS | {"svg", "symbol", "pattern"}
SHEET_ATTRIBUTES = {
    *svg.PLAIN_ATTRIBUTES,
    *svg.COLOURS,
    *("id", "href", "clip-path", "viewBox", "patternUnits", "aria-hidden"),
}
REFERENCE = re.compile(r"#(.+)|url\(#(.+)\)")


def without_loops(parts: Mapping[str, Part], problems: Problems) -> dict[str, Part]:
    """The parts, each after those it uses, less any that would contain itself."""
    kept = dict(parts)
    while True:
        graph = {name: list(part.drawing.uses) for name, part in kept.items()}
        try:
            return {k: kept[k] for k in TopologicalSorter(graph).static_order() if k in kept}
        except CycleError as error:
            loop = error.args[1][::-1]
            message = f"The part contains itself: {' uses '.join(loop)}."
            place = Place(kept.pop(loop[0]).file.name)
            problems.add(place, "circular", message, "Remove one of those references.")


def oversized(art: Art, problems: Problems) -> set[str]:
    """Reports every picture over a cap, and returns those too large even to render."""
    shapes: dict[str, int] = {}

    def count(drawing: Drawing) -> int:
        return drawing.shapes + sum(shapes.get(k, 0) * n for k, n in drawing.uses.items())

    for name, part in art.parts.items():
        shapes[name] = min(count(part.drawing), 10**9)
    pictures: list[Scene | Part] = [*art.scenes.values(), *(art.parts[k] for k in art.emblems)]
    cure = "Use fewer or simpler parts, or a pattern for what repeats."
    hopeless = {name for name, total in shapes.items() if total > MAX_PICTURE_SHAPES * 10}
    for picture in pictures:
        drawing, place = picture.drawing, Place(picture.file.name)
        size = len(drawing.markup) + sum(len(p.drawing.markup) for p in art.reached(drawing.uses))
        if size > MAX_PICTURE_BYTES:
            message = f"With its parts it is {size:,} bytes; the limit is {MAX_PICTURE_BYTES:,}."
            problems.add(place, "limit", message, cure)
        if (total := count(drawing)) > MAX_PICTURE_SHAPES:
            message = f"It paints {total:,} shapes; the limit is {MAX_PICTURE_SHAPES:,}."
            problems.add(place, "limit", message, cure)
        if total > MAX_PICTURE_SHAPES * 10:
            hopeless.add(picture.id)
    return hopeless


def check_sheet(sheet: str, palette: Mapping[str, str], problems: Problems) -> None:
    """Reads the composed sheet afresh, as a browser will, trusting nothing that wrote it."""
    for fault in _faults(sheet, palette):
        cure = "Look at the part or scene that was changed last."
        problems.add(Place("assets/art"), "bad-sheet", f"The composed sheet {fault}.", cure)


def _faults(sheet: str, palette: Mapping[str, str]) -> Iterator[str]:
    try:
        root = etree.fromstring(sheet, etree.XMLParser(resolve_entities=False, huge_tree=True))
    except etree.XMLSyntaxError as error:
        yield f"is not well-formed ({error.msg})"
        return
    elements = list(root.iter())
    for name in {str(element.tag) for element in elements}:
        if name.removeprefix(f"{{{svg.SVG}}}") not in SHEET_ELEMENTS:
            yield f"contains the element {name}"
    if "".join(root.itertext()).strip():
        yield "contains text"
    written = Counter([pair for element in elements for pair in element.items()])
    ids = {value: times for (key, value), times in written.items() if key == "id"}
    yield from (f'has the id "{name}" twice' for name, times in ids.items() if times > 1)
    paints = {*palette.values(), "none", "currentColor"}
    referred = set()
    for key, value in written:
        if key not in SHEET_ATTRIBUTES:
            yield f'uses the attribute "{key}"'
        elif key in ("href", "clip-path") or (key in svg.COLOURS and value.startswith("url")):
            target = REFERENCE.fullmatch(value)
            referred.add(name := target[1] or target[2] if target else "")
            if name not in ids:
                yield f'refers to "{value[:40]}", which it does not hold'
        elif key in svg.COLOURS and value not in paints:
            yield f'uses "{value[:40]}", which is not in the palette'
    symbols = {symbol.get("id") for symbol in root.iter(f"{{{svg.SVG}}}symbol")}
    yield from (f'never uses "{name}"' for name in ids.keys() - referred - symbols)


def cast_reached(art: Art, members: Iterable[str]) -> set[str]:
    """These members of the cast, and all that they start from with `like`."""
    found: set[str] = set()
    waiting = list(members)
    while waiting:
        name = waiting.pop()
        if name not in found and name in art.cast_files:
            found.add(name)
            # The file's problems were reported when the cast was loaded.
            document = read_yaml(art.cast_files[name], Problems())
            fields = document and CAST_RECORD.read(document.value, document.place, Problems())
            if fields and "like" in fields:
                waiting.append(fields["like"])
    return found


def report_unused(art: Art, problems: Problems) -> None:
    """Parts and cast that no scene reaches. An overlay is not blamed for built-in ones."""
    used = [*art.emblems, *(part for scene in art.scenes.values() for part in scene.drawing.uses)]
    # Any figure may be put in any pose, so the kit itself needs the cloth for each.
    used += [f"{lower}-{pose.cloth}" for lower in ("dhoti", "skirt") for pose in POSES.values()]
    reached = {part.id for part in art.reached(used)}
    seen = cast_reached(art, {member for scene in art.scenes.values() for member in scene.cast})
    idle = [("part", k, part.file) for k, part in art.parts.items() if k not in reached]
    idle += [("cast member", k, file) for k, file in art.cast_files.items() if k not in seen]
    for what, name, file in idle:
        if not (art.overlaid and file.builtin):
            message = f'No scene uses the {what} "{name}".'
            problems.add(Place(file.name), "unused", message, "Use it, or delete its file.")
