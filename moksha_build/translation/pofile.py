"""A gettext file, read strictly."""

from __future__ import annotations

import io
import re
from functools import lru_cache

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from moksha_build.parsers.decode import read_text
from moksha_build.problems import Place, Problems
from moksha_build.project import SourceFile

# Babel would cut the last letter off a line with no closing quote, and say nothing.
LINE = re.compile(
    r'\s*(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)\s+)?"([^"\\]|\\.)*")?\s*'
)
# One file holds the whole book in three languages.
MOST_BYTES = 10_000_000
CHARSET = re.compile(r"(?<=charset=)[\w-]+")
CURE = 'Each text is in double quotes, with \\" for a quote inside it. Poedit writes them so.'


def read_catalog(file: SourceFile, problems: Problems) -> Catalog | None:
    if (text := read_text(file, problems, MOST_BYTES)) is None:
        return None
    broken = [at for at, line in enumerate(text.split("\n"), 1) if not LINE.fullmatch(line)]
    if not broken:
        try:
            return _parsed(text)
        except PoFileError as error:
            broken = [error.lineno + 1]
        except (ValueError, LookupError) as error:
            message = f"The heading of the file cannot be read ({error})."
            problems.add(Place(file.name), "syntax", message, "Correct or remove that line.")
    for line in broken:
        problems.add(Place.at_line(file.name, line), "syntax", "This line cannot be read.", CURE)
    return None


@lru_cache(maxsize=8)
def _parsed(text: str) -> Catalog:
    """Remembered, since `serve` reads every file again at each change to any."""
    # However it was saved, it has been decoded by now.
    data = CHARSET.sub("utf-8", text, count=1).encode(errors="replace")
    return read_po(io.BytesIO(data), abort_invalid=True)


def line_of_words(file: SourceFile, entry: int, _field: object) -> int:
    """Where the translation is, in the entry that Babel places at that line."""
    lines = (read_text(file, Problems(), MOST_BYTES) or "").split("\n")
    found = (at for at, line in enumerate(lines, 1) if at >= entry and line.startswith("msgstr"))
    return next(found, entry)
