"""A board that makes no sense, or cannot be finished, is refused by naming its squares."""

import pytest

BOARD = "content/boards/mine/board.json"


def stage(name, last, **more):
    return {"id": name, "last": last, "name": {"en": "A", "hi": "अ"}, "ground": "red", **more}


@pytest.mark.parametrize(
    ("fields", "line", "fault", "cure"),
    [
        ({"snakes": {4: 14}}, 4, "snake from 4 to 14 goes up", 'move it to "ladders"'),
        ({"ladders": {14: 4}}, 4, "ladder from 14 to 4 goes down", 'move it to "snakes"'),
        ({"ladders": {4: 31}}, 4, "from 4 to 31 leaves the board", "from 1 to 30"),
        ({"ladders": {4: 4}}, 4, "goes nowhere", "two different squares"),
        ({"snakes": {30: 4}}, 4, "starts on the winning square", "another square"),
        ({"snakes": {9: 4}, "ladders": {9: 20}}, 4, "Square 9 starts both", "Move one"),
        ({"snakes": {9: {"to": 4, "remedy": True}}}, 4, "no healing ladder on 5", "Add one"),
        ({"exit": 31}, 3, "The exit, 31", "from 1 to 30"),
        ({"rules": {"choice-from": 31}}, 3, "choice of dice starts off", "from 1 to 30"),
        ({"rules": {"min-players": 13}}, 3, '"min-players" is more', "Change one"),
        ({"squares": 5, "rules": {"top": ["bounce"]}}, 3, "bounce off", "at least 6"),
        ({"rules": {"lifespan": 9}}, 3, "no years pass", 'an "age"'),
        ({"rules": {"choice-from": 2, "two-dice-above": 2}}, 3, "added and chosen", "Remove"),
        ({"rules": {"meeting": "block"}}, 3, "block one another", '"max-players" to 2'),
        ({"stages": [stage("a", 20)]}, 4, "stages end on 20", '"last" 30'),
        ({"stages": [stage("a", 30), stage("b", 30)]}, 13, '"b" repeats or overlaps', "once each"),
        ({"stages": [stage("a", 9), stage("b", 30, age=5)]}, 13, "does not follow", "rising ages"),
        (
            {"snakes": dict.fromkeys(range(10, 16), 1)},
            3,
            "no throws lead to 30 from squares 1-9",
            "Move one of the snakes on 10-15",
        ),
        ({"exit": 28}, 1, "no throws lead to 28 from squares 29-30", '"top": ["bounce"]'),
    ],
)
def test_a_bad_board_is_reported_once_with_a_cure(check, fields, line, fault, cure):
    [said] = check({BOARD: {"squares": 30} | fields}).said
    assert said.startswith(f"{BOARD}:{line}: ")
    assert fault in said
    assert cure in said


def test_a_ladder_past_a_wall_of_snakes_makes_the_board_playable(check):
    board = {"squares": 30, "snakes": dict.fromkeys(range(10, 16), 1), "ladders": {5: 20}}
    assert check({BOARD: board}).said == []


def test_a_card_must_be_on_the_board(check):
    card = "content/boards/mine/squares/031.json"
    assert check({BOARD: {"squares": 30}, card: {}}).said == [
        f"{card}:1: The board has no square 31. "
        "Number the file from 1 to 30, or delete it. [reference]"
    ]
