"""Checks of play itself. Each docstring is the line that `smoke` prints."""

from __future__ import annotations

import re

from playwright.sync_api import expect

from moksha_build.emit.languages import carried
from moksha_build.page_tools.smoke.tour import (
    ROLL,
    NotApplicableError,
    Tour,
    go,
    press,
    require,
    roll,
    state,
)

PLAY_TO_THE_END = """async (game) => {
  await mp.newGame({ game, seed: 1 });
  // Laying out each turn would take far longer than playing it.
  document.body.hidden = true;
  for (let turn = 0; turn < 5000 && !mp.state().over; turn++) {
    await (mp.state().choosing ? mp.choose(0) : mp.roll());
  }
  document.body.hidden = false;
  return mp.state().over;
}"""
# Playwright hands a pattern to the browser, whose \d is only the ASCII digits.
ANY_DIGIT = re.compile("[" + "".join(filter(str.isdecimal, map(chr, range(0x2000)))) + "]")


def first_roll(tour: Tour) -> None:
    """opens from disk, asks the network for nothing, and one tap on Roll moves a token"""
    page = tour.visit("seed=1")
    page.wait_for_function("() => performance.getEntriesByName('playable').length")
    expect(page.locator("[data-square]")).to_have_count(tour.games[0].squares)
    mover = state(page)["current"]
    page.evaluate("mp.instant(false)")
    roll(page)
    square = state(page)["players"][mover]["square"]
    expect(page.locator(f'[data-token="{mover}"]')).to_have_attribute("data-at", str(square))
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    remote = [name for name in fetched if not name.startswith(("blob:", "data:"))]
    require(not remote, f"It asked for {', '.join(remote)}.")


def every_game(tour: Tour) -> None:
    """every game is played to its end, and offers another"""
    page = tour.visit()
    for game in tour.games:
        require(page.evaluate(PLAY_TO_THE_END, game.id), f"{game.id} did not end in 5,000 turns.")
        expect(page.locator("#ending[data-ending]")).to_be_visible()
        page.click('#ending [data-action="again"]')
        again = state(page)
        require(again["game"] == game.id and not again["over"], f"{game.id} did not start again.")


def past_lives(tour: Tour) -> None:
    """a finished game is kept, and its account can be read on a later visit"""
    page = tour.visit()
    page.evaluate(PLAY_TO_THE_END, tour.games[0].id)
    go(page, page.url.partition("?")[0])
    page.click('#ending [data-action="again"]')
    page.click("#tab-moves")
    page.click("#open-lives")
    press(page, "read-life")
    expect(page.locator('dialog[open] [data-action="replay"]')).to_be_visible()


def players(tour: Tour) -> None:
    """Players & rules gives the likely length, takes a name, and seats a computer"""
    page = tour.visit()
    press(page, "setup")
    expect(page.locator("#likely-length")).to_contain_text(ANY_DIGIT)
    page.fill('[name="name-0"]', "आशा <b>")
    page.select_option('[name="kind-0"]', "plain")
    press(page, "start")
    require(state(page)["players"][0]["name"] == "आशा <b>", "The name was not kept as typed.")
    if state(page)["current"]:
        page.evaluate("mp.roll().then(() => mp.state().choosing && mp.choose(0)).then(mp.close)")
    expect(page.locator("#log")).to_contain_text("आशा <b>")


def saving(tour: Tour) -> None:
    """the game and the language are remembered"""
    page = tour.visit()
    languages = carried(tour.sources.content)
    if len(languages.offered) > 1:
        press(page, "language")
    lang, two = page.get_attribute("html", "lang"), page.inner_text('[data-square="2"] .number')
    roll(page)
    before = state(page)
    go(page, page.url.partition("?")[0])
    require(state(page) == before, "The game did not resume as it was left.")
    expect(page.locator("html")).to_have_attribute("lang", lang or "")
    expect(page.locator('[data-square="2"] .number')).to_have_text(two)


def blocked_storage(tour: Tour) -> None:
    """with storage blocked, it says so and plays on"""
    page = tour.visit(before="Storage.prototype.getItem = () => { throw new Error('No.'); }")
    expect(page.locator('[data-notice="notice.blocked"]')).to_be_visible()
    roll(page)


def keyboard(tour: Tour) -> None:
    """a throw is made by keyboard and announced to a screen reader"""
    page = tour.visit()
    before = state(page)
    page.keyboard.press("r")
    expect(page.locator("#announcer")).to_contain_text(ANY_DIGIT)
    require(state(page) != before, "The key made no throw.")


def views(tour: Tour) -> None:
    """the dark theme, the child's view and the projector's view can each be played in"""
    for name, value in (("theme", "dark"), ("mode", "child"), ("mode", "classroom")):
        page = tour.visit()
        press(page, "settings")
        page.check(f'[name="{name}"][value="{value}"]')
        page.keyboard.press("Escape")
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value)
        roll(page)
        page.close()


def printing(tour: Tour) -> None:
    """Print lays out the board for paper"""
    page = tour.visit(before="globalThis.print = () => globalThis.printed = true")
    press(page, "setup")
    page.check('[name="print-what"][value="page"]')
    press(page, "print")
    page.wait_for_function("() => globalThis.printed")
    page.emulate_media(media="print")
    expect(page.locator("#print svg").first).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


def choices(tour: Tour) -> None:
    """a day's life is played by its offers, and its review adds up"""
    if not any(game.rules.balance and game.rules.throws for game in tour.games):
        raise NotApplicableError("no game has a balance")
    page = tour.visit("daily=2027-01-15")
    while not state(page)["over"]:
        page.locator(f"[data-offer], {ROLL}").first.click()
    review = page.evaluate("mp.review()")
    total = review["start"] + sum(turn["fate"] + turn["effort"] for turn in review["turns"])
    require(abs(total - round(total)) < 1e-9, f"Fate and effort add up to {total}.")
    press(page, "account")
    expect(page.locator("[data-daily]")).to_contain_text("2027-01-15")


def studio(tour: Tour) -> None:
    """the studio reads pasted rows, and saves a game"""
    page = tour.visit()
    if not page.locator('[data-action="for-make"]').count():
        raise NotApplicableError("the page has no studio")
    press(page, "for-make")
    page.fill('[data-studio="rows"]', "square\tto\ttitle\n4\t14\tA smoke test")
    press(page, "apply-rows")
    with page.expect_download() as download:
        press(page, "save-game")
    require(b"A smoke test" in download.value.path().read_bytes(), "The saved game lacks its card.")


CHECKS = (
    first_roll,
    every_game,
    past_lives,
    choices,
    studio,
    players,
    saving,
    blocked_storage,
    keyboard,
    views,
    printing,
)
