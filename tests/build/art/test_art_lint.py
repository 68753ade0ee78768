import shutil

import pytest

from moksha_build.art import Art, compose_sheet, load_art, report_unused
from moksha_build.art.lint import check_sheet
from moksha_build.problems import Problems
from moksha_build.project import builtin_root

HARE = "assets/art/parts/animals/hare.svg"


@pytest.mark.parametrize(
    ("shapes", "code", "cure"),
    [
        ('<circle r="1" fill="#ee1100"/>', "unknown-colour", '"red"'),
        ('<circle r="1" fill="indgo"/>', "unknown-colour", 'Did you mean "indigo"?'),
        ('<circle r="1" fill="url(other.svg#a)"/>', "unknown-colour", "Use one of"),
        ('<g stroke="red"><circle r="1"/></g>', "outline", 'fill="none"'),
        ('<circle r="1" stroke-width="3"/>', "outline", "thinner"),
        ('<circle r="1" stroke-linejoin="sharp"/>', "wrong-type", "round"),
        ("<script>go()</script>", "forbidden", "no script"),
        ('<circle r="1" onclick="go()"/>', "forbidden", "no script"),
        ("<text>Hare</text>", "forbidden", "no text"),
        ("<g/>Hare", "forbidden", "no text"),
        ('<image href="a.png"/>', "forbidden", "raster"),
        ("<linearGradient/>", "forbidden", "flat"),
        ("<style>circle {fill: red}</style>", "forbidden", "attributes"),
        ('<circle r="1" style="opacity:.5"/>', "forbidden", "solid"),
        ('<circle r="1" style="stroke:#010101"/>', "unknown-colour", '"ink"'),
        ('<use href="other.svg#a"/>', "forbidden", "Name a part"),
        ('<use href="#well"/>', "unknown-part", "Draw it"),
        ("<use/>", "missing-field", "href"),
        ('<g id="a"><use href="#a"/></g>', "forbidden", "part of its own"),
        ('<circle r="1" data-pattern="p-dot"/>', "unknown-part", "Remove"),
        ('<g clip-path="url(#a)"/>', "unknown-id", "clipPath"),
        ('<g id="a"/><g id="a"/><use href="#a"/>', "duplicate-id", "Rename"),
        ('<path data-curve="1,2 3"/>', "bad-curve", "Write points"),
        ('<path d="M0 0&quot;&gt;"/>', "wrong-type", "path data"),
        ('<circle r="1" <g/>', "syntax", "closed"),
    ],
)
def test_a_bad_part_is_reported_on_its_line_with_a_cure(studio, shapes, code, cure):
    studio.part("animals/hare", shapes)
    [problem] = studio.problems()
    assert (problem.file, problem.line, problem.code) == (HARE, 2, code)
    assert cure in problem.cure


@pytest.mark.parametrize(
    ("layer", "code", "cure"),
    [
        ("{part: hares}", "unknown-part", 'Did you mean "hare"?'),
        ("{part: hare, fill: reed}", "unknown-colour", 'Did you mean "red"?'),
        ("{group: [{part: hare, color: reed}]}", "unknown-colour", 'Did you mean "red"?'),
        ("{part: hare, scael: 2}", "unknown-field", 'Did you mean "scale"?'),
        ("{prat: hare}", "missing-field", 'Did you mean "part"?'),
        ("{part: hare, at: [1]}", "wrong-type", "2 items"),
        ('{shape: "1,2 x"}', "bad-curve", "Write points"),
        ("hare", "wrong-type", "a layer"),
    ],
)
def test_a_bad_layer_is_reported_on_its_line_with_a_cure(studio, layer, code, cure):
    studio.scene("001", "{part: hare}", layer)
    [problem] = studio.problems()
    assert (problem.line, problem.code) == (6, code)
    assert problem.field.startswith("layers[1]")
    assert cure in problem.cure


def scene_file(description, ground="red"):
    return f"description: {description}\nground: {ground}\nsky: false\nlayers: [{{part: hare}}]"


