"""The pictures: parts and scenes under `assets/art/`, to SVG symbols and a raster atlas."""

from moksha_build.art.compose import compose_sheet
from moksha_build.art.lint import report_unused
from moksha_build.art.load import load_art
from moksha_build.art.model import Art, Part, Scene
from moksha_build.art.raster import atlas, render_png

__all__ = [
    "Art",
    "Part",
    "Scene",
    "atlas",
    "compose_sheet",
    "load_art",
    "render_png",
    "report_unused",
]
