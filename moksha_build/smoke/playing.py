"""Checks of play itself. Each docstring is the line that `smoke` prints."""

from __future__ import annotations

import re

from playwright.sync_api import expect

from moksha_build.smoke.tour import Tour, go, press, require, roll, state

PLAY_TO_THE_END = """async (game) => {
  await mp.newGame({ game, seed: 1 });
  for (let turn = 0; turn < 5000 && !mp.state().over; turn++) {
    await (mp.state().choosing ? mp.choose(0) : mp.roll());
  }
  return mp.state().over;
}"""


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
        expect(page.locator("#card [data-ending]")).to_be_visible()
        press(page, "again")
        again = state(page)
        require(again["game"] == game.id and not again["over"], f"{game.id} did not start again.")


def past_lives(tour: Tour) -> None:
    """a finished game is kept, and its account can be read on a later visit"""
    page = tour.visit()
    page.evaluate(PLAY_TO_THE_END, tour.games[0].id)
    go(page, page.url.partition("?")[0])
    page.click("#open-lives")
    press(page, "read-life")
    expect(page.locator('dialog[open] [data-action="replay"]')).to_be_visible()


def players(tour: Tour) -> None:
    """Players & rules gives the likely length, takes a name, and seats a computer"""
    page = tour.visit("lang=en")
    press(page, "setup")
    expect(page.locator("#likely-length")).to_contain_text(re.compile(r"\d"))
    page.fill('[name="name-0"]', "आशा <b>")
    page.select_option('[name="kind-0"]', "plain")
    press(page, "start")
    require(state(page)["players"][0]["name"] == "आशा <b>", "The name was not kept as typed.")
    if state(page)["current"]:
        page.evaluate("mp.roll().then(() => mp.state().choosing && mp.choose(0)).then(mp.close)")
    expect(page.locator("#log")).to_contain_text("आशा <b> threw")


def saving(tour: Tour) -> None:
    """the game and the language are remembered, and Hindi has its own digits"""
    page = tour.visit("lang=en")
    press(page, "language")
    roll(page)
    before = state(page)
    go(page, page.url.partition("?")[0])
    require(state(page) == before, "The game did not resume as it was left.")
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    expect(page.locator('[data-square="2"] .number')).to_have_text("२")


def blocked_storage(tour: Tour) -> None:
    """with storage blocked, it says so and plays on"""
    page = tour.visit(before="Storage.prototype.getItem = () => { throw new Error('No.'); }")
    expect(page.locator('[data-notice="notice.blocked"]')).to_be_visible()
    roll(page)


def keyboard(tour: Tour) -> None:
    """a throw is made by keyboard and announced to a screen reader"""
    page = tour.visit("lang=en")
    page.keyboard.press("r")
    expect(page.locator("#announcer")).to_contain_text("threw")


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


CHECKS = (
    first_roll,
    every_game,
    past_lives,
    players,
    saving,
    blocked_storage,
    keyboard,
    views,
    printing,
)
