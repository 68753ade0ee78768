"""The studio and `new --from` make the same game of a sheet, and find the same faults in it."""

import csv
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from moksha_build.content.loader import load_content
from moksha_build.emit import payload
from moksha_build.emit.studio import kit
from moksha_build.page_tools.headless import deno_command
from moksha_build.problems import Problems
from moksha_build.project import Project

SHEETS = Path(__file__).parent.parent / "fixtures" / "sheets"
LANGUAGES = {"hygiene": "mr", "hindi": "hi"}


def pasted(file):
    """A bare list is copied with tabs, since a comma there would be part of a question."""
    text = file.read_text("utf-8")
    rows = csv.reader(text.splitlines())
    return "\n".join(map("\t".join, rows)) if file.stem == "questions" else text


@pytest.fixture(scope="module")
def studio(root):
    content = load_content(Project(root, Problems()), Problems())
    files = sorted(SHEETS.glob("*.csv"))
    sheets = [{"text": pasted(f), "lang": LANGUAGES.get(f.stem, "en")} for f in files]
    done = subprocess.run(
        [*deno_command("run"), Path(__file__).with_name("sheets.js")],
        input=json.dumps({"kit": kit(content, {}), "sheets": sheets}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return dict(zip((file.stem for file in files), json.loads(done.stdout), strict=True))


@pytest.fixture
def new(quick, moksha, tmp_path):
    def run(name):
        for picture in ("soap.jpg", "nails.jpg", "water.png"):
            Image.new("RGB", (8, 8)).save(tmp_path / picture)
        sheet = shutil.copy(SHEETS / f"{name}.csv", tmp_path)
        return moksha(
            "new", tmp_path / "game", "--from", sheet, "--lang", LANGUAGES.get(name, "en")
        )

    return run


@pytest.mark.parametrize("name", ["hygiene", "hindi", "questions", "wall-with-a-quiz"])
def test_they_make_the_same_game_of_the_same_length(name, studio, new, moksha, tmp_path):
    assert new(name).status == 0
    content = load_content(Project(tmp_path / "game", Problems()), Problems())
    told, board = studio[name], content.boards["my-game"]
    assert (told["bad"], told["faults"]) == ([], [])
    untitled = {"title": None}
    assert (
        told["board"] | untitled == json.loads(json.dumps(payload.board_data(board, {}))) | untitled
    )
    mentions = {card.place.file: [] for card in board.cards.values()}
    cards = payload.book(content, {}, mentions)["cards"]["my-game"]
    assert {square: told["cards"][square] for square in cards} == cards
    odds = json.loads(moksha("odds", "--json", "--project", tmp_path / "game").out)
    assert told["turns"] == pytest.approx(odds["mean"], abs=1e-6)


def test_they_name_the_same_bad_rows(studio, new, tmp_path):
    wanted = [
        [3, "square"],
        [4, "twice"],
        [5, "to"],
        [6, "to"],
        [7, "quiz"],
        [8, "quiz"],
        [9, "square"],
    ]
    assert studio["bad-rows"]["bad"] == wanted
    assert list(studio["bad-rows"]["board"]["faces"]) == ["2", "12"]
    told = re.findall(r"bad-rows\.csv:(\d+): .*\[(\w+)\]", new("bad-rows").err)
    assert [[int(line), code] for line, code in told] == wanted
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    ("name", "fault", "said"),
    [
        ("wall", "stuck", "Move one of the snakes on 10-15"),
        ("snake-on-goal", "goal", "snake-on-goal.csv:3: The snake from 20 to 3 starts on the win"),
    ],
)
def test_they_refuse_the_same_boards(name, fault, said, studio, new):
    assert studio[name]["faults"] == [fault]
    done = new(name)
    assert done.status == 1
    assert said in done.err
