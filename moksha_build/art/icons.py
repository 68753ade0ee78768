"""The app's icons, from the emblem `icon`, and the picture shown with a shared link."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from moksha_build.art.compose import picture
from moksha_build.art.model import Art
from moksha_build.art.raster import baked, open_png, rasterize
from moksha_build.model.paint import PAINT
from moksha_build.project import Project

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

EMBLEM = "icon"
FOLDER = "icons"
PREVIEW = f"{FOLDER}/preview.jpg"
SAFE_ZONE = 0.8
"""The share of a maskable icon's width that no launcher crops."""
PREVIEW_SIZE = (1200, 630)
PANEL, MARGIN, MEDALLION = 286, 20, 572
PLAIN_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    f'<path fill="{PAINT["red"]}" d="M0 0h24v24H0z"/>'
    f'<path fill="none" stroke="{PAINT["ochre"]}" stroke-width="1.5" stroke-linecap="round" '
    'd="M9 5v14m6-14v14M9 8h6m-6 4h6m-6 4h6"/></svg>'
)
"""A ladder, for a project with no art."""


@dataclass(frozen=True)
class Icon:
    path: str
    sizes: str
    type: str
    purpose: str = "any"


@dataclass(frozen=True)
class AppImages:
    favicon: str
    """An SVG, small enough to go inside the page."""
    icons: Sequence[Icon]
    files: Mapping[str, bytes]
    """By path within the site."""
    preview: str | None = None
    wide_preview: bool = False


def app_images(
    art: Art, project: Project, scenes: Sequence[str], *, write: bool, afresh: bool = False
) -> AppImages:
    """The preview shows four of `scenes`. With none, the icon stands in for it."""
    if EMBLEM not in art.emblems:
        plain = Icon(f"{FOLDER}/icon.svg", "any", "image/svg+xml")
        return AppImages(PLAIN_ICON, [plain], {plain.path: PLAIN_ICON.encode()})
    emblem = picture(art, EMBLEM)
    files: dict[str, bytes] = {}

    def bake(path: str, vectors: str, draw: Callable[[], bytes]) -> str:
        files[path] = baked(project, path, vectors, draw, write=write, afresh=afresh)
        return path

    def icon(name: str, size: int, purpose: str = "any") -> Icon:
        draw = partial(_icon, emblem, size, SAFE_ZONE if purpose == "maskable" else 1)
        return Icon(
            bake(f"{FOLDER}/{name}-{size}.png", emblem, draw),
            f"{size}x{size}",
            "image/png",
            purpose,
        )

    icons = [icon("icon", 192), icon("icon", 512), icon("maskable", 512, "maskable")]
    if not scenes:
        return AppImages(emblem, icons, files, preview=icons[1].path)
    panels = [picture(art, scenes[len(scenes) * eighth // 8]) for eighth in (1, 3, 5, 7)]
    preview = bake(PREVIEW, "\n".join([emblem, *panels]), partial(_preview, emblem, panels))
    return AppImages(emblem, icons, files, preview, wide_preview=True)


def _icon(emblem: str, size: int, share: float) -> bytes:
    from PIL import Image

    inner = round(size * share / 2) * 2
    image = _centred(emblem, inner, (size, size))
    stream = BytesIO()
    image.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        stream, "PNG", optimize=True
    )
    return stream.getvalue()


def _preview(emblem: str, panels: Sequence[str]) -> bytes:
    """The emblem is in the middle, which is all that a square thumbnail keeps."""
    image = _centred(emblem, MEDALLION, PREVIEW_SIZE)
    right, bottom = (side - MARGIN - PANEL for side in PREVIEW_SIZE)
    corners = [(MARGIN, MARGIN), (MARGIN, bottom), (right, MARGIN), (right, bottom)]
    for panel, (x, y) in zip(panels, corners, strict=True):
        image.paste(PAINT["pearl"], (x - 3, y - 3, x + PANEL + 3, y + PANEL + 3))
        image.paste(open_png(rasterize(panel, PANEL)), (x, y))
    stream = BytesIO()
    image.save(stream, "JPEG", quality=82, subsampling=0, optimize=True)
    return stream.getvalue()


def _centred(emblem: str, width: int, size: tuple[int, int]) -> Picture:
    """The emblem on a ground of its own corner's colour, or on white if that is clear."""
    from PIL import Image

    drawn = open_png(rasterize(emblem, width)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    image = Image.new("RGB", size, flat.getpixel((0, 0)))
    image.paste(flat, ((size[0] - flat.width) // 2, (size[1] - flat.height) // 2))
    return image
