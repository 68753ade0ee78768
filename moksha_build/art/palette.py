"""The named colours that everything is painted in."""

from __future__ import annotations

from collections.abc import Mapping

from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project
from moksha_build.reading.shapes import Id, MapOf, String
from moksha_build.reading.yamlfile import read_yaml

PALETTE_FILE = "assets/art/palette.yaml"
INK = "ink"
"""The colour of the one outline."""
BLANK = "pearl"
"""The colour of whatever nobody gave a colour."""
NAME = Id(r"[A-Za-z][A-Za-z0-9-]*", 'a name of letters, digits and hyphens, such as "tree-mango"')
PALETTE = MapOf(NAME, String(r"#[0-9A-Fa-f]{6}", 'a colour in quotes, such as "#eeb01e"'))


def load_palette(project: Project, problems: Problems) -> dict[str, str] | None:
    """Colours by name, or None if nothing could be painted with them."""
    file = project.file(PALETTE_FILE)
    if file is None:
        cure = 'Add it, with a line such as ink: "#1d1411" for each colour.'
        problems.add(Place(PALETTE_FILE), "missing-file", "The pictures have no palette.", cure)
        return None
    document = read_yaml(file, problems)
    colours = PALETTE.read(document.value, document.place, problems) if document else None
    if colours is None:
        return None
    if missing := [name for name in (INK, BLANK) if name not in colours]:
        message = f"The palette lacks {' and '.join(missing)}, which every picture uses."
        problems.add(Place(file.name), "missing-field", message, 'Write it like ink: "#1d1411".')
        return None
    return {name: colour.lower() for name, colour in colours.items()}


def report_colour(word: str, palette: Mapping[str, str], place: Place, problems: Problems) -> None:
    named = [name for name, colour in palette.items() if colour == word.lower()]
    cure = f'Write its name, "{named[0]}".' if named else did_you_mean(word.lower(), palette)
    problems.add(place, "unknown-colour", f'"{word[:40]}" is not a colour of the palette.', cure)
