"""The Vaishnava and Jain charts: their lengths, their layout and their cards."""

import json
import re

import pytest

SIDE_SQUARES = {1, 56, 66}


@pytest.fixture
def boards(own_sources):
    return own_sources.content.boards


@pytest.mark.parametrize(
    ("words", "mean", "within"),
    [
        ("vaishnava", 29.8489, 5e-5),
        ("jain", 122.8864, 5e-5),
        ("vaishnava --top round", 50.78, 5e-3),
        ("vaishnava --top carry", 30.09, 5e-3),
        ("vaishnava --top exact", 46.04, 5e-3),
        ("vaishnava-six", 30.22, 5e-3),
        ("vaishnava-die", 33.78, 5e-3),
        ("jain-short", 93.94, 5e-3),
    ],
)
def test_each_game_is_as_long_as_was_worked_out_apart_from_the_solver(moksha, words, mean, within):
    done = moksha("odds", *words.split(), "--json")
    assert done.status == 0, done.err
    odds = json.loads(done.out)
    assert odds["mean"] == pytest.approx(mean, abs=within)
    if spread := {"vaishnava": (22, 78), "jain": (94, 316)}.get(words):
        assert (odds["median"], odds["p95"]) == spread


def test_the_jain_squares_wind_through_a_grid_of_nine_by_nine(boards):
    cells = boards["jain"].cells
    grid = {cells[square] for square in range(1, 85) if square not in SIDE_SQUARES}
    assert grid == {(column, row) for column in range(1, 10) for row in range(4, 13)}
    apart = [
        square
        for square in range(1, 84)
        if sum(abs(a - b) for a, b in zip(cells[square], cells[square + 1], strict=True)) > 1
    ]
    assert apart == [56, 66], "only the way back from a side square is a diagonal"


def test_nine_footprints_climb_the_middle_and_every_ladder_waits_for_a_one(boards):
    jain = boards["jain"]
    prints = [link for link in jain.ladders if link.look == "footprints"]
    assert [jain.cells[link.start] for link in prints] == [(5, row) for row in range(12, 3, -1)]
    assert [jain.cells[link.to] for link in prints] == [(5, row) for row in range(11, 2, -1)]
    assert {link.on for link in jain.ladders} == {1}
    assert (len(jain.ladders) - len(prints), len(jain.snakes)) == (6, 9)


@pytest.mark.parametrize("name", ["vaishnava", "jain"])
def test_every_square_has_a_short_card_and_every_link_its_reason(boards, name):
    board = boards[name]
    assert set(board.cards) == {str(square) for square in range(1, board.squares + 1)}
    for card in board.cards.values():
        assert card.roman, card.id
        for text in card.moment.by_language.values():
            assert 12 <= len(text.split()) <= 50, card.id
    for link in board.links:
        told = board.cards[str(link.start)].moment.by_language
        assert re.search("ladder|snake|footprints", told["en"]), link.start
        assert re.search("सीढ़|साँप|पदचिह्न", told["hi"]), link.start


@pytest.mark.parametrize(
    ("board", "card", "complaint"),
    [
        ({"variant": True}, {}, "A variant needs a game to vary."),
        ({"crown": "crescent"}, {}, "Only a chart has a crown."),
        ({"rules": {"top": ["carry"]}}, {}, "a snake on 20, and there is none"),
        ({"rules": {"die": {"faces": [1, 2], "look": "stick"}}}, {}, "A stick die has 4 faces"),
        ({}, {"see": ["lief/012"]}, 'Did you mean "life"?'),
        ({}, {"see": ["life/200"]}, '"life" has no square 200.'),
        ({}, {"see": ["karmma"]}, 'There is no Codex entry "karmma".'),
    ],
)
def test_a_field_of_the_charts_that_cannot_work_is_refused(check, board, card, complaint):
    files = {
        "content/boards/mine/board.json": {"squares": 20, "languages": ["en"], **board},
        "content/boards/mine/squares/002.json": {"title": {"en": "Two"}, **card},
        "content/boards/life/board.json": {"squares": 110},
    }
    assert complaint in " ".join(check(files).said)
