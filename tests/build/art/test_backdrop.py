"""Skies, land and the tones that they are painted in."""

import pytest
from PIL import ImageColor

from moksha_build.art import load_art
from moksha_build.art.raster import open_png, render_png
from moksha_build.problems import Problems
from moksha_build.project import Project, builtin_root

SCENE = "description: {en: A hare., hi: एक खरगोश।}\nground: leaf\nlayers: [{part: hare}]\n"


@pytest.fixture
def outdoors(studio):
    studio.part("land/sky", '<rect width="240" height="24" fill="red"/>')
    studio.part("skies/sky-night", '<rect y="-240" width="240" height="260" fill="indigo"/>')
    studio.part("land/land-plain", '<rect width="240" height="240"/>')
    studio.part("land/land-hills", '<rect width="240" height="240" fill="currentColor"/>')
    return studio


@pytest.mark.parametrize(
    ("fields", "downward"),
    [
        ("", ["red", "leaf", "leaf"]),
        ("sky: 'False'", ["leaf", "leaf", "leaf"]),
        ("sky: Night", ["indigo", "leaf", "leaf"]),
        ("sky: night\nhorizon: 120", ["indigo", "indigo", "leaf"]),
        ("sky: night\nland: hills", ["indigo", "leaf-dark", "leaf-dark"]),
        ("land: hills", ["leaf", "leaf-dark", "leaf-dark"]),
    ],
)
def test_the_land_meets_the_sky_at_the_horizon(outdoors, fields, downward):
    outdoors.write("scenes/life/001.yaml", SCENE + fields)
    art = outdoors.art()
    image = open_png(render_png(art, "life/001", 240)).convert("RGB")
    found = [image.getpixel((120, y)) for y in (10, 60, 200)]
    assert found == [ImageColor.getrgb(art.palette[name]) for name in downward]


@pytest.mark.parametrize(
    ("field", "slip", "cure"), [("sky", "nihgt", "night"), ("land", "hils", "hills")]
)
def test_a_misspelt_backdrop_is_reported_with_a_cure(outdoors, field, slip, cure):
    outdoors.write("scenes/life/001.yaml", f"{SCENE}{field}: {slip}")
    [problem] = outdoors.problems()
    assert (problem.field, problem.code) == (field, "unknown-part")
    assert f'"{cure}"' in problem.cure


def test_a_palette_of_ones_own_gains_tones_and_may_set_them(studio):
    colours = 'ink: "#000000"\npearl: "#ffffff"\nleaf: "#408040"\nred: "#c04040"\n'
    studio.write("palette.yaml", colours + 'red-dark: "#110000"')
    palette = studio.art().palette
    assert palette["leaf-dark"] < palette["leaf"] < palette["leaf-light"]
    assert palette["red-dark"] == "#110000"


def test_no_sky_hangs_over_more_than_a_third_of_a_life():
    art = load_art(Project(builtin_root(), Problems()), Problems())
    scenes = [scene for name, scene in art.scenes.items() if name.startswith("life/")]
    skies = [name for name in art.parts if name.split("-")[0] == "sky"]
    counts = [sum(sky in scene.drawing.uses for scene in scenes) for sky in skies]
    assert 0 < max(counts) <= len(scenes) / 3
