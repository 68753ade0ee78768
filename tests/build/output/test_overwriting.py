"""No command costs anyone a file, or writes where it would break a project."""

import errno
import re
import shutil
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from moksha_build.output.signed import write_signed
from moksha_build.project import write_whole

BOARD, SITE = "content/boards/mine/board.json", "content/site.json"
GOOD = {BOARD: {"squares": 30}, SITE: {"title": {"en": "Ours"}, "games": ["mine"]}}
THEIRS = {
    "index.html": "<h1>School</h1>",
    "sw.js": "// theirs",
    "manifest.webmanifest": '{"name": "School"}',
    "icons/icon.svg": "<svg/>",
}
pytestmark = pytest.mark.usefixtures("quick")


def kept(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*.bak")}


def test_another_sites_files_are_all_kept_once_and_named(moksha, project):
    folder = project(GOOD | {f"site/{name}": text for name, text in THEIRS.items()})
    build = ("build", "--project", folder, "--out", folder / "site")
    said = moksha(*build).err
    project({BOARD: {"squares": 31}, SITE: GOOD[SITE] | {"description": {"en": "New"}}})
    assert moksha(*build).err == ""
    assert sorted(kept(folder).values()) == sorted(text.encode() for text in THEIRS.values())
    assert all(f"kept as {name}." in said for name in kept(folder))


@pytest.mark.parametrize("name", THEIRS)
def test_a_file_put_in_place_of_ours_is_kept(moksha, project, name):
    moksha("--project", folder := project(GOOD))
    moksha("--project", project({name: THEIRS[name]}))
    assert list(kept(folder).values()) == [THEIRS[name].encode()]


@pytest.mark.parametrize(
    ("before", "after", "released", "own"),
    [
        ({"id": "a"}, {"id": "a", "title": {"en": "Renamed"}}, False, True),
        ({"id": "a"}, {"id": "b"}, False, False),
        ({"id": "a"}, {}, False, False),
        ({}, {"title": {"en": "Another"}}, False, False),
        ({}, {}, True, True),
        ({}, {"games": ["more", "mine"]}, True, True),
        ({}, {"title": {"en": "Another"}}, True, False),
        ({}, {"id": "b"}, True, False),
    ],
)
def test_only_this_projects_page_is_replaced_without_a_copy(
    moksha, project, before, after, released, own
):
    folder = project(GOOD | {SITE: GOOD[SITE] | before})
    moksha("--project", folder)
    page = (folder / "index.html").read_bytes()
    if released:
        page, cuts = re.subn(rb'(?<=id="core">\{)"project":"[^"]*",', b"", page)
        assert cuts == 1
    more = {"content/boards/more/board.json": {"squares": 9}, BOARD: {"squares": 31}}
    project({"index.html": page, SITE: GOOD[SITE] | after} | more)
    assert moksha("--project", folder).status == 0
    assert kept(folder).get("index-1.html.bak") == (None if own else page)


def test_a_folder_with_only_a_teachers_page_is_left_alone(
    files_in, moksha, project, tmp_path, bare_kit, monkeypatch
):
    folder = project(GOOD)
    moksha("--project", folder, "--out", tmp_path / "handout")
    before = files_in(tmp_path / "handout")
    kit = shutil.copytree(bare_kit, tmp_path / "kit")
    write_whole(kit / "content/boards/life/board.json", b'{"squares": 9}')
    monkeypatch.setattr("moksha_build.project.builtin_root", lambda: kit)
    done = moksha("--project", tmp_path / "handout")
    assert (done.status, files_in(tmp_path / "handout")) == (2, before)
    assert "There is no project here" in done.err


@pytest.mark.parametrize(
    "words",
    [
        "build --out content",
        "build --out Assets/site",
        "build --out site/../templates",
        "icons --out content",
        "sheet --out assets/art/all.png",
        "print --out content/board.pdf",
        "new content/second",
    ],
)
def test_nothing_is_written_among_the_sources(files_in, moksha, project, monkeypatch, words):
    monkeypatch.chdir(folder := project(GOOD))
    before = files_in(folder)
    done = moksha(*words.split())
    assert (done.status, files_in(folder)) == (2, before)
    assert "Choose a place outside it" in done.err


def test_icons_and_schemas_keep_what_is_not_theirs(moksha, project):
    folder = project(GOOD | {"icons/icon.svg": "logo", "schemas/card.schema.json": "{}"})
    for command in ("icons", "schemas") * 2:
        assert moksha(command, "--project", folder).status == 0
    assert kept(folder) == {"icon-1.svg.bak": b"logo", "card.schema-1.json.bak": b"{}"}


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_a_print_or_a_sheet_replaces_only_its_own_projects(tmp_path, kind):
    def drawn(width):
        Image.new("RGB", (width, 9)).save(stream := BytesIO(), kind)
        return stream.getvalue()

    path = tmp_path / f"out.{kind}"
    path.write_bytes(drawn(1))
    theirs = path.read_bytes()
    for width in (2, 3):
        write_signed(path, drawn(width), "ours")
    assert list(kept(tmp_path).values()) == [theirs]
    if kind == "png":
        with Image.open(path) as image:
            assert (image.width, list(image.text)) == (3, ["Software"])
    else:
        assert pypdfium2.PdfDocument(path.read_bytes())[0].get_width() == 3
    ours = path.read_bytes()
    write_signed(path, drawn(4), "another")
    assert kept(tmp_path)[f"out-2.{kind}.bak"] == ours


def test_a_read_only_folder_is_reported_by_the_file_that_was_wanted(moksha, project, monkeypatch):
    def refuse(path, _):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    folder = project(GOOD)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    said = moksha("--project", folder).err
    assert said.startswith(f"moksha: {folder / 'index.html'}: Permission denied. Check")
