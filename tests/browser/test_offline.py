"""The hosted game as an app, in a real browser against a real server under a sub-path."""

import mimetypes
import re
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from moksha_build.page_tools.browser import QUIET, find_browser
from moksha_build.pipeline import build_site

HOME = "/someone/सीढ़ी game/"
UPDATE = "[data-notice='device.update']"
PATIENCE = 60_000


class Host(ThreadingHTTPServer):
    """Serves `files` by path, letting the browser keep them for ten minutes as Pages does."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.files, self.asked = {}, []
        self.answering = Event()
        self.answering.set()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + HOME
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, files, folder=HOME):
        self.files |= {folder + name: data for name, data in files.items()}

    def stop(self):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that closes a tab hangs up mid-answer."""


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.answering.wait()
        path = re.sub("/$", "/index.html", unquote(self.path.partition("?")[0]))
        self.server.asked.append(path)
        if f"{path}/index.html" in self.server.files:
            self.send_response(301)
            self.send_header("Location", f"{self.path}/")
            self.send_header("Content-Length", "0")
            return self.end_headers()
        if path not in self.server.files:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/json")
        self.send_header("Content-Length", str(len(self.server.files[path])))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return self.wfile.write(self.server.files[path])

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def release(site):
    found = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in found}


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    (folder / "content").mkdir()
    (folder / "content/site.json").write_text('{"title": {"en": "Second", "hi": "दूसरा"}}', "utf-8")
    return build_site(folder, keep_atlas=False)


@pytest.fixture
def host(release):
    server = Host()
    server.publish(release)
    yield server
    server.stop()


def stored(page):
    """Waits until this copy's own worker is answering for the page."""
    page.wait_for_function(
        """() => navigator.serviceWorker.controller?.state === "activated" &&
           navigator.serviceWorker.controller.scriptURL === new URL("sw.js", location).href""",
        timeout=PATIENCE,
    )
    return page


def playable(page):
    page.wait_for_function("() => performance.getEntriesByName('playable').length")


def state(page):
    page.wait_for_function("() => globalThis.mp")
    return page.evaluate("mp.state()")


