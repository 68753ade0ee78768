"""What the preview adds to a build: a script that reloads it, and a page of problems."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from jinja2 import Template

from moksha_build.emit.styles import font_styles
from moksha_build.problems import Problem, Problems
from moksha_build.project import Project, builtin_root

HERE = Path(__file__).resolve().parent


def problems_page(problems: Sequence[Problem], failure: str = "") -> str:
    template = Template((HERE / "problems.html").read_text(encoding="utf-8"), autoescape=True)
    fonts = font_styles(Project(builtin_root(), Problems()), Problems())
    return str(template.render(problems=problems, failure=failure, fonts=fonts))


def with_reloading(page: str, version: str) -> str:
    """The page's policy is widened by this one script."""
    script = (HERE / "reload.js").read_text(encoding="utf-8")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    head, end, body = page.partition("</head>")
    head = head.replace("script-src ", f"script-src 'sha256-{digest}' ", 1)
    return f'{head}<script data-version="{version}">{script}</script>\n{end}{body}'
