"""A drawing as an editor or an icon set saves it, less all that paints nothing.

Styles become attributes. Whatever does paint is left in place, for `markup.py` to check.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from lxml.etree import _Element as Element

from moksha_build.art import vocabulary as svg
from moksha_build.art.palette import name_of

NOTES = frozenset({"metadata", "title", "desc"})
UNSEEN = re.compile(
    r"\{.*|(aria|font|text|inkscape|stop|solid)-.*|.*-(rendering|spacing)|color-interpolation.*"
    r"|data-(name|icon|prefix|slot|testid)|class|role|focusable|version|baseProfile|overflow"
    r"|enable-background|isolation|font|line-height|white-space|writing-mode|direction"
    r"|baseline-shift|dominant-baseline|shape-padding|inline-size"
)
"""Attributes that change no shape's paint. The first kind is any in an editor's own namespace."""
UNSEEN_ON_ROOT = frozenset({"x", "y", "width", "height", "preserveAspectRatio"})
AS_IF_UNSET = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), r"1(\.0*)?|100%"),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
    **dict.fromkeys(("filter", "mask", "clip-path", "vector-effect"), "none"),
    "display": "inline|block",
    "visibility": "visible",
    "mix-blend-mode": "normal",
    "paint-order": "normal|(markers )?fill( markers)?( stroke)?( markers)?",
    "clipPathUnits": "userSpaceOnUse",
}
DOCTYPE = re.compile(r'<!DOCTYPE svg[^[>]*(?:\[(?:\s*<!ENTITY \w+ "http[\w:/.]+">)*\s*\]\s*)?>')
ENTITY = re.compile(r'<!ENTITY (\w+) "([^"]+)">')
CLASS_RULE = re.compile(r"\s*(\.[\w-]+(?:\s*,\s*\.[\w-]+)*)\s*\{([^{}]*)\}\s*")
REFERENCE = re.compile(r"#([^\s)'\"]+)")
PIXELS = re.compile(r"(?<=\d)px\b")

ClassRules = list[tuple[set[str], str]]


def without_doctype(text: str) -> str:
    """Illustrator writes one, whose entities only name its namespaces. Lines keep their numbers."""
    if not (found := DOCTYPE.search(text)):
        return text
    rest = text[found.end() :]
    for name, address in ENTITY.findall(found[0]):
        rest = rest.replace(f'="&{name};"', f'="{address[:100]}"')
    return text[: found.start()] + "\n" * found[0].count("\n") + rest


def tidy(root: Element, palette: Mapping[str, str]) -> None:
    for element in list(root.iterdescendants()):
        if _is_note(element):
            _remove(element)
        elif _name(element) == "switch":
            element.tag = "g"
    rules = _take_class_rules(root)
    for element in list(root.iter()):
        if rules or "style" in element.attrib:
            _apply_styles(element, rules)
        if element.get("display") == "none":
            _remove(element)
        _tidy_attributes(element, palette)
    for key in UNSEEN_ON_ROOT:
        root.attrib.pop(key, "")
    _drop_unreferred(root)


def _name(element: Element) -> str:
    return str(element.tag).removeprefix(f"{{{svg.SVG}}}")


def _is_note(element: Element) -> bool:
    name = _name(element)
    return name in NOTES or name.startswith("{") or "requiredExtensions" in element.attrib


def _remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _take_class_rules(root: Element) -> ClassRules:
    """A style sheet with any other kind of rule stays, and is refused."""
    rules: ClassRules = []
    for sheet in list(root.iter("{*}style")):
        if not CLASS_RULE.sub("", css := sheet.text or "").strip():
            found = CLASS_RULE.findall(css)
            rules += [(set(re.findall(r"[\w-]+", names)), body) for names, body in found]
            _remove(sheet)
    return rules


def _apply_styles(element: Element, rules: ClassRules) -> None:
    classes = element.get("class", "").split()
    bodies = [body for names, body in rules if not names.isdisjoint(classes)]
    written = ";".join([*bodies, element.attrib.pop("style", "")])
    styles = dict(re.findall(r"(?:^|;)\s*-*([a-z][a-z-]*)\s*:\s*([^;]*[^;\s])", written, re.ASCII))
    # Inkscape writes these even where nothing is painted with them.
    if "currentColor" not in written and not len(element):
        styles.pop("color", None)
    stroked = any(each.get("stroke") for each in (element, *element.iterancestors()))
    if not (stroked or "stroke" in styles or len(element)):
        styles.pop("stroke-width", None)
    element.attrib.update(styles)


def _tidy_attributes(element: Element, palette: Mapping[str, str]) -> None:
    for key, value in element.items():
        if key in svg.COLOURS:
            if value not in palette and (name := name_of(value, palette)):
                element.set(key, name)
        elif key in svg.PLAIN_ATTRIBUTES:
            if "px" in value:
                element.set(key, PIXELS.sub("", value))
        elif key != svg.XLINK_HREF and (
            UNSEEN.fullmatch(key) or (key in AS_IF_UNSET and re.fullmatch(AS_IF_UNSET[key], value))
        ):
            del element.attrib[key]


def _drop_unreferred(root: Element) -> None:
    """Editors name every shape, and keep gradients and markers that are no longer used."""
    named = [element for element in root.iter() if "id" in element.attrib]
    if not named:
        return
    painting = [element for element in root.iter() if not _within_defs(element)]
    referred: set[str] = set()
    while painting:
        fresh = set(REFERENCE.findall(" ".join(painting.pop().values()))) - referred
        referred |= fresh
        if fresh:
            painting += [part for one in named if one.get("id") in fresh for part in one.iter()]
    for element in named:
        if element.get("id") not in referred:
            del element.attrib["id"]
    for defs in list(root.iter("{*}defs")):
        for kept in list(defs):
            if not any("id" in part.attrib for part in kept.iter()):
                defs.remove(kept)
        if not len(defs):
            _remove(defs)


def _within_defs(element: Element) -> bool:
    return next(element.iterancestors("{*}defs"), None) is not None
