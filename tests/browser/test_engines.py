"""The same page in Chromium, Firefox and WebKit, and what an older browser is shown instead."""

import os
import re
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from moksha_build.art.load import load_art
from moksha_build.art.raster import render_png
from moksha_build.page_tools.smoke.reading import PAINTED
from moksha_build.problems import Problems
from moksha_build.project import Project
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
addEventListener("load", () => globalThis.loaded = true);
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

CATCH_DOWNLOAD = """() => {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type.includes("html")) blob.text().then((text) => globalThis.saved = text);
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
  location.hash = "make";
}"""


def keep(tab, name):
    """Saves a screenshot to be looked at, if MOKSHA_SHOTS names a folder."""
    if folder := os.environ.get("MOKSHA_SHOTS"):
        tab.screenshot().save(f"{folder}/{name}-{type(tab).__name__}.png")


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


# The other files here hold Chromium to all of this.
@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def tab(engine, watched):
    """A first visit on a phone. Any error in the page fails the test."""
    engine.open("about:blank")
    resize(engine, PHONE)
    engine.open(f"{watched}?debug&lang=en")
    engine.wait("() => globalThis.loaded")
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


@pytest.mark.parametrize("engine", ENGINES, indirect=True)
def test_the_pictures_look_as_the_build_draws_them(tab, drawn):
    resize(tab, WIDE)
    tab.wait("() => performance.getEntriesByName('pictures').length")
    # The wash that calms the board would dim them.
    tab.run("() => { document.querySelector('.wash').hidden = true; }")
    assert tab.run(f"() => Array.from({{ length: 110 }}, (_, at) => at + 1).every({PAINTED})")
    for square in (3, 107):
        cell = seen(tab, f"[data-square='{square}']")
        nearby = [square - 1, square, square + 1]
        assert min(nearby, key=lambda each: unlikeness(cell, drawn(each), 16)) == square

    # This one has a clipped reflection and five patterns.
    tab.run("() => { mp.instant(true); mp.open(59); }")
    tab.run("() => document.querySelector('#card .arch .scene img').decode()")
    assert unlikeness(seen(tab, "#card .arch .scene"), drawn(59), 60) < 0.002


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
    tab.wait("() => !location.search.includes('lang') && globalThis.loaded")
    assert tab.run("() => mp.state()") == ended


def test_every_game_ends_and_a_dilemma_is_answered(tab):
    tab.run("() => mp.instant(true)")
    for game in tab.run(
        "() => [...document.querySelectorAll('[data-game]')].map((e) => e.dataset.game)"
    ):
        tab.run("(game) => mp.newGame({game, seed: 7})", game)
        tab.run("() => mp.jump(document.querySelector('[data-kind=goal]').dataset.square - 3)")
        tab.run(PLAY_TO_THE_END)
        assert tab.run(BOX, "#ending[open] h2")["height"] > 20
    tab.run("() => mp.newGame({game: 'karma'}).then(() => mp.roll(4)).then(() => mp.roll(5))")
    keep(tab, "dilemma")
    tab.click("[data-offer=take]")
    tab.wait("() => mp.state().players[0].balance === -1 && mp.sheet().square === 6")
    keep(tab, "landing")


def test_a_right_to_left_page_mirrors_all_but_the_board(tab):
    tab.run("() => mp.setLang('ur')")
    tab.wait("() => document.dir === 'rtl'")
    assert tab.run(BOX, "[data-square='1']")["x"] < tab.run(BOX, "[data-square='2']")["x"]
    assert tab.run(BOX, "#dock .roll")["x"] < tab.run(BOX, "#turn")["x"]
    assert tab.run("() => document.documentElement.scrollWidth") <= PHONE[0]
    keep(tab, "right-to-left")


def test_the_studio_saves_a_game_that_plays(tab, tmp_path):
    tab.run(CATCH_DOWNLOAD)
    tab.wait("() => document.querySelector('#studio[open] [data-action=save-game]') !== null")
    keep(tab, "studio")
    tab.click("[data-action=save-game]")
    (tmp_path / "saved.html").write_text(tab.wait("() => globalThis.saved"), "utf-8")
    assert tab.run("() => faults") == []
    tab.open(f"{(tmp_path / 'saved.html').as_uri()}?debug")
    tab.wait("() => globalThis.mp !== undefined")
    tab.run("() => { globalThis.faults = []; }")
    tab.run(PLAY_TO_THE_END)
    assert tab.run("() => mp.state().winner") == 0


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
        ('<script id="script-1">', '<script id="script-1">@unknown '),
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
