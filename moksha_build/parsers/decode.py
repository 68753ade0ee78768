"""A file's bytes as text."""

from __future__ import annotations

import json
import unicodedata

from moksha_build.problems import Place, Problems
from moksha_build.project import MAX_FILE_BYTES, SourceFile

SAVE_AS_UTF8 = 'Save it as UTF-8 (in Notepad: "Save as", then "Encoding").'


def read_text(file: SourceFile, problems: Problems, most: int = MAX_FILE_BYTES) -> str | None:
    """The text of a UTF-8 or UTF-16 file, with composed accents and plain line ends."""
    data = file.read_bytes(problems, most)
    if data is None:
        return None
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        place = Place.at_line(file.name, data.count(b"\n", 0, error.start) + 1)
        problems.add(place, "encoding", "The file is not saved as UTF-8.", SAVE_AS_UTF8)
        return None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
