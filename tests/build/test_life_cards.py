"""The built-in book keeps its house style, which the lint leaves to this test."""

import re
from collections import Counter

import pytest

from moksha_build.content.loader import load_content
from moksha_build.model import texts_in
from moksha_build.problems import Problems
from moksha_build.project import Project

SENTENCE_END = re.compile(r"[.?!।][”’]?\s+(?![a-z])")
EITHER_OR = {"en": re.compile(r"\bor\b"), "hi": re.compile(" या ")}
OPEN_QUESTION = re.compile(r"(^|[,:.] )(wh(at|y|o|ose|ere|en|ich)|how)", re.I)
# The words in which each school makes its favourite point. Words are only a proxy for a point.
REFRAINS = {
    "advaita": r"\bone (self|awareness)|brahman",
    "buddhist": r"crav|thirst|cling|longing",
    "charvaka": r"\b(sees?|seen|saw|unseen|(in)?visible|eyes|show us|met|confirm|witness)\b",
    "dvaita": r"depend|\blent|loan|grace|servant|master",
    "jain": r"karma",
    "mimamsa": r"command|injunction|\b(bid|order|rule|duty|told)",
    "nyaya": r"reason|infer",
    "samkhya": r"witness|watch|looks on|spectator|he sees|noticed|was seen|still bird|from nature",
    "vaisheshika": r"qualit",
    "vishishtadvaita": r"\bbody",
    "yoga": r"\bstill|settle",
}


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
            (card.id, "mirror", sentences, 1, 3),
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


def over_half(kinds):
    counted = Counter(kinds)
    return [kind for kind, count in counted.items() if 2 * count > counted.total()]


def said(record, language="en"):
    return " ".join(text.by_language[language] for text in texts_in(record))


@pytest.mark.parametrize("language", ["en", "hi"])
def test_no_shape_of_dispute_or_length_of_mirror_is_on_over_half_the_cards(cards, language):
    def shape(card):
        if EITHER_OR[language].search(said(card.dispute, language)):
            return "either or"
        return "open" if OPEN_QUESTION.search(said(card.dispute)) else "yes or no"

    assert over_half(map(shape, cards)) == []
    assert over_half(len(SENTENCE_END.split(said(c.mirror, language))) for c in cards) == []


@pytest.mark.parametrize("school", REFRAINS)
def test_a_school_neither_harps_on_one_point_nor_keeps_the_last_word(cards, school):
    spoken = [(card, voice) for card in cards for voice in card.voices if voice.school == school]
    harping = [card.id for card, voice in spoken if re.search(REFRAINS[school], said(voice), re.I)]
    last = [card.id for card, voice in spoken if voice is card.voices[-1]]
    assert len(harping) <= len(spoken) / 2
    assert len(last) <= len(spoken) * 0.6


def test_a_third_of_the_cards_have_a_third_voice(cards):
    assert 3 * sum(len(card.voices) > 2 for card in cards) >= len(cards)


def test_nobody_is_on_under_a_quarter_of_the_cards(cards):
    assert 4 * sum(bool(re.search(r"nobody|no one\b", said(c), re.I)) for c in cards) < len(cards)


def test_hindi_is_narrated_in_the_past(content):
    """Outside speech, most sentences of a telling do not end in the present's है or हैं."""

    def in_the_present(telling):
        narration = re.split("[।!?]", re.sub("“[^”]*”", "।", said(telling, "hi")))
        endings = [words[-1] for part in narration if len(words := part.strip(" ,").split()) > 2]
        return 2 * sum(word in ("है", "हैं") for word in endings) > len(endings)

    # The old charts' cards explain a word, and narrate nothing.
    told = [board for board in content.boards.values() if board.look != "chart"]
    cards = [card for board in told for card in board.cards.values()]
    tellings = [(c, t) for c in cards for t in ([c.lead, c.moment], [c.child])]
    assert [card.place.file for card, telling in tellings if in_the_present(telling)] == []


def test_every_quotation_is_given_word_by_word_and_ends_on_its_own_last_word(cards):
    assert [card.id for card in cards if not card.quote.words] == []
    assert [card.id for card in cards if card.quote.words[-1].iast == "iti"] == []


def test_only_aruni_rests_on_a_claim_that_was_not_checked(cards):
    unchecked = re.compile("unchecked|not (checked|opened)|reported(ly| to)")
    assert {card.id for card in cards if unchecked.search(said(card.note))} == {"23", "37"}


def test_every_card_has_a_short_telling_for_a_child(content):
    for card in content.cards():
        for language in ("en", "hi"):
            assert 0 < len(said(card.child, language).split()) <= 40, card.place.file


def test_a_child_is_shown_no_harsh_title(content):
    harsh = re.compile("murder|lust|drunk|blood|death|monster|burning|vulgar", re.I)
    shown = [said(card.gentle_title or card.title) for card in content.cards()]
    assert [title for title in shown if harsh.search(title)] == []


@pytest.mark.parametrize(
    "tale",
    [(1, 59, 50), (9, 10), (12, 24), (14, 8), (33, 34, 53), (69, 52, 62, 46), (77, 58, 78)],
)
def test_a_tale_split_over_squares_can_be_followed_to_its_end(content, tale):
    cards = content.boards["life"].cards
    assert [cards[str(square)].goes_on for square in tale] == [*tale[1:], None]


@pytest.mark.parametrize("name", ["virtues", "victorian"])
def test_on_the_older_boards_a_tale_goes_on_where_its_ladder_or_snake_leads(content, name):
    board = content.boards[name]
    onward = {int(card.id): card.goes_on for card in board.cards.values() if card.goes_on}
    assert onward == {link.start: link.to for link in (*board.ladders, *board.snakes)}
