"""Figures, drawn from the built-in kit and judged by their pixels."""

import re
import shutil

import pytest
from PIL import Image, ImageChops, ImageColor

from moksha_build.art.cast import load_cast
from moksha_build.art.compose import picture
from moksha_build.art.figure import FIGURE_FIELDS
from moksha_build.art.figure_arm import FOREARM, UPPER_ARM, bend_elbow
from moksha_build.art.figure_kit import BUILDS, GESTURES, HEADS, POSES, TOPS
from moksha_build.art.raster import open_png, rasterize
from moksha_build.problems import Problems
from moksha_build.project import builtin_root

MANUAL = (builtin_root() / "docs/figures.md").read_text(encoding="utf-8")
KINDS = ("heads", "bodies", "hands", "dress", "patterns")
WAIST = "at: [120, 130]"


def choices_of(prefix):
    files = (builtin_root() / "assets/art/parts").glob(f"*/{prefix}*.svg")
    return sorted(file.stem.removeprefix(prefix) for file in files)


@pytest.fixture
def kit(studio, tmp_path):
    """The built-in figure kit without the scenes, and a square to hold."""
    made = type(studio)(tmp_path / "figures")
    art = builtin_root() / "assets/art"
    for folder in ("cast", *(f"parts/{kind}" for kind in KINDS)):
        shutil.copytree(art / folder, made.root / "assets/art" / folder)
    shutil.copy(art / "palette.yaml", made.root / "assets/art")
    made.part("props/test-square", '<rect x="-16" y="-16" width="32" height="32" fill="rose"/>')
    return made


def paint(kit, *figures):
    for at, fields in enumerate(figures):
        kit.scene(900 + at, f"{{{fields}}}", ground="sage")
    art = kit.art()
    drawn = (picture(art, f"life/{900 + at}") for at in range(len(figures)))
    return [open_png(rasterize(svg, 240)).convert("RGB") for svg in drawn]


def extent(image):
    ground = Image.new("RGB", image.size, image.getpixel((0, 0)))
    return ImageChops.difference(image, ground).getbbox()


def places_of(image, colour):
    spots = ((x, y) for x in range(240) for y in range(240))
    return [spot for spot in spots if image.getpixel(spot) == ImageColor.getrgb(colour)]


@pytest.mark.parametrize(
    "choices",
    [
        [f"head: {head}" for head in HEADS],
        [f"top: {top}" for top in TOPS],
        [f"pose: {pose}" for pose in POSES],
        [f"pose: {pose}, lower: skirt" for pose in POSES],
        [f"{side}: {gesture}" for gesture in GESTURES for side in ("near", "far2")],
        [f"face: {face}, beard: none" for face in choices_of("face-") if "front" not in face],
        [f"eyes: {eyes}, scale: 1.3" for eyes in choices_of("eye-")],
        [f"mouth: {mouth}, beard: none" for mouth in choices_of("mouth-")],
        ["far: bless", "far: bless, look: back", "far: bless, near2: raise"],
    ],
    ids=["heads", "tops", "poses", "skirts", "gestures", "faces", "eyes", "mouths", "extras"],
)
def test_every_choice_draws_its_own_picture(kit, choices):
    images = paint(kit, *(f"figure: sage, {WAIST}, {choice}" for choice in choices))
    assert len({image.tobytes() for image in images}) == len(choices)


def test_only_two_names_for_one_goddess_look_alike(kit):
    names = list(load_cast(kit.project(), Problems()))
    alike = {}
    images = paint(kit, *(f"figure: {name}, {WAIST}" for name in names))
    for name, image in zip(names, images, strict=True):
        alike.setdefault(image.tobytes(), set()).add(name)
    assert all(group == {"parvati", "uma"} for group in alike.values() if len(group) > 1)


def test_figures_rest_where_the_manual_says(kit):
    figures, floors = [], []
    for pose in POSES:
        row = re.search(rf"^\| `{pose}` \|((?: \d+ \|){{{len(BUILDS)}}})", MANUAL, re.MULTILINE)
        floors += map(int, re.findall(r"\d+", row[1]))
        bare = f"figure: man, {WAIST}, head: renunciate, near: none, far: none, pose: {pose}"
        bare += ", shadow: false"
        figures += [f"{bare}, build: {build}" for build in BUILDS]
    found = [extent(image)[3] - 131 for image in paint(kit, *figures)]
    assert found == pytest.approx(floors, abs=1)


