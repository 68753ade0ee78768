"""The named colours that everything is painted in."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import dist

from moksha_build.model.shapes import Id, MapOf, String
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project

PALETTE_FILE = "assets/art/palette.yaml"
INK = "ink"
"""The colour of the one outline."""
BLANK = "pearl"
"""The colour of whatever nobody gave a colour."""
TONES: dict[str, Callable[[float], float]] = {
    # Weak channels fall most, so that a shade is richer than its colour and not greyer.
    "dark": lambda level: level * (0.66 + 0.27 * level),
    "light": lambda level: level + (1 - level) * (0.1 + 0.4 * level),
}
"""Every colour also comes in these tones, such as sage-dark."""
NAME = Id(r"[A-Za-z][A-Za-z0-9-]*", 'a name of letters, digits and hyphens, such as "tree-mango"')
PALETTE = MapOf(NAME, String(r"#[0-9A-Fa-f]{6}", 'a colour in quotes, such as "#eeb01e"'))
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
"""From linear sRGB, as shares of white."""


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
    named = {name: colour.lower() for name, colour in colours.items()}
    tones = {f"{name}-{tone}": _toned(named[name], tone) for name in named for tone in TONES}
    return named | {name: colour for name, colour in tones.items() if name not in named}


def _toned(colour: str, tone: str) -> str:
    levels = (TONES[tone](level / 255) for level in bytes.fromhex(colour[1:]))
    return "#" + bytes(round(level * 255) for level in levels).hex()


def shade_of(name: str, palette: Mapping[str, str]) -> str:
    """The next darker tone of a colour, or the colour itself if it has none."""
    darker = name.removesuffix("-light") if name.endswith("-light") else f"{name}-dark"
    return darker if darker in palette else name


def name_of(written: str, palette: Mapping[str, str]) -> str | None:
    """The palette's name for exactly this colour, however a drawing program wrote it."""
    rgb = None if written in ("none", "currentColor") else _rgb(written)
    return next((name for name, colour in palette.items() if rgb and _rgb(colour) == rgb), None)


def report_colour(word: str, palette: Mapping[str, str], place: Place, problems: Problems) -> None:
    if rgb := _rgb(word):
        plain = [name for name in palette if name.rpartition("-")[2] not in TONES]
        name = min(plain, key=lambda name: dist(_lab(rgb), _lab(_rgb(palette[name]))))
        cure = f'The nearest is "{name}", which is {palette[name]}.'
    else:
        cure = did_you_mean(word.lower(), palette)
    problems.add(place, "unknown-colour", f'"{word[:40]}" is not a colour of the palette.', cure)


def _rgb(written: str) -> tuple[int, ...]:
    # Imported here since the built-in art, which names its colours, never needs it.
    from PIL.ImageColor import getrgb

    try:
        channels = getrgb(written.strip())
    except ValueError:
        return ()
    return channels[:3] if channels[3:] in ((), (255,)) else ()


def _lab(rgb: tuple[int, ...]) -> tuple[float, float, float]:
    """CIELAB, in which distance follows the eye. In RGB, light grey is nearest to a green."""
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    shares = (sum(w * c for w, c in zip(row, linear, strict=True)) for row in TO_XYZ)
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
