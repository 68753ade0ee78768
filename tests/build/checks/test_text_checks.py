"""Languages, references and the rules of a book, each against one slip in a two-card book."""

import json

import pytest

BOARD, CARD = "content/boards/mine/board.json", "content/boards/mine/squares/002.json"


def text(en="Words", hi="शब्द"):
    return {"en": en, "hi": hi}


def voices(*schools):
    return [{"school": school, "text": text()} for school in schools]


def quote(*words):
    glossed = [{"iast": word, "gloss": text()} for word in words]
    return {"quote": {"iast": "tat tvam asi", "gloss": text(), "words": glossed}}


WHOLE = {
    **{name: text() for name in ("title", "moment", "mirror", "dispute", "note", "child")},
    "question": text(),
    "emoji": "🐇",
    "lead": text("Gargi asks one more question.", "गार्गी पूछती हैं।"),
    "voices": voices("jain", "yoga"),
    "quote": {"iast": "kasmin nu khalv ākāśa otaś ca", "gloss": text()},
    "sources": [{"work": "katha", "locator": "1.1"}],
    "people": ["gargi"],
}
NAMES = {
    "people/gargi": text("Gargi", "गार्गी"),
    "schools/jain": text("Jain", "जैन"),
    "schools/yoga": text("Yoga", "योग"),
    "sources/katha": text("Katha", "कठ"),
}
BOOK = {
    BOARD: {"squares": 2, "strictness": "book"},
    "content/boards/mine/squares/001.json": WHOLE | {"lead": text("Gargi waits.", "गार्गी रुकीं।")},
    CARD: WHOLE,
    **{
        f"content/codex/{path}.json": {"name": name, "text": text()} for path, name in NAMES.items()
    },
}


def with_card(changes):
    """The book, its second card written a field to a line with the changes first."""
    fields = {name: value for name, value in (changes | WHOLE | changes).items() if value}
    lines = [json.dumps({name: value})[1:-1] for name, value in fields.items()]
    return BOOK | {CARD: "{\n" + ",\n".join(lines) + "\n}"}


def test_a_whole_book_passes(check):
    assert check(BOOK).said == []


@pytest.mark.parametrize(
    ("changes", "start", "cure"),
    [
        ({"title": {"en": "A"}}, "2: title: The Hindi is missing.", 'Add "hi": "…"'),
        ({"title": text(hi=" ")}, "2: title: The Hindi is missing.", '"languages": ["en"]'),
        ({"title": {"hi": "अ"}}, "2: title: The English is missing.", 'Add "en": "…"'),
        ({"title": text(hi=None)}, "2: title.hi: Found null", "text in quotes"),
        ({"title": text(hi="meethe bol")}, "2: title.hi: The Hindi is in Latin", "Devanagari"),
        ({"title": text(en="शब्द")}, "2: title.en: The English is in Devanagari.", "swapped?"),
        ({"people": ["gargee"]}, '2: people[0]: "gargee" is not among', 'mean "gargi"?'),
        ({"people": ["garga"]}, '2: people[0]: "garga" is not among', "codex/people/garga.json"),
        ({"people": "gargi"}, '2: people: Found "gargi"', 'even of one: ["gargi"]'),
        ({"people": ["yoga"]}, '2: people[0]: "yoga" is not among', "codex/people/yoga.json"),
        ({"voices": voices("jain", "yog")}, '2: voices[1].school: "yog"', 'mean "yoga"?'),
        ({"sources": [{"work": "kata", "locator": "1"}]}, "2: sources[0].work:", 'mean "katha"?'),
        ({"voices": voices("jain")}, "2: voices: A card needs at least two", "Add a school"),
        ({"voices": voices("jain", "jain")}, "2: voices: A card needs", "Add a school"),
        ({"mirror": None}, '1: The field "mirror" is missing.', '"strictness": "titles"'),
        ({"lead": text("She asks.", "गार्गी")}, "2: lead.en: The English lead names no", "aliases"),
        ({"lead": text("Gargi", "वे योगी हैं।")}, "2: lead.hi: The Hindi lead names no", "aliases"),
        ({"quote": {"iast": "moksha", "gloss": text()}}, '2: quote.iast: "sh"', "Write ś or ṣ."),
        ({"quote": {"iast": "ahaṁ", "gloss": text()}}, '2: quote.iast: "ṁ"', "Write ṃ."),
        ({"quote": {"iast": "अहम्", "gloss": text()}}, '2: quote.iast: "अ"', "Use a ā"),
        (quote("tat", "asi"), '2: quote.words[1].iast: "asi" is not the next', '"tvamasi"'),
        (quote("tat", "tvam"), "2: quote.words: The words stop before", 'at "asi"'),
    ],
)
def test_a_slip_on_a_card_is_reported_once_with_a_cure(check, changes, start, cure):
    [said] = check(with_card(changes)).said
    assert said.startswith(f"{CARD}:{start}")
    assert cure in said


