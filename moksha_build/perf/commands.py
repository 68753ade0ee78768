"""How long the commands take, each as a whole process."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import moksha_build
from moksha_build.load.content import load_content
from moksha_build.perf.figure import Bench, Figure
from moksha_build.problems import CommandError, Problems
from moksha_build.project import Project, write_whole

MKDOCS_PAGES = 220
SCALE = 10
# The last line it prints is its peak memory, or 0 where the system does not say.
MOKSHA = """import sys
from moksha_build.cli import main
status = main(sys.argv[1:])
try:
    from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
    print(getrusage(RUSAGE_SELF).ru_maxrss + getrusage(RUSAGE_CHILDREN).ru_maxrss)
except ImportError:
    print(0)
sys.exit(status)"""


def odds(bench: Bench) -> Iterator[Figure]:
    for name, what, most in (("sim", "sim of 20,000 games", 2), ("odds", "odds", 1)):
        taken, _ = bench.medians(partial(_moksha, name, "--project", bench.project))
        yield Figure(name, what, taken, "s", most)


def build(bench: Bench) -> Iterator[Figure]:
    if not find_spec("mkdocs"):
        raise CommandError("It needs MkDocs to compare with: python -m pip install mkdocs")
    manual = bench.scratch / "manual"
    write_whole(manual / "mkdocs.yml", b"site_name: Manual\n")
    for page in range(MKDOCS_PAGES):
        text = f"# Page {page}\n\n" + "A *short* sentence that says nothing at all.\n\n" * 22
        write_whole(manual / f"docs/{page}.md", text.encode())
    ours, _, theirs = bench.medians(
        partial(_build, bench, bench.project),
        lambda: [_run("-m", "mkdocs", "build", "--quiet", "-f", manual / "mkdocs.yml")[0]],
    )
    what = f"build, against MkDocs on {MKDOCS_PAGES} pages"
    yield Figure("build", what, ours / theirs, "times", 1, f"{ours:.2f} s, {theirs:.2f} s")


def scale(bench: Bench) -> Iterator[Figure]:
    larger = _enlarged(bench)
    # The first build draws the new boards' atlases, which an ordinary build never does.
    _build(bench, larger)
    taken, memory, more_taken, more_memory = bench.medians(
        partial(_build, bench, bench.project), partial(_build, bench, larger)
    )
    what = f"{SCALE} times the boards and cards"
    yield Figure(
        "scale-time", f"{what}: time", more_taken / taken, "times", SCALE, f"{more_taken:.1f} s"
    )
    if memory:
        yield Figure("scale-memory", f"{what}: memory", more_memory / memory, "times", SCALE)


def _enlarged(bench: Bench) -> Path:
    """A project with every board, card and scene there ten times over."""
    larger, problems = bench.scratch / "larger", Problems()
    project = Project(bench.project, problems)
    boards = load_content(project, problems).boards
    for file in (*project.files("content"), *project.files("assets")):
        if not file.builtin and file.key.as_posix() != "content/site.json":
            write_whole(larger / file.key, file.location.read_bytes())
    for board in boards.values():
        for folder in ("content/boards", "assets/art/scenes"):
            for file in project.files(f"{folder}/{board.id}"):
                within = file.key.relative_to(f"{folder}/{board.id}")
                for copy in range(1, SCALE):
                    target = larger / folder / f"{board.id}-{copy}" / within
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file.location, target)
                    if within.name == "board.json":
                        prefix = f'"symbols": "{board.symbols}'.encode()
                        target.write_bytes(
                            target.read_bytes().replace(prefix, prefix + b"%d" % copy)
                        )
    return larger


def _build(bench: Bench, project: Path) -> list[float]:
    return _moksha("build", "--project", project, "--out", bench.scratch / "built")


def _moksha(*words: str | Path) -> list[float]:
    """Seconds, and peak memory."""
    taken, printed = _run("-c", MOKSHA, *words)
    return [taken, float(printed.split()[-1])]


def _run(*words: str | Path) -> tuple[float, str]:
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
    return time.perf_counter() - began, done.stdout
