"""A file's bytes as text, however an editor saved them, or a message in place of a guess."""

from __future__ import annotations

import codecs
import re
import unicodedata

from moksha_build.problems import Place, Problems
from moksha_build.project import SourceFile

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# UTF-8 that was read as Windows-1252 and saved again: Devanagari, curly quotes, an emoji, an
# accent, a byte order mark. The last is a character already lost.
GARBLED = re.compile("à[¤¥]|â€|ðŸ|[ÃÄÅ][\x80-\x9f¡-¿]|á[¸¹]|ï»¿|\ufffd")
SAVE_AS_UTF8 = 'Save it as UTF-8 (in Notepad: "Save as", then "Encoding").'


def read_text(file: SourceFile, problems: Problems) -> str | None:
    """The text with composed accents and plain line ends."""
    data = file.read_bytes(problems)
    if data is None:
        return None
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        place = Place.at_line(file.name, data.count(b"\n", 0, error.start) + 1)
        message = "The file is in an older code page, whose letters would have to be guessed."
        problems.add(place, "encoding", message, SAVE_AS_UTF8)
        return None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    if garbled := GARBLED.search(text):
        place = Place.at_line(file.name, line_of(text, garbled.start()))
        message = "Some letters here were garbled by being saved in the wrong encoding."
        problems.add(place, "encoding", message, f"Type them again. {SAVE_AS_UTF8}")
        return None
    return unicodedata.normalize("NFC", text)


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # Every source begins with an ASCII character, so a zero beside it is UTF-16 with no mark.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"
