"""A card's own picture file, redrawn as a small square JPEG.

Only its pixels are kept, so a photo's location and a drawing's scripts stay behind.
"""

from __future__ import annotations

import posixpath
import warnings
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from lxml import etree

from moksha_build.model import Card, Content
from moksha_build.model.book import PICTURE_KINDS
from moksha_build.model.paint import PAINT
from moksha_build.model.sheet import LIMITS
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project, SourceFile

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = LIMITS["photoSide"]
QUALITIES = (85, 75, 60, 45, 30, 15, 5)
SAVE_AGAIN = "Save it again as a JPEG, PNG, WebP or SVG."

Photos = Mapping[str, Mapping[str, bytes]]
"""By board, then by card."""

# `serve` builds again at every save.
_redrawn: dict[bytes, bytes] = {}


class UnreadableError(ValueError):
    """Its arguments are a message and a cure."""


def load_photos(project: Project, content: Content, problems: Problems) -> Photos:
    return {
        board.id: {
            card.id: photo
            for card in board.cards.values()
            if (photo := _photo_of(card, f"content/boards/{board.id}", project, problems))
        }
        for board in content.boards.values()
        if not board.borrows
    }


def _photo_of(card: Card, folder: str, project: Project, problems: Problems) -> bytes | None:
    if not card.picture_file:
        return None
    place = card.place / "picture"
    if not card.picture_file.endswith(PICTURE_KINDS):
        problems.add(place, "picture", f'"{card.picture}" is not a kind that is read.', SAVE_AGAIN)
    elif file := project.file(posixpath.normpath(posixpath.join(folder, card.picture_file))):
        return read_photo(file, place, problems)
    else:
        there = (file.key for file in project.files(folder) if file.key.suffix in PICTURE_KINDS)
        known = [key.relative_to(folder).as_posix() for key in there]
        cure = did_you_mean(card.picture_file, known, f"Put it in {folder}.")
        problems.add(place, "reference", f'There is no file "{card.picture}".', cure)
    return None


def read_photo(file: SourceFile, place: Place, problems: Problems) -> bytes | None:
    data = file.read_bytes(problems, LIMITS["pictureBytes"])
    try:
        return None if data is None else redraw(data, drawing=file.key.suffix == ".svg")
    except UnreadableError as error:
        problems.add(place, "picture", f"{file.name} {error.args[0]}", error.args[1])
        return None


def redraw(data: bytes, *, drawing: bool = False) -> bytes:
    key = sha256(data).digest()
    if key not in _redrawn:
        _redrawn[key] = _encoded(_square(data, drawing))
    return _redrawn[key]


def photo_symbol(name: str, photo: bytes) -> str:
    """A line of the page's pictures, as platform/pictures.js reads it."""
    href = f"data:image/jpeg;base64,{b64encode(photo).decode()}"
    image = f'<image width="240" height="240" href="{href}"/>'
    return f'<symbol id="{name}" viewBox="0 0 240 240">{image}</symbol>'


def _square(data: bytes, drawing: bool) -> Image:
    from PIL import Image, ImageOps

    too_large = UnreadableError(f"has over {LIMITS['pixels']:,} pixels.", "Make it smaller.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(
                BytesIO(_pixels(data) if drawing else data), "r", ("JPEG", "PNG", "WEBP")
            )
            if image.width * image.height > LIMITS["pixels"]:
                raise too_large
            image.draft("RGB", (SIDE, SIDE))
            upright = ImageOps.exif_transpose(image) or image
            if upright.mode.startswith("I"):
                upright = upright.point(lambda grey: grey / 256)
            painted = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnreadableError:
        raise
    except (OSError, ValueError, SyntaxError):
        raise UnreadableError("cannot be read as a picture.", SAVE_AGAIN) from None
    # A photo fills its square, and a drawing is kept whole.
    fitted = (ImageOps.pad if drawing else ImageOps.fit)(
        painted, (SIDE, SIDE), Image.Resampling.LANCZOS
    )
    ground = Image.new("RGB", (SIDE, SIDE), PAINT["pearl"])
    ground.paste(fitted, mask=fitted)
    return ground


def _pixels(svg: bytes) -> bytes:
    from resvg_py import svg_to_bytes

    root = etree.fromstring(svg, etree.XMLParser(resolve_entities="internal", no_network=True))
    # resvg would draw any file on this computer that the drawing named.
    for element in root.iter(etree.Element):
        for name, value in element.items():
            if str(name).endswith("href") and not str(value).startswith(("#", "data:")):
                del element.attrib[name]
    text = etree.tostring(root, encoding="unicode")
    return bytes(svg_to_bytes(svg_string=text, width=SIDE, height=SIDE, dpi=96))


def _encoded(image: Image) -> bytes:
    for quality in QUALITIES:
        stream = BytesIO()
        image.save(stream, "JPEG", quality=quality, optimize=True)
        if stream.tell() <= LIMITS["photoBytes"]:
            break
    return stream.getvalue()
