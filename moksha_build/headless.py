"""Runs the page's engine without a browser, under Deno."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from moksha_build.emit.payload import Json, board_data, game_data
from moksha_build.emit.scripts import link, load_modules
from moksha_build.model import Board, Top
from moksha_build.problems import CommandError, Problems
from moksha_build.project import Project
from moksha_build.solver import chances


def game_request(board: Board, top: Top, choice: str = "plain") -> Json:
    """A game as the scripts in assets/js/tools take it."""
    wise = choice == "wise" and board.rules.choice_from
    tables: dict[str, Json] = {top: dict(chances(board, top).payload())} if wise else {}
    return {
        "game": game_data(board, tables),
        "board": board_data(board, {}),
        "top": top,
        "choice": choice,
    }


def run_tool(root: Path, name: str, request: Json) -> Any:
    """Hand `request` to assets/js/tools/NAME.js, and return the JSON that it prints."""
    problems = Problems()
    script = link(
        f"assets/js/tools/{name}.js", load_modules(Project(root, problems), problems), problems
    )
    problems.raise_if_any()
    done = subprocess.run(
        [*deno_command("run"), "--ext=js", "-"],
        input=f"globalThis.request = {json.dumps(request)};\n{script}",
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        check=False,
    )
    if done.returncode:
        reason = done.stderr.strip().partition("\n")[0].rpartition("Error: ")[2]
        raise CommandError(f"The engine stopped: {reason}")
    return json.loads(done.stdout)


def deno_command(verb: str) -> list[str]:
    return [find_deno(), verb, "--quiet", "--no-config", "--no-prompt"]


def find_deno() -> str:
    try:
        import deno  # type: ignore[import-untyped]
    except ModuleNotFoundError:
        cure = "Install it with: python -m pip install deno"
        raise CommandError(f"This command runs the game's engine under Deno. {cure}") from None
    return str(deno.find_deno_bin())
