"""Composing, rendering and the atlas, judged by pixels where they can be."""

import re
from io import BytesIO

import pytest
from lxml import etree
from PIL import Image

from moksha_build.art import atlas, compose_sheet, load_art, raster, render_png
from moksha_build.problems import CommandError, Problems
from moksha_build.project import Project, builtin_root

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
TRIANGLE = "0,0! 120,0! 120,240! z"


def pixels(data):
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        ("{part: hare, at: [100, 100]}", {(120, 120): RED, (80, 120): GREEN}),
        ("{part: hare, at: [100, 100], flip: true}", {(120, 120): GREEN, (80, 120): RED}),
        ("{part: hare, at: [100, 100], flip: true, rotate: 90}", {(80, 80): RED}),
        ("{part: hare, scale: [3, 1]}", {(110, 20): RED, (20, 60): GREEN}),
        ("{part: hare, at: [[0, 0], [100, 0]], fill: indigo}", {(9, 9): BLUE, (109, 9): BLUE}),
        ("{group: [{part: hare}], at: [50, 50], fill: indigo}", {(60, 60): BLUE}),
        (f'{{group: [{{part: hare}}], clip: "{TRIANGLE}"}}', {(30, 9): RED, (4, 30): GREEN}),
        (f'{{shape: "{TRIANGLE}", fill: red, pattern: p-bar}}', {(102, 9): BLUE, (107, 9): RED}),
        ('{shape: "0,0! 120,0! 120,240"}', {(100, 20): GREEN}),
        ('{shape: "0,50 240,50", cord: red, width: 8}', {(100, 50): RED, (100, 60): GREEN}),
        ('{shape: "50,50 240,50", pearls: pearl, width: 20}', {(50, 56): WHITE, (59, 58): GREEN}),
        ('{spine: "0,50,20 240,50,0", fill: red}', {(9, 64): RED, (220, 64): GREEN}),
    ],
)
def test_a_layer_is_painted_where_and_how_it_says(studio, layer, expected):
    studio.part(
        "patterns/p-bar", '<rect width="5" height="9" fill="indigo"/>', 'viewBox="0 0 10 9"'
    )
    studio.scene("001", layer)
    image = pixels(render_png(studio.art(), "life/001", 240))
    assert {spot: image.getpixel(spot) for spot in expected} == expected


def test_two_parts_may_use_the_same_private_id(studio):
    for name, x in (("left", 0), ("right", 200)):
        clip = f'<clipPath id="c"><rect x="{x}" width="40" height="40"/></clipPath>'
        studio.part(f"props/{name}", f'{clip}<rect width="240" height="40" clip-path="url(#c)"/>')
    studio.scene("001", "{part: left, fill: red}", "{part: right, fill: indigo}")
    image = pixels(render_png(studio.art(), "life/001", 240))
    assert [image.getpixel((x, 20)) for x in (20, 120, 220)] == [RED, GREEN, BLUE]


def test_the_sheet_holds_the_asked_scenes_the_emblems_and_only_the_parts_reached(studio):
    studio.part("props/pot", '<ellipse rx="1" ry="2"/>')
    studio.scene("002", "{part: pot}")
    studio.part("emblems/seal", '<circle r="4" fill="red"/>', 'viewBox="-5 -5 10 10"')
    sheet = compose_sheet(studio.art(), {"life/001": "sq-1", "life/099": "sq-99"})
    root = etree.fromstring(sheet)
    symbols = {symbol.get("id"): symbol.get("viewBox") for symbol in root.iter("{*}symbol")}
    assert symbols == {"seal": "-5 -5 10 10", "sq-1": "0 0 240 240"}
    assert set(root.xpath("//@id")) - set(symbols) == {"_0", "_1"}
    assert "ellipse" not in sheet
    assert [line.split()[0] for line in sheet.splitlines()[1:-1]] == ["<g"] * 2 + ["<symbol"] * 2


def test_a_long_path_that_two_scenes_draw_is_written_once(studio):
    shape = '{shape: "0,0 30,11 61,7 90,40 77,93 20,61 z", fill: red}'
    studio.scene("001", shape)
    studio.scene("002", shape)
    root = etree.fromstring(compose_sheet(studio.art(), {"life/001": "a", "life/002": "b"}))
    [path] = root.iter("{*}path")
    assert [use.get("href") for use in root.iter("{*}use")] == [f"#{path.get('id')}"] * 2


def test_an_emblem_renders_within_its_own_bounds(studio):
    studio.part("emblems/seal", '<circle r="4"/>', 'viewBox="-5 -5 10 10" fill="red"')
    image = pixels(render_png(studio.art(), "seal", 64))
    assert (image.size, image.getpixel((32, 32))) == ((64, 64), RED)
    with pytest.raises(CommandError, match='Did you mean "seal"'):
        render_png(studio.art(), "seel", 64)


def bake(studio, scenes=("life/001",), write=True):
    return atlas(studio.art(), studio.project(), "life", scenes, write=write)


def test_the_atlas_has_ten_cells_a_row_in_the_order_given(studio):
    studio.scene("002", "{part: hare}", ground="indigo")
    image = pixels(bake(studio, ["life/001"] * 9 + ["life/unpainted", "life/002"]))
    assert image.size == (1280, 256)
    for spot, colour in {(20, 100): GREEN, (1200, 100): WHITE, (60, 220): BLUE}.items():
        assert image.getpixel(spot) == pytest.approx(colour, abs=8)


def test_the_atlas_is_redrawn_only_when_its_own_vectors_change(studio, capsys):
    first = bake(studio)
    assert "drawing" in capsys.readouterr().err
    studio.scene("002", "{part: hare}")
    studio.part("emblems/seal", '<circle r="4"/>', 'viewBox="0 0 9 9"')
    studio.part("animals/hare", '<!-- A note. --><rect width="40" height="40"/>', 'fill="red"')
    assert (bake(studio), capsys.readouterr().err) == (first, "")
    studio.part("animals/hare", '<rect width="90" height="40"/>', 'fill="red"')
    assert bake(studio) != first


def test_a_damaged_atlas_is_redrawn(studio):
    first = bake(studio)
    studio.write("baked/life.webp", "damaged")
    assert bake(studio) == first


def test_an_overlay_uses_the_built_in_atlas_until_it_changes_a_picture(studio, tmp_path):
    first, teacher = bake(studio), studio.overlay(tmp_path / "class")
    assert bake(teacher) == first
    teacher.scene("001", "{part: hare}")
    assert bake(teacher, write=False) != first
    assert not (teacher.root / "assets/art/baked").exists()
    assert bake(teacher) == (teacher.root / "assets/art/baked/life.webp").read_bytes()
    assert (studio.root / "assets/art/baked/life.webp").read_bytes() == first


def test_cells_shrink_until_the_atlas_fits(studio, monkeypatch):
    monkeypatch.setattr(raster, "MAX_ATLAS_BYTES", 1200)
    data = bake(studio, ["life/001"] * 10)
    assert len(data) <= 1200
    assert pixels(data).width < 1280


def test_the_examples_in_the_manual_pass_the_lint(studio, tmp_path):
    manual = (builtin_root() / "docs/drawing.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"```(yaml|xml)\n(.*?)```", manual, re.DOTALL))
    reader = studio.overlay(tmp_path / "reader")
    reader.write("scenes/manual/001.yaml", examples["yaml"])
    reader.write("parts/animals/manual.svg", examples["xml"])
    problems = Problems()
    art = load_art(Project(reader.root, problems), problems)
    assert [str(problem) for problem in problems if "manual" in problem.file] == []
    assert "manual/001" in art.scenes and "manual" in art.parts
