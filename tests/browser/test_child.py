"""The young child's view, and counting out a move, on a small phone."""

from playwright.sync_api import expect

from tests.browser.seating import choose_settings, faults, out_of_view, squares

SMALL_PHONE = (360, 640)
CHILD = "[name=mode][value=child]"
COUNT_OUT = "[name=countOut]"
TARGET = "[data-action=count]"
ROLL = "[data-action=roll]:visible"


def counting(visit, size=SMALL_PHONE, mode=CHILD):
    page = visit("", size, instant=False, has_touch=True, reduced_motion="reduce")
    choose_settings(page, mode, COUNT_OUT)
    return page


def throw(page, pips):
    page.evaluate("(pips) => void mp.roll(pips)", pips)
    page.wait_for_selector(TARGET)


def tap_square(page, square, aside=0):
    box = page.locator(f'[data-square="{square}"]').bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + aside)


def expect_rest_on(page, square):
    expect(page.locator('[data-token="0"]')).to_have_attribute("data-at", str(square))
    expect(page.locator(TARGET)).to_have_count(0)
    expect(page.locator(ROLL)).to_have_attribute("aria-disabled", "false")


def test_a_child_gets_the_gentle_telling_large_controls_and_no_schools(visit):
    page = visit("lang=hi&depth=scholar", SMALL_PHONE)
    page.click("#tab-codex")
    choose_settings(page, CHILD)
    expect(page.locator("#codex")).to_be_hidden()
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    assert page.locator(ROLL).bounding_box()["height"] >= 64
    assert out_of_view(page, "#board, #dock") == []
    page.evaluate("async () => { mp.instant(); await mp.jump(26); await mp.roll(1); }")
    told = page.evaluate("mp.card(27)")
    expect(page.locator("#card")).to_have_attribute("data-height", "high")
    expect(page.locator(".leaf-moment .prose")).to_have_text(told["child"])
    expect(page.locator(".leaf-moment")).to_be_in_viewport(ratio=0.1)
    expect(page.locator(".voice, .leaf-further, .leaf-notes, #tab-codex:visible")).to_have_count(0)
    assert faults(page, "#card") == []

    page.evaluate("() => { mp.instant(false); mp.rollFromCard(2); }")
    assert page.get_attribute("#card", "data-height") == "away"


def test_the_token_walks_only_as_each_square_is_tapped(visit):
    page = counting(visit)
    throw(page, 3)
    box = page.locator(TARGET).bounding_box()
    assert min(box["width"], box["height"]) >= 64
    assert faults(page, ".count-cover", "#dock") == []
    tap_square(page, 55)
    expect(page.locator(TARGET)).to_have_text("1")
    expect(page.locator("#card")).to_be_hidden()
    tap_square(page, 1, aside=-26)
    expect(page.locator(TARGET)).to_have_accessible_name("Step 2 of 3, to square 2")
    tap_square(page, 2)
    expect(page.locator('[data-token="0"]')).to_have_attribute("data-at", "0")
    tap_square(page, 3)
    expect_rest_on(page, 3)
    expect(page.locator("#card")).to_have_attribute("data-leaf", "3")

    # A throw from the card gives the board back, and the keyboard counts as a finger does.
    page.evaluate("void mp.rollFromCard(2)")
    expect(page.locator(TARGET)).to_be_focused()
    expect(page.locator("#card")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Step 2 of 2, to square 5")
    page.keyboard.press("Space")
    expect_rest_on(page, 5)
    expect(page.locator(ROLL)).to_be_focused()


def test_a_count_that_is_broken_off_never_leaves_the_turn_stuck(visit):
    page = counting(visit)
    throw(page, 2)
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    expect_rest_on(page, 2)
    throw(page, 2)
    page.click("[data-action=skip-count]")
    expect_rest_on(page, 4)
    throw(page, 3)
    page.keyboard.press("Escape")
    expect_rest_on(page, 7)
    throw(page, 2)
    page.evaluate("mp.newGame({players: [{}, {computer: true}]})")
    expect_rest_on(page, 0)
    throw(page, 3)
    choose_settings(page, COUNT_OUT)
    expect(page.locator("#card")).to_have_attribute("data-leaf", "3")

    # The computer does its own counting.
    page.evaluate("mp.close()")
    choose_settings(page, COUNT_OUT)
    expect(page.locator('[data-token="1"]')).not_to_have_attribute("data-at", "0")
    assert squares(page)[0] == 3


def test_a_class_counts_with_the_clicker(visit):
    page = counting(visit, (1024, 768), "[name=mode][value=classroom]")
    throw(page, 2)
    page.keyboard.press("PageDown")
    expect(page.locator(TARGET)).to_have_text("2")
    page.keyboard.press("PageDown")
    expect_rest_on(page, 2)
