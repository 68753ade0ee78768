"""A life of choices, by its buttons: dilemmas, the door, rebirth, review and a daily life."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import action, state

NEXT = ':is(#ending[open], [data-offer], [data-action="roll"][aria-disabled="false"]):visible'

LIVE_BY_THE_LAST_OFFERS = """async () => {
  while (!mp.state().over) {
    const last = mp.state().offers?.length - 1;
    await (last > 0 ? mp.choose(last) : mp.roll());
  }
  return mp.turns().map(([{ dice }]) => dice[0]);
}"""


def live(page):
    """Presses whatever is due until the life ends, and returns the first die of each throw."""
    while not state(page)["over"]:
        offers = page.locator("[data-offer]")
        (offers.first if offers.count() else page.locator(NEXT).first).click()
    return [turn[0]["dice"][0] for turn in page.evaluate("mp.turns()")]


def test_help_that_is_taken_is_owed_by_name_and_then_repaid(visit):
    page = visit("game=karma&seed=3")
    expect(page.locator(".beads i")).to_have_count(20)
    page.evaluate("mp.roll(4).then(() => mp.roll(5))")
    assert state(page)["offers"] == [{"id": "give", "pips": 5}, {"id": "take", "pips": 5}]
    expect(page.locator("#dilemma")).to_contain_text("Bashir")
    page.click('[data-offer="take"]')
    expect(page.locator(".scales")).to_have_text("1 debt")
    expect(page.locator(".beads [data-told]")).to_have_count(2)
    page.evaluate("mp.rollFromCard(4)")
    expect(page.locator('[data-offer="repay"]')).to_contain_text("+1")
    page.click('[data-offer="repay"]')
    expect(page.locator("[data-news]")).to_contain_text("the boat of Bashir")
    (player,) = state(page)["players"]
    assert (player["square"], player["balance"], player["throws"]) == (15, 0, 3)


def test_the_door_is_explained_in_time_and_a_debt_is_inherited(visit):
    page = visit("game=karma&seed=3")
    page.evaluate("mp.roll(4).then(() => mp.roll(5)).then(() => mp.choose(1))")
    page.evaluate("mp.jump(80)")
    expect(page.locator(".tip")).to_contain_text("opens only with the scales even")
    page.evaluate("mp.jump(101).then(() => mp.roll(4))")
    expect(page.locator("[data-news]")).to_contain_text("the door stays shut")
    page.evaluate("mp.roll(6)")
    expect(page.locator("#ending")).to_contain_text("Still owed: Bashir")
    action(page, "again", "#ending").click()
    page.reload()
    expect(page.locator(".scales")).to_have_text("1 debt")
    page.evaluate("""async () => {
        mp.instant(true);
        await mp.roll(1); await mp.choose(1); await mp.jump(104); await mp.roll(1);
    }""")
    action(page, "account", "#ending").click()
    expect(page.locator(".leaf-births")).to_contain_text("Moksha took 2 births")
    expect(page.locator(".leaf-ledger")).to_contain_text("Bashir")


def test_a_day_gives_the_same_dice_whatever_is_chosen_and_records_the_first_try(visit):
    page, other = (visit("daily=2027-01-15") for _ in range(2))
    ours, theirs = live(page), other.evaluate(LIVE_BY_THE_LAST_OFFERS)
    shared = min(len(ours), len(theirs))
    assert ours[:shared] == theirs[:shared]
    assert page.evaluate("mp.turns()") != other.evaluate("mp.turns()")

    lived, review = state(page), page.evaluate("mp.review()")
    assert review["start"] == pytest.approx(0.82176, abs=1e-5)
    total = review["start"] + sum(turn["fate"] + turn["effort"] for turn in review["turns"])
    assert total == pytest.approx(int(lived["players"][0]["ending"] == "moksha"))
    action(page, "account", "#ending").click()
    expect(page.locator("[data-daily]")).to_contain_text("2027-01-15")
    page.locator('[data-review="costliest"] [data-action="retry"]').click()
    assert state(page)["offers"]
    page.evaluate(LIVE_BY_THE_LAST_OFFERS)
    assert state(visit("daily=2027-01-15", beside=page)) == lived


def test_a_bad_date_gets_a_note(visit):
    page = visit("daily=2027-02-29")
    expect(page.locator(".notice")).to_contain_text("daily=2027-02-29")
    assert state(page)["game"] == "life"


def test_a_path_is_chosen_before_birth_and_may_change_the_goal(visit):
    page = visit("game=karma")
    page.click('[data-action="paths"]')
    expect(page.locator('[data-path]:not([data-path=""])')).to_have_count(11)
    page.click('[data-path="charvaka"]')
    page.evaluate("mp.jump(96).then(() => mp.roll(4))")
    expect(page.locator('[data-ending="lived"]')).to_be_visible()
