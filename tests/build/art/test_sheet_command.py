from argparse import ArgumentParser
from functools import partial

import pytest
from PIL import Image

from moksha_build.commands import sheet
from moksha_build.problems import ProjectError, UsageError
from moksha_build.project import Project


@pytest.fixture
def draw(studio, tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "Project", partial(Project, builtin=studio.root))

    def draw(*options):
        parser = ArgumentParser()
        parser.set_defaults(project=studio.root)
        sheet.add_arguments(parser)
        out = tmp_path / "sheet.png"
        assert sheet.run(parser.parse_args(["--out", str(out), "--size", "100", *options])) == 0
        with Image.open(out) as image:
            return image.convert("RGB")

    return draw


def test_scenes_appear_in_the_order_asked(studio, draw):
    studio.scene("fall", "{part: hare}", ground="indigo")
    image = draw("--squares", "fall,1-3", "--unlabelled")
    assert image.size == (236, 124)
    assert [image.getpixel((x, 100)) for x in (20, 130)] == [(0, 0, 255), (0, 255, 0)]


def test_a_labelled_scene_is_shown_at_the_sizes_of_a_cell_too(draw):
    image = draw()
    assert [image.getpixel((x, 120)) for x in (16, 92)] == [(0, 255, 0)] * 2


def test_parts_are_chosen_by_kind_and_fill_their_tile(draw):
    assert draw("--parts", "animals").getpixel((95, 95)) == (255, 0, 0)


def test_a_broken_file_elsewhere_is_only_a_warning(studio, draw, capsys):
    studio.write("scenes/life/002.yaml", "layers: [")
    studio.write("parts/props/pot.svg", "<svg")
    assert draw("--squares", "1").getpixel((62, 62)) == (255, 0, 0)
    assert capsys.readouterr().err.count("warning: ") == 2


def test_a_broken_part_of_an_asked_scene_fails_but_the_rest_is_drawn(studio, draw, tmp_path):
    studio.write("parts/animals/hare.svg", "<svg")
    with pytest.raises(ProjectError, match=r"hare\.svg"):
        draw("--squares", "1")
    assert (tmp_path / "sheet.png").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--squares", "7"], "no scene for 007"),
        (["--parts", "animal"], 'Did you mean "animals"'),
        (["--game", "lief"], 'Did you mean "life"'),
        (["--size", "0"], "--size must be"),
    ],
)
def test_asking_for_what_is_not_there_gives_the_cure(draw, options, message):
    with pytest.raises(UsageError, match=message):
        draw(*options)