def look_for_update(page):
    """As returning to the app does. Gives the state that the new worker came to."""
    page.evaluate("""async () => {
        globalThis.cameTo = null;
        const registration = await navigator.serviceWorker.getRegistration();
        registration.onupdatefound = () =>
            registration.installing.onstatechange = ({ target }) => cameTo ??= target.state;
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    return page.wait_for_function("() => cameTo", timeout=PATIENCE).json_value()


def download_copy(page, to):
    page.click("#open-settings")
    with page.expect_download() as download:
        page.click("[data-action=download]")
    assert download.value.suggested_filename == "moksha-patam.html"
    download.value.save_as(to)
    return to


def test_offline_the_address_opens_without_its_closing_slash(visit, host):
    page = stored(visit(url=host.url))
    host.stop()
    page.goto(host.url.removesuffix("/"))
    playable(page)
    assert unquote(page.url) == host.url


def test_one_visit_is_enough_whether_the_network_hangs_or_is_gone(visit, host, release, tmp_path):
    page = stored(visit(url=host.url))
    assert page.locator(UPDATE).count() == 0
    page.evaluate("mp.roll(3)")
    before = state(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    host.answering.clear()
    page.reload()
    assert state(page) == before

    host.stop()
    for address in ("", "index.html?fbclid=a/b?c", "?lang=hi#codex/nyaya", "index.html#sq/36"):
        page.goto(host.url + address)
        playable(page)
        expect(page.locator("#card")).to_be_visible(visible="#" in address)
    page.goto(f"{host.url}?debug")
    assert state(page) == before

    copy = download_copy(page, tmp_path / "pen drive" / "game.html")
    expect(page.locator("#works-offline")).to_be_visible()
    assert copy.read_bytes() == release["index.html"]
    classroom = visit(url=copy.as_uri(), offline=True)
    classroom.evaluate("mp.roll(3)")
    assert state(classroom)["players"] == before["players"]


def test_from_disk_the_page_alone_asks_for_nothing(visit, site, tmp_path):
    alone = tmp_path / "index.html"
    shutil.copy(site / "index.html", alone)
    page = visit(url=alone.as_uri())
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    state(page)
    page.evaluate("mp.instant(true), mp.roll(3).then(() => mp.close())")
    page.click("#open-settings")
    expect(page.locator("#settings")).to_contain_text("This file is the whole game.")
    assert [url for url in asked if not url.startswith(("data:", "blob:"))] == [
        f"{alone.as_uri()}?debug&"
    ]
    assert page.locator("link[rel=manifest], [data-action=download]").count() == 0


def test_a_release_waits_to_be_accepted_and_spares_games_and_other_caches(
    visit, host, release, next_release
):
    host.publish(release, f"{HOME}older/")
    page = stored(visit(url=host.url))
    nested = stored(visit(url=f"{host.url}older/", beside=page))
    page.evaluate("caches.open('neighbour').then((c) => c.put('/theirs', new Response('kept')))")
    first, *others = page.evaluate("caches.keys()")
    assert len(others) == 2
    page.evaluate("async () => { await mp.roll(3); await mp.roll(2); mp.close(); }")
    before = state(page)

    host.publish(next_release)
    assert look_for_update(page) == "installed"
    expect(page.locator(UPDATE)).to_be_visible()
    page.reload()
    expect(page.locator(UPDATE)).to_be_visible(timeout=PATIENCE)
    assert page.title() == "Moksha Patam"

    other_tab = visit(url=host.url, beside=page)
    expect(other_tab.locator(UPDATE)).to_be_visible(timeout=PATIENCE)
    other_tab.evaluate("async () => { await mp.newGame({seed: 5}); await mp.roll(1); mp.close(); }")
    host.stop()
    page.get_by_role("button", name="Update").click()
    expect(page).to_have_title("Second", timeout=PATIENCE)
    assert state(stored(page)) == before
    assert page.locator("#notices .notice").count() == 0
    *kept, second = page.evaluate("caches.keys()")
    assert (kept, second != first) == (others, True)
    assert page.evaluate("caches.match('/theirs').then((found) => found.text())") == "kept"

    assert other_tab.title() == "Moksha Patam"
    theirs = state(other_tab)
    other_tab.get_by_role("button", name="Update").click()
    expect(other_tab).to_have_title("Second", timeout=PATIENCE)
    assert state(other_tab) == theirs
    nested.reload()
    assert nested.title() == "Moksha Patam"


def test_a_half_published_release_is_not_offered_until_it_is_whole(visit, host, next_release):
    page = stored(visit(url=host.url))
    host.publish({"sw.js": next_release["sw.js"]})
    assert look_for_update(page) == "redundant"
    host.publish({"index.html": next_release["index.html"][:-2000]})
    assert look_for_update(page) == "redundant"
    assert page.locator(UPDATE).count() == 0
    host.publish(next_release)
    assert look_for_update(page) == "installed"

    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; mp.roll(3)")
    page.evaluate("mp.close()")
    page.get_by_role("button", name="Update").click()
    expect(page.locator("#notices")).to_contain_text("the update will wait")
    assert page.title() == "Moksha Patam"


def test_a_cache_that_a_neighbour_deleted_is_filled_again(visit, host):
    page = stored(visit(url=host.url))
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    page.wait_for_function(
        """() => {
            caches.match("./").then((found) => globalThis.refilled = Boolean(found));
            return globalThis.refilled;
        }""",
        polling=100,
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    page.reload()
    assert state(page)["game"] == "life"


def test_a_renamed_copy_takes_no_worker_and_a_failed_download_says_so(visit, host, release):
    host.publish({"lesson.html": release["index.html"]})
    page = visit(url=f"{host.url}lesson.html")
    host.publish({"lesson.html": b"<p>Sign in to the school's network</p>"})
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.click("#open-settings")
    page.click("[data-action=download]")
    expect(page.locator("[data-outcome=failed]")).to_contain_text("could not be fetched")
    assert set(host.asked) == {f"{HOME}lesson.html"}


def test_the_policy_stops_a_script_that_is_not_ours(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        refused = page.evaluate("""() => new Promise((resolve) => {
            document.addEventListener("securitypolicyviolation", (e) => resolve(e.blockedURI));
            globalThis.ran = () => resolve("it ran");
            const script = document.createElement("script");
            document.body.append(Object.assign(script, {textContent: "ran()"}));
        })""")
    assert refused == "inline"


def test_the_browser_finds_it_installable_and_the_button_takes_up_its_offer(
    browser, host, tmp_path
):
    # A private window, which every other context is, can install nothing.
    chromium = browser.browser_type
    with chromium.launch_persistent_context(
        tmp_path, executable_path=find_browser(chromium), args=QUIET
    ) as context:
        page = context.new_page()
        page.add_init_script("BeforeInstallPromptEvent.prototype.prompt = async () => asked = true")
        page.goto(f"{host.url}?seed=7")
        devtools = context.new_cdp_session(stored(page))
        assert host.asked.count(f"{HOME}index.html") == 1, "the worker reuses what the tab fetched"
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = devtools.send("Page.getAppManifest")
        assert found["errors"] == []
        assert {unquote(found["manifest"][key]) for key in ("id", "scope", "startUrl")} == {
            host.url
        }

        page.click("#open-settings")
        # Whether a browser makes the offer by itself depends on how it is run.
        page.evaluate("dispatchEvent(new BeforeInstallPromptEvent('beforeinstallprompt'))")
        page.get_by_role("button", name="Install as an app").press("Enter")
        assert page.evaluate("asked")
        expect(page.locator("[data-action=install]")).to_have_count(0)
        assert page.evaluate("document.activeElement.closest('dialog')?.id") == "settings"
