"""The three older games, as their players meet them."""

import pytest
from playwright.sync_api import expect

from tests.browser.seating import DESKTOP, faults, out_of_view, squares, state

NAMES = ["Lakshminarayan", "सिद्धार्थ", "D'Souza", "<b>Zoya</b>"]


def play(page, *throws):
    for pips in throws:
        page.evaluate("async (pips) => { await mp.roll(pips); mp.close(); }", pips)


def place(page, square):
    page.evaluate("(square) => mp.jump(square)", square)


@pytest.mark.parametrize(("lang", "size"), [("hi", (390, 844)), ("en", DESKTOP)])
def test_forty_named_players_fit_one_screen_throw_two_dice_and_evict(visit, lang, size):
    page = visit(f"lang={lang}", size)
    players = [{"name": name} for name in NAMES * 10]
    page.evaluate("(players) => mp.newGame({game: 'virtues', players})", players)
    expect(page.locator("#players .name")).to_contain_text(NAMES * 10)
    assert len(set(page.locator("#players .name").all_text_contents())) == 40
    expect(page.locator("#dock .dice .die")).to_have_count(1)
    play(page, [3, 4], [6, 1])
    expect(page.locator("#dock .dice .die")).to_have_count(2)
    assert squares(page)[:2] == [0, 7]
    expect(page.locator("[data-news]")).to_contain_text(NAMES[0])
    expect(page.locator("#players [aria-current] .name")).to_contain_text(NAMES[2])
    assert out_of_view(page, "#players li, [data-token] .piece, #dock .roll") == []
    assert faults(page, "#players", "#dock") == []


def test_virtues_has_arrows_until_snakes_are_asked_for_and_needs_an_exact_finish(visit):
    page = visit("game=virtues")
    expect(page.locator("#board")).to_have_attribute("data-falls", "arrows")
    page.click("#players-and-rules")
    page.check("[name=snakes]")
    page.keyboard.press("Escape")
    expect(page.locator("#board")).to_have_attribute("data-falls", "snakes")
    place(page, 98)
    play(page, 3)
    assert squares(page) == [98, 0]
    expect(page.locator("[data-news]")).to_contain_text("2")
    play(page, 1, 2)
    expect(page.locator("#turn")).to_contain_text("Player 1 won")
    page.click("#dock [data-action=again]")
    assert (state(page)["game"], squares(page)) == ("virtues", [0, 0])


def test_the_victorian_game_has_its_own_look_and_cards_and_survives_a_reload(visit):
    page = visit("game=victorian&lang=hi")
    expect(page.locator("#board")).not_to_have_attribute("data-look", "cloth")
    expect(page.locator("[data-kind=ladder]")).to_have_count(7)
    expect(page.locator("[data-kind=snake]")).to_have_count(7)
    page.evaluate("mp.roll(4)")
    expect(page.locator("#card-title")).to_contain_text("पछतावा")
    expect(page.locator("#card .arch .scene img")).to_be_visible()
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    assert squares(page) == [25, 0]


def test_a_duel_names_nobody_until_the_coin_lands_then_blocks_and_hides_the_pieces(visit):
    page = visit("", DESKTOP, instant=False)
    page.click("#players-and-rules")
    page.check("[name=game][value=duel]")
    page.fill("[name=name-0]", "मीरा")
    page.fill("[name=name-1]", "Kabir")
    page.check("[name=hidePieces]")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.click("[data-action=start]")
    expect(page.locator(".coin")).to_be_visible()
    expect(page.locator("#turn")).to_have_text("Flipping the coin…")
    expect(page.locator(".side.current, #log li:visible")).to_have_count(0)
    page.clock.resume()
    expect(page.locator(".coin")).to_be_hidden()
    page.evaluate("mp.instant()")

    starter = state(page)["current"]
    first, second = page.locator(f"#side-{starter}"), page.locator(f"#side-{1 - starter}")
    expect(first).to_contain_text("To throw")
    expect(page.locator(".side .name")).to_have_text(["मीरा", "Kabir"])
    board = page.locator("#board").bounding_box()
    left, right = (page.locator(f"#side-{at}").bounding_box()["x"] for at in (0, 1))
    assert left < board["x"] < right
    expect(page.locator('[data-token="0"]')).to_be_hidden()
    play(page, 2, 2)
    expect(first.locator("dd")).to_have_text(["3", "2"])
    expect(second.locator("dd")).to_have_text(["1", "2"])
    expect(second).to_contain_text("Blocked: turn lost")
    assert faults(page, ".side") == []

    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("mp.setLang('hi')")
    assert out_of_view(page, ".side, #dock .roll") == []
    place(page, 99)
    play(page, 2)
    expect(first).to_contain_text("अंक ज़्यादा: बारी गई")
    play(page, 1, 1)
    expect(first.locator(".state")).to_have_text("जीत")
    expect(second.locator(".state")).to_have_text("हार")
