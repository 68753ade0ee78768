"""A game in one language, as rows. The studio's `Draft` is the same."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from moksha_build import alphabets, tags
from moksha_build.problems import UsageError

Row = dict[str, Any]
"""By column, less the square. `wrong` is a list, and `emoji` may stand in for `picture`."""


@dataclass(frozen=True)
class Draft:
    squares: int
    rows: dict[int, Row]
    title: str = ""
    summary: str = ""
    language: str | None = None
    controls: str | None = None
    id: str | None = None
    columns: int | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    photos: dict[str, bytes] = field(default_factory=dict)
    """By the name that a row's `picture` gives."""
    lines: dict[int, int] = field(default_factory=dict)
    """Where each square was written, for messages."""


def language_of(draft: Draft) -> str:
    """The original in whose script it is written."""
    texts = (
        row.get(name, "") for row in draft.rows.values() for name in ("title", "story", "question")
    )
    words = " ".join([draft.title, *texts])
    others, latin = alphabets.LATIN.subn("", words)
    mostly_other = len(alphabets.BEYOND_LATIN.findall(words)) > latin
    script = alphabets.foreign_script(others) if mostly_other else None
    for tag in tags.originals():
        if script == (None if alphabets.is_latin(tag) else alphabets.wanted_script(tag)):
            return tag
    raise UsageError(f"The sheet is in {script}. Name its language with --lang, such as --lang ta.")
