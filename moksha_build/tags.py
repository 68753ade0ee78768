"""Language tags (BCP 47), and what Unicode's locale data knows of each."""

from __future__ import annotations

import json
import re
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from moksha_build.project import builtin_root

PATTERN = (
    "([A-Za-z]{2,3})(?:[-_]([A-Za-z]{4}))?(?:[-_]([A-Za-z]{2}|[0-9]{3}))?"
    "((?:[-_](?:[A-Za-z0-9]{5,8}|[0-9][A-Za-z0-9]{3}))*(?:[-_][xX](?:[-_][A-Za-z0-9]{1,8})+)?)"
)
PRIVATE_USE = re.compile("q[a-t][a-z]")
RIGHT_TO_LEFT = ("Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa")


class BadTagError(ValueError):
    def __init__(self, written: str) -> None:
        self.message = f'"{written[:40]}" is not a language tag.'
        meant = _tag_meant(written)
        self.cure = (
            f'Did you mean "{meant}", for {name_of(meant)}?'
            if meant
            else 'Use the language\'s BCP 47 code, such as "gu" or "pt-BR".'
        )
        super().__init__(f"{self.message} {self.cure}")


@cache
def originals() -> tuple[str, ...]:
    """The languages that all the built-in texts are written in. Translators work from the first."""
    files = (builtin_root() / "content" / "languages").glob("*.json")
    places = {file.stem: _place_among_originals(file.read_bytes()) for file in files}
    return tuple(sorted((tag for tag in places if places[tag]), key=places.__getitem__))


def _place_among_originals(data: bytes) -> int:
    try:
        return int(json.loads(data).get("original", 0))
    except (ValueError, TypeError, AttributeError):
        # The loader reports the file, with its line.
        return 0


@cache
def canonical(written: str) -> str:
    """The tag in its usual letter case. Raises BadTagError."""
    if written in originals():
        return written
    if not (parts := re.fullmatch(PATTERN, written.strip())):
        raise BadTagError(written)
    language, script, region, rest = (part or "" for part in parts.groups())
    language, script, region = language.lower(), script.title(), region.upper()
    known = language in get_global("likely_subtags") or language in _names().languages
    if (
        not (known or PRIVATE_USE.fullmatch(language))
        or language == "und"
        or (script and script not in _names().scripts)
        or (region and region not in _names().territories)
    ):
        raise BadTagError(written)
    return "-".join(filter(None, (language, script, region))) + rest.lower().replace("_", "-")


def is_tag(word: str) -> bool:
    """Whether a key names a language by two letters. Many short words are three-letter codes."""
    language = re.split("[-_]", word.lower())[0]
    return len(language) == 2 and language in _names().languages


def name_of(tag: str) -> str:
    """As the command's own messages call it."""
    language, _, rest = tag.partition("-")
    name = _names().languages.get(language)
    return f'"{tag}"' if not name else f"{name} ({tag})" if rest else str(name)


def script_of(tag: str) -> str:
    """Its ISO 15924 code, or nothing if that is not known."""
    parts = re.fullmatch(PATTERN, tag)
    if not parts or parts[2]:
        return parts[2] if parts else ""
    likely = get_global("likely_subtags")
    whole = likely.get(f"{parts[1]}_{parts[3]}") or likely.get(parts[1])
    return str(whole.split("_")[1]) if whole else ""


def script_name(script: str) -> str:
    return str(_names().scripts.get(script, script))


def direction_of(tag: str) -> str:
    return "rtl" if script_of(tag) in RIGHT_TO_LEFT else "ltr"


def locale_of(tag: str) -> Locale | None:
    """The locale data for it, or for its language alone."""
    for name in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def nearest(tag: str, among: set[str]) -> str | None:
    """The tag itself, or a shorter one in the same script: "mr" serves for "mr-IN"."""
    parts = tag.split("-")
    shorter = ("-".join(parts[:end]) for end in range(len(parts), 0, -1))
    return next((t for t in shorter if t in among and script_of(t) == script_of(tag)), None)


@cache
def _names() -> Locale:
    return Locale(originals()[0])


def _tag_meant(written: str) -> str | None:
    word = written.strip().lower()
    by_name = {name.lower(): tag for tag, name in _names().languages.items() if tag != "und"}
    first = re.split("[-_ ]", word)[0]
    meant = by_name.get(word) or get_global("language_aliases").get(word)
    meant = meant or (first if first in by_name.values() else None)
    return meant and str(meant).replace("_", "-")
