"""Declared shapes of values. One definition both checks a file and gives its JSON Schema.

`read` reports what is wrong and returns None for it; a record keeps its other fields, so that
later checks still run and one slip hides no other.
"""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from moksha_build import tags
from moksha_build.problems import Place, Problems, did_you_mean

Schema = dict[str, Any]
MAX_TEXT_LENGTH = 20_000
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)")
SPACES = re.compile("[ \t\u00a0]{2,}|[\t\u00a0]")


class Shape(Protocol):
    def read(self, value: object, place: Place, problems: Problems) -> Any: ...
    def schema(self) -> Schema: ...


def plain_key(written: str) -> str:
    """A key, whatever its letter case, stray spaces or digits."""
    key = _tidy(written).lower()
    return str(int(key)) if key.isdecimal() and len(key) < 20 else key


def _tidy(text: str) -> str:
    # Nearly every text has nothing to mend, and this finds that out soonest.
    if "  " in text or not text.isprintable():
        text = SPACES.sub(" ", INVISIBLE.sub("", text.replace("\r\n", "\n")))
    return unicodedata.normalize("NFC", text.strip())


def refuse(value: object, wanted: str, place: Place, problems: Problems) -> None:
    kinds = {dict: "an object { }", list: "a list [ ]", type(None): "null"}
    found = kinds.get(type(value)) or json.dumps(value)[:40]
    if isinstance(value, str):
        found = f'"{value[:40]}"'
    problems.add(place, "wrong-type", f"Found {found}, which does not fit.", f"Write {wanted}.")


@dataclass(frozen=True)
class String:
    pattern: str = ""
    wanted: str = "some text in quotes"

    def read(self, value: object, place: Place, problems: Problems) -> str | None:
        if isinstance(value, str) and len(value) > MAX_TEXT_LENGTH:
            message = f"The text is over the limit of {MAX_TEXT_LENGTH:,} characters."
            problems.add(place, "limit", message, "Shorten it.")
            return None
        text = _tidy(value) if isinstance(value, str) else ""
        if not text.isprintable() and (hidden := UNPRINTABLE.search(text)):
            message = f"The text holds the hidden character U+{ord(hidden[0]):04X}."
            problems.add(place, "encoding", message, "Type it again; write \\\\ for a backslash.")
            return None
        if text and (not self.pattern or re.fullmatch(self.pattern, text)):
            return text
        refuse(value, self.wanted, place, problems)
        return None

    def schema(self) -> Schema:
        pattern = {"pattern": f"^(?:{self.pattern})$"} if self.pattern else {}
        return {"type": "string", "minLength": 1, "maxLength": MAX_TEXT_LENGTH, **pattern}


@dataclass(frozen=True)
class Id:
    """A name that other files refer to, in any letter case."""

    pattern: str = r"[^\s/\\?#&%<>\"'.]+"
    wanted: str = 'an id such as "forest-dweller", with no spaces'

    def read(self, value: object, place: Place, problems: Problems) -> str | None:
        text = String(self.pattern, self.wanted).read(value, place, problems)
        return text and text.lower()

    def schema(self) -> Schema:
        return String(self.pattern).schema()


@dataclass(frozen=True)
class Tag:
    """A language, by its BCP 47 tag in any letter case."""

    def read(self, value: object, place: Place, problems: Problems) -> str | None:
        written = String(wanted="a language tag in quotes").read(value, place, problems)
        try:
            return written and tags.canonical(written)
        except tags.BadTagError as error:
            problems.add(place, "language-tag", error.message, error.cure)
            return None

    def schema(self) -> Schema:
        return String(tags.PATTERN).schema()


@dataclass(frozen=True)
class Choice:
    options: Sequence[str]

    def read(self, value: object, place: Place, problems: Problems) -> str | None:
        word = String(wanted=f"one of: {', '.join(self.options)}").read(value, place, problems)
        if word is None or word.lower() in self.options:
            return word and word.lower()
        cure = did_you_mean(word.lower(), self.options)
        problems.add(place, "unknown-value", f'"{word}" is not one of the choices.', cure)
        return None

    def schema(self) -> Schema:
        return {"enum": list(self.options)}