def test_the_manual_names_every_field_and_choice():
    words = [*FIGURE_FIELDS, *BUILDS, *HEADS, *TOPS, *POSES, *GESTURES]
    for prefix in ("eye-", "mouth-", "hand-", "hat-", "hair-", "beard-"):
        words += choices_of(prefix)
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("figure", "target"),
    [
        ("figure: man", (175, 100)),
        ("figure: man, flip: true, lean: 25", (50, 120)),
        ("figure: boy, scale: 1.4, rotate: 12", (175, 105)),
        ("figure: old-man, flip: true, scale: 0.9, rotate: -10", (62, 110)),
    ],
)
def test_a_held_thing_lands_on_the_point_reached_for(kit, figure, target):
    arm = f"far: {{to: {list(target)}, hand: hold}}, holds: test-square"
    [image] = paint(kit, f"{figure}, {WAIST}, {arm}")
    xs, ys = zip(*places_of(image, kit.art().palette["rose"]), strict=True)
    centre = ((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2)
    assert centre == pytest.approx(target, abs=1.5)


@pytest.mark.parametrize(
    "figure", ["figure: man", "figure: student, flip: true, lean: 30", "figure: boy, scale: 1.6"]
)
def test_placed_feet_stand_on_their_points(kit, figure):
    feet = "feet: [[95, 190], [145, 190]], near: none, far: none"
    [image] = paint(kit, f"{figure}, {WAIST}, {feet}")
    for x in (95, 145):
        assert extent(image.crop((x - 12, 0, x + 12, 240)))[3] == pytest.approx(190, abs=4)


def test_a_speaker_parts_his_lips_unless_told_otherwise(kit):
    teacher = f"figure: student, {WAIST}, far: teach"
    usual, speaking, silent = paint(
        kit, teacher, f"{teacher}, mouth: speak", f"{teacher}, mouth: none"
    )
    assert usual == speaking != silent


def test_a_shadow_lies_at_the_feet(kit):
    shaded, bare = paint(kit, f"figure: man, {WAIST}", f"figure: man, {WAIST}, shadow: false")
    _, top, _, bottom = ImageChops.difference(shaded, bare).getbbox()
    assert 210 < top < extent(bare)[3] < bottom < 222


def test_the_sacred_thread_keeps_its_shoulder_when_the_figure_turns(kit):
    for flip in ("false", "true"):
        figure = f"figure: man, {WAIST}, flip: {flip}, lean: 0, near: none, far: none"
        without, worn = paint(kit, figure, f"{figure}, thread: true")
        thread = ImageChops.difference(without, worn)
        shoulder, hip = thread.crop((0, 80, 240, 95)), thread.crop((0, 112, 240, 128))
        assert shoulder.getbbox()[0] > 120 > hip.getbbox()[0]


def test_an_elbow_hangs_below_and_keeps_the_arm_its_length():
    elbow = bend_elbow(0j, 40 + 0j, 1, outward=1)
    assert elbow.imag > 0
    assert (abs(elbow), abs(40 - elbow)) == pytest.approx((UPPER_ARM, FOREARM))


def test_a_hand_on_its_own_shoulder_still_has_an_elbow():
    assert abs(bend_elbow(5j, 5j, 1, outward=-1) - 5j) == pytest.approx(UPPER_ARM)


@pytest.mark.parametrize(
    ("fields", "field", "code", "cure"),
    [
        ("figure: yamma", "figure", "unknown-figure", '"yama"'),
        ("figure: man, hat: turbn", "hat", "unknown-part", '"turban"'),
        ("figure: man, cloth: safron", "cloth", "unknown-colour", '"saffron"'),
        ("figure: man, far: teech", "far", "unknown-value", '"teach"'),
        ("figure: man, far: {hand: pont}", "far", "unknown-part", '"point"'),
        ("figure: man, holds: test-sqare", "holds", "unknown-part", '"test-square"'),
        ("figure: man, far: {to: [200, 0]}", "far", "out-of-reach", "closer"),
        ("figure: man, feet: [[0, 80], [90, 90]]", "feet", "out-of-reach", "far foot"),
    ],
)
def test_a_slip_is_reported_at_its_field_with_a_cure(kit, fields, field, code, cure):
    kit.scene(900, f"{{{fields}}}")
    [problem] = kit.problems()
    assert (problem.field, problem.code) == (f"layers[0].{field}", code)
    assert cure in problem.cure


def test_a_wrong_colour_is_blamed_on_the_cast_file_that_holds_it(kit):
    kit.write("cast/potter.yaml", "like: man\ncloth: indgo\n")
    kit.scene(900, "{figure: potter}")
    [problem] = kit.problems()
    assert (problem.file, problem.line) == ("assets/art/cast/potter.yaml", 2)


def test_a_new_head_replaces_the_old_one_and_keeps_the_clothes(kit):
    kit.write("cast/potter.yaml", "like: king\nhead: renunciate\n")
    cast = load_cast(kit.project(), Problems())
    assert "hat" not in cast["potter"].values
    assert cast["potter"].values["cloth"] == cast["king"].values["cloth"]


def test_members_who_start_from_each_other_are_reported(kit):
    kit.write("cast/potter.yaml", "like: weaver\n")
    kit.write("cast/weaver.yaml", "like: potter\n")
    assert {problem.code for problem in kit.problems()} == {"circular"}
