"""The loaded art: parts and scenes, each already turned into SVG markup."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from moksha_build.model.shapes import Text
from moksha_build.problems import Place
from moksha_build.project import SourceFile

CANVAS = 240
EMBLEMS = "emblems"
PATTERNS = "patterns"
ID_MARK = "\0"
"""Stands on both sides of every id in markup, until a sheet gives the id its short name."""


@dataclass(frozen=True)
class Drawing:
    markup: str
    uses: Mapping[str, int]
    """How often it refers to each part."""
    shapes: int
    """Its own elements, not counting those of the parts it uses."""


@dataclass(frozen=True)
class Part:
    id: str
    kind: str
    file: SourceFile
    drawing: Drawing
    anchors: Mapping[str, tuple[float, ...]]
    defaults: Mapping[str, str]
    """Its `fill` and `color`, by name, where a scene gives none."""
    view_box: tuple[float, ...] | None = None
    """An emblem's bounds, or a pattern's tile."""


@dataclass(frozen=True)
class Scene:
    id: str
    file: SourceFile
    description: Text
    drawing: Drawing
    cast: frozenset[str]

    @property
    def place(self) -> Place:
        return Place(self.file.name)


@dataclass(frozen=True)
class Art:
    palette: Mapping[str, str] = field(default_factory=dict)
    parts: Mapping[str, Part] = field(default_factory=dict)
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    cast_files: Mapping[str, SourceFile] = field(default_factory=dict)
    overlaid: bool = False
    """Whether a project of someone's own lies over the built-in one."""

    @property
    def emblems(self) -> list[str]:
        return [part.id for part in self.parts.values() if part.kind == EMBLEMS]

    def reached(self, part_ids: Iterable[str]) -> list[Part]:
        """These parts and all that they use, each once, in a fixed order."""
        found: dict[str, Part] = {}
        waiting = list(part_ids)[::-1]
        while waiting:
            name = waiting.pop()
            if name not in found and name in self.parts:
                found[name] = self.parts[name]
                waiting += reversed(list(found[name].drawing.uses))
        return list(found.values())
