"""A blind player's game: keys in, announcements out."""

import re

from playwright.sync_api import expect

from tests.browser.playing import WITH_COMPUTER, expect_card, expect_no_card, square, state, turns

LISTEN = """() => {
  globalThis.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
}"""


def ask(page, key, until="."):
    """Presses a key, and returns all that is said up to the words `until`."""
    page.evaluate("heard.length = 0")
    page.keyboard.press(key)
    page.wait_for_function("(until) => heard.some((said) => said.match(until))", arg=until)
    return page.evaluate("heard")


def test_a_whole_game_is_played_by_keys_and_announcements_alone(visit):
    page = visit()
    page.evaluate("(players) => mp.newGame({players, seed: 1})", WITH_COMPUTER)
    page.evaluate(LISTEN)
    transcript, key = [], "r"
    for _ in range(300):
        said = ask(page, key, "Mira to play|Key 1|Play waits|game is over")
        transcript += said
        assert page.evaluate("document.activeElement.checkVisibility({visibilityProperty: true})")
        assert page.evaluate("document.activeElement !== document.body")
        if "game is over" in said[-1]:
            break
        if "Key 1" in said[-1]:
            key = "2" if "Moksha" in said[-1].partition("Key 2")[2] else "1"
        else:
            key = "Escape" if "Play waits" in said[-1] else "r"
    assert state(page)["over"]
    whole = " ".join(transcript)
    assert "Chose" in whole
    assert len(re.findall(r"(Mira|Computer) threw", whole)) == turns(page)
    assert "game is over" in ask(page, "r")[0]
    [ending] = ask(page, "s")
    assert page.inner_text(".leaf-ending > p") in ending
    assert "Turns" in ending
    assert "A new game has begun" in ask(page, "b")[0]
    assert ask(page, "m", "Sound")[-1] == "Sound off"


def test_keys_say_where_everyone_is_what_lies_ahead_and_what_the_card_tells(visit):
    page = visit()
    page.evaluate("mp.newGame({players: [{name: 'Mira'}, {name: 'Dev'}]}).then(() => mp.jump(27))")
    page.evaluate(LISTEN)
    [where] = ask(page, "w")
    assert re.fullmatch(r"Mira: Square 27, age \d+\. Dev: Not yet born\. Mira to play\.", where)
    [ahead] = ask(page, "n")
    assert re.findall(r"(\d+), ", ahead) == [str(number) for number in range(28, 34)]
    assert "a ladder to 45" in ahead
    assert "a snake to 17" in ahead
    assert ask(page, "s") == ["No card is open."]
    page.evaluate("mp.roll(1)")
    page.keyboard.press("c")
    expect_card(page, 28)
    expect(page.locator("#card-text")).to_be_focused()
    [story] = ask(page, "s")
    told = page.evaluate("mp.card(28)")
    assert all(told[part] in story for part in ("title", "description", "moment", "mirror"))
    assert ask(page, "ArrowRight") == [page.evaluate("mp.card(29).title")]


def test_the_board_is_a_grid_with_one_tab_stop_whose_cells_say_what_is_there(visit):
    page = visit()
    page.evaluate("mp.jump(27)")
    expect(page.get_by_role("grid").get_by_role("gridcell")).to_have_count(110)
    page.locator("#open-settings").press("Tab")
    expect(square(page, 27)).to_be_focused()
    expect(square(page, 27)).to_have_accessible_name(re.compile(r"^27, .+\. Here: You$"))
    title = re.escape(page.evaluate("mp.card(28).title"))
    expect(square(page, 28)).to_have_accessible_name(re.compile(f"^28, {title}.*a ladder to 45$"))
    for key, number in (("ArrowRight", 28), ("ArrowUp", 33), ("End", 110), ("ArrowUp", 110)):
        page.keyboard.press(key)
        expect(square(page, number)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#card-text")).to_be_focused()
    page.keyboard.press("Escape")
    expect_no_card(page)
    expect(square(page, 110)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator('#dock [data-action="roll"]')).to_be_focused()


def test_the_help_lists_the_keys_which_work_on_a_hindi_keyboard_and_can_be_turned_off(visit):
    page = visit()
    keyboard = page.context.new_cdp_session(page)
    for key, code in (("ी", "KeyR"), ("य़", "Slash")):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert turns(page) == 1
    listed = page.locator("#keys kbd").all_inner_texts()
    assert {"R", "W", "N", "C", "S", "M", "?"} <= set(listed)
    page.locator("[data-ask=where]").press("Enter")
    expect(page.locator("#keys [role=status]")).to_contain_text("You: Square")
    page.locator("[name=shortcuts]").press("Space")
    page.keyboard.press("Escape")
    expect(page.locator("#keys")).to_be_hidden()
    expect(page.locator("#card")).to_be_visible()
    page.keyboard.press("r")
    assert turns(page) == 1
