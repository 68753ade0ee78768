"""Part files: `assets/art/parts/<kind>/<id>.svg`, read safely and checked."""

from __future__ import annotations

import re
from collections.abc import Mapping

from lxml import etree
from lxml.etree import _Element as Element

from moksha_build.art import vocabulary as svg
from moksha_build.art.exported import tidy, without_doctype
from moksha_build.art.markup import MarkupWriter
from moksha_build.art.model import EMBLEMS, PATTERNS, Part
from moksha_build.art.palette import report_colour
from moksha_build.parsers.decode import line_of, read_text
from moksha_build.problems import Place, Problems
from moksha_build.project import Project, SourceFile

PARTS_FOLDER = "assets/art/parts"
PART_PATH = re.compile(rf"{PARTS_FOLDER}/([a-z0-9-]+)/([a-z][a-z0-9-]*)\.svg")
DECLARATION = re.compile(r"<!(?:DOCTYPE|ENTITY)", re.IGNORECASE)
NUMBER = re.compile(r"[-+]?(?:\d{1,5}(?:\.\d*)?|\.\d+)")
PARSER = etree.XMLParser(
    encoding="utf-8",
    resolve_entities=False,
    no_network=True,
    remove_comments=True,
    remove_pis=True,
    remove_blank_text=True,
)


def find_parts(project: Project, problems: Problems) -> dict[str, SourceFile]:
    """Every part's file by its id. The file's folder is the part's kind."""
    found: dict[str, SourceFile] = {}
    for file in project.files(PARTS_FOLDER):
        path = PART_PATH.fullmatch(file.key.as_posix())
        if not path:
            cure = f"Name it {PARTS_FOLDER}/<kind>/<id>.svg, in letters, digits and hyphens."
            problems.add(Place(file.name), "stray-file", "This is not a part's file.", cure)
        elif (twin := found.setdefault(path[2], file)) is not file:
            blamed, other = (twin, file) if file.builtin and not twin.builtin else (file, twin)
            message = f'The id "{path[2]}" is already taken by {other.name}.'
            problems.add(Place(blamed.name), "duplicate-id", message, "Rename one of them.")
    return found


def load_part(
    file: SourceFile, palette: Mapping[str, str], kinds: Mapping[str, str], problems: Problems
) -> Part | None:
    root = _parse(file, problems)
    if root is None:
        return None
    tidy(root, palette)
    top = root.sourceline or 1

    def locate(element: Element) -> Place:
        return Place.at_line(file.name, element.sourceline or top)

    name, place = file.key.stem, locate(root)
    anchors: dict[str, tuple[float, ...]] = {}
    defaults: dict[str, str] = {}
    view_box = None
    inherited = {}
    for key, value in root.items():
        if key.startswith("data-"):
            if numbers := _numbers(value):
                anchors[key.removeprefix("data-")] = numbers
            else:
                message = f'The anchor {key}="{value[:40]}" cannot be read.'
                problems.add(place, "wrong-type", message, 'Write "x y" or "x y angle".')
        elif key == "viewBox":
            view_box = _numbers(value)
        elif key in ("fill", "color") and value in palette:
            defaults[key] = value
        elif key in ("fill", "color") and value not in ("none", "currentColor"):
            report_colour(value, palette, place, problems)
        else:
            inherited[key] = value
    if kinds[name] not in (EMBLEMS, PATTERNS):
        view_box = None
    elif not view_box or len(view_box) != 4 or min(view_box[2:]) <= 0:
        message = "An emblem or a pattern needs a viewBox, which gives its size."
        problems.add(place, "missing-field", message, 'Add one, such as viewBox="0 0 48 48".')
        return None
    if inherited:
        group = etree.Element("g", inherited)
        group.extend(list(root))
        root.append(group)
    drawing = MarkupWriter(name, palette, kinds, locate, problems).draw(root)
    return Part(name, kinds[name], file, drawing, anchors, defaults, view_box)


def _numbers(text: str) -> tuple[float, ...]:
    words = text.replace(",", " ").split()
    return tuple(map(float, words)) if all(map(NUMBER.fullmatch, words)) else ()


def _parse(file: SourceFile, problems: Problems) -> Element | None:
    text = read_text(file, problems)
    if text is None:
        return None
    text = without_doctype(text)
    if declared := DECLARATION.search(text):
        place = Place.at_line(file.name, line_of(text, declared.start()))
        message = "A part cannot declare entities."
        problems.add(
            place, "forbidden", message, "Remove the DOCTYPE, so that the file starts with <svg."
        )
        return None
    try:
        root = etree.fromstring(text.encode(), PARSER)
    except etree.XMLSyntaxError as error:
        message = f"This is not well-formed SVG ({error.msg})."
        cure = "Check that every tag and quote is closed."
        problems.add(Place.at_line(file.name, error.lineno or 1), "syntax", message, cure)
        return None
    if root.tag not in ("svg", f"{{{svg.SVG}}}svg"):
        cure = f'Put the shapes inside <svg xmlns="{svg.SVG}">.'
        problems.add(Place(file.name), "syntax", "The file is not an <svg>.", cure)
        return None
    return root
