"""The Vaishnava and Jain charts, as their players meet them."""

import pytest
from playwright.sync_api import expect

from tests.browser.seating import DESKTOP, squares, state

SPILLING = """() => [...document.querySelectorAll(".square .inscription")].filter((name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  const [text, cell] = [range, name.parentNode].map((each) => each.getBoundingClientRect());
  return text.left < cell.left - 1 || text.right > cell.right + 1 || text.bottom > cell.bottom + 3;
}).map((name) => name.textContent)"""


def throw(page, square, pips):
    page.evaluate(
        "async ([square, pips]) => { await mp.jump(square); await mp.roll(pips); mp.close(); }",
        [square, pips],
    )


@pytest.mark.parametrize(("game", "count"), [("vaishnava", 72), ("jain", 90)])
def test_every_name_fits_its_square_in_both_scripts(visit, game, count):
    page = visit(f"game={game}", DESKTOP)
    for name in ("क्रोध", "krodh"):
        expect(page.locator(".square .inscription")).to_have_count(count)
        expect(page.locator('[data-square="3"] .inscription')).to_have_text(name)
        expect(page.locator('[data-ahead="3"] .inscription')).to_have_text(name)
        assert page.evaluate(SPILLING) == []
        page.click("#script")


@pytest.mark.parametrize("pips", [0, 3, 7])
def test_as_many_cowries_lie_mouth_up_as_were_thrown(visit, pips):
    page = visit("game=vaishnava&lang=hi")
    throw(page, 1, pips)
    expect(page.locator("#dock .cowrie")).to_have_count(7)
    expect(page.locator("#dock .cowrie[data-up]")).to_have_count(pips)
    expect(page.locator("#dock .news")).to_contain_text("कौड़ी चित")


def test_past_the_goal_the_tip_does_not_promise_a_win(visit):
    page = visit("game=vaishnava")
    throw(page, 14, 3)
    expect(page.locator("#dock .tip")).to_have_text("A move that would pass 72 stops there.")


def test_footprints_and_the_turn_back_are_told(visit):
    page = visit("game=jain")
    throw(page, 4, 2)
    page.keyboard.press("n")
    expect(page.locator("[aria-live]", has_text="From here")).to_contain_text(
        "From here: footprints to 15, on a throw of 1. 7, A good turn of mind"
    )
    throw(page, 6, 1)
    expect(page.locator("#dock .news")).to_contain_text("followed the footprints from 6 to 15")
    expect(page.locator("#dock .stick circle")).to_have_count(1)
    throw(page, 84, 6)
    page.evaluate("async () => { await mp.roll(5); mp.close(); }")
    expect(page.locator("#dock .news")).to_contain_text("slid from 76 to 52. Then on to 55.")


def test_an_ending_names_the_place_reached_and_the_worst_snake(visit):
    page = visit("game=vaishnava")
    throw(page, 53, 2)
    page.evaluate("async () => { await mp.jump(53); await mp.roll(1); }")
    expect(page.locator("#ending .plaque")).to_contain_text("वैकुंठ")
    expect(page.locator("#ending-line")).to_contain_text("“Ego” sent you back to 2")


def test_a_variant_is_chosen_under_its_game_and_survives_a_reload(visit):
    page = visit("game=jain")
    expect(page.locator("#shelf [data-game^=jain]")).to_have_count(1)
    page.click("#players-and-rules")
    page.check("[name=variant][value=jain-short]")
    expect(page.locator("[name=game][value=jain]")).to_be_checked()
    expect(page.locator("#rules")).to_contain_text("until you reach 80")
    expect(page.locator("#rules")).to_contain_text("Harikrishna")
    page.click("[data-action=start]")
    page.evaluate("mp.roll(1)")
    page.goto(page.url.replace("game=jain&", "").replace("&game=jain", ""))
    page.wait_for_function("() => globalThis.mp")
    assert (state(page)["game"], squares(page)) == ("jain-short", [2])


def test_a_card_leads_to_our_own_cards_and_to_the_history(visit):
    page = visit("game=vaishnava")
    page.evaluate("mp.open(1)")
    expect(page.locator("#card .chart-name")).to_have_text("जन्म janma")
    expect(page.locator('#card a[href$="?game=life#sq/1"]')).to_contain_text("Two babies")
    page.click('#card a[href$="#codex/gyan-chaupar"]')
    expect(page.locator("#card")).to_contain_text("Lucknow, 1780–82")
