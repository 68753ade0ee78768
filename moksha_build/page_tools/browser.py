"""Finds a Chromium for the commands and tests that need a real browser."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from moksha_build.problems import CommandError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserType

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
NO_BROWSER = (
    "No browser was found, and none could be fetched. Install Chromium or Chrome (on Debian: "
    "apt-get install chromium), or set MOKSHA_BROWSER to the path of one."
)
# Keeps the browser from calling its maker, which stalls on a machine with no internet.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def open_browser() -> Iterator[Browser]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ModuleNotFoundError:
        cure = "Install it with: python -m pip install playwright"
        raise CommandError(f"This command drives a browser with Playwright. {cure}") from None
    with sync_playwright() as playwright:
        program = _headless_shell() or find_browser(playwright.chromium)
        try:
            browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        except Error as error:
            reason = error.message.partition("\n")[0]
            cure = "Set MOKSHA_BROWSER to a Chromium or Chrome that runs here."
            raise CommandError(f"{program} did not start ({reason}). {cure}") from None
        with browser:
            yield browser


def _headless_shell() -> str | None:
    """Chromium without its windows and toolbars, which opens a page for under half the work."""
    return None if os.environ.get("MOKSHA_BROWSER") else shutil.which("chromium-headless-shell")


def find_browser(chromium: BrowserType) -> str:
    """MOKSHA_BROWSER, else one on the PATH, else Playwright's own, fetched if need be."""
    if named := os.environ.get("MOKSHA_BROWSER"):
        if found := shutil.which(named):
            return found
        raise CommandError(
            f"MOKSHA_BROWSER names {named}, which is no program. Correct or unset it."
        )
    if found := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return found
    if not Path(chromium.executable_path).exists():
        print("Fetching a browser, once.", file=sys.stderr)
        fetch = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(fetch, stdout=sys.stderr, check=False).returncode:
            raise CommandError(NO_BROWSER)
    return chromium.executable_path
