"""The built-in book keeps its house style, which the lint leaves to this test."""

import re
from collections import Counter

import pytest

from moksha_build.load.content import load_content
from moksha_build.problems import Problems
from moksha_build.project import Project

SENTENCE_END = re.compile(r"[.?!।][”’]?\s+(?![a-z])")


@pytest.fixture(scope="module")
def content(root):
    problems = Problems()
    loaded = load_content(Project(root, problems), problems)
    problems.raise_if_any()
    return loaded


@pytest.fixture(scope="module")
def cards(content):
    return list(content.boards["life"].cards.values())


def test_all_111_cards_are_held_to_the_rules_of_a_book(content, cards):
    life = content.boards["life"]
    assert (len(cards), life.strictness, life.languages) == (111, "book", ("en", "hi"))
    assert [card.place.file for card in content.cards() if card.strictness or card.languages] == []


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_card_keeps_its_lengths(cards, language):
    def words(text):
        return len(text.by_language[language].split())

    lengths = []
    for card in cards:
        sentences = len(SENTENCE_END.split(card.mirror.by_language[language]))
        lengths += [
            (card.id, "moment", words(card.moment), 60, 110),
            (card.id, "mirror", sentences, 1, 2),
            (card.id, "child", words(card.child), 1, 40),
            *((card.id, voice.school, words(voice.text), 25, 55) for voice in card.voices),
        ]
    assert [row for row in lengths if not row[3] <= row[2] <= row[4]] == []


@pytest.mark.parametrize("language", ["en", "hi"])
def test_no_two_cards_share_a_title(cards, language):
    titles = Counter(card.title.by_language[language].lower() for card in cards)
    assert [title for title, count in titles.items() if count > 1] == []


def test_each_of_the_eleven_schools_speaks_at_least_ten_times(content, cards):
    spoken = Counter(voice.school for card in cards for voice in card.voices)
    schools = [entry.id for entry in content.codex.values() if entry.kind == "schools"]
    assert len(schools) == 11
    assert [school for school in schools if spoken[school] < 10] == []
