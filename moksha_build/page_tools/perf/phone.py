"""The cheap phone that the page is measured on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, CDPSession, Page

SLOWDOWN = 4


@contextmanager
def phone(browser: Browser, slowdown: int | None = None) -> Iterator[tuple[Page, CDPSession]]:
    """A first visit, with nothing stored or cached."""
    context = browser.new_context(
        viewport={"width": 390, "height": 844},
        device_scale_factor=3,
        has_touch=True,
        service_workers="block",
    )
    try:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown or SLOWDOWN})
        yield page, tools
    finally:
        context.close()


def mark(page: Page, name: str) -> float:
    """Waits for a performance mark without polling, which would itself slow the page."""
    script = """(name) => new Promise((resolve, reject) => {
      new PerformanceObserver((marks) => {
        for (const { startTime } of marks.getEntriesByName(name)) resolve(startTime);
      }).observe({ type: "mark", buffered: true });
      setTimeout(() => reject(new Error(`The page never marked "${name}".`)), 60_000);
    })"""
    return float(page.evaluate(script, name))
