"""Plays seeded games in the engine, the simulator and the page, and finds where logs part."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from moksha_build.model import Board
from moksha_build.page_tools.browser import open_browser
from moksha_build.page_tools.golden.recordings import Replay, log_of
from moksha_build.page_tools.headless import game_request, run_tool
from moksha_build.problems import CommandError
from moksha_build.solver.rule import Setup

Logs = dict[str, Sequence[str]]
"""One game's logs, by what played it."""

# The page's own computers play. One that stalls, or runs past the engine's log, is cut short.
PLAY_ON_PAGE = """async ({ wish, turns }) => {
  const shown = () => document.querySelectorAll("#log > li").length;
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  // Painting each turn would take far longer than playing it.
  document.documentElement.style.display = "none";
  mp.instant(true);
  await mp.newGame(wish);
  for (let idle = 0; idle < 500 && shown() <= turns && !mp.state().over;) {
    const before = shown();
    await tick();
    idle = shown() > before ? 0 : idle + 1;
  }
  await tick();
  return { events: mp.turns().flat(), shown: shown() };
}"""


def play_everywhere(root: Path, site: Path, games: Sequence[tuple[Board, Replay]]) -> list[Logs]:
    requests = [
        game_request(Setup(game, replay.top), replay.choice)
        | {"players": replay.players, "seed": replay.seed}
        for game, replay in games
    ]
    headless = run_tool(root, "golden", {"replays": requests})
    played: list[Logs] = [
        {name: log_of(events[name]) for name in ("engine", "simulator")} for events in headless
    ]
    with open_browser() as browser:
        from playwright.sync_api import Error

        page = browser.new_page()
        try:
            page.goto(f"{(site / 'index.html').as_uri()}?debug")
            for (game, replay), logs in zip(games, played, strict=True):
                wish = {"game": game.id, "seed": replay.seed, "top": replay.top}
                seats = [{"computer": replay.choice}] * replay.players
                asked = {"wish": wish | {"players": seats}, "turns": len(logs["engine"])}
                told = page.evaluate(PLAY_ON_PAGE, asked)
                # A turn that the page played but left out of its log counts as missing.
                logs["page"] = log_of(told["events"])[: told["shown"]]
        except Error as error:
            reason = error.message.partition("\n")[0]
            raise CommandError(f"The page could not be played ({reason}). Build again.") from None
    return played


def differences(logs: Mapping[str, Sequence[str]]) -> list[str]:
    """What each log says of the first turn on which any two differ."""
    for turn, lines in enumerate(zip_longest(*logs.values(), fillvalue="(no such turn)"), 1):
        if len(set(lines)) > 1:
            return [f"{name}, turn {turn}: {line}" for name, line in zip(logs, lines, strict=True)]
    return []
