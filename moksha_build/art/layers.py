"""What a scene's file may say: its fields, and each kind of layer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from moksha_build.art.figure import FIGURE_FIELDS
from moksha_build.art.palette import NAME
from moksha_build.model.shapes import (
    Field,
    Flag,
    InLanguages,
    ListOf,
    Number,
    Record,
    Schema,
    Shape,
    String,
    refuse,
)
from moksha_build.problems import Place, Problems, did_you_mean

MAX_LAYERS = 200
POINT = ListOf(Number(-2000, 2000, whole=False), 2, 2)
FACTOR = Number(-20, 20, whole=False)
POINTS = String(wanted='points in quotes, such as "0,200! 120,180 240,196!"')


@dataclass(frozen=True)
class Colour:
    """A colour's name in any letter case. Whether the palette has it is checked when painting."""

    def read(self, value: object, place: Place, problems: Problems) -> str | None:
        name = String(wanted='the name of a colour, such as "ochre"').read(value, place, problems)
        return name and name.lower().replace("currentcolor", "currentColor")

    def schema(self) -> Schema:
        return String().schema()


COLOUR = Colour()


@dataclass(frozen=True)
class Sky:
    """The name of a sky, or whether there is a plain band of it."""

    def read(self, value: object, place: Place, problems: Problems) -> str | bool | None:
        is_name = isinstance(value, str) and value.lower() not in ("true", "false")
        return (NAME if is_name else Flag()).read(value, place, problems)

    def schema(self) -> Schema:
        return {"anyOf": [Flag().schema(), NAME.schema()]}


@dataclass(frozen=True)
class Spots:
    """One point or a list of them, always read as a list."""

    def read(self, value: object, place: Place, problems: Problems) -> list[Any] | None:
        if isinstance(value, list) and value and isinstance(value[0], list):
            return ListOf(POINT, 1, MAX_LAYERS).read(value, place, problems)
        point = POINT.read(value, place, problems)
        return point and [point]

    def schema(self) -> Schema:
        return {"anyOf": [POINT.schema(), ListOf(POINT, 1, MAX_LAYERS).schema()]}


@dataclass(frozen=True)
class Scale:
    """One factor, or one across and one down, always read as two."""

    def read(self, value: object, place: Place, problems: Problems) -> list[Any] | None:
        if isinstance(value, list):
            return ListOf(FACTOR, 2, 2).read(value, place, problems)
        factor = FACTOR.read(value, place, problems)
        return None if factor is None else [factor, factor]

    def schema(self) -> Schema:
        return {"anyOf": [FACTOR.schema(), ListOf(FACTOR, 2, 2).schema()]}


@dataclass(frozen=True)
class Layer:
    kind: str
    fields: Mapping[str, Any]
    place: Place


@dataclass(frozen=True)
class Layers:
    """Layers from back to front. A bad one is reported and left out, so the rest can be seen."""

    nested: bool = False

    def read(self, value: object, place: Place, problems: Problems) -> list[Layer] | None:
        if not isinstance(value, list) or not 1 <= len(value) <= MAX_LAYERS:
            refuse(value, f"a list of 1 to {MAX_LAYERS} layers", place, problems)
            return None
        layers = (_read_layer(item, place / at, problems) for at, item in enumerate(value))
        return [layer for layer in layers if layer]

    def schema(self) -> Schema:
        # A group's layers refer back to the scene's own, since they may nest without end.
        if self.nested:
            return {"$ref": "#/properties/layers"}
        kinds = [record.schema() for record in LAYER_KINDS.values()]
        return {"type": "array", "items": {"anyOf": kinds}, "minItems": 1, "maxItems": MAX_LAYERS}


PLACING = {
    "at": Field(Spots(), "Where its origin goes: [x, y], or several such places."),
    "scale": Field(Scale(), "Its size, where 1 is as drawn; or [across, down]."),
    "flip": Field(Flag(), "Whether it faces left."),
    "rotate": Field(Number(-360, 360, whole=False), "Degrees clockwise, as seen on the page."),
}
COLOURING = {
    "fill": Field(COLOUR, "The colour of its cloth, coat or body."),
    "color": Field(COLOUR, "The colour of its skin or accent."),
}
LINING = {
    "stroke": Field(COLOUR, 'The colour of its line, or "none".'),
    "width": Field(Number(0.1, 60, whole=False), "The width of its line, cord or beads."),
    "dash": Field(String(), 'Lengths of dash and gap; "0 4" makes dots.'),
    "pearls": Field(COLOUR, "The colour of beads strung along it."),
    "cord": Field(COLOUR, "The colour of an outlined rope or stick that follows it."),
    "pattern": Field(NAME, "A pattern laid over it."),
}


def _kind(name: str, shape: Shape, meaning: str, more: Mapping[str, Field]) -> Record:
    return Record({name: Field(shape, meaning, required=True), **PLACING, **more})


CLIP = {"clip": Field(POINTS, "An outline, outside which the group is hidden.")}
LAYER_KINDS = {
    "figure": _kind("figure", NAME, "A member of the cast.", FIGURE_FIELDS),
    "part": _kind("part", NAME, "The id of a part.", COLOURING),
    "shape": _kind("shape", POINTS, "Points on an outline or line.", COLOURING | LINING),
    "spine": _kind("spine", POINTS, "Points as x,y,halfwidth.", COLOURING | LINING),
    "group": _kind("group", Layers(nested=True), "Layers placed as one.", COLOURING | CLIP),
}
SCENE = Record(
    {
        "description": Field(InLanguages(), "What it shows, for those who cannot see it.", True),
        "ground": Field(COLOUR, "The colour behind everything.", required=True),
        "sky": Field(Sky(), "A sky- part, such as dusk, or false. A plain band if not given."),
        "land": Field(NAME, "A land- part, such as hills, painted in the ground's colour."),
        "horizon": Field(Number(0, 240), "The y at which the land meets a named sky."),
        "layers": Field(Layers(), "What is painted, from back to front.", required=True),
    }
)


def _read_layer(value: object, place: Place, problems: Problems) -> Layer | None:
    if not isinstance(value, dict):
        refuse(value, "a layer such as {part: hare, at: [120, 200]}", place, problems)
        return None
    keys = [key.strip().lower() for key in value]
    kind = next((key for key in keys if key in LAYER_KINDS), None)
    if kind is None:
        cure = did_you_mean(keys[0] if keys else "", LAYER_KINDS)
        problems.add(place, "missing-field", "The layer does not say what it paints.", cure)
        return None
    fields = LAYER_KINDS[kind].read(value, place, problems)
    return Layer(kind, fields, place) if fields else None
