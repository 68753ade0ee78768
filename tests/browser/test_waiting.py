"""Cards wait for their reader, the computer waits for both, and play goes on from the card."""

from playwright.sync_api import expect

from tests.browser.playing import (
    WIDE,
    WITH_COMPUTER,
    action,
    animate_by_hand,
    expect_card,
    expect_no_card,
    one_throw_from,
    run_until,
    sheet,
    state,
    turns,
)

LONG_MS = 20_000
CARD_OPEN = "mp.sheet().open"


def to_computers_card(page):
    """From a game in which a person has just landed."""
    action(page, "close").click()
    expect_no_card(page)
    run_until(page, CARD_OPEN)
    assert turns(page) % 2 == 0


def landed_with_a_computer_to_play(visit, **options):
    page = visit(**options)
    page.evaluate("(players) => mp.newGame({players, seed: 1})", WITH_COMPUTER)
    page.evaluate("mp.roll(2)")
    animate_by_hand(page)
    return page


def test_my_card_stays_and_holds_the_computer_whose_own_card_closes_itself(visit):
    page = landed_with_a_computer_to_play(visit)
    page.clock.run_for(LONG_MS)
    expect_card(page, 2)
    assert turns(page) == 1
    to_computers_card(page)
    page.clock.run_for(LONG_MS)
    expect_no_card(page)
    expect(action(page, "roll", "#dock")).to_be_focused()


def test_a_computers_card_stays_once_i_start_reading_it(visit):
    page = landed_with_a_computer_to_play(visit, has_touch=True)
    to_computers_card(page)
    page.locator("#card-title").tap()
    page.clock.run_for(LONG_MS)
    assert sheet(page)["open"]
    page.go_back()
    expect_no_card(page)


def test_back_closes_a_computers_card_and_not_the_site(visit):
    page = landed_with_a_computer_to_play(visit)
    to_computers_card(page)
    page.go_back()
    expect_no_card(page)
    assert turns(page) == 2


def test_a_dialog_holds_the_computer_and_its_card_never_covers_my_typing(visit):
    page = landed_with_a_computer_to_play(visit, size=WIDE)
    action(page, "close").click()
    page.click("#open-settings")
    page.clock.run_for(LONG_MS)
    assert turns(page) == 1
    page.keyboard.press("Escape")
    page.click("#tab-codex")
    page.click("#codex-search")
    run_until(page, "document.querySelectorAll('#log li').length === 2")
    assert not sheet(page)["open"]
    expect(page.locator("#codex-search")).to_be_focused()


def test_rolling_from_the_card_stays_on_the_snake_and_only_notes_the_computers_turn(visit):
    page = visit(has_touch=True)
    one_throw_from(page, 47, WITH_COMPUTER)
    page.evaluate("mp.open(40)")
    animate_by_hand(page)
    before = turns(page)
    action(page, "roll").tap()
    run_until(page, "mp.sheet().square !== 40")
    assert (sheet(page)["square"], sheet(page)["rolledFrom"]) == (47, 40)
    run_until(page, "document.querySelector('[data-token=\"0\"]').dataset.at === '31'")
    run_until(page, "document.querySelector('#card [data-news]').textContent.includes('Computer')")
    expect_card(page, 47)
    assert turns(page) == before + 2
    computer = state(page)["players"][1]["square"]
    expect(page.locator("#card #turn")).to_contain_text("Mira to play")
    expect(page.locator("[data-news]")).to_contain_text(f" {computer}.")
    expect(page.locator('[data-token="1"]')).to_have_attribute("data-at", str(computer))


def test_roll_on_my_landing_card_lets_the_waiting_computer_play_and_then_throws_for_me(visit):
    page = landed_with_a_computer_to_play(visit)
    action(page, "roll").click()
    run_until(page, "mp.sheet().square !== 2")
    assert page.evaluate("mp.turns().map(([first]) => first.player)") == [0, 1, 0]
    landed = page.evaluate("mp.turns()[2].find(({type}) => type === 'landed').square")
    expect_card(page, landed)


def test_two_dice_are_chosen_between_on_the_card(visit):
    page = visit(has_touch=True)
    page.evaluate("mp.jump(100).then(() => mp.open(100)).then(() => mp.rollFromCard([2, 5]))")
    expect(action(page, "roll")).to_be_hidden()
    expect(action(page, "choose").last).to_contain_text("Moksha")
    action(page, "choose").last.tap()
    expect_card(page, 105)
    assert state(page)["players"][0]["ending"] == "moksha"


def test_one_press_is_one_throw_however_it_arrives(visit):
    page = visit("seed=1", WIDE)
    roll = action(page, "roll", "#dock")
    roll.dblclick()
    assert turns(page) == 1
    for key, expected in (("Enter", 2), ("r", 3)):
        roll.focus()
        for _ in range(4):
            page.keyboard.down(key)
        page.keyboard.up(key)
        assert turns(page) == expected
    page.evaluate("(players) => mp.newGame({players, seed: 1})", WITH_COMPUTER)
    page.evaluate("mp.open(50)")
    animate_by_hand(page)
    action(page, "roll").click()
    for played in (1, 2):
        run_until(page, f"mp.turns().length === {played}")
        action(page, "roll").click(force=True)
        roll.click(force=True)
        page.keyboard.press("r")
    page.clock.run_for(LONG_MS)
    assert turns(page) == 2


def test_a_reload_in_mid_move_keeps_the_throw_and_its_snake(visit):
    page = visit()
    one_throw_from(page, 47)
    animate_by_hand(page)
    action(page, "roll", "#dock").click()
    expect(page.locator("#log")).not_to_contain_text("Kama")
    page.reload()
    expect(page.locator('[data-token="0"]')).to_have_attribute("data-at", "31")
    expect(page.locator("#players")).to_contain_text("31")
    expect(page.locator("#log li").first).to_contain_text("down to 31")


def test_a_token_ends_on_its_square_though_the_window_changes_in_mid_move(visit):
    page = visit()
    one_throw_from(page, 28)
    page.evaluate("mp.instant(false)")
    action(page, "roll", "#dock").click()
    expect_card(page, 28)
    page.set_viewport_size({"width": 900, "height": 600})
    token = page.locator('[data-token="0"]')
    expect(token).to_have_attribute("data-at", "45")
    token.evaluate("(token) => Promise.all(token.getAnimations().map((each) => each.finished))")
    piece, cell = token.bounding_box(), page.locator('[data-square="45"]').bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert cell[start] < piece[start] + piece[length] / 2 < cell[start] + cell[length]
