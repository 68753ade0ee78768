"""A tiny art project for each test to spoil or add to."""

import pytest

from moksha_build.art import load_art
from moksha_build.problems import Problems
from moksha_build.project import Project

PALETTE = 'ink: "#000000"\npearl: "#ffffff"\nred: "#ff0000"\nleaf: "#00ff00"\nindigo: "#0000ff"\n'
DESCRIPTION = "description: {en: A hare., hi: एक खरगोश।}"


class Studio:
    def __init__(self, root, builtin=None):
        self.root = root
        self.builtin = builtin or root

    def write(self, path, text):
        file = self.root / "assets/art" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def part(self, path, shapes, root=""):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {root}>\n{shapes}\n</svg>'
        self.write(f"parts/{path}.svg", svg)

    def scene(self, card, *layers, ground="leaf"):
        head = f"{DESCRIPTION}\nground: {ground}\nsky: false\nlayers:\n"
        self.write(f"scenes/life/{card}.yaml", head + "".join(f"  - {one}\n" for one in layers))

    def overlay(self, root):
        root.mkdir()
        return Studio(root, self.root)

    def project(self):
        return Project(self.root, Problems(), self.builtin)

    def problems(self):
        problems = Problems()
        load_art(self.project(), problems)
        return list(problems)

    def art(self):
        problems = Problems()
        art = load_art(self.project(), problems)
        problems.raise_if_any()
        return art


@pytest.fixture
def studio(tmp_path):
    """One scene, in which a red square called "hare" lies on green from 100 to 140."""
    made = Studio(tmp_path / "project")
    made.write("palette.yaml", PALETTE)
    made.part("animals/hare", '<rect width="40" height="40"/>', 'fill="red"')
    made.scene("001", "{part: hare, at: [100, 100]}")
    return made