@pytest.mark.parametrize(
    ("path", "text", "code"),
    [
        ("scenes/life/002.yaml", scene_file("{en: Hare}"), "missing-language"),
        ("scenes/life/002.yaml", scene_file("{en: Hare, hi: Khargosh}"), "wrong-script"),
        ("scenes/life/002.yaml", scene_file("{en: Hare, hi: खरगोश}", "none"), "unknown-colour"),
        ("scenes/life/002.yml", "", "stray-file"),
        ("scene/life/002.yaml", "", "stray-file"),
        ("parts/lion.svg", "<svg/>", "stray-file"),
        ("parts/props/hare.svg", "<svg/>", "duplicate-id"),
        ("parts/props/pot.svg", '<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "forbidden"),
        ("parts/props/pot.svg", '<svg onload="go()"/>', "forbidden"),
        ("parts/props/pot.svg", '<svg data-grip="left"/>', "wrong-type"),
        ("parts/props/pot.svg", '<svg><use href="#pot"/></svg>', "circular"),
        ("parts/emblems/seal.svg", "<svg/>", "missing-field"),
        ("palette.yaml", 'red: "#ff0000"', "missing-field"),
    ],
)
def test_a_bad_file_is_named(studio, path, text, code):
    studio.write(path, text)
    assert [(p.file, p.code) for p in studio.problems()] == [(f"assets/art/{path}", code)]


def test_names_in_a_scene_are_read_in_any_letter_case(studio):
    studio.part("patterns/p-dot", '<circle r="1"/>', 'viewBox="0 0 4 4"')
    layers = [
        "{part: hare, fill: red, color: leaf}",
        "{group: [{part: hare, fill: currentColor}], color: indigo}",
        '{shape: "0,0 9,9 0,9 z", fill: red, stroke: none, pattern: p-dot}',
        '{shape: "0,0 9,9", cord: leaf, pearls: pearl}',
    ]
    studio.scene("001", *layers, ground="indigo")
    studio.scene("002", *(layer.upper() for layer in layers), ground="Indigo")
    scenes = studio.art().scenes
    assert scenes["life/002"].drawing == scenes["life/001"].drawing


@pytest.mark.parametrize(
    ("description", "codes"),
    [
        ("{en: Hare}", []),
        ("{hi: खरगोश}", []),
        ("{hi: Khargosh}", ["wrong-script"]),
        ('{en: " "}', ["missing-language"]),
        ("{en: [Hare]}", ["wrong-type"]),
    ],
)
def test_a_teachers_scene_needs_only_one_language(studio, tmp_path, description, codes):
    teacher = studio.overlay(tmp_path / "class")
    teacher.write("scenes/life/001.yaml", scene_file(description))
    assert [problem.code for problem in teacher.problems()] == codes


def test_a_picture_has_a_cap_on_bytes(studio):
    studio.part("animals/hare", f'<path d="M0 0{"l1 1" * 21_000}"/>')
    [problem] = studio.problems()
    assert problem.file.endswith("001.yaml") and "bytes; the limit" in problem.message


def test_parts_that_multiply_each_other_are_counted_as_painted(studio):
    for level in range(9):
        studio.part(f"props/p{level}", f'<use href="#p{level + 1}"/>' * 10)
    studio.part("props/p9", '<circle r="1"/>')
    studio.scene("001", "{part: p0}")
    [problem] = studio.problems()
    assert "shapes; the limit" in problem.message


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ("#ff0000", "#123456", "not in the palette"),
        ('href="#_0"', 'href="#_9"', "does not hold"),
        ("<defs>", '<defs><g id="_0"/>', "twice"),
        ("<defs>", '<defs><g id="_9"/>', "never uses"),
        ("<defs>", "<defs><script/>", "element"),
        ("<defs>", '<defs onload="go()">', "attribute"),
        ("<defs>", "<defs>Hare", "text"),
        ("</defs>", "", "well-formed"),
    ],
)
def test_the_composed_sheet_is_checked_on_its_own(studio, good, bad, fault):
    art, problems = studio.art(), Problems()
    check_sheet(compose_sheet(art, {"life/001": "sq-1"}).replace(good, bad), art.palette, problems)
    assert any(fault in problem.message for problem in problems)


def unused(studio):
    problems = Problems()
    report_unused(load_art(studio.project(), Problems()), problems)
    return [problem.file.rpartition("/")[2] for problem in problems]


def test_parts_that_no_scene_or_emblem_reaches_are_unused(studio):
    studio.part("props/pot", '<use href="#lid"/>')
    studio.part("props/lid", '<circle r="1"/>')
    studio.part("props/ring", '<circle r="1"/>')
    studio.part("emblems/seal", '<use href="#ring"/>', 'viewBox="0 0 9 9"')
    assert unused(studio) == ["lid.svg", "pot.svg"]


def test_a_cast_member_is_used_by_those_who_start_from_it(studio):
    shutil.copytree(builtin_root() / "assets/art", studio.root / "assets/art", dirs_exist_ok=True)
    shutil.rmtree(studio.root / "assets/art/scenes")
    studio.write("cast/elder.yaml", "cloth: red")
    studio.write("cast/heir.yaml", "like: elder\ncloth: leaf")
    studio.write("cast/stranger.yaml", "like: elder")
    studio.scene("001", "{figure: heir}")
    assert {"elder.yaml", "heir.yaml", "stranger.yaml"} & set(unused(studio)) == {"stranger.yaml"}


def test_an_overlay_answers_only_for_its_own_unused_parts(studio, tmp_path):
    studio.part("props/pot", '<circle r="1"/>')
    teacher = studio.overlay(tmp_path / "class")
    teacher.part("props/slate", '<circle r="1"/>')
    assert unused(teacher) == ["slate.svg"]


def test_a_project_without_art_has_empty_art(studio):
    shutil.rmtree(studio.root / "assets/art")
    assert studio.art() == Art()
    assert compose_sheet(Art(), {"life/001": "sq-1"}) == ""
