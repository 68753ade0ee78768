"""`build` and `lint` as a writer meets them: what is said, what is written, and the status."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from moksha_build.cli import COMMANDS
from moksha_build.pipeline import checked_sources, pictures_left_behind, scenes_of

BOARD, CARD = "content/boards/mine/board.json", "content/boards/mine/squares/004.json"
GOOD = {BOARD: {"squares": 30, "ladders": {"4": 14}}}
BAD = {
    BOARD: {"squares": 30, "snakes": {"4": 14}, "colums": 5},
    CARD: {"title": {"en": "Kindness"}},
    "content/site.json": '{"games": ["mine"],\n}',
    "assets/js/mine.js": "\n\nMath.random();",
}
FOUND = [
    ("assets/js/mine.js", 3, "random"),
    (BOARD, 4, "board"),
    (BOARD, 6, "unknown-field"),
    (CARD, 2, "missing-language"),
    ("content/site.json", 1, "syntax"),
]


def test_one_run_reports_every_problem_and_keeps_the_last_good_page(
    files_in, quick, moksha, project
):
    assert moksha("--project", project(GOOD)).status == 0
    folder = project(BAD)
    before = files_in(folder)
    built = moksha("build", "--project", folder)
    *lines, total = built.err.splitlines()
    assert (built.status, built.out, total) == (1, "", "5 problems. Nothing was written.")
    assert [(line.split()[0], line.split()[-1]) for line in lines] == [
        (f"{file}:{line}:", f"[{code}]") for file, line, code in FOUND
    ]
    assert files_in(folder) == before
    assert moksha("lint", "--project", folder) == built


def test_lint_gives_its_problems_as_json_and_writes_nothing(files_in, quick, moksha, project):
    folder = project(GOOD)
    clean = moksha("lint", "--json", "--project", folder)
    assert (clean.status, json.loads(clean.out), len(files_in(folder))) == (0, [], 1)
    linted = moksha("lint", "--json", "--project", project(BAD))
    problems = json.loads(linted.out)
    assert (linted.status, linted.err) == (1, "")
    assert [(p["file"], p["line"], p["code"]) for p in problems] == FOUND
    assert (problems[2]["field"], problems[2]["cure"]) == ("colums", 'Did you mean "columns"?')


def test_check_fails_when_the_page_is_missing_or_stale_and_writes_nothing(
    files_in, quick, moksha, project
):
    folder = project(GOOD)
    assert moksha("build", "--check", "--project", folder).status == 1
    assert len(files_in(folder)) == 1
    moksha("build", "--project", folder)
    assert moksha("build", "--check", "--project", folder).status == 0
    before = files_in(project({BOARD: {"squares": 31}}))
    stale = moksha("build", "--check", "--project", folder)
    assert (stale.status, files_in(folder)) == (1, before)
    assert "index.html differs from a rebuild" in stale.err


def test_the_same_sources_give_the_same_bytes_in_any_folder_and_console(
    files_in, root, site, tmp_path
):
    """Another process hashes strings differently, and this console has no Devanagari."""
    folder = tmp_path / "कक्षा ५ का खेल"
    folder.mkdir()
    console = {"PYTHONIOENCODING": "cp437", "PYTHONHASHSEED": "7", "TZ": "Asia/Kolkata"}
    command = [sys.executable, root / "build.py", "--project", folder]
    done = subprocess.run(command, env=os.environ | console, capture_output=True, check=True)
    assert "कक्षा ५ का खेल" in done.stdout.decode()
    assert files_in(folder) == files_in(site)


def test_with_the_art_deleted_the_game_builds_with_emoji_and_installs(
    root, moksha, baked, tmp_path, monkeypatch
):
    for name in ("assets", "content", "templates"):
        shutil.copytree(root / name, tmp_path / name, ignore=shutil.ignore_patterns("art"))
    monkeypatch.setattr("moksha_build.project.builtin_root", lambda: tmp_path)
    assert moksha("build", "--project", tmp_path).status == 0
    faces = baked(tmp_path, "core")["boards"]["life"]["faces"].values()
    assert [("emoji" in face, "symbol" in face) for face in faces] == [(True, False)] * 111
    smoked = moksha("smoke", "--project", tmp_path, "--only", "installing")
    assert (smoked.status, smoked.out[:2]) == (0, "ok"), smoked.err


def test_a_version_1_teachers_folder_builds_whole(root, moksha, baked, tmp_path, monkeypatch):
    # Redrawing the atlas is slow, and tested with the art.
    monkeypatch.setattr("moksha_build.pipeline.atlas", lambda *_, **__: b"")
    folder = shutil.copytree(root / "tests/fixtures/teacher-v1", tmp_path / "teacher")
    built = moksha("build", "--project", folder)
    assert built.status == 0, built.err
    core, book = baked(folder, "core"), baked(folder, "book")
    games, garden = {game["id"]: game for game in core["games"]}, core["boards"]["garden"]
    assert list(games) == ["garden", "garden-duel", "aadatein", "bare", "life"]
    assert set(book["cards"]) == {"garden", "aadatein", "bare", "life"}
    assert (garden["squares"], garden["columns"], garden["goal"]) == (30, 6, 28)
    assert games["garden"]["rules"].items() >= {"choiceFrom": 20, "maxPlayers": 6}.items()
    assert games["garden-duel"]["board"] == "garden"
    assert garden["faces"]["3"]["symbol"] == "garden-3"
    assert core["boards"]["aadatein"]["ladders"] == [{"from": 4, "to": 14}]
    assert core["boards"]["life"]["faces"]["12"]["title"] == {"hi": "प्यासा कौआ"}
    assert book["cards"]["garden"]["3"]["moment"]["en"] == "Nothing shows for days."
    assert book["cards"]["garden"]["3"]["voices"][0]["text"] == {"en": "It is.", "hi": "हाँ, है।"}
    assert book["codex"]["mali"]["name"]["hi"] == "माली"


def test_a_picture_that_is_not_in_the_kit_is_named(moksha, project):
    linted = moksha("lint", "--project", project(GOOD | {CARD: {"picture": "lfe/012"}}))
    assert linted.err.startswith(
        f'{CARD}:2: picture: There is no scene "lfe/012". Did you mean "life/012"?'
    )


def test_markup_in_content_stays_text_in_the_page(quick, moksha, project, visit):
    nasty = "</script></title><img src=x> \"' &amp; {{ 7 }} <!--"
    words = {"en": nasty}
    link = {"4": {"to": 14, "name": words}}
    board = {"squares": 30, "languages": ["en"], "title": words, "about": words, "ladders": link}
    card = {"title": words, "moment": words, "emoji": "<img src=x>"}
    site = {"title": words, "description": words, "games": ["मेरा-खेल"]}
    files = {BOARD: board, CARD: card, "content/site.json": site}
    folder = project({name.replace("mine", "मेरा-खेल"): data for name, data in files.items()})
    assert moksha("--project", folder).status == 0
    page = visit("#sq/4", url=(folder / "index.html").as_uri())
    page.locator("#card p", has_text=nasty).first.wait_for()
    assert nasty in page.title()
    assert page.evaluate("() => mp.card(4)")["moment"] == nasty
    assert page.locator("img[src=x]").count() == 0


def test_prose_and_titles_are_laid_out_as_typed(quick, moksha, project, visit):
    typed = "1947. India became free.\n[Kabir]: Sorry!\nछत पर 2*3*4 birds,\n    # _one_ `flew`"
    title = {"en": "Sets {a} and *b*"}
    board = {"squares": 30, "languages": ["en"]}
    card = {"title": title, "moment": {"en": typed}, "question": {"en": "7. How *many* legs?"}}
    folder = project({BOARD: board, CARD: card, "content/site.json": {"title": title}})
    assert moksha("--project", folder).status == 0
    page = visit("#sq/4", url=(folder / "index.html").as_uri())
    shown = page.locator("#card .prose", has_text="Kabir").first.inner_text()
    assert shown.splitlines() == [line.strip() for line in typed.splitlines()]
    assert page.evaluate("() => mp.card(4)")["question"] == "7. How many legs?"
    assert page.title().endswith(title["en"])
    for heading in ("h1", "#card-title"):
        assert title["en"] in page.locator(heading).first.text_content()


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["biuld"], "invalid choice"),
        (["lint", "--jsn"], "unrecognized arguments"),
        (["lint", "--project", "no-such"], '"moksha new DIR" starts one'),
        (["odds", "mien"], 'Did you mean "mine"?'),
        (["odds", "no/board.json"], "There is no board file"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["build", "--project", "content/boards"], "inside a project's content"),
    ],
)
def test_bad_usage_exits_2_with_advice(quick, moksha, project, monkeypatch, words, advice):
    monkeypatch.chdir(project(GOOD))
    done = moksha(*words)
    assert (done.status, done.out) == (2, "")
    assert advice in done.err


def test_a_page_that_cannot_be_written_is_a_message_and_no_traceback(quick, moksha, project):
    folder = project(GOOD | {"taken": "a file"})
    built = moksha("build", "--project", folder, "--out", folder / "taken")
    assert (built.status, len(built.err.splitlines())) == (1, 1)
    assert "taken" in built.err


def test_help_lists_every_command_and_each_has_its_own(moksha):
    listed = moksha("--help")
    assert listed.status == 0
    for name in COMMANDS:
        own = moksha(name, "--help")
        assert [name] in [line.split()[:1] for line in listed.out.splitlines()]
        assert (own.status, own.out.split()[:3]) == (0, ["usage:", "moksha", name])
    assert moksha("--version").out.startswith("moksha ")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(
    quick, moksha, project, monkeypatch, no_color, coloured
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in moksha("odds", "mine", "--project", project({BOARD: "{"})).err) == coloured


@pytest.mark.parametrize(
    ("own", "scene"),
    [
        ({}, None),
        ({"picture": "life/012"}, "life/012"),
        ({"picture": "life/014"}, "life/014"),
        ("scene", "life/012"),
    ],
)
def test_a_replaced_story_has_a_picture_only_if_it_asks(root, project, own, scene):
    card = {"strictness": "titles", "languages": ["en"], "title": {"en": "The thirsty crow"}}
    drawn = "assets/art/scenes/life/012.yaml"
    files = {drawn: (root / drawn).read_bytes()} if own == "scene" else {}
    files["content/boards/life/squares/012.json"] = card if files else card | own
    sources = checked_sources(project(files))
    scenes = scenes_of(sources.content.boards["life"], sources)
    assert (scenes.get("12"), scenes["13"]) == (scene, "life/013")
    assert [name for _, name in pictures_left_behind(sources)] == ["life/012"] * (not scene)


def test_the_build_says_when_a_link_would_have_no_preview(quick, moksha, project):
    folder = project(GOOD)
    assert '"url" in content/site.json' in moksha("--project", folder).out
    project({"content/site.json": {"url": "https://example.org/a"}})
    assert "url" not in moksha("--project", folder).out.partition("\n")[2]
    assert b'"og:url" content="https://example.org/a/"' in (folder / "index.html").read_bytes()


def test_the_page_carries_both_licences_whole(root, quick, moksha, project):
    moksha("--project", folder := project(GOOD))
    page = " ".join((folder / "index.html").read_text("utf-8").split())
    for licence in ("LICENSE", "assets/fonts/OFL.txt"):
        assert " ".join((root / licence).read_text("utf-8").split()) in page


def test_the_package_runs_as_a_module(root):
    done = subprocess.check_output([sys.executable, "-m", "moksha_build", "--version"], cwd=root)
    assert done.startswith(b"moksha ")


@pytest.mark.parametrize("start", ["run_path('build.py'", "run_module('moksha_build'"])
def test_ctrl_c_while_the_command_loads_is_quiet(root, start):
    code = f"""import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(event, args):
    if event == "import" and args[0] == "moksha_build.problems":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(press)
runpy.{start}, run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")


def test_building_outside_a_project_says_whose_games_they_are(moksha, tmp_path):
    done = moksha("build", "--project", tmp_path)
    assert done.status == 0
    assert "these are the built-in games" in done.err


def test_lint_finds_a_template_that_cannot_be_read(moksha, project, quick):
    folder = project({"content/boards/small/board.json": {"squares": 9}})
    project({"templates/head.html": "<!-- fine -->\n{% if"})
    done = moksha("lint", "--project", folder)
    assert (done.status, done.err.split(" ")[0]) == (1, "templates/head.html:2:")
