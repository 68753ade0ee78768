"""What is wrong with a project: where, what, and the likely cure."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

Key = str | int
LineFinder = Callable[[tuple[Key, ...]], int]
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Place:
    """A file and a field in it. Its line is worked out only if a problem is reported there."""

    file: str
    path: tuple[Key, ...] = ()
    find_line: LineFinder = field(default=lambda _: 1, compare=False, repr=False)

    @staticmethod
    def at_line(file: str, line: int) -> Place:
        return Place(file, find_line=lambda _: line)

    def __truediv__(self, key: Key) -> Place:
        return Place(self.file, (*self.path, key), self.find_line)

    @property
    def dotted(self) -> str:
        """The field as a writer would name it, such as `voices[1].text.hi`."""
        steps = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.path)
        return "".join(steps).removeprefix(".")


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    field: str
    code: str
    message: str
    cure: str

    def __str__(self) -> str:
        where = f"{self.field}: " if self.field else ""
        return f"{self.file}:{self.line}: {where}{self.message} {self.cure} [{self.code}]"


class Problems:
    """Collects every problem of one run, so that a writer can mend them all at once."""

    def __init__(self) -> None:
        self._found: set[Problem] = set()

    def add(self, place: Place, code: str, message: str, cure: str) -> None:
        line = place.find_line(place.path)
        file, field, message, cure = map(_printable, (place.file, place.dotted, message, cure))
        self._found.add(Problem(file, line, field, code, message, cure))

    def extend(self, others: Problems) -> None:
        self._found |= others._found

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)

    def raise_if_any(self) -> None:
        if self._found:
            raise ProjectError(list(self))


class ProjectError(Exception):
    """The project has problems, and nothing was written."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class CommandError(Exception):
    """A command cannot go on, for a reason outside the content. The message gives the cure."""


class UsageError(CommandError):
    """The command line asks for something that does not exist or does not apply."""


def print_problems(problems: Sequence[Problem]) -> None:
    coloured = sys.stderr.isatty() and not os.environ.get("NO_COLOR") and os.name != "nt"
    for problem in problems:
        where, _, rest = str(problem).partition(": ")
        print(f"\x1b[1;31m{where}\x1b[0m: {rest}" if coloured else problem, file=sys.stderr)
    count = f"{len(problems)} problem{'s' * (len(problems) != 1)}"
    print(f"{count}. Nothing was written.", file=sys.stderr)


def _printable(text: str) -> str:
    """A writer's words are quoted in problems, and must not break a line or steer a terminal."""
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A cure for a mistyped name: the nearest choice, else `otherwise`, else the choices."""
    known = sorted(choices)
    if close := get_close_matches(word, known, n=1):
        return f'Did you mean "{close[0]}"?'
    if otherwise:
        return otherwise
    more = ", …" if len(known) > 20 else "."
    return f"Use one of: {', '.join(known[:20])}{more}" if known else "Remove it."
