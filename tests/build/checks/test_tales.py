"""A tale split over squares, by "goes-on"."""

import pytest

SQUARES = "content/boards/mine/squares"


def board(onward):
    cards = {
        f"{SQUARES}/{square:03}.json": {"goes-on": to} if to else {"emoji": "🐇"}
        for square, to in onward.items()
    }
    return {"content/boards/mine/board.json": {"squares": 12}, **cards}


def test_tales_may_go_up_or_down_and_meet(check):
    checked = check(board({1: 9, 2: 9, 9: 4, 4: None}))
    assert checked.said == []
    assert checked.content.boards["mine"].cards["9"].goes_on == 4


@pytest.mark.parametrize("to", [5, 13])
def test_a_tale_cannot_go_on_where_there_is_no_card(check, to):
    [said] = check(board({1: to})).said
    assert said.startswith(f"{SQUARES}/001.json:2: goes-on: The tale goes on at square {to}, which")
    assert f"Add {SQUARES}/{to:03}.json" in said


@pytest.mark.parametrize(
    ("onward", "square", "way"),
    [({3: 3}, 3, "3 → 3"), ({1: 9, 9: 10, 10: 2, 2: 9}, 10, "10 → 2 → 9 → 10")],
)
def test_a_loop_is_reported_once(check, onward, square, way):
    assert check(board(onward)).said == [
        f"{SQUARES}/{square:03}.json:2: goes-on: The tale never ends: it goes {way}. "
        'Remove "goes-on" from the card where it ends. [loop]'
    ]


def test_a_card_that_failed_to_load_is_not_also_called_missing(check):
    [said] = check(board({1: 2}) | {f"{SQUARES}/002.json": "{"}).said
    assert said.endswith("[syntax]")


def test_a_built_in_tale_stops_short_of_a_story_that_replaces_its_end(check, root):
    own = {"strictness": "titles", "title": {"en": "Our school", "hi": "हमारा स्कूल"}}
    checked = check({"content/boards/life/squares/024.json": own}, builtin=root)
    cards = checked.content.boards["life"].cards
    assert (checked.said, cards["12"].goes_on, cards["14"].goes_on) == ([], None, 8)
