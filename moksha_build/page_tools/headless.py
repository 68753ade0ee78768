"""Runs the page's engine without a browser, under Deno."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from moksha_build.emit.payload import Json, board_data, game_data
from moksha_build.emit.scripts import link, load_modules
from moksha_build.problems import CommandError, Problems
from moksha_build.project import Project
from moksha_build.solver.rule import Setup

PROGRESS = "progress: "
THROWN = re.compile(r"^error: Uncaught .*?Error: (.*)", re.MULTILINE)
CURE = "Check that memory is free, or reinstall it: python -m pip install --force-reinstall deno"


def game_request(setup: Setup, choice: str = "plain") -> Json:
    """A game as the scripts in assets/js/tools take it."""
    return {
        "game": game_data(setup.board),
        "board": board_data(setup.board, {}),
        "top": setup.top,
        "inherits": dict(setup.inherits),
        "path": setup.path,
        "choice": choice,
    }


def run_tool(root: Path, name: str, request: Json) -> Any:
    """Hand `request` to assets/js/tools/NAME.js, and return the JSON that it prints."""
    problems = Problems()
    script = link(
        f"assets/js/tools/{name}.js", load_modules(Project(root, problems), problems), problems
    )
    problems.raise_if_any()
    try:
        status, said = _run(f"globalThis.request = {json.dumps(request)};\n{script}")
    except OSError as error:
        raise CommandError(f"Deno could not start ({error.strerror or error}). {CURE}") from None
    if not status:
        return json.loads(said[-1])
    if thrown := THROWN.search("".join(said)):
        raise CommandError(f"The engine stopped: {thrown[1]}")
    reason = next(filter(None, (line.strip("# \n") for line in said)), f"exit status {status}")
    raise CommandError(f"Deno could not run the game's engine ({reason}). {CURE}")


def _run(script: str) -> tuple[int, list[str]]:
    """Its exit status and the lines that it printed. Progress is passed on as it comes."""
    said = []
    with TemporaryFile() as source:
        source.write(script.encode())
        source.seek(0)
        with subprocess.Popen(
            [*deno_command("run"), "--ext=js", "-"],
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        ) as deno:
            for line in deno.stdout or ():
                if line.startswith(PROGRESS):
                    print(line.removeprefix(PROGRESS), end="", file=sys.stderr, flush=True)
                else:
                    said.append(line)
    return deno.returncode, said


def deno_command(verb: str) -> list[str]:
    return [find_deno(), verb, "--quiet", "--no-config", "--no-prompt"]


def find_deno() -> str:
    try:
        import deno  # type: ignore[import-untyped]
    except ModuleNotFoundError:
        cure = "Install it with: python -m pip install deno"
        raise CommandError(f"This command runs the game's engine under Deno. {cure}") from None
    return str(deno.find_deno_bin())
