"""Checks of what the page asks of the device. Each docstring is the line that `smoke` prints."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

from moksha_build.page_tools.smoke.tour import Tour, go, press, require, roll, state
from moksha_build.preview.server import LOOPBACK

# Listens in on all that is sent to the speaker.
EAR = """
const connect = AudioNode.prototype.connect;
let ear;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to instanceof AudioDestinationNode) connect.call(this, ear ??= new AnalyserNode(to.context));
  return connect.call(this, to, ...rest);
};
globalThis.sounding = () => {
  const wave = new Float32Array(2048);
  ear?.getFloatTimeDomainData(wave);
  return wave.some((level) => Math.abs(level) > 1e-4);
};
"""
ICON_SIZE = """async (src) => {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(() => `${image.width}x${image.height}`, () => "unreadable");
}"""


class _Handler(SimpleHTTPRequestHandler):
    # A sub-folder, as on GitHub Pages, and one that no other program could guess.
    folder = f"/{secrets.token_hex(8)}/"

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def translate_path(self, path: str) -> str:
        inside = path.startswith(self.folder)
        return super().translate_path(path.removeprefix(self.folder[:-1])) if inside else ""

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the checks."""


@contextmanager
def _served(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer((LOOPBACK, 0), partial(_Handler, directory=str(site))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}{_Handler.folder}"
        finally:
            server.shutdown()


def drone(tour: Tour) -> None:
    """the drone sounds from the first tap, and can be switched off or muted"""
    page = tour.visit(before=EAR)
    require(page.evaluate("mp.audio().state") == "idle", "Sound began before any tap.")
    press(page, "settings")
    page.wait_for_function("() => sounding()")
    page.uncheck('[name="drone"]')
    page.wait_for_function("() => !sounding()")
    page.check('[name="muted"]')
    page.wait_for_function("() => mp.audio().muted && mp.audio().state === 'suspended'")


def offline(tour: Tour) -> None:
    """after one visit it opens, resumes and plays with the server gone"""
    require((tour.site / "sw.js").is_file(), "There is no sw.js beside the page. Build again.")
    with _served(tour.site) as url:
        page = tour.visit("seed=1", url=url)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        roll(page)
        before = state(page)
    # Without this the browser's ordinary cache could answer in the worker's place.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    go(page, url, "seed=1&depth=story")
    require(state(page) == before, "The game did not resume.")
    page.evaluate("mp.newGame()")
    roll(page)


def installing(tour: Tour) -> None:
    """the browser finds it fit to install, with icons of the sizes it claims"""
    with _served(tour.site) as url:
        page = tour.visit(url=url, whole=True)
        expect(page.locator('link[rel="manifest"]')).to_be_attached()
        browser = page.context.new_cdp_session(page)
        found = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
        # Each visit here is a private window, from which nothing is ever installed.
        faults = {fault["errorId"] for fault in found} - {"in-incognito"}
        require(not faults, f"The browser objects: {', '.join(sorted(faults))}.")
        manifest = browser.send("Page.getAppManifest")
        require(manifest.get("data") and not manifest["errors"], "The manifest cannot be read.")
        icons = json.loads(manifest["data"]).get("icons", [])
        sizes = {icon.get("sizes") for icon in icons}
        # A project with no art has one SVG, which serves at "any" size.
        require("any" in sizes or {"192x192", "512x512"} <= sizes, "An icon is missing.")
        for icon in icons:
            size = page.evaluate(ICON_SIZE, icon["src"])
            fits = size != "unreadable" and icon["sizes"] in (size, "any")
            require(fits, f"{icon['src']} is {size}, not {icon['sizes']}.")


def carrying(tour: Tour) -> None:
    """a game is exported to a file, and imported on another device"""
    here = tour.visit("seed=1")
    roll(here)
    here.evaluate("mp.close()")
    press(here, "settings")
    with here.expect_download() as download:
        press(here, "export")
    there = tour.visit()
    press(there, "settings")
    there.set_input_files('#transfer [type="file"]', download.value.path())
    expect(there.locator('#transfer [data-outcome="done"]')).to_be_visible()
    go(there, there.url.partition("?")[0], "seed=1")
    require(state(there) == state(here), "The imported game is not the exported one.")


CHECKS = (drone, offline, installing, carrying)
