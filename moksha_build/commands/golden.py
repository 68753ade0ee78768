"""`golden`: the same seeds give the same games, everywhere and in every release."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from moksha_build.content.loader import load_content
from moksha_build.page_tools.built import add_site_argument, built_site
from moksha_build.page_tools.golden.recordings import Replay, path_of, record, replays_of
from moksha_build.page_tools.golden.replaying import differences, play_everywhere
from moksha_build.problems import Problems
from moksha_build.project import Project

HELP = "replay recorded seeds through the engine, the built page and the simulator"
CURE = (
    "If only the page differs, build again. If only the recording does, and you meant to change "
    'a board or a rule, run "moksha golden --record".'
)


def add_arguments(parser: ArgumentParser) -> None:
    add_site_argument(parser)
    parser.add_argument(
        "--record",
        action="store_true",
        help="if all three agree, write their logs to the project's assets/golden",
    )


def run(args: Namespace) -> int:
    problems = Problems()
    project = Project(args.project, problems)
    content = load_content(project, problems)
    problems.raise_if_any()
    games = [(game, replay) for game in content.games for replay in replays_of(project, game)]
    with built_site(args) as site:
        played = play_everywhere(args.project, site, games)

    failures = 0
    fresh: dict[str, list[Replay]] = {}
    for (game, replay), logs in zip(games, played, strict=True):
        recorded = {} if args.record or replay.log is None else {"recording": replay.log}
        found = differences(recorded | logs)
        note = "" if recorded or args.record else " (not recorded)"
        print(f"{'FAIL' if found else 'ok':<5}{game.id}: {replay}{note}", flush=True)
        for line in found:
            print(f"     {line}", file=sys.stderr)
        failures += bool(found)
        fresh.setdefault(game.id, []).append(replace(replay, log=logs["engine"]))
    if failures:
        print(f"{failures} of {len(games)} games differ. {CURE}", file=sys.stderr)
        return 1
    for name, replays in fresh.items() if args.record else ():
        if replays != replays_of(project, content.boards[name]):
            record(args.project, name, replays)
            print(f"Recorded {path_of(name)}.")
    return 0
