"""YAML files: their values, the line of any field, and syntax errors in a writer's words.

Every scalar stays a string, so `no` and `036` mean what they say; the shapes convert them.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

import yaml

from moksha_build.model.shapes import UNPRINTABLE
from moksha_build.parsers.decode import line_of, read_text
from moksha_build.parsers.jsonfile import MAX_NESTING, Document
from moksha_build.problems import Key, Place, Problems
from moksha_build.project import SourceFile
from moksha_build.tags import is_tag

MAX_ALIASED_VALUES = 10_000
LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
TOO_DEEP = (
    f"Values are nested past the limit of {MAX_NESTING} levels.",
    "Look for brackets that were never closed.",
)
LINE_END = re.compile("[\n\x85\u2028\u2029]")
QUOTE_IT = 'Put text that holds a colon, a comma, a # or a bracket in straight quotes "…".'


def read_yaml(file: SourceFile, problems: Problems) -> Document | None:
    text = read_text(file, problems)
    if text is None:
        return None
    try:
        value = _Builder(file.name, text, problems).document()
    except _RefusedError as refusal:
        problems.add(Place.at_line(file.name, refusal.line), *refusal.args)
        return None
    except yaml.YAMLError as error:
        # Newer libyaml looks ahead, and may meet its own limit on nesting before ours.
        code = "limit" if "nesting depth" in str(error) else "syntax"
        line, message, cure = _explain(text, error)
        problems.add(Place.at_line(file.name, line), code, message, cure)
        return None
    root = cache(lambda: yaml.compose(text, LOADER))
    return Document(value, Place(file.name, find_line=lambda path: _find_line(root(), path)))


class _RefusedError(Exception):
    def __init__(self, event: Any, code: str, message: str, cure: str) -> None:
        super().__init__(code, message, cure)
        self.line: int = event.start_mark.line + 1


class _Builder:
    """Builds values from parser events, since a composer recurses before any limit applies."""

    def __init__(self, name: str, text: str, problems: Problems) -> None:
        self._name = name
        self._problems = problems
        self._text = text
        self._next = LOADER(text).get_event
        self._anchors: dict[str, object] = {}
        self._names: set[str] = set()
        self._aliased = 0

    def document(self) -> object:
        start = self._next()
        if type(self._next()) is yaml.StreamEndEvent:
            cure = "Write its content, or delete it."
            raise _RefusedError(start, "syntax", "The file is empty.", cure)
        value = self._value(self._next(), 0)
        self._next()
        if type(after := self._next()) is not yaml.StreamEndEvent:
            message = "A second document starts here."
            raise _RefusedError(after, "syntax", message, "Remove the line ---.")
        return value

    def _value(self, event: Any, depth: int) -> object:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag:
            message = "A value that starts with ! is a YAML tag, and tags are not read."
            raise _RefusedError(event, "syntax", message, "Remove it, or put the value in quotes.")
        if event.anchor:
            if event.anchor in self._names:
                message = f"The anchor &{event.anchor} is used twice."
                raise _RefusedError(event, "syntax", message, "Rename one of them.")
            self._names.add(event.anchor)
        value: object
        if kind is yaml.ScalarEvent:
            value = event.value
        elif depth >= MAX_NESTING:
            raise _RefusedError(event, "limit", *TOO_DEEP)
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth + 1)
        else:
            value = self._sequence(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _sequence(self, depth: int) -> list[object]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, object]:
        items: dict[str, object] = {}
        first: dict[str, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._value(event, depth)
            if not isinstance(key, str):
                message = "A list or an object stands where a field's name should."
                raise _RefusedError(event, "syntax", message, "Check the brackets and colons.")
            items[key] = self._value(value := self._next(), depth)
            if is_tag(key) or not items[key]:
                self._refuse_if_cut(event, value)
            if (earlier := first.setdefault(key, event)) is not event:
                message = f'The key "{key}" is already used on line {earlier.start_mark.line + 1}.'
                place = Place.at_line(self._name, event.start_mark.line + 1)
                cure = "Keep one of the two, or rename this one."
                self._problems.add(place, "duplicate-key", message, cure)
        return items

    def _refuse_if_cut(self, key: Any, value: Any) -> None:
        """In "class #5" YAML sees a comment, as it does on an indented line that runs on."""
        if type(value) is not yaml.ScalarEvent or value.style or "#" not in self._text:
            return
        end: Any = value.end_mark
        line, after = [*LINE_END.split(self._text), "", ""][end.line : end.line + 2]
        runs_on = after.startswith(" " * (key.start_mark.column + 1))
        rest = line[end.column :].strip() or (after.strip() if runs_on else "")
        set_apart = re.match(" {2,}# ", line[end.column :])
        if rest.startswith("#") and not set_apart:
            message = f'"{rest[:30]}" would be left out, since # begins a comment.'
            cure = 'Put the whole value in straight quotes "…", with any comment after them.'
            raise _RefusedError(value, "syntax", message, cure)

    def _alias(self, event: Any, depth: int) -> object:
        if event.anchor not in self._anchors:
            message = f"The alias *{event.anchor} names nothing that was finished above it."
            cure = f"Mark an earlier value with &{event.anchor}, or put this text in quotes."
            raise _RefusedError(event, "syntax", message, cure)
        waiting = [(self._anchors[event.anchor], depth)]
        while waiting:
            value, level = waiting.pop()
            self._aliased += 1
            if self._aliased > MAX_ALIASED_VALUES:
                message = f"Aliases repeat more than the limit of {MAX_ALIASED_VALUES:,} values."
                raise _RefusedError(event, "limit", message, "Use fewer aliases.")
            if isinstance(value, dict | list):
                if level >= MAX_NESTING:
                    raise _RefusedError(event, "limit", *TOO_DEEP)
                inner = value.values() if isinstance(value, dict) else value
                waiting += [(item, level + 1) for item in inner]
        return self._anchors[event.anchor]


def _find_line(node: Any, path: tuple[Key, ...]) -> int:
    line: int = node.start_mark.line
    for step in path:
        if isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
            node = node.value[step]
            line = node.start_mark.line
            continue
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        found = [pair for pair in pairs if pair[0].value == step]
        if not found:
            break
        key, node = found[-1]
        line = key.start_mark.line
    return line + 1


def _explain(text: str, error: yaml.YAMLError) -> tuple[int, str, str]:
    """The line of the slip, what it is and its cure."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        hidden = UNPRINTABLE.search(text)
        line = line_of(text, hidden.start()) if hidden else 1
        return line, "There is a hidden control character here.", "Type the line again."
    lines = text.split("\n")
    at = min(error.problem_mark.line, len(lines) - 1)
    context = error.context or ""
    opened = error.context_mark.line if error.context_mark else at
    if lines[at].lstrip(" ").startswith("\t"):
        return at + 1, "This line is indented with a tab.", "Indent it with spaces."
    if lines[at].startswith("```"):
        return at + 1, "This ``` was pasted in with the text.", "Remove the line."
    for near in range(max(at - 1, 0), at + 1):
        if re.search("^ *\u00a0|[:-]\u00a0", lines[near]):
            return near + 1, "There is a no-break space in this line.", "Type an ordinary space."
    if "quoted scalar" in context and "escape" not in str(error.problem):
        return opened + 1, "This text is not closed.", "End it with the quote that opens it."
    if "nesting depth" in str(error.problem):
        return at + 1, *TOO_DEEP
    if "flow" in context:
        message = "A bracket opened here is not closed, or a comma is missing inside it."
        return opened + 1, message, f"Check the brackets and commas. {QUOTE_IT}"
    cure = f"Check the indentation. {QUOTE_IT}"
    return at + 1, f"This is not valid YAML ({error.problem}).", cure
