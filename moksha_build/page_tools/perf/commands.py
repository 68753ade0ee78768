"""How long the commands take, each as a whole process."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import moksha_build
from moksha_build.content.loader import load_content
from moksha_build.page_tools.perf.figure import Bench, Figure
from moksha_build.problems import CommandError, Problems
from moksha_build.project import Project, write_whole

MKDOCS_PAGES = 220


def odds(bench: Bench) -> Iterator[Figure]:
    (simulated,) = bench.medians(partial(_moksha, "sim", "--project", bench.project))
    yield Figure("sim", "sim of 20,000 games", simulated, "s", 3)
    problems = Problems()
    for game in load_content(Project(bench.project, problems), problems).games:
        (taken,) = bench.medians(partial(_moksha, "odds", game.id, "--project", bench.project))
        yield Figure(f"odds-{game.id}", f"odds {game.id}", taken, "s", 3)


def printing(bench: Bench) -> Iterator[Figure]:
    for name, flags, most in (("set", [], 5), ("cards", ["--cards"], 8)):
        file = bench.scratch / f"{name}.pdf"
        _moksha("print", "--project", bench.project, "--out", file, *flags)
        yield Figure(f"print-{name}", f"The printed {name}", file.stat().st_size / 1e6, "MB", most)


def build(bench: Bench) -> Iterator[Figure]:
    if not find_spec("mkdocs"):
        raise CommandError("It needs MkDocs to compare with: python -m pip install mkdocs")
    manual = bench.scratch / "manual"
    write_whole(manual / "mkdocs.yml", b"site_name: Manual\n")
    for page in range(MKDOCS_PAGES):
        text = f"# Page {page}\n\n" + "A *short* sentence that says nothing at all.\n\n" * 22
        write_whole(manual / f"docs/{page}.md", text.encode())
    ours, theirs = bench.medians(
        partial(_build, bench, bench.project),
        partial(_run, "-m", "mkdocs", "build", "--quiet", "-f", manual / "mkdocs.yml"),
    )
    what = f"build, against MkDocs on {MKDOCS_PAGES} pages"
    yield Figure("build", what, ours / theirs, "times", 2, f"{ours:.2f} s, {theirs:.2f} s")


def _build(bench: Bench, project: Path) -> list[float]:
    return _moksha("build", "--project", project, "--out", bench.scratch / "built")


def _moksha(*words: str | Path) -> list[float]:
    return _run("-m", "moksha_build", *words)


def _run(*words: str | Path) -> list[float]:
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, *words],
        capture_output=True,
        encoding="utf-8",
        # From here a checkout's package is found, as an installed one is from anywhere.
        cwd=Path(moksha_build.__file__).parent.parent,
        # An installed command has its bytecode, as MkDocs has.
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": ""},
        check=False,
    )
    if done.returncode:
        raise CommandError(done.stderr.strip().partition("\n")[0])
    return [time.perf_counter() - began]
