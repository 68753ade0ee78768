"""Small projects, checked alone, and the means to read what is built from them."""

import json
import re
from types import SimpleNamespace

import pytest

from moksha_build.checks import check_content
from moksha_build.content.loader import load_content
from moksha_build.problems import Problems
from moksha_build.project import Project


@pytest.fixture
def check(project):
    """Loads and checks these files alone. `said` holds each problem as a writer sees it."""

    def run(files, builtin=None):
        folder, problems = project(files), Problems()
        content = load_content(Project(folder, problems, builtin or folder), problems)
        check_content(content, problems)
        return SimpleNamespace(content=content, said=[str(problem) for problem in problems])

    return run


@pytest.fixture
def baked():
    """Reads the data called "core" or "book" back out of a built page."""

    def read(folder, name):
        page = (folder / "index.html").read_text(encoding="utf-8")
        return json.loads(re.search(f'id="{name}">(.*?)</script>', page, re.S)[1])

    return read


@pytest.fixture
def files_in():
    def read(folder):
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    return read
