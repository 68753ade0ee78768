"""A board in any language, and a translation made as docs/translating.md tells."""

import io
import json
import re

import pytest
from babel.messages.pofile import read_po, write_po

from moksha_build import tags
from moksha_build.emit.languages import carried
from moksha_build.pipeline import checked_sources

BOARD = "content/boards/mine/board.json"
SITE = {"content/site.json": {"games": ["mine"]}}


def board(tag, **more):
    return {**SITE, BOARD: {"squares": 20, "languages": [tag], **more}}


def entries(path):
    return {entry.context: entry for entry in read_po(io.BytesIO(path.read_bytes())) if entry.id}


def translate(path, words):
    """Edits the file as a translator's program would."""
    catalog = read_po(io.BytesIO(path.read_bytes()))
    for entry in catalog:
        if entry.context in words:
            entry.string = words[entry.context]
            entry.flags.discard("fuzzy")
    with path.open("wb") as stream:
        write_po(stream, catalog)


@pytest.fixture
def gujarati(quick, moksha, tmp_path):
    """The starter, with a translation begun. Returns the folder and its .po file."""
    folder = tmp_path / "game"
    assert moksha("new", folder).status == 0
    assert moksha("translate", "gu", "--project", folder).status == 0
    return folder, folder / "content/languages/gu.po"


@pytest.fixture
def lint(moksha):
    """The bare kit lacks the one picture that the starter names."""

    def run(folder):
        card = folder / "content/boards/my-game/squares/029.json"
        card.write_text(re.sub(' *"picture".*\n', "", card.read_text("utf-8")), "utf-8")
        return moksha("lint", "--project", folder)

    return run


@pytest.mark.parametrize(
    ("written", "tag"),
    [("GU", "gu"), ("pt_br", "pt-BR"), ("sd-deva", "sd-Deva"), ("kok", "kok"), ("qaa", "qaa")],
)
def test_a_tag_may_be_typed_in_any_case(written, tag):
    assert tags.canonical(written) == tag


@pytest.mark.parametrize(
    ("written", "cure"),
    [("Gujarati", '"gu"'), ("mar", '"mr"'), ("zz", "BCP 47"), ("hi-", '"hi"'), ("../x", "BCP 47")],
)
def test_a_bad_tag_is_refused_with_a_cure(written, cure, moksha, check, tmp_path):
    done = moksha("new", tmp_path / "game", "--lang", written)
    assert (done.status, (tmp_path / "game").exists()) == (2, False)
    assert "is not a language tag" in done.err and cure in done.err
    [said] = check(board(written)).said
    assert said.startswith(f"{BOARD}:4: languages[0]:") and cure in said


@pytest.mark.parametrize(
    ("files", "controls"),
    [
        (board("mr"), {"mr": "mr"}),
        (board("mr-IN"), {"mr-IN": "mr"}),
        (board("gu"), {"gu": "en"}),
        (board("gu", controls="ur"), {"gu": "ur"}),
        (board("ta", controls="hi"), {"ta": "ta"}),
        (board("ur-Latn"), {"ur-Latn": "en"}),
        (board("hi"), {"hi": "hi", "en": "en"}),
        (board("en") | {"content/site.json": {"languages": ["en"]}}, {"en": "en"}),
    ],
)
def test_a_page_carries_only_the_languages_that_it_needs(files, controls, quick, project):
    assert carried(checked_sources(project(files)).content).controls == controls


def test_controls_that_do_not_exist_are_refused(quick, project, moksha):
    done = moksha("lint", "--project", project(board("gu", controls="fr")))
    assert done.status == 1
    assert "no controls in French. Use one of: en, hi, mr, ta, ur." in done.err


@pytest.mark.parametrize(("tag", "roll"), [("mr", "फासा टाका"), ("gu", "Roll")])
def test_a_new_project_builds_in_one_language(tag, roll, quick, moksha, lint, baked, tmp_path):
    folder = tmp_path / "game"
    assert moksha("new", folder, "--lang", tag).status == 0
    assert lint(folder).status == moksha("build", "--project", folder).status == 0
    assert list(baked(folder, "core")["strings"]["play.roll"].values()) == [roll]
    assert 'id="strings-' not in (folder / "index.html").read_text(encoding="utf-8")


def test_the_main_page_sends_other_controls_after_its_scripts(site, baked):
    page, core = (site / "index.html").read_text(encoding="utf-8"), baked(site, "core")
    assert core["languages"]["offered"] == ["en", "hi", "mr", "ta", "ur"]
    assert list(core["strings"]["play.roll"]) == ["en", "hi"]
    assert page.index('id="strings-mr"') > page.index('performance.mark("playable")')
    assert baked(site, "strings-ur")["play.roll"] == "پھینکیں"


def test_the_shipped_controls_are_whole_and_say_who_wrote_them(own_sources):
    for tag, translation in own_sources.translations.items():
        messages = {key for key, unit in translation.units.items() if unit.is_message}
        # A message that is new or changed falls back until it is translated, and stops no work.
        assert len(messages & translation.words.keys()) > 0.95 * len(messages), tag
        assert own_sources.content.languages[tag].unreviewed
    assert list(own_sources.translations) == ["mr", "ta", "ur"]


