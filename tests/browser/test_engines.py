"""The same page in Chromium, Firefox and WebKit, and what an older browser is shown instead."""

import re
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from moksha_build.art.load import load_art
from moksha_build.art.raster import render_png
from moksha_build.problems import Problems
from moksha_build.project import Project
from moksha_build.smoke.reading import PAINTED
from tests.browser.engines import ENGINES, program
from tests.browser.seating import choose_settings

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

PHONE, WIDE = (390, 844), (1280, 800)
# WebKit's driver can neither run a script first nor hear the console, so this goes in the page.
WATCHER = """
globalThis.faults = [];
console.error = (...said) => faults.push(said.join(" "));
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
addEventListener("load", () => globalThis.atLoad = {
  lastPicture: document.querySelector("symbol#sq-110") !== null,
});
"""
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
BOARD_MEETS_SHEET = """() => {
  const [board, card] = ["board", "card"].map((id) =>
    document.getElementById(id).getBoundingClientRect());
  return board.top >= 0 && Math.abs(board.bottom - card.top) < 2;
}"""
BOARD_BESIDE_CARD = """() => {
  const [board, card] = ["board", "card"].map((id) => document.getElementById(id));
  return !board.style.transform &&
    board.getBoundingClientRect().right <= card.getBoundingClientRect().left;
}"""
PLAY_TO_THE_END = """async () => {
  mp.instant(true);
  while (!mp.state().over) await (mp.state().choosing ? mp.choose(1) : mp.rollFromCard());
}"""


def with_script(page, script):
    """The page's policy, widened to let this script run too."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return page.replace("script-src ", f"script-src 'sha256-{digest}' ", 1)


@pytest.fixture(scope="module")
def watched(site, tmp_path_factory):
    page = with_script((site / "index.html").read_text(encoding="utf-8"), WATCHER)
    path = tmp_path_factory.mktemp("watched") / "index.html"
    path.write_text(page.replace("</head>", f"<script>{WATCHER}</script></head>", 1), "utf-8")
    return path.as_uri()


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def tab(engine, watched):
    """A first visit on a phone. Any error in the page fails the test."""
    engine.open("about:blank")
    resize(engine, PHONE)
    engine.open(f"{watched}?debug&lang=en")
    engine.wait("() => globalThis.atLoad")
    yield engine
    assert engine.run("() => { localStorage.clear(); return faults; }") == []


def resize(tab, size):
    tab.resize(*size)
    tab.wait("(width, height) => innerWidth === width && innerHeight === height", *size)


def seen(tab, selector):
    box = tab.run(BOX, selector)
    sides = [round(box[side]) for side in ("left", "top", "right", "bottom")]
    return tab.screenshot().crop(sides)


def unlikeness(one, other, size):
    """The share of pixels plainly of another colour, inside the arch and clear of the number."""
    small = [each.convert("RGB").resize((size, size), Image.BOX) for each in (one, other)]
    inside = [round(size * share) for share in (0.1, 0.3, 0.9, 0.95)]
    counts = ImageChops.difference(*small).crop(inside).convert("L").histogram()
    return sum(counts[40:]) / sum(counts)


@pytest.fixture(scope="module")
def drawn(root):
    """A square's picture as the build draws it, with no browser."""
    art = load_art(Project(root, Problems()), Problems())
    return lambda square: Image.open(BytesIO(render_png(art, f"life/{square:03}", 480)))


def test_the_pictures_are_ready_by_load_and_look_as_the_build_draws_them(tab, drawn):
    assert tab.run("() => atLoad") == {"lastPicture": True}
    resize(tab, WIDE)
    tab.wait("() => performance.getEntriesByName('pictures').length")
    assert tab.run(f"() => Array.from({{ length: 110 }}, (_, at) => at + 1).every({PAINTED})")
    for square in (3, 107):
        cell = seen(tab, f"[data-square='{square}']")
        nearby = [square - 1, square, square + 1]
        assert min(nearby, key=lambda each: unlikeness(cell, drawn(each), 16)) == square

    # This one has a clipped reflection and five patterns.
    tab.run("() => { mp.instant(true); mp.open(59); }")
    whole = unlikeness(seen(tab, "#card .scene"), drawn(59), 60)
    tab.run("() => { mp.close(); document.getElementById('laid-out-art').remove(); mp.open(59); }")
    assert whole < 0.002 < unlikeness(seen(tab, "#card .scene"), drawn(59), 60)

    # In play it is painted on a canvas instead.
    tab.run("() => { mp.close(); mp.instant(false); mp.open(59); }")
    tab.wait("() => document.querySelector('#card .scene canvas').width > 200")
    assert unlikeness(seen(tab, "#card .scene"), drawn(59), 60) < 0.002


