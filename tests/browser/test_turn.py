"""The turn: the first minute, the road ahead, the news, zoom, endings, and the child's lesson."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import WIDE, action, expect_card, expect_no_card, square, state

ROLL = '[data-action="roll"]:visible'
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def reload(page):
    page.reload()
    page.wait_for_function("() => globalThis.mp")


def ahead(page):
    return page.locator("[data-ahead]").evaluate_all("(all) => all.map((e) => +e.dataset.ahead)")


def test_the_first_screen_has_the_goal_roll_and_a_shelf_of_games(visit):
    page = visit()
    expect(page.locator("[data-news]")).to_contain_text("land exactly on 105")
    for part in (ROLL, '[data-game="life"]', '[data-game="karma"]', '[data-action="for-class"]'):
        expect(page.locator(part)).to_be_in_viewport()
    expect(page.locator('[data-game="virtues"]')).to_contain_text("minutes")
    expect(page.locator('[data-game="virtues"] img')).to_have_count(1)
    page.click('[data-game="virtues"]')
    assert state(page)["game"] == "virtues"


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1024, 768), WIDE])
def test_the_road_is_large_and_in_view_also_from_the_card(visit, size):
    page = visit(size=size)
    page.evaluate("mp.roll(5).then(() => mp.rollFromCard(4))")
    expect_card(page, 9)
    assert ahead(page) == list(range(9, 16))
    for box in page.locator("[data-ahead]").evaluate_all(BOXES):
        assert min(box["width"], box["height"]) >= 48
        assert min(box["x"], box["y"], size[0] - box["right"], size[1] - box["bottom"]) >= 0
    expect(page.locator('[data-ahead="12"] .tile-way')).to_have_text("24")
    expect(page.locator('[data-ahead="14"] .tile-way')).to_have_text("8")
    expect(page.locator("#turn")).to_contain_text("Age 4")
    expect(page.locator(".tip")).to_contain_text("Land on 14")
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_choice_is_tapped_on_the_road_and_two_falls_are_one(visit):
    page = visit()
    page.evaluate("mp.jump(91).then(() => mp.roll([2, 5]))")
    page.click('[data-ahead="96"][data-offer]')
    assert state(page)["players"][0]["square"] == 96
    page.evaluate("mp.jump(109).then(() => mp.rollFromCard([3, 5]))")
    expect(page.locator("[data-offer]")).to_have_count(1)
    page.click("[data-offer]")
    expect(page.locator('#ending[data-ending="fall"]')).to_be_visible()
    token, last = (page.locator(s).bounding_box() for s in ("[data-token]", '[data-square="110"]'))
    assert token["y"] > last["y"] + last["height"]


def test_the_news_names_whom_it_befell_while_playing_from_the_card(visit):
    page = visit("game=virtues")
    news = page.locator("[data-news]")
    page.evaluate("""async () => {
        await mp.newGame({players: [{name: "Asha"}, {name: "Ravi"}]});
        await mp.jump(6); await mp.roll(6); await mp.jump(30); await mp.rollFromCard(6);
    }""")
    expect(news).to_contain_text("Asha must start over")
    page.evaluate("mp.jump(97).then(() => mp.rollFromCard(6))")
    expect(news).to_contain_text("Asha threw 6. Too big")
    expect(news).to_be_in_viewport()
    page.evaluate("mp.newGame({game: 'duel'}).then(() => mp.roll(2)).then(() => mp.roll(2))")
    expect(news).to_contain_text("Blocked on 3")


def test_a_landing_leads_with_its_painting_and_a_second_comes_as_one_line(visit):
    page = visit()
    page.evaluate("mp.roll(5)")
    assert page.locator("#card .arch").bounding_box()["width"] > 280
    expect(page.locator("#card .lead")).to_be_in_viewport()
    page.evaluate("mp.jump(3).then(() => mp.rollFromCard(2))")
    expect_no_card(page)
    expect(page.locator("#found summary")).to_have_text("Stories found: 1 of 110")
    page.click("[data-news] a")
    expect_card(page, 5)
    board, card = (page.locator(part).bounding_box() for part in ("#board", "#card"))
    assert board["y"] + board["height"] <= card["y"] + 1


def test_the_board_zooms_by_key_wheel_and_pinch(visit):
    page = visit(has_touch=True)
    width = square(page, 1).bounding_box()["width"]

    def zoom():
        return square(page, 1).bounding_box()["width"] / width

    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("+")
    assert zoom() == pytest.approx(1.5)
    expect(square(page, 1)).to_be_in_viewport()
    page.keyboard.press("0")
    page.mouse.move(200, 250)
    page.mouse.wheel(0, -100)
    expect(page.locator("#zoom")).to_have_attribute("aria-pressed", "true")
    page.click("#zoom")
    device = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 30), ("touchMove", 50), ("touchMove", 90)):
        points = [{"x": 200 + way * apart, "y": 250, "id": way + 1} for way in (-1, 1)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert zoom() == pytest.approx(3, abs=0.1)
    expect_no_card(page)


def test_no_reload_or_turn_of_a_leaf_loses_an_ending(visit):
    page = visit()
    ending = page.locator('[data-ending="moksha"]')
    page.evaluate("mp.jump(99).then(() => mp.roll(2)).then(() => mp.instant(false))")
    page.evaluate("void mp.rollFromCard(4)")
    page.wait_for_function("() => location.hash === '#sq/105'")
    for _ in range(2):
        reload(page)
        expect(ending).to_contain_text("you step off the wheel")
        assert ending.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    action(page, "skip", "#ending").click()
    for away, back in (("next", "previous"), ("previous", "next")):
        action(page, away).click()
        expect(ending).to_have_count(0)
        action(page, back).click()
        expect(ending).to_be_visible()
    page.go_back()
    expect_no_card(page)
    page.go_forward()
    expect(ending).to_be_visible()
    action(page, "karma").click()
    assert state(page)["game"] == "karma"


def test_back_from_a_school_returns_to_the_same_place_on_the_card(visit):
    page = visit()
    square(page, 36).click()
    action(page, "further").click()
    link = page.locator("#card .voice h4 a").last
    link.scroll_into_view_if_needed()
    place = page.evaluate("document.getElementById('card-text').scrollTop")
    link.click()
    page.wait_for_function("() => location.hash.startsWith('#codex/')")
    page.go_back()
    expect_card(page, 36)
    assert page.evaluate("document.getElementById('card-text').scrollTop") == place > 0


def test_once_your_life_has_ended_the_computers_can_be_skipped(visit):
    page = visit()
    page.evaluate("""async () => {
        await mp.newGame({players: [{}, {computer: "wise"}]});
        await mp.jump(110); await mp.roll(1); mp.instant(false);
    }""")
    action(page, "skip", "#ending").click()
    action(page, "hurry").click()
    page.wait_for_function("() => mp.state().over")


def test_a_name_is_corrected_without_starting_again_or_being_lost(visit):
    page = visit()
    page.evaluate("mp.newGame({players: [{name: 'Asa'}, {name: 'Asha'}]}).then(() => mp.roll(3))")
    page.evaluate("mp.close()")
    page.click('[data-action="setup"]')
    page.fill('[name="name-0"]', "Asha")
    page.mouse.click(2, 2)
    action(page, "start", "#setup").click()
    reload(page)
    players = state(page)["players"]
    assert [(each["name"], each["square"]) for each in players] == [("Asha 1", 3), ("Asha 2", 0)]


def test_a_childs_lesson_has_its_own_squares_and_a_winner_by_name(visit):
    page = visit()
    page.click('[data-action="for-child"]')
    expect(page.locator("[data-square]")).to_have_count(20)
    assert square(page, 1).bounding_box()["width"] > 60
    expect(page.locator(".finish")).to_have_text("Finish")
    page.evaluate("""async () => {
        await mp.newGame({stage: "childhood", players: [{name: "Mira"}, {name: "Om"}]});
        await mp.jump(9); await mp.roll(3);
    }""")
    ending = page.locator(".ending-stage")
    expect(ending).to_contain_text("Mira, you won!")
    assert not any(letter.isdigit() for letter in ending.inner_text())
    expect(action(page, "again", "#ending")).to_have_count(0)
    action(page, "account", "#ending").click()
    expect_card(page, 12)
    part = page.inner_text("#card .leaf-moment")
    action(page, "whole-tale").click()
    assert len(page.inner_text("#card .leaf-moment")) > 1.5 * len(part)

    page.evaluate("mp.newGame({game: 'virtues'}).then(() => mp.jump(70)).then(() => mp.roll(3))")
    everything = page.evaluate("document.getElementById('app').textContent")
    assert not {"Murder", "Lust", "Drunkenness"} & set(everything.replace(":", " ").split())
