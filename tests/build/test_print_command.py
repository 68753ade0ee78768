"""The `print` command: naming a game, refusing what cannot be printed, and writing the PDF."""

import json

import pytest
from pypdfium2 import PdfDocument

BOARD = {"squares": 30, "ladders": {"4": 14}, "snakes": {"17": 7}}


def text_of(pdf):
    """Without spaces, which a reader of PDFs can only guess from the gaps."""
    with PdfDocument(pdf) as pages:
        text = "".join(page.get_textpage().get_text_bounded() for page in pages)
    return "".join(text.split())


def test_a_board_file_prints_under_its_own_name_and_the_same_each_time(
    moksha, project, quick, tmp_path
):
    file, out = tmp_path / "class six.json", tmp_path / "new" / "set.pdf"
    file.write_text(json.dumps(BOARD))
    words = ("print", file, "--out", out, "--paper", "letter", "--project", project({}))
    ran = moksha(*words)
    assert (ran.status, ran.err) == (0, "")
    assert "(7 pages" in ran.out
    first = out.read_bytes()
    assert first.count(b"/MediaBox [0 0 612 792]") == 7
    assert "classsix" in text_of(out)
    assert tmp_path.name not in text_of(out)
    assert moksha(*words).status == 0
    assert out.read_bytes() == first


def test_a_projects_own_board_file_prints_its_cards_in_its_language(moksha, project, tmp_path):
    folder = project(
        {
            "content/site.json": {"games": ["life"]},
            "content/boards/bagh/board.json": {**BOARD, "languages": ["hi"]},
            "content/boards/bagh/squares/12.json": {"title": {"hi": "आम"}, "emoji": "🥭"},
        }
    )
    file, out = folder / "content/boards/bagh/board.json", tmp_path / "cards.pdf"
    ran = moksha("print", file, "--cards", "--out", out, "--project", folder)
    assert (ran.status, ran.err) == (0, "")
    assert "(2 pages" in ran.out
    assert "१२" in text_of(out)
    assert "आम" in text_of(out)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--out", "set.png"], 2, "ends in .pdf"),
        (["virtue"], 2, '"virtues"'),
        (["--cards", "--one-page"], 2, "cannot go with"),
        (["virtues", "--top", "bounce"], 2, "does not apply"),
        (["bare.json", "--cards"], 2, "has no cards"),
        (["mine", "--child"], 2, "Use --cards alone"),
        (["upward.json"], 1, "upward.json"),
    ],
)
def test_what_cannot_be_printed_is_refused(moksha, project, monkeypatch, words, status, said):
    mine = {"mine/board.json": BOARD, "mine/squares/3.json": {"title": {"en": "A", "hi": "क"}}}
    files = {"bare.json": BOARD, "upward.json": {**BOARD, "snakes": {"7": 17}}}
    folder = project(files | {f"content/boards/{name}": data for name, data in mine.items()})
    monkeypatch.chdir(folder)
    (folder / "set.pdf").write_text("the last good one")
    ran = moksha("print", "--out", "set.pdf", *words)
    assert ran.status == status
    assert said in ran.err
    assert (folder / "set.pdf").read_text() == "the last good one"