def test_a_card_shows_its_own_small_picture_until_the_painter_answers(tab, drawn):
    resize(tab, WIDE)
    tab.run("() => { Worker.prototype.postMessage = () => {}; mp.open(59); }")
    tab.wait("() => document.querySelector('#card .scene canvas').width")
    assert unlikeness(seen(tab, "#card .scene"), drawn(59), 16) < 0.05


def test_a_hindi_card_opens_as_a_sheet_that_drags_turns_with_the_phone_and_closes(tab):
    tab.click("#language")
    tab.click("[data-square='36']")
    assert tab.wait("() => document.getElementById('card-title')?.textContent") == "वह तुम हो"
    tab.wait("() => [...document.fonts].some((font) => font.status === 'loaded')")
    tab.wait(BOARD_MEETS_SHEET)
    tab.drag(".grip", -160)
    tab.wait("() => document.getElementById('card').dataset.height === 'high'")
    tab.click(".grip")
    tab.wait(BOARD_MEETS_SHEET)
    resize(tab, (844, 390))
    tab.wait(BOARD_BESIDE_CARD)
    resize(tab, PHONE)
    tab.wait(BOARD_MEETS_SHEET)
    tab.drag(".grip", 160)
    tab.wait("() => !mp.sheet().open && !location.hash")


def test_a_whole_life_goes_the_same_way_and_is_there_after_a_reload(tab, watched):
    tab.run("() => mp.newGame({players: 1, seed: 7})")
    tab.click("#dock [data-action=roll]")
    tab.wait("() => mp.sheet().open && document.querySelector('#log li') !== null")
    tab.run(PLAY_TO_THE_END)
    tab.wait("() => document.querySelector('.life-map')?.dataset.steps")
    ended = tab.run("() => mp.state()")
    assert ended["players"] == [{"name": "You", "square": 110, "years": 88, "ending": "fall"}]
    assert tab.run("() => document.querySelectorAll('#log > li').length") == 23
    assert tab.run("() => faults") == []
    tab.open(f"{watched}?debug")
    tab.wait("() => !location.hash && globalThis.atLoad")
    assert tab.run("() => mp.state()") == ended


def test_an_empty_choice_is_dark_in_the_dark_theme(tab):
    tab.click("#open-settings")
    tab.click("[name=theme][value=dark]")
    for choice in ("[name=theme][value=light]", "[name=muted]"):
        assert seen(tab, choice).convert("L").getpixel((10, 10)) < 80


def test_a_projected_card_is_set_in_pages(tab):
    resize(tab, WIDE)
    tab.click("#open-settings")
    tab.click("[name=mode][value=classroom]")
    tab.click("#settings [data-action=close-dialog]")
    tab.click("[data-square='61']")
    tab.click("[data-action=next-page]")
    tab.wait("() => document.querySelector('.page-count').textContent.startsWith('2')")
    assert tab.run("() => document.getElementById('card-text').scrollLeft") > 300


def test_the_board_is_refitted_when_a_projector_gives_way_to_a_narrow_window(visit):
    page = visit(size=WIDE)
    choose_settings(page, "[name=mode][value=classroom]")
    page.evaluate("mp.open(61)")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.wait_for_function("() => !document.querySelector('[data-projector]')")
    page.wait_for_function(BOARD_MEETS_SHEET)


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_engine_is_skipped_with_a_reason_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(BaseException, match="apt-get install its-package") as raised:
        program("its-package", "no-such-engine")
    assert raised.type is outcome.Exception


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        ("(container-type: inline-size)", "(container-type: unknown)"),
        ("(height: 1dvh)", "(height: 1unknown)"),
        ("selector(:has(+ *))", "selector(:unknown)"),
        ("<script>", "<script>@unknown "),
    ],
)
def test_a_browser_that_lacks_a_feature_or_cannot_read_the_script_is_told_so(
    browser, site, tmp_path, known, unknown
):
    """Each feature is renamed to one that no browser has."""
    text = re.sub("<meta http-equiv.*", "", (site / "index.html").read_text("utf-8"), count=1)
    assert known in text
    text = text.replace(known, unknown)
    (tmp_path / "old.html").write_text(text, "utf-8")
    with browser.new_page() as page:
        page.goto((tmp_path / "old.html").as_uri())
        for lang in ("en", "hi"):
            expect(page.locator(f"#too-old [lang={lang}]")).to_be_in_viewport(ratio=1)
        expect(page.locator("#app")).to_be_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_new_browser_is_not_called_old_even_with_scripts_off(browser, site, scripts):
    with browser.new_page(java_script_enabled=scripts) as page:
        page.goto((site / "index.html").as_uri())
        assert not page.locator("#too-old").is_visible()
        assert page.locator("#app").is_visible()
