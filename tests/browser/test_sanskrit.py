"""What a reader of Sanskrit is given: both scripts, the index, search and handouts."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import action, expect_card

WATCH_PRINT = "globalThis.print = () => globalThis.printed = document.getElementById('print')"


@pytest.mark.parametrize(("lang", "first"), [("en", "tat"), ("hi", "त")])
def test_a_quotation_comes_in_the_readers_script_first_and_word_by_word(visit, lang, first):
    page = visit(f"lang={lang}&depth=scholar#sq/36")
    action(page, "further").click()
    assert page.inner_text("#card .verse blockquote > p").startswith(first)
    expect(page.locator("#card .word-by-word dt", has_text="tvam")).to_contain_text("त्वम्")


def test_the_index_and_search_reach_cards_that_were_never_met(visit):
    page = visit()
    page.click("#tab-codex")
    for typed, found in (
        ("Jainism", "#codex/jain"),
        ("Buddha", "#codex/buddhist"),
        ("anger", "#sq/59"),
        ("bowstring", "#sq/55"),
        ("तत्त्वमसि", "#sq/36"),
    ):
        page.fill("#codex-search", typed)
        expect(page.locator(f'#codex-entries a[href="{found}"]')).to_be_visible()
    page.fill("#codex-search", "")
    action(page, "index", "#codex").click()
    page.click('[data-work="katha"] summary')
    page.locator('[data-work="katha"] a[href="#sq/34"]').first.click()
    expect_card(page, 34)


def test_one_card_or_a_chosen_few_print_as_handouts(visit):
    page = visit("#sq/36", before=WATCH_PRINT)
    action(page, "handout").click()
    handout = page.wait_for_function("() => globalThis.printed?.textContent").json_value()
    card = page.evaluate("mp.card(36)")
    for part in (card["iast"], card["gloss"], card["question"], "Chandogya Upanishad 6."):
        assert part in handout

    page.evaluate("mp.close(); printed = null")
    page.click('[data-action="setup"]')
    page.check('[name="print-what"][value="handouts"]')
    page.fill('[name="print-cards"]', "12, 400")
    action(page, "print", "#setup").click()
    expect(page.locator("#print-and-play [role=status]")).to_contain_text("no card 400")
    page.fill('[name="print-cards"]', "१२, 90 - 91")
    action(page, "print", "#setup").click()
    page.wait_for_function("() => globalThis.printed")
    ids = "[...printed.querySelectorAll('[data-handout]')].map((each) => each.dataset.handout)"
    assert page.evaluate(ids) == ["12", "90", "91"]
