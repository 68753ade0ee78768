"""A game as rows: what a spreadsheet, the studio and `new --from` all read.

The page is handed these, so that it keeps no list or limit of its own.
"""

from collections.abc import Mapping

from moksha_build.model.book import MOST_WRONG
from moksha_build.model.fields import MAX_SQUARES
from moksha_build.model.shapes import MAX_TEXT_LENGTH, Text

COLUMNS = ("square", "to", "title", "story", "question", "answer", "wrong", "picture")
LIMITS = {
    "squares": MAX_SQUARES,
    "wrong": MOST_WRONG,
    "text": MAX_TEXT_LENGTH,
    "rows": 2_000,
    "columns": 60,
    "sheetBytes": 2_000_000,
    "unpackedBytes": 20_000_000,
    "gameBytes": 40_000_000,
    "linkLength": 16_000,
    "linkBytes": 500_000,
    "pictureBytes": 30_000_000,
    "pixels": 64_000_000,
    "photoSide": 480,
    # Forty of these, in base 64, leave a megabyte of four for the game.
    "photoBytes": 54_000,
}
BLANK_SQUARES = 36


def headings(strings: Mapping[str, Text]) -> dict[str, list[str]]:
    """What each column may be called, in any language that has controls."""

    def names(column: str) -> list[str]:
        texts = (strings.get(f"studio.{kind}-{column}") for kind in ("column", "also"))
        lists = (names for text in texts if text for names in text.by_language.values())
        return [name.strip() for names in lists for name in names.replace("،", ",").split(",")]

    return {column: list(dict.fromkeys([column, *names(column)])) for column in COLUMNS}
