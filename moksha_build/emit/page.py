"""Assembles index.html from its template and its inlined parts."""

from __future__ import annotations

import re
import traceback
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from moksha_build.emit.packing import abridge, in_layers, to_inline_json
from moksha_build.emit.payload import Json
from moksha_build.problems import Place, Problems
from moksha_build.project import Project
from moksha_build.reading.decode import read_text
from moksha_build.reading.shapes import LANGUAGES

TEMPLATES = "templates"


@dataclass(frozen=True)
class PageParts:
    core: Json
    book: Json
    scripts: Sequence[str]
    styles: str
    fonts: str
    atlases: Mapping[str, bytes]
    pictures: str

    @property
    def language(self) -> str:
        return str(self.core["games"][0]["languages"][0])

    def message(self, key: str, language: str = "") -> str:
        text = self.core["strings"][key]
        return str(text.get(language or self.language) or next(iter(text.values())))


def load_templates(project: Project, problems: Problems) -> dict[str, str]:
    files = project.files(TEMPLATES)
    templates = {file.key.as_posix(): read_text(file, problems) or "" for file in files}
    for name, text in templates.items():
        try:
            SandboxedEnvironment().parse(text)
        except TemplateSyntaxError as error:
            _report(Place.at_line(name, error.lineno), error, problems)
    return templates


def render_page(
    templates: Mapping[str, str], parts: PageParts, problems: Problems, **head: object
) -> str:
    atlases = [
        (board, b64encode(image).decode()) for board, image in parts.atlases.items() if image
    ]
    return _fill_in(
        templates,
        "page.html",
        problems,
        t=parts.message,
        lang=parts.language,
        languages=LANGUAGES,
        policy=Markup(_policy(parts)),
        styles=Markup(parts.styles),
        fonts=Markup(parts.fonts),
        scripts=[Markup(script) for script in parts.scripts],
        core=Markup(to_inline_json(parts.core)),
        book=Markup(to_inline_json(in_layers(parts.book))),
        atlases=atlases,
        pictures=Markup(abridge(parts.pictures)),
        **head,
    )


def _fill_in(templates: Mapping[str, str], name: str, problems: Problems, **values: Any) -> str:
    """In a sandbox, since a project from someone else may bring templates of its own."""
    environment = SandboxedEnvironment(
        loader=DictLoader({k.removeprefix(f"{TEMPLATES}/"): v for k, v in templates.items()}),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    try:
        return environment.get_template(name).render(**values)
    except (TemplateError, KeyError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f.lineno for f in frames if re.fullmatch("<template>|<unknown>", f.filename)]
        broken = getattr(error, "name", None) or name
        place = Place.at_line(f"{TEMPLATES}/{broken}", (lines and lines[-1]) or 1)
        _report(place, error, problems)
        return ""


def _report(place: Place, error: Exception, problems: Problems) -> None:
    cure = "Correct it, or delete your copy to use the built-in one."
    problems.add(place, "template", f"The template cannot be filled in ({error}).", cure)


def _policy(parts: PageParts) -> str:
    """Only these scripts and styles may run, and nothing may be fetched from elsewhere."""

    def digest(text: str) -> str:
        return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {' '.join(map(digest, parts.scripts))}; "
        f"style-src {digest(parts.styles)} {digest(parts.fonts)}; font-src data:; "
        "img-src 'self' data: blob:; worker-src 'self' blob:; manifest-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'"
    )
