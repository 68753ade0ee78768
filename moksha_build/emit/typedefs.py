"""The JSDoc types of the payload. Run this module to write them after changing a field."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from moksha_build.emit.payload import ADDED, KEEP_UNSET
from moksha_build.model import Board, Card, Entry, Top
from moksha_build.model.dilemma import Dilemma
from moksha_build.model.fields import Language, Prose, declared
from moksha_build.model.language import Facts
from moksha_build.model.shapes import Text

FILE = "assets/js/engine/content-types.js"
REGENERATE = "python -m moksha_build.emit.typedefs"
NAMED: dict[Any, str] = {
    **{bool: "boolean", int: "number", float: "number", str: "string"},
    **{Language: "Language", Text: "Text", Prose: "Prose", Top: "Top"},
}


def typedefs() -> str:
    views: dict[str, list[str]] = {}
    for record in dict.fromkeys(
        found for top in (Board, Card, Entry, Dilemma, Facts) for found in _records(top)
    ):
        for field in declared(record):
            if not field.view:
                continue
            kind, name = _js_type(field.type), field.page_name
            if field.view in KEEP_UNSET:
                kind += " | null" * field.nullable
            elif field.nullable or field.type is bool:
                name = f"[{name}]"
            views.setdefault(field.view, []).append(f"{{{kind}}} {name} {field.about.help}")
    blocks = [
        f'// Written by "{REGENERATE}" from moksha_build/model. Do not edit.',
        "/** @typedef {string} Language a BCP 47 tag */\n"
        "/** @typedef {Record<Language, string>} Text plain text */\n"
        "/** @typedef {Text} Prose As typed: show it with `prose`, for its markup */\n"
        f"/** @typedef {{{_one_of(*get_args(Top))}}} Top */",
    ]
    for view, properties in views.items():
        lines = "".join(f" * @property {line}\n" for line in (*ADDED.get(view, ()), *properties))
        blocks.append(f"/**\n * @typedef {{object}} {view}\n{lines} */")
    return "\n\n".join(blocks) + "\n"


def _records(hint: Any) -> Iterator[Any]:
    if hint not in NAMED and is_dataclass(hint):
        yield hint
        within = [field.type for field in declared(hint) if field.view]
    else:
        within = list(get_args(hint))
    for inner in within:
        yield from _records(inner)


def _js_type(hint: Any) -> str:
    origin, args = get_origin(hint), get_args(hint)
    if hint in NAMED:
        return NAMED[hint]
    if origin is Literal:
        return _one_of(*args)
    if origin is Mapping:
        record = f"Record<{_js_type(args[0])}, {_js_type(args[1])}>"
        return record if args[0] == Language else f"Partial<{record}>"
    if origin is tuple and args[-1] is ...:
        item = _js_type(args[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    return f"[{', '.join(map(_js_type, args))}]" if origin is tuple else str(hint.__name__)


def _one_of(*words: str) -> str:
    return " | ".join(f'"{word}"' for word in words)


if __name__ == "__main__":
    (Path(__file__).parents[2] / FILE).write_bytes(typedefs().encode())
