"""How smoothly the page moves, how soon a card opens, and whether long play fills the memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from moksha_build.browser import open_browser
from moksha_build.perf.figure import Bench, Figure
from moksha_build.perf.phone import phone
from moksha_build.problems import CommandError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, CDPSession, Page

SETTLE_MS = 1500
LIVES = 50
WATCH_FRAMES = """() => {
  const seen = globalThis.seen = { frames: [], tasks: [0] };
  new PerformanceObserver((tasks) => seen.tasks.push(...tasks.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
  const frame = (before) => requestAnimationFrame((now) => {
    if (before) seen.frames.push(now - before);
    if (globalThis.seen === seen) frame(now);
  });
  frame(0);
}"""
STOP_WATCHING = "() => { const { seen } = globalThis; globalThis.seen = null; return seen; }"
WATCH_TAP = """() => void (globalThis.painted = new Promise((resolve) => {
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => {
    resolve(mp.sheet().open ? performance.now() - timeStamp : null);
  })), { capture: true, once: true });
}))"""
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
    for at, name in enumerate(("walk", "climb", "swallow", "page turn", "sheet drag")):
        key = name.replace(" ", "-")
        yield Figure(f"{key}-frames", f"A {name}: 95% of frames within", found[2 * at], "ms", 20)
        what = f"A {name}: longest task (0 if none is over 50 ms)"
        yield Figure(f"{key}-task", what, found[2 * at + 1], "ms", 50)


def tap(bench: Bench) -> Iterator[Figure]:
    with open_browser() as browser:
        first, later = bench.medians(partial(_time_taps, bench, browser))
    yield Figure("first-tap", "Tap on a square to its card: the first", first, "ms", 100)
    yield Figure("tap", "Tap on a square to its card: later ones", later, "ms", 100)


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


def _open(page: Page, bench: Bench) -> None:
    page.goto(f"{bench.page.as_uri()}?debug&seed=1")
    page.wait_for_function("() => globalThis.mp")
    # Otherwise a slow run would lower the quality, and flatter the later figures.
    page.evaluate("mp.quality('high')")
    page.wait_for_timeout(SETTLE_MS)


def _squares(page: Page, kind: str) -> list[int]:
    script = "(cells) => cells.map((cell) => Number(cell.dataset.square))"
    return sorted(page.eval_on_selector_all(f"[data-square]{kind}", script))


def _watch_motions(bench: Bench, browser: Browser) -> list[float]:
    with phone(browser) as (page, tools):
        _open(page, bench)
        found: list[float] = []

        def watch(motion: Callable[[], object]) -> None:
            page.evaluate(WATCH_FRAMES)
            motion()
            page.wait_for_timeout(300)
            seen = page.evaluate(STOP_WATCHING)
            gaps = sorted(seen["frames"])
            found.extend([gaps[ceil(0.95 * len(gaps)) - 1], max(seen["tasks"])])

        def turn_pages() -> None:
            for _ in range(3):
                page.keyboard.press("ArrowRight")
                page.wait_for_timeout(600)

        for kind in (":not([data-kind])", '[data-kind="ladder"]', '[data-kind="snake"]'):
            squares = _squares(page, kind)
            if not squares:
                raise CommandError("The board has no plain square, no ladder or no snake.")
            landing = squares[len(squares) // 3]
            pips = min(landing, 6)
            page.evaluate("(square) => (mp.close(), mp.jump(square))", landing - pips)
            page.wait_for_timeout(300)
            watch(partial(page.evaluate, "(pips) => mp.roll(pips)", pips))
        page.evaluate("mp.open(1)")
        page.wait_for_timeout(300)
        watch(turn_pages)
        grip = page.locator('[data-action="grip"]').bounding_box()
        watch(partial(_drag_up, page, tools, grip["y"] + 8 if grip else 0))
        return found


def _drag_up(page: Page, tools: CDPSession, top: float) -> None:
    for step in range(40):
        points = [{"x": 195, "y": top - 8 * step}]
        kind = "touchMove" if step else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(200)


def _time_taps(bench: Bench, browser: Browser) -> list[float]:
    with phone(browser) as (page, _):
        _open(page, bench)
        squares = _squares(page, "")
        taken = []
        for square in squares[len(squares) // 12 :: max(1, len(squares) // 6)]:
            box = page.locator(f'[data-square="{square}"]').bounding_box()
            page.evaluate(WATCH_TAP)
            if box:
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if not box or (painted := page.evaluate("() => painted")) is None:
                raise CommandError(f"A tap on square {square} opened no card.")
            taken.append(painted)
            page.wait_for_timeout(400)
            page.evaluate("mp.close()")
            page.wait_for_timeout(400)
        return [taken[0], sum(taken[1:]) / len(taken[1:])]
