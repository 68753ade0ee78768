"""JSON files: their values, the line of any field, and syntax errors in a writer's words."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from moksha_build.problems import Key, Place, Problems
from moksha_build.project import SourceFile
from moksha_build.reading.decode import line_of, read_text

MAX_NESTING = 32
TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[{}\[\],:]|[^\s{}\[\],:"]+')


@dataclass(frozen=True)
class Document:
    """A parsed file, not yet checked against a shape."""

    value: object
    place: Place


def read_json(file: SourceFile, problems: Problems) -> Document | None:
    text = read_text(file, problems)
    if text is None:
        return None
    if (offset := _too_deep(text)) is not None:
        message = f"Brackets are nested past the limit of {MAX_NESTING} levels."
        place = Place.at_line(file.name, line_of(text, offset))
        problems.add(place, "limit", message, "Look for brackets that were never closed.")
        return None
    repeated = False

    def to_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        nonlocal repeated
        made = dict(pairs)
        repeated |= len(made) < len(pairs)
        return made

    try:
        value = json.loads(text, object_pairs_hook=to_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        offset, message, cure = _explain(text, error)
        problems.add(Place.at_line(file.name, line_of(text, offset)), "syntax", message, cure)
        return None
    if repeated:
        _report_duplicates(file.name, text, problems)
    offsets = cache(lambda: dict(_fields(text)))

    def find_line(path: tuple[Key, ...]) -> int:
        while path and path not in offsets():
            path = path[:-1]
        return line_of(text, offsets().get(path, 0))

    return Document(value, Place(file.name, find_line=find_line))


def _integer(digits: str) -> int | float:
    # Python raises on thousands of digits; as a float, the field's own range check reports it.
    return int(digits) if len(digits) < 20 else float(digits)


def _too_deep(text: str) -> int | None:
    if text.count("{") + text.count("[") <= MAX_NESTING:
        return None
    depth = 0
    for token in TOKEN.finditer(text):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth > MAX_NESTING:
            return token.start()
    return None


def _fields(text: str) -> Iterator[tuple[tuple[Key, ...], int]]:
    """The path and offset of every key and list item in valid JSON, repeats included."""
    path: list[Key] = []
    previous = ""
    for match in TOKEN.finditer(text):
        token = match[0]
        if token in ("}", "]"):
            path.pop()
        elif previous in ("{", "[", ","):
            last = path[-1]
            path[-1] = last + 1 if isinstance(last, int) else json.loads(token)
            yield tuple(path), match.start()
        if token in ("{", "["):
            path.append("" if token == "{" else -1)
        previous = token


def _report_duplicates(name: str, text: str, problems: Problems) -> None:
    first: dict[tuple[Key, ...], int] = {}
    repeat: tuple[Key, ...] = ()
    for path, offset in _fields(text):
        if first.setdefault(path, offset) == offset or (repeat and path[: len(repeat)] == repeat):
            continue
        repeat = path
        message = f'The key "{path[-1]}" is already used on line {line_of(text, first[path])}.'
        place = Place.at_line(name, line_of(text, offset))
        problems.add(place, "duplicate-key", message, "Keep one of the two, or rename this one.")


def _explain(text: str, error: json.JSONDecodeError) -> tuple[int, str, str]:
    """Where the slip is, what it is and its cure."""
    at = error.pos
    before, here = text[:at].rstrip(), text[at : at + 1]
    if not text.strip():
        return 0, "The file is empty.", "Write its content between { and }, or delete it."
    if "trailing comma" in error.msg or (before.endswith(",") and here in ("}", "]")):
        comma = text.rfind(",", 0, at + 1)
        return comma, "There is a trailing comma before a closing bracket.", "Remove that comma."
    if here and here in "“”‘’„'":
        return at, f"The curly or single quote {here} is not JSON.", 'Use the straight quote ".'
    if here in ("/", "#"):
        return at, "JSON has no comments.", "Remove the comment."
    if here.isspace() and not here.isascii():
        return at, "There is a no-break space outside the quotes.", "Type an ordinary space."
    if here.isdecimal() and not here.isascii():
        return at, "These digits are outside quotes.", 'Put them in quotes, like "१२".'
    if "control character" in error.msg or "Unterminated" in error.msg:
        cure = 'End it with a straight quote " on the same line; write \\n for a new line.'
        return at, "This text is not closed, or holds a tab or line break.", cure
    if "escape" in error.msg:
        return at, "A backslash here starts nothing that JSON knows.", "Write \\\\ for a backslash."
    if not here:
        return len(before), "The file ends too soon.", "Add the missing } or ]."
    if "',' delimiter" in error.msg:
        cure = 'Add the comma, or write a quote inside a text as \\" or “ ”.'
        return len(before), "A comma is missing here, or a quote ends a text too early.", cure
    return at, f"This is not valid JSON ({error.msg}).", "Check the quotes, colons and brackets."
