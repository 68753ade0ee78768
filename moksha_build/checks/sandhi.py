"""A quotation's words, joined by sandhi, make up the quotation.

Only the sounds at a word's two ends may change, and only into what sandhi can make of them. Which
of those the next word calls for is not checked, since the old texts often keep other rules.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from moksha_build.model import Content
from moksha_build.problems import Problems

VOWELS = tuple("aāiīuūṛṝḷeo")
FIRST_SOUND = re.compile(r"a[iu]|ch|.")
LAST_SOUND = re.compile(r"(?:a[iu]|[aā][ḥsr]|.)?$")
# What each may become. "-" is nothing, where a vowel is lost in the one that begins the next word.
ENDINGS = {
    ending: becomes.split()
    for spellings, becomes in {
        "aḥ as ar": "aḥ as aś aṣ ar a o -",
        "āḥ ās ār": "āḥ ās āś āṣ ār ā",
        "ḥ s r": "ḥ s ś ṣ r",
        "a ā": "-",
        "i ī": "y -",
        "u ū": "v -",
        "ṛ": "r",
        "e": "a ay",
        "o": "a av",
        "ai": "ā āy",
        "au": "ā āv",
        "k g c": "k g ṅ",
        "ṭ ḍ": "ṭ ḍ ṇ",
        "t d": "t d c j ṭ ḍ l n ṃ",
        "n": "nn ṇ ñ l ṃ ṃs ṃś ṃṣ ṃl",
        "m ṃ": "m ṃ n",
    }.items()
    for ending in spellings.split()
}
BEGINNINGS = {
    beginning: becomes.split()
    for spellings, becomes in {
        "a": "ā '",
        "i ī": "ī e",
        "u ū": "ū o",
        "ṛ": "ar ār",
        "e": "ai",
        "o": "au",
        "ś ch": "ch cch",
        "h": "gh ḍh dh bh",
        "s": "ṣ",
        "n": "ṇ",
    }.items()
    for beginning in spellings.split()
}
# Editions write the nasal before a stop either way: "sandhi" or "saṃdhi".
NASAL = re.compile("ṅ(?=[kg])|ñ(?=[cj])|ṇ(?=[ṭḍ])|n(?=[td])|m(?=[pb])")


def check_words(content: Content, problems: Problems) -> None:
    for card in content.cards():
        if not (card.quote and card.quote.words):
            continue
        words = [word.iast for word in card.quote.words]
        place = card.place / "quote" / "words"
        fitting, rest = fit(words, card.quote.iast)
        if fitting < len(words):
            where = f'where it goes on "{rest[:24]}"' if rest else "which has ended"
            message = f'"{words[fitting]}" is not the next word of the quotation, {where}.'
            cure = "Give every word in order, spelt as in the quotation but for sandhi at its ends."
            problems.add(place / fitting / "iast", "words", message, cure)
        elif rest:
            message = f'The words stop before the quotation does, at "{rest[:24]}".'
            problems.add(place, "words", message, "Add the rest, or shorten the quotation.")


def fit(words: Iterable[str], quotation: str) -> tuple[int, str]:
    """How many of the words make up the start of the quotation, and the letters left over."""
    written = "".join(_pieces(quotation))
    letters = NASAL.sub("ṃ", written)
    # Where the words so far could end. A sound that two words share leaves more than one place.
    ends, fitting = {0}, 0
    for word in words:
        reached = ends
        for member in _pieces(word):
            reached = {
                end
                for start in reached
                for form in _forms(member)
                if (end := _end_of(form, letters, start)) is not None
            }
        if not reached:
            break
        ends, fitting = reached, fitting + 1
    return fitting, written[max(ends) :]


def _pieces(iast: str) -> list[str]:
    return re.findall(r"[\w']+", iast.lower().replace("’", "'").replace("m\u0310", "ṃ"))


def _forms(word: str) -> set[str]:
    """Every way that it may be written in a sentence."""
    first = FIRST_SOUND.findall(word)[0]
    beginnings = [first, *BEGINNINGS.get(first, ())]
    if word == first:
        return {*beginnings, *ENDINGS.get(word, ())}
    rest = word.removeprefix(first)
    last = LAST_SOUND.findall(rest)[0]
    return {
        NASAL.sub("ṃ", beginning + rest.removesuffix(last) + ending)
        for beginning in beginnings
        for ending in (last, *ENDINGS.get(last, ()))
    }


def _end_of(form: str, letters: str, start: int) -> int | None:
    end = start + len(form.removesuffix("-"))
    follows = not form.endswith("-") or letters.startswith(VOWELS, end)
    return end if follows and letters[start:end] == form.removesuffix("-") else None
