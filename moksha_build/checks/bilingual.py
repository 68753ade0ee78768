"""Every text is there in every language, and in that language's script."""

from __future__ import annotations

import re
from collections.abc import Iterable

from moksha_build.model import Content, texts_in
from moksha_build.problems import Problems
from moksha_build.reading.shapes import LANGUAGES, Text

DEVANAGARI = re.compile("[\u0900-\u097f]")
LATIN = re.compile("[A-Za-z]")
VALUE = re.compile(r"\{(\w+)\}")
# Named values, code and the addresses of links are not words of either language.
NOT_WORDS = re.compile(r"\{\w+\}|`[^`]*`|\]\([^)]*\)")


def check_languages(content: Content, problems: Problems) -> None:
    for board in content.boards.values():
        own = [getattr(board, name) for name in ("title", "summary", "about", "history")]
        hint = ' For a board in one language, put "languages": ["en"] or ["hi"] in its board.json.'
        for text in texts_in(own if board.borrows else board):
            check_text(text, board.languages, problems, hint if board.strictness != "book" else "")
    for text in texts_in([content.codex, content.strings]):
        check_text(text, LANGUAGES, problems)
    for text in texts_in(content.site):
        check_text(text, text.by_language or LANGUAGES, problems)
    for text in content.strings.values():
        _check_values(text, problems)


def check_text(text: Text, languages: Iterable[str], problems: Problems, hint: str = "") -> None:
    for code in languages:
        if code not in text.by_language:
            cure = f'Add "{code}": "…" here.{hint}'
            problems.add(text.place, "missing-language", f"The {LANGUAGES[code]} is missing.", cure)
    if hindi := text.by_language.get("hi"):
        words = NOT_WORDS.sub("", hindi)
        latin = len(LATIN.findall(words))
        # Hindi may quote a Latin name or key, but not be made of them.
        if latin and latin > 3 * len(DEVANAGARI.findall(words)):
            cure = "Write it in Devanagari, typed with a Unicode keyboard."
            problems.add(
                text.place / "hi", "not-devanagari", "The Hindi is in Latin letters.", cure
            )
    english = NOT_WORDS.sub("", text.by_language.get("en", ""))
    if DEVANAGARI.search(english) and not LATIN.search(english):
        message = "The English is in Devanagari."
        problems.add(text.place / "en", "not-english", message, 'Are "en" and "hi" swapped?')


def _check_values(text: Text, problems: Problems) -> None:
    known = set(VALUE.findall(text.by_language.get("en", "")))
    used = set(VALUE.findall(text.by_language.get("hi", "")))
    if known != used and len(text.by_language) == len(LANGUAGES):
        odd = ", ".join(f"{{{name}}}" for name in sorted(known ^ used))
        message = f"Only one of the languages uses {odd}."
        problems.add(text.place, "values", message, "Use the same {names} in both, untranslated.")
