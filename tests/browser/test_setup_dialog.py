"""The "Players & rules" dialog, and the odds that the page offers."""

import json
import re

from playwright.sync_api import expect

from tests.browser.seating import choose_settings, faults, squares, state

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def open_setup(visit, address=""):
    page = visit(address)
    page.click("#players-and-rules")
    return page


def likely_length(page, wording):
    length = page.locator("#likely-length")
    expect(length).to_contain_text(wording, timeout=30_000)
    return [int(number) for number in re.findall(r"\d+", length.inner_text())]


def test_a_pasted_class_list_is_seated_and_outlasts_a_look_at_a_smaller_game(visit):
    page = open_setup(visit, "game=virtues")
    names = [f"Pupil {number}" for number in range(1, 43)]
    page.locator("[name=name-0]").evaluate(PASTE, "\r\n\r\n".join(names))
    expect(page.locator("#seats-note")).to_contain_text("the last 2 names were left out")
    expect(page.locator("[name=addDice]")).to_be_checked()
    expect(page.locator("#rules")).to_contain_text("throw two dice")
    page.check("[name=game][value=duel]")
    expect(page.locator(".seats li")).to_have_count(2)
    page.check("[name=game][value=virtues]")
    page.uncheck("[name=addDice]")
    expect(page.locator("#rules")).not_to_contain_text("two dice")
    page.press("[name=name-38]", "Enter")
    expect(page.locator("[name=name-39]")).to_be_focused()
    page.keyboard.press("Enter")
    assert [player["name"] for player in state(page)["players"]] == names[:40]


def test_players_are_added_and_removed_a_bad_seed_is_refused_and_the_old_game_waits(visit):
    page = visit("seed=5")
    page.evaluate("async () => { await mp.roll(3); mp.close(); }")
    page.click("#players-and-rules")
    for name in ("Asha", "Ravi"):
        page.click("[data-action=add-player]")
        page.keyboard.type(name)
    page.click("[data-key=remove-1]")
    assert faults(page, "#setup") == []
    page.fill("[name=seed]", "soon")
    page.click("[data-action=start]")
    assert "whole number" in page.locator("[name=seed]").evaluate("(it) => it.validationMessage")
    assert squares(page) == [3]
    page.fill("[name=seed]", "77")
    page.click("[data-action=start]")
    assert state(page)["seed"] == 77
    assert [player["name"] for player in state(page)["players"]] == ["Player 1", "Ravi"]
    page.click("#players-and-rules")
    page.click("[data-action=resume]")
    assert squares(page) == [3]


def test_the_likely_length_agrees_with_the_solver_and_follows_the_choices(visit, moksha):
    exact = json.loads(moksha("odds", "--json").out)
    page = open_setup(visit)
    minutes, longer, median, _, _, p95, _ = likely_length(page, "turns;")
    assert 8 < minutes < longer < 30
    assert abs(median - exact["median"]) <= 1
    assert abs(p95 - exact["p95"]) <= 3

    page.select_option("[name=stage]", label="One lesson: Householder")
    page.select_option("[name=count]", "4")
    _, _, to_win, to_finish, *_ = likely_length(page, "for all 4 players")
    assert 2 * to_win < to_finish < 4 * median / 3
    rules = page.locator("#rules > ol")
    expect(rules).to_contain_text("starts on square 41")
    expect(rules).to_contain_text("beyond 60")
    expect(rules).to_contain_text("until they too are through")
    expect(rules).not_to_contain_text("110")
    page.select_option("[name=stage]", label="One lesson: Divine realms")
    expect(rules).to_contain_text("first to reach Moksha wins")

    page.select_option("[name=stage]", label="The whole board")
    _, _, rounds, _, turns, *_ = likely_length(page, "for 4 players")
    assert 4 * (rounds - 1) < turns <= 4 * rounds


def test_the_chance_of_moksha_is_the_solvers(visit, moksha):
    best = json.loads(moksha("odds", "--choice", "wise", "--json").out)["endings"]["moksha"]
    page = visit()
    choose_settings(page, "[name=chance]")
    told = page.locator("#turn small")
    expect(told).to_contain_text(f"Moksha {round(100 * best)}%")
    page.evaluate("mp.jump(106)")
    expect(told).to_contain_text("Moksha 0%")


def test_the_wise_computer_takes_the_smaller_die_where_the_plain_one_hurries_on(visit):
    page = visit()
    # The computer waits for the open card, so its throw can be set before it chooses.
    offer = """async () => {
      await mp.roll(1);
      await mp.jump(100);
      await mp.roll([1, 4]);
      mp.close();
    }"""
    landings = {}
    for manner in ("Computer", "Wise computer"):
        page.click("#players-and-rules")
        page.select_option("[name=count]", "2")
        page.select_option("[name=kind-1]", label=manner)
        page.click("[data-action=start]")
        page.evaluate(offer)
        page.wait_for_function("() => mp.state().current === 0")
        landings[manner] = squares(page)[1]
        page.evaluate("mp.close()")
    assert landings == {"Computer": 104, "Wise computer": 101}
