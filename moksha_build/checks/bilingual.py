"""Every text is there in every language, and in that language's script."""

from __future__ import annotations

import re
from collections.abc import Iterable

from moksha_build.model import Board, Content, texts_in
from moksha_build.problems import Place, Problems
from moksha_build.reading.decode import SAVE_AS_UTF8
from moksha_build.reading.shapes import LANGUAGES, Text

DEVANAGARI = re.compile("[\u0900-\u097f]")
LATIN = re.compile("[A-Za-z]")
VALUE = re.compile(r"\{(\w+)\}")
# Named values, code and the addresses of links are not words of either language.
NOT_WORDS = re.compile(r"\{\w+\}|`[^`]*`|\]\([^)]*\)")
LOST = re.compile(r"\?\?")
ONE_LANGUAGE = ' For a board in one language, put "languages": ["en"] or ["hi"] in its board.json.'
ONE_LANGUAGE_CARD = ' For a card in one language, put "languages": ["en"] or ["hi"] in it.'


def check_languages(content: Content, problems: Problems) -> None:
    for board in content.boards.values():
        _check_board(board, problems)
    # A project whose games are all in one language needs its own entries only in that one.
    on_page = [content.boards.get(name) for name in content.site.games or content.boards]
    spoken = {code for game in on_page if game for code in game.languages}
    for text in texts_in(content.codex):
        check_text(text, spoken, problems)
    for text in texts_in(content.strings):
        check_text(text, LANGUAGES, problems)
    for text in texts_in(content.site):
        check_text(text, text.by_language or LANGUAGES, problems)
    for text in content.strings.values():
        _check_values(text, problems)


def _check_board(board: Board, problems: Problems) -> None:
    own = [board.title, board.summary, board.about, board.history]
    lent = [] if board.borrows else [board.ladders, board.snakes, board.stages]
    in_book = board.strictness == "book"
    for text in texts_in([own, lent]):
        check_text(text, board.languages, problems, "" if in_book else ONE_LANGUAGE)
    for card in () if board.borrows else board.cards.values():
        hint = ONE_LANGUAGE_CARD if in_book or card.languages else ONE_LANGUAGE
        for text in texts_in(card):
            check_text(text, card.languages or board.languages, problems, hint)
        if card.emoji and LOST.search(card.emoji):
            _report_lost(card.place / "emoji", problems)


def check_text(text: Text, languages: Iterable[str], problems: Problems, hint: str = "") -> None:
    for code in languages:
        if code not in text.by_language and not text.spoilt:
            cure = f'Add "{code}": "…" here.{hint}'
            problems.add(text.place, "missing-language", f"The {LANGUAGES[code]} is missing.", cure)
    if hindi := text.by_language.get("hi"):
        words = NOT_WORDS.sub("", hindi)
        latin = len(LATIN.findall(words))
        if LOST.search(words) and not DEVANAGARI.search(words):
            _report_lost(text.place / "hi", problems)
        # Hindi may quote a Latin name or key, but not be made of them.
        elif latin and latin > 3 * len(DEVANAGARI.findall(words)):
            cure = "Write it in Devanagari, typed with a Unicode keyboard."
            problems.add(
                text.place / "hi", "not-devanagari", "The Hindi is in Latin letters.", cure
            )
    english = NOT_WORDS.sub("", text.by_language.get("en", ""))
    if DEVANAGARI.search(english) and not LATIN.search(english):
        message = "The English is in Devanagari."
        problems.add(text.place / "en", "not-english", message, 'Are "en" and "hi" swapped?')


def _report_lost(place: Place, problems: Problems) -> None:
    message = "These letters were turned into question marks by saving in an older code page."
    problems.add(place, "encoding", message, f"Type them again. {SAVE_AS_UTF8}")


def _check_values(text: Text, problems: Problems) -> None:
    known = set(VALUE.findall(text.by_language.get("en", "")))
    used = set(VALUE.findall(text.by_language.get("hi", "")))
    if known != used and len(text.by_language) == len(LANGUAGES):
        odd = ", ".join(f"{{{name}}}" for name in sorted(known ^ used))
        message = f"Only one of the languages uses {odd}."
        problems.add(text.place, "values", message, "Use the same {names} in both, untranslated.")
