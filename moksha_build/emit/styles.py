"""The style sheets and fonts, joined for inlining."""

from __future__ import annotations

import re
from base64 import b64encode

from moksha_build.model.paint import PAINT
from moksha_build.parsers.decode import line_of, read_text
from moksha_build.problems import Place, Problems
from moksha_build.project import Project

FONTS = "assets/fonts/fonts.css"
STRING_OR_SLACK = re.compile(
    r"""("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*')|(?:\s|/\*.*?\*/)+""", re.S
)
REACHES_OUT = re.compile(
    r"""</style|</script|@import|url\((?!\s*["']?(data:|#|%23))""", re.IGNORECASE
)
FONT_FILE = re.compile(r"""url\("([\w.-]+\.woff2)"\)""")


def page_styles(project: Project, problems: Problems) -> str:
    """The palette as variables, then everything in assets/css in the order of the file names."""
    variables = "".join(f"--{name}:{colour};" for name, colour in PAINT.items())
    return f":root{{{variables}}}" + _joined(project, "assets/css", problems)


def studio_styles(project: Project, problems: Problems) -> str:
    return _joined(project, "assets/studio", problems)


def _joined(project: Project, folder: str, problems: Problems) -> str:
    sheets = []
    for file in project.files(folder):
        text = read_text(file, problems) or ""
        _check_self_contained(file.name, text, problems)
        sheets.append(_tighten(text))
    return "".join(sheets)


def font_styles(project: Project, problems: Problems) -> str:
    """Kept apart, so that the page can put their bulk after the board."""

    def embed(match: re.Match[str]) -> str:
        font = project.file(f"assets/fonts/{match[1]}")
        data = font and font.read_bytes(problems)
        return f'url("data:font/woff2;base64,{b64encode(data).decode()}")' if data else match[0]

    file = project.file(FONTS)
    text = FONT_FILE.sub(embed, (file and read_text(file, problems)) or "")
    _check_self_contained(FONTS, text, problems)
    return _tighten(text)


def _check_self_contained(name: str, text: str, problems: Problems) -> None:
    if found := REACHES_OUT.search(text):
        message = f"{found[0]} would reach outside the page, which must work with no network."
        place = Place.at_line(name, line_of(text, found.start()))
        problems.add(place, "style", message, "Remove it, or inline it as a data: address.")


def _tighten(css: str) -> str:
    return STRING_OR_SLACK.sub(lambda match: match[1] or " ", css).strip()
