"""Whether words are in the script of the language that they are filed under."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from moksha_build import tags

LATIN = re.compile("[A-Za-zÀ-ÖØ-öø-ž]")
BEYOND_LATIN = re.compile("[^\x00-\u036f\u1e00-\u2bff]")


def wanted_script(tag: str) -> str:
    return tags.script_name(tags.script_of(tag))


def is_latin(tag: str) -> bool:
    return tags.script_of(tag) == "Latn"


def is_outnumbered(words: str, tag: str, times: int) -> bool:
    """A language with a script of its own may quote Latin names, but not be made of them."""
    if is_latin(tag) or not tags.script_of(tag):
        return False
    return len(LATIN.findall(words)) > times * len(BEYOND_LATIN.findall(words))


def foreign_script(words: str) -> str | None:
    """The name of the script of words that have no Latin letter at all."""
    if LATIN.search(words):
        return None
    return next(filter(None, map(_script_of_letter, BEYOND_LATIN.findall(words))), None)


@cache
def _script_of_letter(letter: str) -> str | None:
    return unicodedata.name(letter, "").split(" ")[0].title() if letter.isalpha() else None
