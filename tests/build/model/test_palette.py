"""assets/art/palette.yaml is the one place where a colour of the palette is written."""

import re
from typing import get_args

from moksha_build.emit import palette
from moksha_build.emit.styles import page_styles
from moksha_build.model.board import Ground
from moksha_build.model.paint import PAINT
from moksha_build.problems import Problems
from moksha_build.project import Project

CODE = ("assets/css/**/*.css", "assets/js/**/*.js", "templates/*", "moksha_build/**/*.py")


def test_the_committed_copies_are_fresh(root):
    for name, text in palette.copies(root).items():
        assert (root / name).read_text("utf-8") == text, f"Run: {palette.REGENERATE}"


def test_other_code_calls_a_colour_by_its_name(root):
    # The messages of art/palette.py show how a colour is written.
    exempt = {root / name for name in (*palette.copies(root), "moksha_build/art/palette.py")}
    spelt_out = [
        (file.name, name)
        for pattern in CODE
        for file in {file for file in root.glob(pattern) if file.is_file()} - exempt
        for name, colour in PAINT.items()
        if colour in file.read_text("utf-8").lower()
    ]
    assert spelt_out == []


def test_every_colour_that_the_styles_or_a_stage_may_name_has_a_value(root):
    styles = page_styles(Project(root, Problems()), Problems())
    defined = dict(re.findall(r"--([a-z]+):(#\w{6})", styles))
    assert defined == PAINT
    assert set(get_args(Ground)) <= set(PAINT)
