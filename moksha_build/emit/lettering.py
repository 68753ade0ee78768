"""The styles that follow from a language's facts: its fonts, size, line height and list numbers."""

from __future__ import annotations

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from moksha_build.model import Content
from moksha_build.model.language import Facts
from moksha_build.problems import Problems
from moksha_build.project import Project

FONT_FILES = (".woff2", ".woff", ".ttf", ".otf")
FONT_MARKS = (b"wOF2", b"wOFF", b"\0\1\0\0", b"OTTO", b"true")
COUNTERS = {
    **{"arab": "arabic-indic", "arabext": "persian", "beng": "bengali", "deva": "devanagari"},
    **{"gujr": "gujarati", "guru": "gurmukhi", "khmr": "khmer", "knda": "kannada", "laoo": "lao"},
    **{"mlym": "malayalam", "mymr": "myanmar", "orya": "oriya", "tamldec": "tamil"},
    **{"telu": "telugu", "thai": "thai", "tibt": "tibetan"},
}
"""What CSS calls each of Unicode's numbering systems."""


@dataclass(frozen=True)
class Lettering:
    rules: str
    faces: str
    """Its embedded fonts, which can follow the first screen."""


def lettering(content: Content, project: Project, problems: Problems) -> dict[str, Lettering]:
    return {tag: _lettering(facts, project, problems) for tag, facts in content.languages.items()}


def _lettering(facts: Facts, project: Project, problems: Problems) -> Lettering:
    families = "".join(f'"{font}",' for font in facts.fonts)
    declared = {
        "font-family": families and f"{families}var(--type)",
        "--size": facts.size,
        "--least": facts.line_height,
        "--numerals": COUNTERS.get(facts.digits or ""),
    }
    body = ";".join(f"{name}:{value}" for name, value in declared.items() if value)
    faces = (
        _face(facts, at, project, problems)
        for at, font in enumerate(facts.fonts)
        if Path(font).suffix.lower() in FONT_FILES
    )
    marked = f'[lang|="{facts.tag}"]'
    rules = body and f"{marked}{{{body}}}"
    rules += f":where(:root{marked}){{font-size:{facts.size:.0%}}}" if facts.size else ""
    return Lettering(rules, "".join(faces))


def _face(facts: Facts, at: int, project: Project, problems: Problems) -> str:
    name, place = facts.fonts[at], facts.place / "fonts" / at
    if not (file := project.file(f"assets/fonts/{name}")):
        problems.add(place, "reference", f'There is no font "{name}".', "Put it in assets/fonts.")
        return ""
    data = file.read_bytes(problems)
    if data is not None and not data.startswith(FONT_MARKS):
        problems.add(place, "font", f'"{name}" is not a font.', "Download it again.")
    source = f"data:font/{file.key.suffix[1:]};base64,{b64encode(data or b'').decode()}"
    return f'@font-face{{font-family:"{name}";src:url("{source}")}}'
