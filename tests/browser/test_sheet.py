"""The card on a phone: a sheet under the board, and within reach on the smallest screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    WITH_COMPUTER,
    action,
    expect_card,
    expect_no_card,
    sheet,
    square,
    swipe,
)

LINES_IN_VIEW = """() => {
  const { bottom } = document.getElementById("card-text").getBoundingClientRect();
  const lines = [...document.querySelectorAll(".leaf-moment .prose")].flatMap((paragraph) => {
    const range = new Range();
    range.selectNodeContents(paragraph);
    return [...range.getClientRects()].map((line) => Math.round(line.bottom));
  });
  return new Set(lines.filter((line) => line <= bottom)).size;
}"""


def expect_height(page, height):
    expect(page.locator("#card")).to_have_attribute("data-height", height)


def expect_whole_board_above(page):
    board, card = (page.locator(name).bounding_box() for name in ("#board", "#card"))
    assert board["y"] >= 0
    assert board["y"] + board["height"] <= card["y"] + 1
    return board


def test_the_lowered_sheet_shows_the_whole_board_and_the_start_of_the_story(visit):
    page = visit(has_touch=True, is_mobile=True)
    page.evaluate("(players) => mp.newGame({players})", WITH_COMPUTER)
    square(page, 34).tap()
    expect_card(page, 34)
    assert expect_whole_board_above(page)["width"] >= 250
    assert page.evaluate(LINES_IN_VIEW) >= 6
    page.set_viewport_size({"width": 360, "height": 640})
    page.wait_for_function("() => mp.sheet().height < 400")
    expect_whole_board_above(page)


def test_the_sheet_gives_way_when_the_title_takes_more_lines(visit):
    page = visit("#sq/36")
    low = sheet(page)["height"]
    page.locator("h1").evaluate("(title) => title.style.fontSize = '3rem'")
    page.wait_for_function("(low) => mp.sheet().height < low", arg=low)
    expect_whole_board_above(page)


def test_the_grip_raises_and_lowers_by_tap_drag_and_key_and_scrolling_never_closes(visit):
    page = visit("#sq/36", has_touch=True, is_mobile=True, instant=False)
    low = sheet(page)["height"]
    action(page, "grip").tap()
    expect_height(page, "high")
    assert sheet(page)["height"] > low + 250
    action(page, "grip").tap()
    expect_height(page, "low")
    swipe(page, ".grip", -150)
    expect_height(page, "high")
    swipe(page, ".grip", 150)
    expect_height(page, "low")
    swipe(page, ".grip", 25)
    expect_height(page, "low")
    action(page, "grip").press("Enter")
    expect_height(page, "high")
    action(page, "grip").press("Enter")
    swipe(page, "#card-text", 180)
    swipe(page, "#card-text", -120)
    page.wait_for_function("() => document.getElementById('card-text').scrollTop > 0")
    swipe(page, "#card-text", 180)
    assert (sheet(page)["open"], sheet(page)["height"]) == (True, low)


def test_a_swipe_the_board_the_cross_escape_and_back_each_close_the_sheet(visit):
    page = visit(has_touch=True, is_mobile=True, instant=False)
    ways = [
        lambda: square(page, 75).tap(),
        lambda: action(page, "close").tap(),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
        lambda: swipe(page, ".grip", 140),
        lambda: swipe(page, ".whence", 140),
    ]
    for close in ways:
        square(page, 36).tap()
        expect_card(page, 36)
        close()
        expect_no_card(page)
        assert page.evaluate("document.activeElement !== document.body")
        assert page.locator("#board").bounding_box()["width"] == 390


@pytest.mark.parametrize(
    ("size", "text"),
    [((360, 560), 16), ((640, 300), 16), ((390, 844), 32), ((360, 560), 32), ((1280, 800), 32)],
)
def test_roll_close_and_the_last_line_are_in_reach_on_short_screens_and_in_large_text(
    visit, size, text
):
    page = visit("lang=hi", size, has_touch=True)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    page.wait_for_function(f"() => getComputedStyle(document.body).fontSize === '{text}px'")
    page.evaluate("(players) => mp.newGame({players}).then(() => mp.jump(94))", WITH_COMPUTER)
    page.evaluate("mp.open(94)")
    for name in ("roll", "close", "previous", "next"):
        expect(action(page, name)).to_be_in_viewport(ratio=1)
    text_box = page.locator("#card-text")
    assert text_box.bounding_box()["height"] >= 4 * text
    assert text_box.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    action(page, "copy-link").scroll_into_view_if_needed()
    expect(action(page, "copy-link")).to_be_in_viewport(ratio=0.95)
    page.evaluate("mp.rollFromCard([5, 6])")
    for choice in action(page, "choose").all():
        expect(choice).to_be_in_viewport(ratio=1)
    action(page, "choose").last.tap()
    expect_card(page, 100)
    action(page, "close").tap()
    expect_no_card(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
