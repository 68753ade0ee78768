"""Chromium, Firefox and WebKit behind one small interface, since no one driver runs all three."""

import json
import os
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO

import pytest
import websocket
from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.webkitgtk.service import Service

from moksha_build.page_tools.browser import open_browser
from moksha_build.project import write_whole

PATIENCE = 60
# Keeps Firefox from calling its maker. In case a release adds a caller, no name resolves either.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element || document.getAnimations().some((each) => each.effect.target.contains(element))) {
    return null;
  }
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...point)) && point;
}"""


class Engine:
    """Each kind adds `open`, `resize`, `screenshot`, `evaluate` and `stroke`."""

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self.evaluate(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def wait(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.run(function, *arguments)):
            assert time.monotonic() < deadline, f"Never true of {arguments}: {function}"
            time.sleep(0.03)
        return value

    def click(self, selector):
        self.stroke([self.wait(MIDDLE, selector)])

    def drag(self, selector, down):
        x, y = self.wait(MIDDLE, selector)
        self.stroke([(x, y + down * step // 4) for step in range(5)])


class Chromium(Engine):
    def __init__(self, page):
        self.page = page
        self.open, self.evaluate = page.goto, page.evaluate

    def screenshot(self):
        return Image.open(BytesIO(self.page.screenshot()))

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def stroke(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()


class Firefox(Engine):
    """Over WebDriver BiDi, which Firefox speaks with no driver."""

    def __init__(self, socket):
        self.socket = socket
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (reply := json.loads(self.socket.recv())):
            pass
        assert "result" in reply, reply
        return reply["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self.call("browsingContext.setViewport", context=self.tab, viewport=viewport)

    def screenshot(self):
        shot = self.call("browsingContext.captureScreenshot", context=self.tab)
        return Image.open(BytesIO(b64decode(shot["data"])))

    def evaluate(self, script):
        target = {"context": self.tab}
        reply = self.call("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]["value"]

    def stroke(self, points):
        self.call("input.performActions", context=self.tab, actions=as_actions(points))


class WebKit(Engine):
    def __init__(self, driver, display):
        self.driver, self.display = driver, display
        self.open = driver.get
        driver.set_script_timeout(PATIENCE)

    def resize(self, width, height):
        frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def screenshot(self):
        """From the screen itself: the driver would wait for ever for a composited frame."""
        for _ in range(3):
            self.run("() => new Promise(requestAnimationFrame)")
        width, height, bottom = self.run("() => [innerWidth, innerHeight, outerHeight]")
        return ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=self.display)

    def evaluate(self, script):
        return self.driver.execute_script(f"return {script}")

    def stroke(self, points):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": as_actions(points)})


def as_actions(points):
    first, *rest = [{"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points]
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    return [{"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}]


def program(package, *names):
    """An engine may be missing from a contributor's machine, but never from CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{names[0]} is not installed (on Debian: apt-get install {package}).")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium(_folder):
    with open_browser() as browser:
        yield Chromium(browser.new_page())


@contextmanager
def firefox(folder):
    command = [program("firefox-esr", "firefox-esr", "firefox"), "--headless", "--no-remote"]
    command += ["--profile", str(folder), "--remote-debugging-port", "0"]
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in QUIET_FIREFOX.items()]
    (folder / "user.js").write_text("\n".join(lines))
    # Without this, a release build ignores the address given for its remote settings.
    environment = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with running(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment
    ) as process:
        address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
        socket = websocket.create_connection(f"{address}/session", PATIENCE, suppress_origin=True)
        yield Firefox(socket)
        socket.close()


@contextmanager
def webkit(folder):
    driver = program("webkit2gtk-driver", "WebKitWebDriver")
    screen = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    # The toolbar would otherwise keep the window wider than a phone.
    write_whole(folder / "gtk-3.0/gtk.css", b"button { min-width: 0; padding: 0; margin: 0; }")
    with running([*screen, "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        display = {"DISPLAY": f":{server.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        # With no graphics card, a composited frame can take over a second.
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "XDG_CONFIG_HOME": str(folder)}
        service = Service(driver, env={**os.environ, **display, **plain})
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as opened:
            yield WebKit(opened, display["DISPLAY"])


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
