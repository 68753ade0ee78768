"""Pictures as pixels: one PNG, or the atlas of a board's cells, and their cache.

resvg and Pillow are imported only when something is drawn, which an ordinary build never does.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from moksha_build.art.compose import compose_sheet, picture
from moksha_build.art.load import BAKED_FOLDER
from moksha_build.art.model import Art
from moksha_build.art.palette import BLANK
from moksha_build.problems import CommandError, Problems, did_you_mean
from moksha_build.project import Project, write_whole

if TYPE_CHECKING:
    from PIL.Image import Image

ATLAS_COLUMNS = 10
MAX_ATLAS_BYTES = 250_000
CELL_SIZES = (128, 120, 112, 104, 96, 88, 80, 72, 64, 56, 48, 40, 32, 24, 16)
QUALITIES = (90, 80, 70, 60, 55, 50)
MAX_WEBP_SIDE = 16_383
DRAWN_SIZE = 256
"""Cells are drawn this large and then reduced, which keeps thin outlines even."""


def render_png(art: Art, name: str, size: int) -> bytes:
    """A scene or an emblem, fitted into `size` pixels each way."""
    if name not in art.scenes and name not in art.emblems:
        cure = did_you_mean(name, [*art.scenes, *art.emblems], "Draw it under assets/art/.")
        raise CommandError(f'There is no scene or emblem "{name}". {cure}')
    return rasterize(picture(art, name), size)


def rasterize(svg: str, size: int) -> bytes:
    from resvg_py import svg_to_bytes

    return bytes(svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True))


def open_png(data: bytes) -> Image:
    from PIL import Image

    return Image.open(BytesIO(data))


def atlas(art: Art, project: Project, name: str, scene_ids: Sequence[str], *, write: bool) -> bytes:
    """A WebP of the scenes, ten to a row, or nothing if none of them is painted.

    An id with no scene leaves its cell blank.
    """
    cells = {scene: str(at) for at, scene in enumerate(scene_ids) if scene in art.scenes}
    if not cells:
        return b""
    vectors = compose_sheet(art, cells, emblems=False)
    return baked(
        project,
        f"{name}.webp",
        "\n".join([*scene_ids, vectors]),
        lambda: _encode(_draw(art, name, scene_ids), name),
        write=write,
    )


def baked(
    project: Project,
    name: str,
    vectors: str,
    draw: Callable[[], bytes],
    *,
    write: bool,
    afresh: bool = False,
) -> bytes:
    """The image `name` in the baked folder, drawn again only if its vectors have changed.

    Encoders differ between machines, so this is what lets them all build the same bytes.
    """
    source = sha256(vectors.encode()).hexdigest()
    image_path = f"{BAKED_FOLDER}/{name}"
    hash_path = f"{image_path.rpartition('.')[0]}.hash"
    saved = _read(project, image_path)
    if not afresh and _read(project, hash_path).split() == _stamp(source, saved).split():
        return saved
    drawn = draw()
    if write:
        try:
            write_whole(project.root / image_path, drawn)
            write_whole(project.root / hash_path, _stamp(source, drawn))
        except OSError as error:
            _say(f"{image_path} cannot be saved ({error.strerror}), so it will be drawn again.")
    return drawn


def _stamp(source: str, image: bytes) -> bytes:
    # The image's own hash shows up a damaged file, or a pair from two different merges.
    return f"vectors {source}\nimage {sha256(image).hexdigest()}\n".encode()


def _read(project: Project, path: str) -> bytes:
    file = project.file(path)
    return (file.read_bytes(Problems()) if file else None) or b""


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def _draw(art: Art, name: str, scene_ids: Sequence[str]) -> list[Image]:
    from PIL import Image

    blank = Image.new("RGB", (DRAWN_SIZE, DRAWN_SIZE), art.palette[BLANK])
    cells = []
    for at, scene in enumerate(scene_ids):
        if at % 40 == 0:
            _say(f"The pictures of {name} have changed: drawing {at + 1} of {len(scene_ids)}…")
        painted = scene in art.scenes
        cells.append(open_png(render_png(art, scene, DRAWN_SIZE)) if painted else blank)
    return cells


def _encode(cells: list[Image], name: str) -> bytes:
    """The largest cells that fit at the lowest quality, at the best quality that then fits."""
    from PIL import Image

    rows = -(-len(cells) // ATLAS_COLUMNS)
    for size in (size for size in CELL_SIZES if size * rows <= MAX_WEBP_SIDE):
        grid = Image.new("RGB", (size * ATLAS_COLUMNS, size * rows))
        for at, cell in enumerate(cells):
            row, column = divmod(at, ATLAS_COLUMNS)
            small = cell.convert("RGB").resize((size, size), Image.Resampling.LANCZOS)
            grid.paste(small, (column * size, row * size))
        best = b""
        for quality in reversed(QUALITIES):
            stream = BytesIO()
            grid.save(stream, "WEBP", quality=quality, method=6)
            if stream.tell() > MAX_ATLAS_BYTES:
                break
            best = stream.getvalue()
        if best:
            _say(f"The atlas of {name} has {size} px cells and takes {len(best):,} bytes.")
            return best
    message = f"The {len(cells):,} pictures of {name} do not fit {MAX_ATLAS_BYTES:,} bytes."
    raise CommandError(f"{message} Give the board fewer pictures.")
