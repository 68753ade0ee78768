"""A PDF or a PNG that says near its end whose it is, so that only its own project replaces it."""

from __future__ import annotations

import zlib
from hashlib import sha256
from pathlib import Path

from moksha_build.output.keeping import held, write_over
from moksha_build.problems import CommandError

# A program that saves the file again, with notes on it, drops the signature or moves it from here.
TAIL = 100
PNG_END = 12


def write_signed(path: Path, data: bytes, project: str) -> None:
    signature = b"moksha " + sha256(project.encode()).hexdigest()[:16].encode()
    sign = _in_pdf if data.startswith(b"%PDF") else _in_png
    try:
        write_over(path, sign(data, signature), ours=signature in held(path)[-TAIL:])
    except OSError as error:
        cure = "Close it if it is open, or choose another --out."
        raise CommandError(f"{path} cannot be written ({error.strerror}). {cure}") from None


def _in_pdf(data: bytes, signature: bytes) -> bytes:
    """A comment after everything that the file finds by its offset."""
    body, keyword, end = data.rpartition(b"startxref")
    return b"%s%%%s\n%s%s" % (body, signature, keyword, end)


def _in_png(data: bytes, signature: bytes) -> bytes:
    text = b"Software\0" + signature
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return data[:-PNG_END] + chunk + data[-PNG_END:]