def test_a_sentence_may_not_be_on_two_cards(check):
    first = "content/boards/mine/squares/001.json"
    echo = BOOK[first] | {"note": text("So. Gargi asks one more question. Yes.")}
    assert check(with_card({"lead": WHOLE["lead"]}) | {first: echo}).said == [
        f'{CARD}:2: lead.en: "Gargi asks one more question." is also in {first} (note). '
        "Say it afresh on one of the cards. [repeat]"
    ]


def test_a_book_needs_a_card_for_every_square_and_the_fall(check):
    board = {"squares": 3, "strictness": "book", "rules": {"top": ["fall"]}}
    assert check(BOOK | {BOARD: board}).said == [
        f"{BOARD}:3: strictness: {what} has no card. "
        f"Add content/boards/mine/squares/{name}.json. [missing-card]"
        for what, name in (("Square 3", "003"), ("The fall", "fall"))
    ]


def test_a_card_may_opt_out_of_its_book_and_its_languages(check):
    card = {"strictness": "titles", "languages": ["hi"], "title": {"hi": "कौआ"}}
    assert check(BOOK | {CARD: card}).said == []


def test_a_one_language_project_needs_that_language_alone(check):
    hindi = {"hi": "माली"}
    files = {
        BOARD: {"squares": 9, "languages": ["hi"], "title": hindi},
        CARD: {"title": hindi, "people": ["mali"]},
        "content/codex/people/mali.json": {"name": hindi, "text": hindi},
        "content/site.json": {"title": hindi},
    }
    assert check(files).said == []
    in_both = check({BOARD: {"squares": 9}}).said
    assert [said.split(": ")[1] for said in in_both] == ["title", "name", "text"]
    assert '"languages": ["hi"] in its board.json' in in_both[0]


def test_a_message_uses_the_same_values_in_both_languages(check):
    [said] = check({"content/strings/log.json": {"won": text("{name} won", "{naam} की जीत")}}).said
    assert said.startswith("content/strings/log.json:2: won: Only one of the languages uses {naam}")


def test_the_page_can_hold_only_games_that_exist(check):
    assert check({BOARD: {"squares": 9}, "content/site.json": {"games": ["mien"]}}).said == [
        'content/site.json:3: games[0]: There is no game "mien". Did you mean "mine"? [reference]'
    ]


def test_a_file_that_failed_to_load_is_not_reported_again_as_missing(check):
    said = check(BOOK | {"content/codex/people/gargi.json": "{", CARD: "{"}).said
    assert [line.rpartition(" ")[2] for line in said] == ["[syntax]", "[syntax]"]


def test_the_lint_names_an_entry_that_no_card_uses(quick, moksha, project):
    used, unused = text("words", "क"), text("samidha", "समिधा")
    words = {
        f"content/codex/words/{name['en']}.json": {"name": name, "text": text()}
        for name in (used, unused)
    }
    assert moksha("lint", "--project", project(BOOK | words)).err.splitlines() == [
        "content/codex/words/samidha.json:1: No card uses this Codex entry. "
        'Remove it, or list the form that the cards use in "aliases". [unused]',
        "1 problem. Nothing was written.",
    ]
