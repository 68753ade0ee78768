"""Every text is there in each language that it must be in, and in that language's script."""

from __future__ import annotations

import re
from collections.abc import Iterable

from moksha_build import alphabets
from moksha_build.model import Board, Content, texts_in
from moksha_build.model.fields import declared
from moksha_build.model.shapes import Text
from moksha_build.parsers.decode import SAVE_AS_UTF8
from moksha_build.problems import Place, Problems
from moksha_build.tags import name_of, nearest, originals

VALUE = re.compile(r"\{(\w+)\}")
# Named values, code and the addresses of links are not words of any language.
NOT_WORDS = re.compile(r"\{\w+\}|`[^`]*`|\]\([^)]*\)")
LOST = re.compile(r"\?\?")
ONE_LANGUAGE = ' For a board in one language, put "languages": ["{}"] in its board.json.'
ONE_LANGUAGE_CARD = ' For a card in one language, put "languages": ["{}"] in it.'


def check_languages(content: Content, problems: Problems) -> None:
    for board in content.boards.values():
        _check_board(board, problems)
        _check_controls(board, content, problems)
    # A project whose games are all in one language needs its own entries only in that one.
    on_page = [content.boards.get(name) for name in content.site.games or content.boards]
    spoken = {code for game in on_page if game for code in _needed(game.languages)}
    for text in texts_in(content.codex):
        # What is built in is in the originals, and any other language falls back on those.
        whole = text.by_language.keys() >= set(originals())
        check_text(text, () if whole else spoken, problems)
    for text in texts_in(content.strings):
        check_text(text, originals(), problems)
    for text in texts_in(content.site):
        check_text(
            text,
            text.by_language or originals(),
            problems,
            mixed=any(g and g.mixed_scripts for g in on_page),
        )
    for text in content.strings.values():
        _check_values(text, problems)


def _needed(languages: tuple[str, ...]) -> list[str]:
    """The first, and any original. The rest are translations, and may be partial."""
    return [tag for tag in languages if tag == languages[0] or tag in originals()]


def _check_controls(board: Board, content: Content, problems: Problems) -> None:
    if board.controls and not nearest(board.controls, content.controls):
        message = f"There are no controls in {name_of(board.controls)}."
        have = ", ".join(sorted(content.controls))
        cure = f'Use one of: {have}. Or write them, with "moksha translate {board.controls}".'
        problems.add(board.place / "controls", "no-controls", message, cure)


def _check_board(board: Board, problems: Problems) -> None:
    # What a game borrows is checked with the lender.
    own = [f.name for f in declared(Board) if not (board.borrows and f.view == "Board")]
    in_book = board.strictness == "book"
    for text in texts_in([*(getattr(board, name) for name in own), board.dilemmas]):
        check_text(
            text,
            _needed(board.languages),
            problems,
            "" if in_book else ONE_LANGUAGE,
            mixed=board.mixed_scripts,
        )
    for card in () if board.borrows else board.cards.values():
        hint = ONE_LANGUAGE_CARD if in_book or card.languages else ONE_LANGUAGE
        # An answer may well be a formula, or a word of another language.
        answers = (card.quiz.answer, *card.quiz.wrong) if card.quiz else ()
        for text in texts_in(card):
            mixed = board.mixed_scripts or text in answers
            check_text(
                text, _needed(card.languages or board.languages), problems, hint, mixed=mixed
            )
        if card.emoji and LOST.search(card.emoji):
            _report_lost(card.place / "emoji", problems)


def check_text(
    text: Text, languages: Iterable[str], problems: Problems, hint: str = "", *, mixed: bool = False
) -> None:
    for code in languages:
        if code not in text.by_language and not text.spoilt:
            cure = f'Add "{code}": "…" here.{hint.format(next(iter(text.by_language), code))}'
            problems.add(text.place, "missing-language", f"The {name_of(code)} is missing.", cure)
    for code, words in text.by_language.items():
        if not mixed or LOST.search(words):
            _check_script(NOT_WORDS.sub("", words), code, text.place / code, problems)


def _check_script(words: str, code: str, place: Place, problems: Problems) -> None:
    if alphabets.is_latin(code):
        if script := alphabets.foreign_script(words):
            message = f"The {name_of(code)} is in {script}."
            problems.add(
                place, f"not-{_word(name_of(code))}", message, "Are the languages swapped?"
            )
    elif LOST.search(words) and not alphabets.BEYOND_LATIN.search(words):
        _report_lost(place, problems)
    # A teacher's own language may well name a square "ORS".
    elif code in originals() and alphabets.is_outnumbered(words, code, 3):
        script = alphabets.wanted_script(code)
        message = f"The {name_of(code)} is in Latin letters."
        cure = f"Write it in {script}, typed with a Unicode keyboard."
        problems.add(place, f"not-{_word(script)}", message, cure)


def _word(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))


def _report_lost(place: Place, problems: Problems) -> None:
    message = "These letters were turned into question marks by saving in an older code page."
    problems.add(place, "encoding", message, f"Type them again. {SAVE_AS_UTF8}")


def _check_values(text: Text, problems: Problems) -> None:
    used = [set(VALUE.findall(words)) for words in text.by_language.values()]
    if odd := {name for names in used for name in names ^ used[0]}:
        message = f"Only one of the languages uses {', '.join(f'{{{n}}}' for n in sorted(odd))}."
        problems.add(text.place, "values", message, "Use the same {names} in each, untranslated.")
