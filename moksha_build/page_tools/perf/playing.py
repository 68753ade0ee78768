"""How smoothly the page moves, how soon a card opens, and whether long play fills the memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from moksha_build.page_tools.browser import open_browser
from moksha_build.page_tools.perf.figure import Bench, Figure
from moksha_build.page_tools.perf.phone import phone
from moksha_build.problems import CommandError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

SETTLE_MS = 3000
LIVES = 50
WATCH_FRAMES = """() => {
  const seen = globalThis.seen = [];
  const frame = (before) => requestAnimationFrame((now) => {
    if (before) seen.push(now - before);
    if (globalThis.seen === seen) frame(now);
  });
  frame(0);
}"""
STOP_WATCHING = "() => { const { seen } = globalThis; globalThis.seen = null; return seen; }"
WATCH_TAP = """() => void (globalThis.painted = new Promise((resolve) => {
  const shown = (since) => setTimeout(() => resolve(performance.now() - since));
  const options = { capture: true, once: true };
  addEventListener("click", (tap) => requestAnimationFrame(() => shown(tap.timeStamp)), options);
}))"""
TIME_REVIEW = """async () => {
  mp.instant(true);
  while (!mp.state().over) await (mp.state().choosing ? mp.choose(0) : mp.roll());
  const began = performance.now();
  mp.review();
  return performance.now() - began;
}"""
PLAY_LIVES = """async (lives) => {
  for (let life = 0; life < lives; life++) {
    await mp.newGame({ seed: life });
    while (!mp.state().over) await (mp.state().choosing ? mp.choose(0) : mp.roll());
    await new Promise(requestAnimationFrame);
  }
}"""


def frames(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser:
        found = bench.medians(partial(_watch_motions, bench, browser))
    for motion, gap in zip(("walk", "climb", "swallow", "zoom", "ending"), found, strict=True):
        yield Figure(f"{motion}-frames", f"95% of the frames of the {motion} within", gap, "ms", 20)


def tap(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser:
        first, later = bench.medians(partial(_time_taps, bench, browser))
    yield Figure("first-tap", "Tap on a square to its card: the first", first, "ms", 200)
    yield Figure("tap", "Tap on a square to its card: later ones", later, "ms", 200)


def karma(bench: Bench) -> Iterator[Figure]:
    def answer(browser: Browser) -> list[float]:
        with phone(browser) as (page, _):
            _open(page, bench, "karma")
            page.evaluate("mp.roll(4).then(() => mp.roll(5))")
            page.wait_for_timeout(400)
            return [time_tap(page, '[data-offer="give"]')]

    def review(browser: Browser) -> list[float]:
        with phone(browser, slowdown=1) as (page, _):
            _open(page, bench, "karma")
            return [page.evaluate(TIME_REVIEW)]

    with open_browser() as browser:
        answered, solved = bench.medians(partial(answer, browser), partial(review, browser))
    yield Figure("offer-tap", "Tap on an offer to its move", answered, "ms", 200)
    yield Figure("review", "Solving a life's review, unthrottled", solved, "ms", 200)


def studio(bench: Bench) -> Iterator[Figure]:
    def edit(browser: Browser) -> list[float]:
        with phone(browser) as (page, _):
            page.goto(f"{bench.page.as_uri()}#make")
            page.fill('[data-studio="rows"]', "square\tto\n4\t14")
            page.tap('[data-action="apply-rows"]')
            page.wait_for_timeout(SETTLE_MS)
            return [time_tap(page, '[data-action="undo"]')]

    with open_browser() as browser:
        (taken,) = bench.medians(partial(edit, browser))
    yield Figure("studio-tap", "Tap to a studio edit shown", taken, "ms", 200)


def time_tap(page: Page, selector: str) -> float:
    """From the click's own timestamp to the end of the next frame."""
    page.evaluate(WATCH_TAP)
    page.tap(selector)
    return float(page.evaluate("() => painted"))


def heap(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser, phone(browser, slowdown=1) as (page, tools):
        _open(page, bench)
        page.evaluate("mp.instant(true)")
        used = []
        for _ in range(2):
            page.evaluate(PLAY_LIVES, LIVES)
            tools.send("HeapProfiler.collectGarbage")
            used.append(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
    yield Figure("heap", f"Script heap after {LIVES} lives", used[0], "MB", 30)
    yield Figure("heap-growth", f"Its growth over {LIVES} more", used[1] - used[0], "MB", 0.5)


def _open(page: Page, bench: Bench, game: str = "") -> None:
    page.goto(f"{bench.page.as_uri()}?debug&seed=1" + (game and f"&game={game}"))
    page.wait_for_function("() => globalThis.mp")
    # Otherwise a slow run would lower the quality, and flatter the later figures.
    page.evaluate("mp.quality('high')")
    page.wait_for_timeout(SETTLE_MS)


def _squares(page: Page, kind: str) -> list[int]:
    script = "(cells) => cells.map((cell) => Number(cell.dataset.square))"
    return sorted(page.eval_on_selector_all(f"[data-square]{kind}", script))


def _watch_motions(bench: Bench, browser: Browser) -> list[float]:
    with phone(browser) as (page, _):
        _open(page, bench)
        found: list[float] = []

        def watch(motion: Callable[[], object]) -> None:
            page.evaluate(WATCH_FRAMES)
            motion()
            page.wait_for_timeout(300)
            gaps = sorted(page.evaluate(STOP_WATCHING))
            found.append(gaps[ceil(0.95 * len(gaps)) - 1])

        def zoom() -> None:
            for key in "++0":
                page.keyboard.press(key)
                page.wait_for_timeout(600)

        def ending() -> None:
            page.evaluate("mp.roll(1)")
            page.wait_for_timeout(2500)

        for kind in (":not([data-kind])", '[data-kind="ladder"]', '[data-kind="snake"]'):
            squares = _squares(page, kind)
            if not squares:
                raise CommandError("The board has no plain square, no ladder or no snake.")
            landing = squares[len(squares) // 3]
            pips = min(landing, 6)
            page.evaluate("(square) => (mp.close(), mp.jump(square))", landing - pips)
            page.wait_for_timeout(300)
            watch(partial(page.evaluate, "(pips) => mp.roll(pips)", pips))
        page.evaluate("mp.close()")
        page.wait_for_timeout(300)
        watch(zoom)
        page.evaluate("(goal) => mp.jump(goal - 1)", _squares(page, '[data-kind="goal"]')[0])
        watch(ending)
        return found


def _time_taps(bench: Bench, browser: Browser) -> list[float]:
    with phone(browser) as (page, _):
        _open(page, bench)
        squares = _squares(page, "")
        taken = []
        for square in squares[len(squares) // 12 :: max(1, len(squares) // 6)]:
            taken.append(time_tap(page, f'[data-square="{square}"]'))
            if not page.evaluate("mp.sheet().open"):
                raise CommandError(f"A tap on square {square} opened no card.")
            page.wait_for_timeout(400)
            page.evaluate("mp.close()")
            page.wait_for_timeout(400)
        return [taken[0], sum(taken[1:]) / len(taken[1:])]
