"""`new`, `copy` and `schemas`: what a teacher starts from."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from moksha_build.editor_schemas import KINDS, SETTINGS, schema_of


@pytest.mark.parametrize("languages", [["en", "hi"], ["en"], ["hi"]])
def test_a_new_project_builds_at_once_and_holds_only_its_own_game(
    quick, moksha, baked, tmp_path, languages
):
    folder = tmp_path / "मेरा खेल"
    assert moksha("new", folder, *["--lang", *languages] * (len(languages) == 1)).status == 0
    other = folder / "content/boards/another/board.json"
    other.parent.mkdir()
    other.write_text('{"squares": 9}')
    assert moksha("build", "--project", folder).status == 0
    core, book = baked(folder, "core"), baked(folder, "book")
    assert [(game["id"], game["languages"]) for game in core["games"]] == [("my-game", languages)]
    assert list(core["boards"]) == list(book["cards"]) == ["my-game"]
    assert list(book["cards"]["my-game"]["3"]["moment"]) == languages
    assert f'<html lang="{languages[0]}"' in (folder / "index.html").read_text(encoding="utf-8")
    assert moksha("odds", "--project", folder).out.startswith("my-game: ")


def test_new_leaves_a_folder_in_use_alone(moksha, project):
    folder = project({"README.md": "mine"})
    refused = moksha("new", folder)
    assert (refused.status, [path.read_text() for path in folder.iterdir()]) == (2, ["mine"])
    assert "Use another name." in refused.err


def test_copy_gives_a_built_in_card_once_and_says_how_to_see_it(root, moksha, project):
    folder = project({"content/site.json": {"games": ["virtues"]}})
    card = "content/boards/life/squares/012.json"
    copied = moksha("copy", "Life", "१२", "--project", folder)
    ours = json.loads((root / card).read_bytes())
    assert json.loads((folder / card).read_bytes()) == {"picture": "life/012", **ours}
    assert 'add "life" to "games"' in copied.err
    project({card: {"emoji": "🐇"}})
    assert moksha("copy", "life", "12", "--project", folder).status == 2
    assert "🐇" in (folder / card).read_text(encoding="utf-8")
    assert "no card for square 111" in moksha("copy", "life", "111", "--project", folder).err


@pytest.mark.parametrize("kind", KINDS)
def test_a_schema_accepts_the_files_that_the_checks_accept(root, kind):
    Draft7Validator.check_schema(schema_of(kind))
    folders = (root, root / "moksha_build/starter")
    files = [path for folder in folders for path in sorted(folder.glob(KINDS[kind][0]))]
    assert files
    validator = Draft7Validator(schema_of(kind))
    # An even sample, since the validator is slow.
    for path in files[:: 1 + len(files) // 12]:
        load = json.loads if path.suffix == ".json" else yaml.safe_load
        assert [e.message for e in validator.iter_errors(load(path.read_bytes()))] == [], path


@pytest.mark.parametrize(
    "board",
    [
        {"sqares": 30},
        {"squares": 401},
        {"ladders": {"four": 14}},
        {"snakes": {"9": {"name": {"en": "Anger"}}}},
        {"title": {"French": "Jeu"}},
        {"rules": {"meeting": "fight"}},
    ],
)
def test_the_schema_and_the_checks_refuse_the_same_slips(check, board):
    board = {"squares": 30} | board
    assert not Draft7Validator(schema_of("board")).is_valid(board)
    assert check({"content/boards/mine/board.json": board}).said


def test_schemas_adds_to_an_editors_settings_and_loses_none(moksha, project):
    mine = {"fileMatch": ["a.json"], "url": "./a.schema.json"}
    folder = project({SETTINGS: {"editor.fontSize": 20, "json.schemas": [mine]}})
    for _ in range(2):
        assert moksha("schemas", "--project", folder).status == 0
    settings = json.loads((folder / SETTINGS).read_bytes())
    kept, *added = settings["json.schemas"]
    urls = [*(item["url"] for item in added), *settings["yaml.schemas"]]
    assert (settings["editor.fontSize"], kept) == (20, mine)
    assert [json.loads((folder / url).read_bytes()) for url in urls] == list(map(schema_of, KINDS))
    project({SETTINGS: "// Mine.\n{}"})
    assert "left alone" in moksha("schemas", "--project", folder).err
    assert (folder / SETTINGS).read_text() == "// Mine.\n{}"
