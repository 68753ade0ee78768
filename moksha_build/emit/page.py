"""Assembles index.html from its template and its inlined parts."""

from __future__ import annotations

import json
import re
import traceback
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from jinja2 import DictLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from moksha_build import tags
from moksha_build.emit.languages import Messages
from moksha_build.emit.payload import Json
from moksha_build.parsers.decode import read_text
from moksha_build.problems import Place, Problems
from moksha_build.project import Project

if TYPE_CHECKING:
    from moksha_build.emit.offline import App

TEMPLATES = "templates"


@dataclass(frozen=True)
class Studio:
    """It lies in the page as text, and runs only when it is opened."""

    script: str
    styles: str
    kit: Json


@dataclass(frozen=True)
class PageParts:
    core: Json
    later: Messages
    """The messages of the languages that the first screen does not need."""
    book: Json
    scripts: Sequence[str]
    styles: str
    fonts: str
    atlases: Mapping[str, bytes]
    pictures: str
    studio: Studio

    @property
    def language(self) -> str:
        """That of the controls that the page opens with."""
        languages = self.core["languages"]
        return str(languages["controls"][languages["offered"][0]])

    def direction(self, language: str) -> str:
        facts = self.core["languages"]["facts"].get(language, {})
        return str(facts.get("direction") or tags.direction_of(language))

    def message(self, key: str, language: str = "") -> str:
        text = self.core["strings"][key]
        wanted = language or self.core["languages"]["offered"][0]
        return str(text.get(wanted) or text.get(self.language) or next(iter(text.values())))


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
    templates: Mapping[str, str], parts: PageParts, problems: Problems, *, app: App, as_app: bool
) -> str:
    kit = parts.studio.kit | {"shell": _shell(templates, parts, problems, app)}
    atlases = [
        (board, b64encode(image).decode()) for board, image in parts.atlases.items() if image
    ]
    return _fill_in(
        templates,
        "page.html",
        problems,
        t=parts.message,
        lang=parts.language,
        direction=parts.direction,
        script_of=tags.script_of,
        languages=list(parts.core["strings"]["site.too-old"]),
        later=[(tag, Markup(to_inline_json(dict(texts)))) for tag, texts in parts.later.items()],
        policy=Markup(_policy(parts)),
        styles=Markup(parts.styles),
        fonts=Markup(parts.fonts),
        scripts=[Markup(script) for script in parts.scripts],
        core=Markup(to_inline_json(parts.core)),
        book=Markup(to_inline_json(parts.book)),
        atlases=atlases,
        pictures=Markup(parts.pictures),
        studio={
            "script": Markup(parts.studio.script),
            "styles": Markup(parts.studio.styles),
            "kit": Markup(to_inline_json(kit)),
        },
        app=app,
        as_app=as_app,
    )


def _shell(templates: Mapping[str, str], parts: PageParts, problems: Problems, app: App) -> str:
    """The page with `@@name@@` for each of its parts, which the studio fills to save a game."""
    holes = ("lang", "styles", "fonts", "core", "book", "pictures", "project")
    return _fill_in(
        templates,
        "page.html",
        problems,
        **{name: f"@@{name}@@" for name in holes},
        t=lambda key, _language="": f"@@{key}@@",
        direction=lambda _: "@@direction@@",
        script_of=lambda _: "@@alphabet@@",
        languages=["@@lang@@"],
        later=[],
        atlases=[],
        policy=Markup(_policy(parts)),
        scripts=[f"@@script-{at}@@" for at, _ in enumerate(parts.scripts, 1)],
        studio=None,
        app=replace(app, url=None),
        as_app=False,
    )


def to_inline_json(data: Json) -> str:
    """No text, whatever it holds, can close the script element that carries it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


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

    scripts = " ".join(map(digest, (*parts.scripts, parts.studio.script)))
    styles = " ".join(map(digest, (parts.styles, parts.fonts, parts.studio.styles)))
    return (
        f"default-src 'none'; script-src {scripts}; style-src {styles}; font-src data:; "
        "img-src 'self' data: blob:; worker-src 'self'; manifest-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'"
    )
