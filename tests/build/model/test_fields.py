"""One declaration gives a field's check, schema, record, payload and JSDoc."""

import subprocess
import sys
from dataclasses import dataclass
from typing import Annotated

import pytest
from jsonschema import Draft7Validator

from moksha_build.content.mentions import entries_by_card
from moksha_build.emit import payload, typedefs
from moksha_build.model.fields import About, make, record_shape
from moksha_build.model.shapes import ListOf, Number
from moksha_build.problems import Place, Problems

PLACE = Place("rules.json")
CARD = "content/boards/mine/squares/001.json"


@dataclass(frozen=True)
class Spinner:
    faces: Annotated[tuple[int, ...], About("What it shows.", ListOf(Number(0, 9), 1))]


@dataclass(frozen=True)
class Made:
    own_spinner: Annotated[Spinner | None, About("In place of the die.")] = None
    most_spins: Annotated[int, About("In one turn.", Number(1, 5))] = 3


def read(written):
    problems = Problems()
    return record_shape(Made).read(written, PLACE, problems), [str(p) for p in problems]


def test_a_nested_field_is_read_into_its_record_beside_the_defaults():
    fields, said = read({"own-spinner": {"faces": [1, "२", 2]}})
    assert said == []
    assert make(Made, fields, PLACE) == Made(Spinner((1, 2, 2)), 3)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ({"own-spinner": {}}, 'own-spinner: The field "faces" is missing. Add it. What it shows.'),
        ({"most-spins": 6}, "most-spins: Found 6, which does not fit."),
        ({"mostSpins": 2}, 'Did you mean "most-spins"?'),
    ],
)
def test_the_check_and_the_schema_refuse_alike(written, said):
    assert said in read(written)[1][0]
    assert not Draft7Validator(record_shape(Made).schema()).is_valid(written)


def test_the_committed_typedefs_are_fresh(root):
    committed = (root / typedefs.FILE).read_text(encoding="utf-8")
    assert committed == typedefs.typedefs(), f"Run: {typedefs.REGENERATE}"


def book_with(word):
    quote = {"iast": "tat", "gloss": {"en": "*You* are that."}, "words": [word]}
    return {
        "content/boards/mine/board.json": {"squares": 9, "languages": ["en"]},
        CARD: {"quote": quote, "sources": [{"work": "chandogya", "locator": "6.8.7"}]},
        "content/codex/sources/chandogya.json": {
            "name": {"en": "Chandogya"},
            "text": {"en": "An Upanishad."},
            "date": {"en": "before 500 BCE"},
            "edition": {"en": "An *e-text*."},
        },
    }


def test_words_date_and_edition_reach_the_page_as_typed(check):
    word = {"iast": "tat", "gloss": {"en": "*that*"}}
    checked = check(book_with(word))
    assert checked.said == []
    book = payload.book(checked.content, {}, entries_by_card(checked.content))
    quote, entry = book["cards"]["mine"]["1"]["quote"], book["codex"]["chandogya"]
    assert (quote["gloss"], quote["words"]) == ({"en": "*You* are that."}, [word])
    assert entry["date"] == {"en": "before 500 BCE"}
    assert entry["edition"] == {"en": "An *e-text*."}


def test_a_word_of_a_quotation_is_checked_like_the_rest(check):
    said = "\n".join(check(book_with({"iast": "twam", "gloss": {"hi": "तू"}})).said)
    assert 'quote.words[0].iast: "w" is not well-formed IAST here. Write v.' in said
    assert "quote.words[0].gloss: The English is missing." in said


def test_the_model_imports_no_parser():
    code = "import sys, moksha_build.model; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    stages = {name.split(".")[1] for name in loaded if name.startswith("moksha_build.")}
    assert stages == {"model", "problems", "project", "tags"}
    assert not {"yaml", "lxml"} & set(loaded)
