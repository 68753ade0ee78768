"""What a board that is also a book must hold: whole cards, two schools, nothing said twice."""

from __future__ import annotations

import re

from moksha_build.content.mentions import Names
from moksha_build.model import FALL, Board, Card, Content, texts_in
from moksha_build.problems import Place, Problems
from moksha_build.tags import name_of, originals

WHOLE_CARD = (
    *("emoji", "title", "lead", "moment", "mirror", "dispute"),
    *("quote", "sources", "note", "child", "question"),
)
SENTENCE_END = re.compile(r"(?<=[.?!।])[”’\"')]*\s+")
# Shorter sentences, such as "He said no.", may fairly come twice.
FEWEST_REPEATED_WORDS = 5


def check_book(board: Board, content: Content, problems: Problems) -> None:
    if board.borrows:
        return
    if board.strictness == "book":
        _check_every_square(board, content, problems)
    cards = [c for c in board.cards.values() if (c.strictness or board.strictness) == "book"]
    if not cards:
        return
    names = Names(entry for entry in content.codex.values() if entry.kind != "words")
    for card in cards:
        # A field that failed to load has been reported already, and is not missing as well.
        if f"boards/{board.id}/{card.id}" not in content.unread:
            _check_whole(card, problems)
        if not any(name.startswith("codex/") for name in content.unread):
            _check_lead(card, names, problems)
    _check_repeats(cards, problems)


def _check_every_square(board: Board, content: Content, problems: Problems) -> None:
    wanted = [*map(str, range(1, board.squares + 1)), *[FALL] * ("fall" in board.rules.tops)]
    for name in wanted:
        if name not in board.cards and f"boards/{board.id}/{name}" not in content.unread:
            message = "The fall has no card." if name == FALL else f"Square {name} has no card."
            cure = f"Add content/boards/{board.id}/squares/{name.zfill(3)}.json."
            problems.add(board.place / "strictness", "missing-card", message, cure)


def _check_whole(card: Card, problems: Problems) -> None:
    for name in WHOLE_CARD:
        if not getattr(card, name):
            cure = 'Add it, or for a shorter card of your own put "strictness": "titles" in it.'
            problems.add(card.place, "missing-field", f'The field "{name}" is missing.', cure)
    schools = [voice.school for voice in card.voices]
    if len(set(schools)) < max(2, len(schools)):
        message = "A card needs at least two voices, each from a different school."
        problems.add(card.place / "voices", "voices", message, "Add a school that would disagree.")


def _check_lead(card: Card, names: Names, problems: Problems) -> None:
    for language, lead in card.lead.by_language.items() if card.lead else ():
        if language in originals() and not names.within(lead, language):
            message = f"The {name_of(language)} lead names no person, school or text of the Codex."
            cure = 'Name one, or add the form used here to that entry\'s "aliases".'
            problems.add(card.place / "lead" / language, "lead", message, cure)


def _check_repeats(cards: list[Card], problems: Problems) -> None:
    first: dict[str, Place] = {}
    for card in cards:
        prose = [card.lead, card.moment, card.mirror, card.voices, card.note, card.child]
        for text in texts_in([*prose, card.dispute, card.question]):
            for language, words in text.by_language.items():
                for sentence in SENTENCE_END.split(words):
                    if sentence.count(" ") + 1 < FEWEST_REPEATED_WORDS:
                        continue
                    other = first.setdefault(sentence.lower().strip("“”‘’\"'"), text.place)
                    if other.file != card.place.file:
                        message = f'"{sentence[:60]}" is also in {other.file} ({other.dotted}).'
                        place = text.place / language
                        problems.add(place, "repeat", message, "Say it afresh on one of the cards.")
