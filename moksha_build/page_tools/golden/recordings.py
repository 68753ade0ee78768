"""A game's recorded logs, which are kept in assets/golden/GAME.json."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from moksha_build.emit.payload import Json
from moksha_build.model import Board, Top
from moksha_build.problems import CommandError
from moksha_build.project import Project, write_whole

VERSION = 1


@dataclass(frozen=True)
class Replay:
    """One seeded game, with a computer in every seat."""

    seed: int
    players: int
    top: Top
    choice: str
    log: Sequence[str] | None = None
    """A line for each turn. None until it is recorded."""

    def __str__(self) -> str:
        return f"seed {self.seed}, {self.players} playing, {self.top}, {self.choice}"


def path_of(game: str) -> str:
    return f"assets/golden/{game}.json"


def replays_of(project: Project, game: Board) -> list[Replay]:
    """The recorded games, or else one to try for each rule at the top."""
    file = project.file(path_of(game.id))
    if file is None:
        players = max(game.rules.min_players, min(2, game.rules.max_players))
        return [Replay(1, players, top, "plain") for top in game.rules.tops]
    try:
        stored = json.loads(file.location.read_bytes())
        replays = [Replay(**replay) for replay in stored["replays"]]
        if stored["version"] == VERSION and replays:
            return replays
    except (ValueError, LookupError, TypeError):
        pass
    cure = 'Restore it, or delete it and run "moksha golden --record".'
    raise CommandError(f"{file.name} is not a recording that this release can read. {cure}")


def record(root: Path, game: str, replays: Iterable[Replay]) -> None:
    stored = {"version": VERSION, "replays": [asdict(replay) for replay in replays]}
    write_whole(root / path_of(game), f"{json.dumps(stored, indent=1)}\n".encode())


def log_of(events: Iterable[Json]) -> list[str]:
    """Every field of every event, a turn to a line."""
    lines: list[str] = []
    for event in events:
        fields = (
            f"{name}={json.dumps(value, separators=(',', ':')).strip(chr(34))}"
            for name, value in sorted(event.items())
            if name not in ("type", "player")
        )
        told = " ".join([f"{event['player']}:{event['type']}", *fields])
        if event["type"] == "rolled" or not lines:
            lines.append(told)
        else:
            lines[-1] += f"; {told}"
    return lines
