"""A card's leaves, its depths and languages, turning them, and their addresses."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.playing import WIDE, action, expect_card, expect_no_card, sheet, square


def choose_setting(page, selector):
    page.click("#open-settings")
    page.check(f"#settings {selector}")
    page.keyboard.press("Escape")


def test_a_card_opens_beside_the_board_on_its_picture_then_the_moment_and_the_mirror(visit):
    page = visit(size=WIDE)
    square(page, 36).click()
    told = page.evaluate("mp.card(36)")
    expect(page.locator("#card-title")).to_have_text(told["title"])
    expect(page.locator("#card .arch")).to_have_attribute("aria-label", told["description"])
    shown = page.get_attribute(".scene img", "src").partition(",")[2]
    assert unquote(shown) == page.evaluate("mp.picture(36)")
    page.locator(".arch img.frame").evaluate("(frame) => frame.decode()")
    expect(page.locator(".leaf-moment")).to_contain_text(told["moment"])
    expect(page.locator(".leaf-mirror")).to_contain_text(told["mirror"])
    box = {
        name: page.locator(name).bounding_box()
        for name in ("#board", "#card", ".arch", ".leaf-moment", ".leaf-mirror")
    }
    assert box[".arch"]["y"] < box[".leaf-moment"]["y"] < box[".leaf-mirror"]["y"]
    assert box["#board"]["x"] + box["#board"]["width"] <= box["#card"]["x"]
    square(page, 50).click()
    expect_card(page, 50)


def test_the_voices_wait_behind_one_tap_and_stay_open_while_the_card_does(visit):
    page = visit("#sq/36", has_touch=True)
    expect_card(page, 36)
    expect(page.locator(".voice")).to_have_count(0)
    action(page, "further").tap()
    for voice in page.evaluate("mp.card(36).voices"):
        spoken = page.locator(f'.voice[data-school="{voice["school"]}"]')
        expect(spoken).to_contain_text(voice["text"])
        expect(spoken.locator(".seal")).to_have_attribute("data-picture", f"seal-{voice['school']}")
    expect(page.locator(".leaf-voices")).to_be_in_viewport()
    action(page, "next").tap()
    expect_card(page, 37)
    expect(action(page, "further")).to_have_attribute("aria-expanded", "true")
    action(page, "close").tap()
    square(page, 36).tap()
    expect(action(page, "further")).to_have_attribute("aria-expanded", "false")


def test_the_depth_decides_what_the_tap_shows_and_is_remembered(visit):
    page = visit("#sq/36", WIDE)
    action(page, "further").click()
    expect(page.locator(".voice")).to_have_count(3)
    expect(page.locator(".leaf-notes")).to_have_count(0)
    choose_setting(page, "[value=scholar]")
    told = page.evaluate("mp.card(36)")
    for text in (told["iast"], told["note"], "6.13.1-3", "Uddalaka"):
        expect(page.locator(".leaf-notes")).to_contain_text(text)
    choose_setting(page, "[value=story]")
    expect(page.locator(".further, .voice, .leaf-notes")).to_have_count(0)
    page.reload()
    expect(page.locator(".leaf-mirror")).to_be_attached()
    expect(page.locator(".further")).to_have_count(0)


def test_leaves_turn_from_first_to_last_in_one_entry_of_history(visit):
    page = visit(size=WIDE)
    entries = page.evaluate("history.length")
    square(page, 2).click()
    action(page, "previous").click()
    page.keyboard.press("ArrowLeft")
    expect_card(page, 1)
    expect(action(page, "previous")).to_have_attribute("aria-disabled", "true")
    page.evaluate("""() => {
      const replace = history.replaceState.bind(history);
      globalThis.changes = [];
      history.replaceState = (...given) => (changes.push(performance.now()), replace(...given));
    }""")
    for _ in range(111):
        page.keyboard.press("ArrowRight")
    expect_card(page, 110)
    expect(action(page, "next")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#card")).to_contain_text(page.evaluate("mp.card('fall').moment"))
    expect(page).to_have_url(re.compile("#sq/110$"))
    assert page.evaluate("history.length") == entries + 1
    # Safari allows a hundred changes in half a minute.
    changes = page.evaluate("changes")
    assert len(changes) <= 12 + (changes[-1] - changes[0]) / 400
    page.go_back()
    expect_no_card(page)
    page.go_forward()
    expect_card(page, 110)


def test_back_straight_after_a_few_quick_leaves_keeps_the_last_for_forward(visit):
    page = visit(size=WIDE)
    square(page, 2).click()
    expect_card(page, 2)
    page.evaluate("""() => {
      for (let n = 0; n < 4; n++) document.querySelector('[data-action="next"]').click();
      history.back();
    }""")
    expect_no_card(page)
    page.go_forward()
    expect_card(page, 6)


def test_a_card_offers_a_link_that_opens_it_and_back_stays_on_the_page(visit):
    page = visit("lang=hi#sq/36", permissions=["clipboard-read", "clipboard-write"])
    link = action(page, "link").get_attribute("href")
    assert link.endswith("index.html?lang=hi#sq/36")
    action(page, "copy-link").click()
    expect(page.locator(".leaf-share [role=status]")).not_to_be_empty()
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.go_back()
    expect_no_card(page)
    page.evaluate("location.hash = '#sq/111'")
    expect(page.locator("#notices")).to_contain_text("#sq/111")
    assert not sheet(page)["open"]
    page.goto(link)
    expect(page.locator("#card-title")).to_have_text("वह तुम हो")


def test_a_card_has_a_language_of_its_own_and_can_show_both(visit):
    page = visit("#sq/36", WIDE)
    page.click("[data-card-lang=hi]")
    expect(page.locator("#card-title:lang(hi)")).to_have_text("वह तुम हो")
    expect(page.locator("[data-card-lang=hi]")).to_be_focused()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.click("[data-card-lang=en]")
    choose_setting(page, "[name=both]")
    action(page, "further").click()
    languages = page.eval_on_selector_all("#card .prose", "all => all.map(each => each.lang)")
    assert len(languages) >= 14
    assert languages == ["en", "hi"] * (len(languages) // 2)


def test_devanagari_is_marked_as_hindi_and_never_spaced_slanted_or_cramped(visit):
    page = visit("lang=hi&depth=scholar", WIDE)
    faults = """() => {
      const found = [];
      const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const { data, parentElement: holder } = texts.currentNode;
        if (!/[\\u0904-\\u0939]/.test(data) || holder.closest("#board, #languages")) continue;
        const style = getComputedStyle(holder);
        const sound = holder.matches(":lang(hi), :lang(sa)") && style.letterSpacing === "normal" &&
          style.fontStyle === "normal" && style.fontWeight === "400" &&
          parseFloat(style.lineHeight) >= 1.29 * parseFloat(style.fontSize);
        if (!sound) found.push(holder.outerHTML);
      }
      return found;
    }"""
    name = "र्कि'<b>हूँ"
    page.evaluate("(name) => mp.newGame({players: [{name}, {name: 'Asha'}]})", name)
    page.evaluate("mp.jump(30).then(() => mp.roll(6))")
    action(page, "further").click()
    assert page.evaluate(faults) == []
    page.click("#language")
    page.evaluate("mp.roll(1)")
    expect(page.locator("#turn")).to_contain_text(name)
    expect(page.locator("#log")).to_contain_text(name)
    page.keyboard.press("w")
    assert page.evaluate(faults) == []
