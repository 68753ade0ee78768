"""How data and pictures are packed into the page: safely, and so that they compress well."""

from __future__ import annotations

import json
from typing import Any

from moksha_build.emit.payload import Json
from moksha_build.reading.shapes import LANGUAGES


def to_inline_json(data: Json | list[Json]) -> str:
    """No text, whatever it holds, can close the script element that carries it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def in_layers(book: Json) -> list[Json]:
    """The book less its Hindi, then the Hindi alone: apart, they compress a tenth better."""

    def part(value: Any) -> tuple[Any, dict[Any, Any]]:
        if not isinstance(value, dict | list):
            return value, {}
        if isinstance(value, dict) and "hi" in value and value.keys() <= LANGUAGES.keys():
            return {k: v for k, v in value.items() if k != "hi"}, {"hi": value["hi"]}
        under, over = value.copy(), {}
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            under[key], hindi = part(item)
            if hindi:
                over[key] = hindi
        return under, over

    return list(part(book))


def abridge(sheet: str) -> str:
    """The pictures' two commonest phrases as signs that no drawing or id can hold."""
    return sheet.replace('<use href="#_', "?").replace('" transform="translate(', "%")
