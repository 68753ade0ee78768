"""JSON files: their values, the line of any field, and syntax errors in a writer's words."""

from __future__ import annotations

import json
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from moksha_build.model.shapes import plain_key
from moksha_build.parsers.decode import line_of, read_text
from moksha_build.problems import Key, Place, Problems
from moksha_build.project import SourceFile

MAX_NESTING = 32
MAX_VALUES = 20_000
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
    if excess := _past_a_limit(text):
        offset, message, cure = excess
        problems.add(Place.at_line(file.name, line_of(text, offset)), "limit", message, cure)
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
    line_ends = cache(lambda: [end.end() for end in re.finditer("\n", text)])

    def line_at(offset: int) -> int:
        return bisect(line_ends(), offset) + 1

    if repeated:
        _report_duplicates(file.name, text, line_at, problems)
    offsets = cache(lambda: {_plain_path(path): offset for path, offset in _fields(text)})

    def find_line(path: tuple[Key, ...]) -> int:
        path = _plain_path(path)
        while path and path not in offsets():
            path = path[:-1]
        return line_at(offsets().get(path, 0))

    return Document(value, Place(file.name, find_line=find_line))


def _integer(digits: str) -> int | float:
    # Python raises on thousands of digits; as a float, the field's own range check reports it.
    return int(digits) if len(digits) < 20 else float(digits)


def _plain_path(path: tuple[Key, ...]) -> tuple[Key, ...]:
    """The checks name a field as it was read, which may not be as it was typed."""
    return tuple(plain_key(key) if isinstance(key, str) else key for key in path)


def _past_a_limit(text: str) -> tuple[int, str, str] | None:
    if text.count("{") + text.count("[") <= MAX_NESTING and text.count(",") < MAX_VALUES:
        return None
    depth = commas = 0
    for token in TOKEN.finditer(text):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        commas += token[0] == ","
        if depth > MAX_NESTING:
            message = f"Brackets are nested past the limit of {MAX_NESTING} levels."
            return token.start(), message, "Look for brackets that were never closed."
        if commas >= MAX_VALUES:
            message = f"The file holds more than the limit of {MAX_VALUES:,} values."
            return token.start(), message, "Check that it is the right file."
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


def _report_duplicates(
    name: str, text: str, line_at: Callable[[int], int], problems: Problems
) -> None:
    first: dict[tuple[Key, ...], int] = {}
    repeat: tuple[Key, ...] = ()
    for path, offset in _fields(text):
        if first.setdefault(path, offset) == offset or (repeat and path[: len(repeat)] == repeat):
            continue
        repeat = path
        message = f'The key "{path[-1]}" is already used on line {line_at(first[path])}.'
        place = Place.at_line(name, line_at(offset))
        problems.add(place, "duplicate-key", message, "Keep one of the two, or rename this one.")


def _explain(text: str, error: json.JSONDecodeError) -> tuple[int, str, str]:
    """Where the slip is, what it is and its cure."""
    at = error.pos
    before, here = text[:at].rstrip(), text[at : at + 1]
    if not text.strip():
        return 0, "The file is empty.", "Write its content between { and }, or delete it."
    if text.startswith("{\\rtf"):
        return 0, "The file was saved as rich text.", "Save it again as plain text."
    if here == "`":
        return at, "This ``` was pasted in with the text.", "Remove the lines that begin with it."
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
        if curly := re.search("[“”][ ,}\\]]*$", text[:at]):
            message = f"The curly quote {curly[0][0]} does not close a text."
            return at, message, 'End it with the straight quote ".'
        cure = 'End it with a straight quote " on the same line; write \\n for a new line.'
        return at, "This text is not closed, or holds a tab or line break.", cure
    if "escape" in error.msg:
        return at, "A backslash here starts nothing that JSON knows.", "Write \\\\ for a backslash."
    if not here:
        return len(before), "The file ends too soon.", "Add the missing } or ]."
    if here.isdecimal() and re.search(r"[\s:,\[]0$", text[:at]):
        return at, "A number here begins with 0.", "Remove the 0."
    if "Extra data" in error.msg:
        return at, "There is more after the last closing bracket.", "Look for one } too many."
    if "',' delimiter" in error.msg and here in "}]":
        return at, f"This {here} closes the wrong kind of bracket.", "Pair { with } and [ with ]."
    if "',' delimiter" in error.msg:
        cure = 'Add the comma, or write a quote inside a text as \\" or “ ”.'
        return len(before), "A comma is missing here, or a quote ends a text too early.", cure
    if here.isalpha():
        cure = 'Put it in straight quotes "…"; only numbers, true and false go without.'
        return at, "A word here is outside quotes.", cure
    return at, f"This is not valid JSON ({error.msg}).", "Check the quotes, colons and brackets."
