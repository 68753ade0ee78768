"""Contact sheets: scenes or parts side by side, for an illustrator to look over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFont

from moksha_build.art.compose import painted, picture, standalone
from moksha_build.art.markup import marked, tag
from moksha_build.art.model import CANVAS, PATTERNS, Art, Part
from moksha_build.art.raster import open_png, rasterize
from moksha_build.model.paint import PAINT

GAP = 12
CELL_SIZES = (72, 36)
GRID_STEP = 20
WIDEST_SHEET = 1800
PART_REACH = 400
"""How far from its origin a part is looked for."""
PAPER, TYPE, PART_GROUND, GUIDE = "#f1e5c3", PAINT["ink"], "#c9cdb9", "#0060ff"
UNCOLOURED = {"fill": "pearl", "color": "skin"}


@dataclass(frozen=True)
class Tile:
    label: str
    svg: str
    box: Sequence[float]
    is_scene: bool


def scene_tile(art: Art, name: str) -> Tile:
    return Tile(name, picture(art, name), (0, 0, CANVAS, CANVAS), is_scene=True)


def part_tile(art: Art, part: Part) -> Tile:
    """The part filling its tile, labelled with how far it reaches from its origin."""
    if part.kind == PATTERNS:
        fill = f"url(#{marked(part.id)})"
        markup = tag("rect", {"width": "40", "height": "40", "fill": fill})
    else:
        markup = tag("use", {"href": f"#{marked(part.id)}"})
    colours = {key: name for key, name in UNCOLOURED.items() if name in art.palette}
    markup = painted(art, markup, colours | dict(part.defaults))
    field = (-PART_REACH, -PART_REACH, 2 * PART_REACH, 2 * PART_REACH)
    found = open_png(rasterize(standalone(art, markup, [part.id], field), 2 * PART_REACH)).getbbox()
    left, top, right, bottom = (edge - PART_REACH for edge in found or (PART_REACH,) * 4)
    side = max(right - left, bottom - top, 10) * 1.1
    box = ((left + right - side) / 2, (top + bottom - side) / 2, side, side)
    label = f"{part.id}\nx {left}..{right}  y {top}..{bottom}"
    return Tile(label, standalone(art, markup, [part.id], box), box, is_scene=False)


def contact_sheet(tiles: Sequence[Tile], size: int, *, labelled: bool, grid: bool) -> bytes:
    """A PNG of the tiles in reading order. Labelled scenes are also shown at a cell's sizes."""
    columns = max(1, min(WIDEST_SHEET // (size + GAP), ceil(sqrt(len(tiles) * 1.3)), len(tiles)))
    footer = (CELL_SIZES[0] + 4 if any(t.is_scene for t in tiles) else 36) if labelled else 0
    across, down = size + GAP, size + footer + GAP
    rows = ceil(len(tiles) / columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), PAPER)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)
    for at, tile in enumerate(tiles):
        x, y = GAP + at % columns * across, GAP + at // columns * down
        image = Image.new("RGBA", (size, size), PART_GROUND)
        image.alpha_composite(open_png(rasterize(tile.svg, size)).convert("RGBA"))
        sheet.paste(_with_guides(image, tile, grid, labelled), (x, y))
        if not labelled:
            continue
        for small in CELL_SIZES if tile.is_scene else ():
            sheet.paste(image.resize((small, small), Image.Resampling.LANCZOS), (x, y + size + 4))
            x += small + 4
        pen.text((x, y + size + 3), tile.label, TYPE, font)
    stream = BytesIO()
    sheet.save(stream, "PNG", compress_level=3)
    return stream.getvalue()


def _with_guides(image: Image.Image, tile: Tile, grid: bool, labelled: bool) -> Image.Image:
    marked_up = image.convert("RGB")
    pen = ImageDraw.Draw(marked_up, "RGBA")
    left, top, side, _ = tile.box
    scale = image.width / side
    if grid:
        for unit in range(-PART_REACH, PART_REACH, GRID_STEP):
            x, y = (unit - left) * scale, (unit - top) * scale
            pen.line((x, 0, x, image.height), f"{GUIDE}60")
            pen.line((0, y, image.width, y), f"{GUIDE}60")
            for spot in ((x + 2, 0), (2, y)):
                pen.text(spot, str(unit), "white", stroke_width=1, stroke_fill=TYPE)
    if labelled and not tile.is_scene:
        x, y = -left * scale, -top * scale
        pen.line((x - 6, y, x + 6, y), GUIDE)
        pen.line((x, y - 6, x, y + 6), GUIDE)
    return marked_up