@dataclass(frozen=True)
class Number:
    """A number, also when typed in quotes or in Devanagari digits."""

    least: float
    most: float
    whole: bool = True

    def read(self, value: object, place: Place, problems: Problems) -> float | None:
        number = math.nan
        if type(value) in (int, float):
            number = float(str(value))
        elif isinstance(value, str) and (
            typed := DECIMAL.fullmatch(INVISIBLE.sub("", value).strip())
        ):
            number = float(typed[0])
        if self.least <= number <= self.most and (number.is_integer() or not self.whole):
            return int(number) if number.is_integer() else number
        kind = "a whole number" if self.whole else "a number"
        refuse(value, f"{kind} within the limits, {self.least:g} to {self.most:g}", place, problems)
        return None

    def schema(self) -> Schema:
        kind = "integer" if self.whole else "number"
        return {"type": kind, "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Flag:
    def read(self, value: object, place: Place, problems: Problems) -> bool | None:
        word = str(value).strip().lower() if isinstance(value, bool | str) else ""
        if word in ("true", "false"):
            return word == "true"
        refuse(value, "true or false", place, problems)
        return None

    def schema(self) -> Schema:
        return {"type": "boolean"}


@dataclass(frozen=True)
class ListOf:
    """A list. A bad item spoils it whole, since the others' positions would otherwise shift."""

    item: Shape
    least: int = 0
    most: int = 1000
    distinct: bool = False
    """An item that comes again is dropped."""

    def read(self, value: object, place: Place, problems: Problems) -> list[Any] | None:
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            count = self.least if self.least == self.most else f"{self.least} to {self.most}"
            wanted = f"a list in [ ] of {count} items"
            if (
                isinstance(value, str)
                and self.least <= 1
                and isinstance(self.item, Choice | Id | Tag)
            ):
                wanted = f'a list, even of one: ["{value[:40]}"]'
            refuse(value, wanted, place, problems)
            return None
        items = [self.item.read(item, place / at, problems) for at, item in enumerate(value)]
        if any(item is None for item in items):
            return None
        return list(dict.fromkeys(items)) if self.distinct else items

    def schema(self) -> Schema:
        size = {"minItems": self.least, "maxItems": self.most}
        return {"type": "array", "items": self.item.schema(), **size}


@dataclass(frozen=True)
class MapOf:
    """An object whose keys are data, such as the squares of a board's ladders."""

    key: Shape
    item: Shape

    def read(self, value: object, place: Place, problems: Problems) -> dict[Any, Any] | None:
        if not isinstance(value, dict):
            refuse(value, "an object in { }", place, problems)
            return None
        items: dict[Any, Any] = {}
        for written, item in value.items():
            if written == "$schema":
                continue
            key = self.key.read(written, place / written, problems)
            if key in items:
                _report_twice(written, place, problems)
            read = self.item.read(item, place / written, problems)
            if key is not None and read is not None:
                items[key] = read
        return items

    def schema(self) -> Schema:
        values = {"additionalProperties": self.item.schema()}
        key = {"pattern": "^[0-9०-९]+$"} if isinstance(self.key, Number) else self.key.schema()
        names = {"propertyNames": {"anyOf": [key, {"const": "$schema"}]}}
        return {"type": "object", "properties": {"$schema": {"type": "string"}}, **names, **values}


@dataclass(frozen=True)
class Field:
    shape: Shape
    help: str
    required: bool = False


@dataclass(frozen=True)
class Record:
    """An object with known fields, whose required ones are all there if it is returned."""

    fields: Mapping[str, Field]
    shorthand: str = ""
    """The field that a bare value stands for, as `14` does for `{"to": 14}`."""

    def read(self, value: object, place: Place, problems: Problems) -> dict[str, Any] | None:
        if not isinstance(value, dict):
            if self.shorthand:
                bare = self.fields[self.shorthand].shape.read(value, place, problems)
                return None if bare is None else {self.shorthand: bare}
            refuse(value, f"an object in {{ }} with: {', '.join(self.fields)}", place, problems)
            return None
        read: dict[str, Any] = {}
        for written, item in value.items():
            name = written if written in self.fields else plain_key(written)
            if name in read:
                _report_twice(written, place, problems)
            elif name in self.fields:
                read[name] = self.fields[name].shape.read(item, place / written, problems)
            elif name != "$schema":
                cure = did_you_mean(name, self.fields)
                problems.add(place / written, "unknown-field", f'Unknown field "{written}".', cure)
        required = [name for name, field in self.fields.items() if field.required]
        for name in required:
            if name not in read:
                cure = f"Add it. {self.fields[name].help}"
                problems.add(place, "missing-field", f'The field "{name}" is missing.', cure)
        if any(read.get(name) is None for name in required):
            return None
        return {name: item for name, item in read.items() if item is not None}

    def schema(self) -> Schema:
        fields = {k: {**f.shape.schema(), "description": f.help} for k, f in self.fields.items()}
        whole = {
            "type": "object",
            "properties": {"$schema": {"type": "string"}, **fields},
            "required": [name for name, field in self.fields.items() if field.required],
            "additionalProperties": False,
        }
        return {"anyOf": [fields[self.shorthand], whole]} if self.shorthand else whole


@dataclass(frozen=True)
class Text:
    """Words that players read, by language, remembering where they were written."""

    by_language: Mapping[str, str]
    place: Place
    spoilt: bool = False
    """Part of it was refused, and need not be reported as missing too."""


@dataclass(frozen=True)
class InLanguages:
    """Words under each language's tag. Which languages must be there is for the checks to say."""

    def read(self, value: object, place: Place, problems: Problems) -> Text | None:
        if not isinstance(value, dict):
            example = ", ".join(f'"{tag}": "…"' for tag in tags.originals())
            refuse(value, f"{{{example}}}, with the languages that it is in", place, problems)
            return None
        # A blank is reported later as that language missing, which is what the writer left undone.
        filled = {k: v for k, v in value.items() if not isinstance(v, str) or v.strip()}
        before = len(problems)
        by_language = BY_LANGUAGE.read(filled, place, problems) or {}
        return Text(by_language, place, spoilt=len(problems) > before)

    def schema(self) -> Schema:
        return {**BY_LANGUAGE.schema(), "minProperties": 1}


BY_LANGUAGE = MapOf(Tag(), String())


def _report_twice(written: str, place: Place, problems: Problems) -> None:
    message = f'The key "{written}" repeats an earlier one, spelt another way.'
    problems.add(place / written, "duplicate-key", message, "Keep one of the two.")
