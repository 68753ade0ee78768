"""Makes a PDF by pressing the page's own Print button, so that the two can never differ."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from moksha_build.page_tools.browser import open_browser
from moksha_build.problems import CommandError
from moksha_build.tags import originals

if TYPE_CHECKING:
    from playwright.sync_api import Page

PATIENCE_MS = 180_000
# Stands in for the browser's print dialog. A script's error ends the wait as well.
CATCH_PRINT = """
globalThis.print = () => { globalThis.printed = {} };
addEventListener("error", (event) => { globalThis.printed = { error: event.message } });
addEventListener("unhandledrejection", (event) => {
  globalThis.printed = { error: String(event.reason) };
});
"""
DATE = re.compile(rb"(/(?:Creation|Mod)Date \(D:)\d{14}")
PAGE = re.compile(rb"<</Type /Page\n")


@dataclass(frozen=True)
class Choice:
    """The answers to the form in "Players & rules"."""

    what: str = "set"
    paper: str = "a4"
    lang: str = originals()[0]
    outline: bool = False
    top: str | None = None
    snakes: bool = False


@dataclass(frozen=True)
class Pdf:
    data: bytes

    @property
    def pages(self) -> int:
        return len(PAGE.findall(self.data))


def print_page(html: str, choice: Choice) -> Pdf:
    with TemporaryDirectory() as folder, open_browser() as browser:
        from playwright.sync_api import Error

        file = Path(folder, "index.html")
        file.write_bytes(html.encode())
        try:
            page = browser.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(CATCH_PRINT)
            page.goto(f"{file.as_uri()}?lang={choice.lang}")
            press_print(page, choice)
            return printed(page)
        except Error as error:
            reason = error.message.partition("\n")[0]
            cure = "Try again, or use the Print button under Players & rules."
            raise CommandError(f"The browser could not print the page ({reason}). {cure}") from None


def press_print(page: Page, choice: Choice) -> None:
    """In a page that ran CATCH_PRINT, fills in the form and waits until the sheets are laid."""
    page.wait_for_function(
        "() => globalThis.printed?.error || performance.getEntriesByName('playable').length"
    )
    _raise_script_error(page)
    if not page.is_visible("#print-and-play"):
        page.click("#players-and-rules")
    if choice.top and page.query_selector("[name=top]"):
        page.check(f"[name=top][value={choice.top}]")
    if choice.snakes:
        page.check("#setup [name=snakes]")
    page.check(f"[name=print-what][value={choice.what}]")
    page.select_option("[name=print-paper]", choice.paper)
    page.select_option("[name=print-lang]", choice.lang)
    page.set_checked("[name=print-outline]", choice.outline)
    page.evaluate("() => delete globalThis.printed")
    page.click("#print-and-play [data-action=print]")
    page.wait_for_function("() => globalThis.printed")
    _raise_script_error(page)


def printed(page: Page) -> Pdf:
    """With a browser's own defaults, and with the dates pinned so that two runs are alike."""
    data = page.pdf(prefer_css_page_size=True, print_background=False)
    return Pdf(DATE.sub(rb"\g<1>20000101000000", data))


def _raise_script_error(page: Page) -> None:
    if error := page.evaluate("() => globalThis.printed?.error"):
        cure = "If the project has scripts or templates of its own, check those."
        raise CommandError(f"The page failed ({error}). {cure}")
