"""Adds translations to the texts that they translate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from moksha_build.model import Content
from moksha_build.model.shapes import Text
from moksha_build.problems import Place
from moksha_build.translation.reading import Translation

T = TypeVar("T")


def translated(content: Content, translations: Sequence[Translation]) -> Content:
    content = with_texts(content, translations)
    plurals: dict[str, Text] = {}
    for each in translations:
        for context, words in each.words.items():
            if (unit := each.units[context]).counts:
                before = plurals[context].by_language if context in plurals else {}
                plurals[context] = Text({**before, each.tag: words}, unit.text.place)
    return replace(content, strings={**content.strings, **plurals})


def with_texts(value: T, translations: Sequence[Translation]) -> T:
    """A copy, in which each text, however deep, has its translations."""
    added: dict[Place, dict[str, str]] = {}
    for each in translations:
        for context, words in each.words.items():
            if not (unit := each.units[context]).counts:
                added.setdefault(unit.text.place, {})[each.tag] = words

    def copy(part: Any) -> Any:
        if isinstance(part, Text):
            more = added.get(part.place)
            return replace(part, by_language={**part.by_language, **more}) if more else part
        if isinstance(part, dict):
            return {key: copy(item) for key, item in part.items()}
        if isinstance(part, tuple):
            return tuple(map(copy, part))
        if is_dataclass(part) and not isinstance(part, Place | type):
            return replace(part, **copy(vars(part)))
        return part

    return copy(value) if added else value
