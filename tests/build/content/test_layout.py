"""Which file is which record, and how a project's files lie over the built-in ones."""

import pytest

from moksha_build.model import Rules
from moksha_build.project import write_whole

BOARD = "content/boards/mine/board.json"
SQUARES = "content/boards/mine/squares"
SMALL = {BOARD: {"squares": 30}}
ENTRY = {"name": {"en": "A", "hi": "अ"}, "text": {"en": "B", "hi": "ब"}}


def leads_to(board):
    return {link.start: link.to for link in board.links}


def test_the_least_board_takes_the_plain_rules(check):
    checked = check({BOARD: {"squares": 100, "ladders": {"4": 14}, "snakes": {"17": 7}}})
    board = checked.content.boards["mine"]
    assert checked.said == []
    assert (board.goal, board.columns, leads_to(board)) == (100, 10, {4: 14, 17: 7})
    assert board.rules == Rules(start=0, tops=("exact",), meeting="share", race=True)


@pytest.mark.parametrize(
    ("files", "start", "cure"),
    [
        ({BOARD: {"squares": 9, "snake": {}}}, f"{BOARD}:3: snake: Unknown", 'mean "snakes"?'),
        ({BOARD: {}}, f'{BOARD}:1: The field "squares" is missing.', '"squares": 100'),
        ({BOARD: {"squares": 9, "ladders": {"2": {}}}}, f"{BOARD}:4: ladders.2: The f", "Add it."),
        ({BOARD: {"squares": 9, "look": "clth"}}, f"{BOARD}:3: look:", 'mean "cloth"?'),
        ({BOARD: {"squares": 9, "title": "Mine"}}, f"{BOARD}:3: title: Found", '{"en": "…"'),
        ({BOARD: {"squares": 9, "rules": "x"}}, f"{BOARD}:3: rules: There is no rule", "Remove"),
        ({BOARD: {"borrows": "x"}}, f'{BOARD}:2: borrows: There is no board "x"', "Remove"),
        (
            {BOARD: {"borrows": "x", "columns": 3}, "content/boards/x/board.json": {"squares": 9}},
            f'{BOARD}:3: columns: This game borrows the board of "x"',
            "Remove one",
        ),
        ({f"{SQUARES}/001.json": {}}, f"{SQUARES}/001.json:1: There is no board", f"Add {BOARD}"),
        ({f"{SQUARES}/1 (2).json": {}}, f"{SQUARES}/1 (2).json:1: Nothing reads", "Rename it"),
        ({f"{BOARD}.txt": {}}, f"{BOARD}.txt:1: Nothing reads", "Remove .txt from the end"),
        (
            SMALL | {f"{SQUARES}/001.json": {}, f"{SQUARES}/1.json": {}},
            f"{SQUARES}/1.json:1: This has the same id as {SQUARES}/001.json.",
            "Rename or remove",
        ),
        (
            SMALL | {f"{SQUARES}/1.json": {}, f"{SQUARES}/1 .json": {}},
            f"{SQUARES}/1.json:1: This is the same name as",
            "Keep only one",
        ),
        (
            {"content/codex/people/a.json": ENTRY, "content/codex/words/a.json": ENTRY},
            "content/codex/words/a.json:1: This has the same id as content/codex/people/a.json.",
            "Rename or remove",
        ),
        (
            {"content/boards/class 5/board.json": {"squares": 9}},
            'content/boards/class 5/board.json:1: "class 5" cannot be an id',
            '"class-five"',
        ),
        (
            SMALL | {f"{SQUARES}/1.json": '{"sources": [{"work": "a",\n"locator": 6.10}]}'},
            f"{SQUARES}/1.json:2: sources[0].locator: Found 6.1",
            "would lose its 0",
        ),
    ],
)
def test_a_misplaced_or_misshapen_file_is_reported_once_with_a_cure(check, files, start, cure):
    [said] = check(files).said
    assert said.startswith(start)
    assert cure in said


@pytest.fixture
def builtin(tmp_path):
    files = {BOARD: '{"squares": 30}', f"{SQUARES}/020.json": '{"emoji": "🐍"}'}
    for name, text in files.items():
        write_whole(tmp_path / "builtin" / name, text.encode())
    return tmp_path / "builtin"


@pytest.mark.parametrize("name", ["020", "20"])
def test_a_projects_card_replaces_the_built_in_one(check, builtin, name):
    checked = check({f"{SQUARES}/{name}.json": {"emoji": "🐇"}}, builtin)
    assert checked.said == []
    assert [card.emoji for card in checked.content.cards()] == ["🐇"]


def test_a_changed_built_in_board_keeps_its_cards(check, builtin):
    checked = check({BOARD: {"squares": 30, "snakes": {"9": 2}}}, builtin)
    board = checked.content.boards["mine"]
    assert (checked.said, leads_to(board), list(board.cards)) == ([], {9: 2}, ["20"])


def test_a_smaller_board_under_a_built_in_name_is_told_to_take_another(check, builtin):
    assert check({BOARD: {"squares": 12}}, builtin).said == [
        f'{BOARD}:2: squares: "mine" is a built-in game, whose cards do not fit on this board. '
        'Give the folder a name of its own, such as "my-mine". [bad-name]'
    ]


@pytest.mark.parametrize("target", [BOARD, "content/boards", "nowhere"])
def test_no_link_leads_out_of_the_project(check, project, builtin, target):
    (project(SMALL) / "content/site.json").symlink_to(builtin / target)
    [said] = check({}).said
    assert said.startswith("content/site.json:1: This link leads out of the project")
