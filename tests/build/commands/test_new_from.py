"""`new --from`, and the picture files that a project may hold."""

import base64
import json
import re
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook
from PIL import Image

BOARD = "content/boards/my-game"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{}</svg>'


@pytest.fixture
def new(quick, moksha, tmp_path):
    def run(name, data=None, *options):
        if data is not None:
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        done = moksha("new", tmp_path / "game", "--from", tmp_path / name, *options)
        done.read = lambda path: json.loads((tmp_path / "game" / BOARD / path).read_bytes())
        return done

    return run


def test_a_workbook_is_read_from_the_sheet_that_has_headings(new, tmp_path):
    book = Workbook()
    book.active.append(["Notes for the class"])
    sheet = book.create_sheet()
    for row in (
        ["Fractions"],
        [],
        ["To", "SQUARE", "Question", "Answer", "Wrong answer 1"],
        [2.0, 9, "Half?", 0.5, 2],
    ):
        sheet.append(row)
    sheet["D4"].number_format = "0%"
    book.save(tmp_path / "quiz.xlsx")
    done = new("quiz.xlsx", None, "--squares", 12)
    board = done.read("board.json")
    assert (board["title"], board["squares"], board["snakes"]) == (
        {"en": "Fractions"},
        12,
        {"9": 2},
    )
    quiz = {"ask": {"en": "Half?"}, "answer": {"en": "50%"}, "wrong": [{"en": "2"}]}
    assert done.read("squares/009.json") == {"quiz": quiz}


def test_a_quiz_on_another_language_builds(new, moksha, tmp_path):
    assert (
        new(
            "a.csv", "square,title,question,answer\n3,पानी,What is it?,Water\n9\n", "--lang", "en"
        ).status
        == 0
    )
    assert moksha("lint", "--project", tmp_path / "game").status == 0


def test_a_column_of_remarks_is_left_out_with_a_word(new):
    done = new("a.csv", "square,Remarks,title\n9,Ask Meena,Home\n")
    assert "'Remarks' is unknown, so its column is left out" in done.err
    assert done.read("squares/009.json") == {"title": {"en": "Home"}}


def test_a_game_saved_in_the_first_format_keeps_its_rules_and_languages(new, root):
    board = new("a.html", (root / "tests/fixtures/studio-v1.html").read_bytes()).read("board.json")
    assert board == {
        "title": {"gu": "પાણી"},
        "languages": ["gu"],
        "controls": "hi",
        "squares": 12,
        "columns": 4,
        "rules": {"top": ["bounce"], "again-on": 6, "right-answers": 50},
        "ladders": {"3": 8},
        "snakes": {"10": 2},
    }


def packed_spaces():
    stream = BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", b" " * 21_000_000)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        (
            "a.csv",
            "square,qestion\n2,Why?\n",
            "a.csv:1: The heading 'qestion' is unknown. Did you mean",
        ),
        ("a.csv", "2,9\n12,4\n", "no headings"),
        ("a.csv", "square,title\n", "no rows"),
        ("a.csv", 'square,title\n2,"Open\n3,Shut\n', "a.csv:2: This row cannot be read"),
        (
            "a.csv",
            "square,picture\n2,../secret.png\n",
            'a.csv:2: There is no picture "../secret.png"',
        ),
        ("a.csv", "square,title\n2,Café\n".encode("cp1252"), "not saved as UTF-8"),
        ("a.xlsx", "square,title\n", "cannot be read as an Excel workbook"),
        pytest.param("a.xlsx", packed_spaces(), "20,000,000 bytes when unpacked", id="bomb"),
        ("a.html", "<p>A page</p>", "not a whole game"),
        ("a.html", '<script id="project">{"version":1,"rows":[]}</script>', "damaged"),
        ("a.html", '<script id="project">{"version":2}</script>', "later release"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(name, data, said, new, tmp_path):
    done = new(name, data)
    assert (done.status, said in done.err) == (1, True), done.err
    assert not (tmp_path / "game").exists()


def with_picture(project, name, data):
    return project(
        {
            "content/site.json": {"games": ["my-game"]},
            f"{BOARD}/board.json": {"squares": 9},
            f"{BOARD}/squares/2.json": {"picture": name},
            f"{BOARD}/{name}": data,
        }
    )


def built_photo(folder, moksha):
    assert moksha("build", "--project", folder).status == 0
    page = (folder / "index.html").read_text("utf-8")
    [photo] = re.findall(r'href="data:image/jpeg;base64,([^"]{99,})"', page)
    return Image.open(BytesIO(base64.b64decode(photo)))


def test_a_photo_is_built_upright_square_and_with_no_metadata(quick, project, moksha):
    image, exif, stream = Image.new("RGB", (1600, 1200), "blue"), Image.Exif(), BytesIO()
    image.paste("red", (0, 0, 800, 1200))
    exif[0x0112], exif[0x010E] = 6, "Taken at Asha's house"
    image.save(stream, "JPEG", exif=exif, comment="Asha")
    small = built_photo(with_picture(project, "Pictures/My Soap.JPG", stream.getvalue()), moksha)
    assert (small.size, {"exif", "comment"} & set(small.info)) == ((480, 480), set())
    assert [small.getpixel((400, y))[0] > 200 for y in (20, 460)] == [True, False]


def test_a_drawing_is_kept_whole_and_draws_in_no_other_file(quick, project, moksha, tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "private.png")
    inside = '<rect width="2" height="1" fill="blue"/>'
    inside += f'<image width="2" height="1" href="{tmp_path}/private.png"/>'
    small = built_photo(with_picture(project, "a.svg", SVG.format(inside)), moksha)
    assert [small.getpixel((240, y))[0] > 200 for y in (20, 240)] == [True, False]


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_picture_that_cannot_be_read_is_named(name, quick, project, moksha):
    done = moksha("lint", "--project", with_picture(project, name, "words"))
    assert f"squares/2.json:2: picture: {BOARD}/{name} cannot be read as a picture" in done.err
