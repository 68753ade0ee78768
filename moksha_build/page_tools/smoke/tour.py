"""What a check is handed: fresh visits to the page, and what the project says should be on it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page, expect

from moksha_build.model import Board
from moksha_build.page_tools.browser import QUIET, find_browser
from moksha_build.pipeline import Sources

# Long enough for a slow, busy machine. A check that passes never waits it out.
PATIENCE_MS = 60_000
ROLL = '[data-action="roll"]:visible'


class CheckFailedError(Exception):
    """The page does not do what the check's line says."""


class NotApplicableError(Exception):
    """The project has nothing for this check to try."""


class Tour:
    def __init__(self, browser: Browser, site: Path, sources: Sources) -> None:
        self.site = site
        self.sources = sources
        self.games: list[Board] = sources.content.games
        self._browser = browser
        self._visits = ExitStack()
        self._errors: list[str] = []
        expect.set_options(timeout=PATIENCE_MS)

    def attempt(self, check: Callable[[Tour], None]) -> str | None:
        """Why the check failed, if it did. An error in the page's console fails it too."""
        self._errors.clear()
        with self._visits:
            try:
                check(self)
            except (CheckFailedError, AssertionError, Error) as error:
                self._errors.append(" ".join(str(error).split())[:300])
        return self._errors[0] if self._errors else None

    def visit(
        self, address: str = "", *, url: str = "", before: str = "", whole: bool = False
    ) -> Page:
        """A first visit on a phone-sized screen, with moves made instant.

        `whole` asks for a full browser, since the headless shell knows nothing of installing.
        """
        browser, chromium = self._browser, self._browser.browser_type
        if whole:
            launched = chromium.launch(executable_path=find_browser(chromium), args=QUIET)
            browser = self._visits.enter_context(launched)
        context = browser.new_context(viewport={"width": 390, "height": 844})
        self._visits.enter_context(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: self._errors.append(error.message))
        page.on("console", lambda said: self._heard(said.type, said.text))
        page.add_init_script(before)
        go(page, url or (self.site / "index.html").as_uri(), address)
        return page

    def _heard(self, kind: str, text: str) -> None:
        if kind == "error":
            self._errors.append(text)


def go(page: Page, url: str, address: str = "") -> None:
    page.goto(f"{url}?debug&{address}")
    require(page.evaluate("'mp' in globalThis"), "The page's script did not start.")
    page.evaluate("mp.instant(true)")


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise CheckFailedError(otherwise)


def press(page: Page, action: str) -> None:
    page.locator(f'[data-action="{action}"]:visible').last.click()


def state(page: Page) -> Any:
    return page.evaluate("mp.state()")


def roll(page: Page) -> None:
    """Presses Roll, and waits for the throw to be logged."""
    logged = page.locator("#log > li").count()
    page.locator(ROLL).last.click()
    expect(page.locator("#log > li")).to_have_count(logged + 1)
