"""The cast: how each recurring person or type of person looks, read from assets/art/cast/."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from moksha_build.art.figure_kit import BUILDS, HEADS, TOPS
from moksha_build.model.shapes import Choice, Field, Flag, Id, Record
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project

CAST_FOLDER = "assets/art/cast"

LOOK_FIELDS = {
    "build": Field(Choice(list(BUILDS)), "The body's age and proportions."),
    "head": Field(Choice(list(HEADS)), "A ready-made face, hair, beard, hat and mark."),
    "face": Field(Id(), "A face- part."),
    "faces": Field(Choice(["one", "four"]), "Four for Brahma."),
    "eyes": Field(Id(), "An eye- part, which also sets the mouth's mood."),
    "mouth": Field(Id(), "A mouth- part, or none."),
    "hair": Field(Id(), "A hair- part, or none."),
    "beard": Field(Id(), "A beard- part, or none."),
    "hat": Field(Id(), "A hat- part, or none."),
    "mark": Field(Id(), "A mark- part for the brow, or none."),
    "earring": Field(Id(), "An earring- part, or none."),
    "necklace": Field(Id(), "A necklace- part, or none."),
    "bangles": Field(Choice(["none", "gold", "beads"]), "What is worn on wrists and upper arms."),
    "thread": Field(Flag(), "Whether the sacred thread is worn."),
    "lower": Field(Choice(["dhoti", "skirt"]), "The lower garment. A robe is a skirt."),
    "top": Field(Choice(list(TOPS)), "The upper garment."),
    "pattern": Field(Id(), "The lower garment's pattern, such as p-dot, or none."),
    "skin": Field(Id(), "The skin's colour."),
    "cloth": Field(Id(), "The lower garment's colour."),
    "trim": Field(Id(), "The colour of sash, hems and borders."),
    "top-color": Field(Id(), "The upper garment's colour, if not the cloth's."),
    "hair-color": Field(Id(), "The hair's colour."),
    "beard-color": Field(Id(), "The beard's colour, if not the hair's."),
    "hat-color": Field(Id(), "The colour of a turban, a veil or a crown's cap."),
    "scarf": Field(Id(), "The colour of a scarf that flies behind, or none."),
    "halo": Field(Id(), "The colour within a halo, or none."),
}
CAST_RECORD = Record({"like": Field(Id(), "The cast member to start from."), **LOOK_FIELDS})
HEAD_FIELDS = ("face", "faces", "hair", "beard", "hat", "mark", "earring", "hair-color", "eyes")


@dataclass(frozen=True)
class Look:
    """A person's fields, each with the place where it was written."""

    values: Mapping[str, Any]
    places: Mapping[str, Place]

    def changed(self, fields: Mapping[str, Any], place: Place) -> Look:
        """This look under `fields`. A new head replaces all of the old one."""
        values, places = dict(self.values), dict(self.places)
        if head := fields.get("head"):
            values = {name: value for name, value in values.items() if name not in HEAD_FIELDS}
            values |= HEADS[head]
            places |= dict.fromkeys(HEADS[head], place / "head")
        for name in fields.keys() & LOOK_FIELDS.keys():
            values[name], places[name] = fields[name], place / name
        return Look(values, places)


Cast = Mapping[str, Look]
PLAIN = Look({"build": "man", "skin": "skin", "cloth": "pearl", "trim": "red", **HEADS["man"]}, {})


def load_cast(project: Project, problems: Problems) -> Cast:
    written: dict[str, tuple[dict[str, Any], Place]] = {}
    for file in project.files(CAST_FOLDER):
        if file.key.suffix != ".yaml":
            cure = "End its name in .yaml, or move it out of the folder."
            problems.add(Place(file.name), "unknown-file", "This is not a cast file.", cure)
        elif document := read_yaml(file, problems):
            fields = CAST_RECORD.read(document.value, document.place, problems)
            written[file.key.stem] = (fields or {}, document.place)

    def look_of(name: str, heirs: tuple[str, ...]) -> Look:
        fields, place = written[name]
        base, like = PLAIN, fields.get("like")
        if like in (name, *heirs):
            message = f'"{name}" and "{like}" each start from the other.'
            problems.add(place / "like", "circular", message, 'Remove "like" from one of them.')
        elif like in written:
            base = look_of(like, (name, *heirs))
        elif like:
            message = f'No one in the cast is called "{like}".'
            problems.add(place / "like", "unknown-figure", message, did_you_mean(like, written))
        return base.changed(fields, place)

    return {name: look_of(name, ()) for name in written}