def test_no_script_or_style_names_a_language(root):
    named = re.compile(r"""["'](en|hi|mr|ta|ur)(-IN|-Latn)?["']|\b(title|text)\??\.hi\b|:lang\(""")
    files = [*root.glob("assets/**/*.js"), *root.glob("assets/**/*.css")]
    assert [file.name for file in files if named.search(file.read_text(encoding="utf-8"))] == []


def test_a_translation_may_be_partial(gujarati, lint, moksha, baked):
    folder, po = gujarati
    assert json.loads(po.with_suffix(".json").read_bytes())["name"] == "ગુજરાતી"
    assert entries(po)["play.roll"].auto_comments == ["Hindi: पासा फेंकें"]
    translate(po, {"play.roll": "પાસો ફેંકો", "boards/my-game/squares/003:title": "અડધી રોટલી"})
    done = lint(folder)
    assert done.status == 0
    assert re.fullmatch(r"Gujarati \(gu\): 0% of the controls \(1 of .*\(1 of \d+\)\.\n", done.err)
    assert moksha("build", "--project", folder).status == 0
    assert baked(folder, "strings-gu") == {"play.roll": "પાસો ફેંકો"}
    assert baked(folder, "core")["boards"]["my-game"]["faces"]["3"]["title"]["gu"] == "અડધી રોટલી"


def test_a_changed_source_falls_back_until_renewed(gujarati, lint, moksha):
    folder, po = gujarati
    title = "boards/my-game/squares/003:title"
    translate(po, {title: "અડધી રોટલી"})
    card = folder / "content/boards/my-game/squares/003.json"
    card.write_text(card.read_text("utf-8").replace("Half a roti", "A whole roti"), "utf-8")
    assert "1 to renew" in lint(folder).err
    assert checked_sources(folder).translations["gu"].words == {}
    for _ in range(2):
        assert moksha("translate", "gu", "--project", folder).status == 0
        entry = entries(po)[title]
        assert (entry.id, entry.string, entry.fuzzy) == ("A whole roti", "અડધી રોટલી", True)
        assert "The source was: Half a roti" in entry.auto_comments
    translate(po, {title: "આખી રોટલી"})
    assert checked_sources(folder).translations["gu"].words == {title: "આખી રોટલી"}


def test_updating_loses_nothing_and_repeats_itself(gujarati, moksha):
    folder, po = gujarati
    title = "boards/my-game/squares/003:title"
    translate(po, {title: 'અડધી\n"રોટલી"'})
    po.write_text(po.read_text("utf-8").replace("#. Hindi: पासा फेंकें", "# Ask Meera"), "utf-8")
    card = folder / "content/boards/my-game/squares/003.json"
    card.rename(aside := folder / "aside.json")
    moksha("translate", "gu", "--project", folder)
    assert title not in entries(po)
    aside.rename(card)
    moksha("translate", "gu", "--project", folder)
    assert entries(po)[title].string == 'અડધી\n"રોટલી"'
    assert entries(po)["play.roll"].user_comments == ["Ask Meera"]
    before = po.read_bytes()
    moksha("translate", "gu", "--project", folder)
    assert po.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "said"),
    [("{નામ} જીત્યા", "has no value for {નામ} and needs {name}"), ("જીત", "needs {name}")],
)
def test_a_wrong_placeholder_is_an_error_with_its_line(words, said, gujarati, lint):
    folder, po = gujarati
    translate(po, {"play.winner": words})
    done = lint(folder)
    line = po.read_text("utf-8").split("\n").index(f'msgstr "{words}"') + 1
    assert done.status == 1
    assert f"content/languages/gu.po:{line}: play.winner: This message {said}." in done.err


def test_a_broken_file_is_named_by_line_and_left_alone(gujarati, moksha):
    folder, po = gujarati
    broken = po.read_text("utf-8") + '\nmsgid "Roll"\nmsgstr "no closing quote\n'
    po.write_text(broken, "utf-8")
    done = moksha("translate", "gu", "--project", folder)
    assert (done.status, po.read_text("utf-8")) == (1, broken)
    assert f"gu.po:{broken.count(chr(10))}: This line cannot be read." in done.err


def test_a_language_gets_entries_for_its_own_plurals(gujarati, moksha):
    folder, po = gujarati
    moksha("translate", "ru", "--controls", "--project", folder)
    russian = entries(po.with_name("ru.po"))
    assert [key for key in russian if key.startswith("karma.left#")] == [
        f"karma.left#{form}" for form in ("few", "many", "one")
    ]
    assert not [key for key in russian if ":" in key] + [key for key in entries(po) if "#" in key]


def test_a_project_may_embed_a_font(quick, project, moksha, root):
    font = (root / "assets/fonts/tiro-italic.woff2").read_bytes()
    facts = {"content/languages/gu.json": {"fonts": ["mine.woff2"], "line-height": 2}}
    folder = project(board("gu") | facts)
    assert 'fonts[0]: There is no font "mine.woff2"' in moksha("lint", "--project", folder).err
    assert moksha("build", "--project", project({"assets/fonts/mine.woff2": font})).status == 0
    page = (folder / "index.html").read_text(encoding="utf-8")
    assert '@font-face{font-family:"mine.woff2";src:url("data:font/woff2;base64,d09GMg' in page
    assert '[lang|="gu"]{font-family:"mine.woff2",var(--type);--least:2}' in page
