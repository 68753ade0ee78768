"""The log and the Codex beside it."""

from playwright.sync_api import expect

from tests.browser.playing import WIDE, action, expect_card, expect_no_card, square


def entry(page, name):
    return page.locator(f'#codex a[href="#codex/{name}"]')


def read(page, number):
    square(page, number).click()
    action(page, "close").click()
    expect_no_card(page)


def test_a_move_and_every_square_that_it_passed_open_their_cards(visit):
    page = visit(has_touch=True)
    page.evaluate("mp.jump(24).then(() => mp.roll(4)).then(mp.close)")
    move = page.locator("#log li").first
    expect(move.locator(".passed a")).to_have_count(3)
    for number in (25, 26, 27, 28, 45):
        link = move.locator(f'[data-card="{number}"]')
        expect(link).to_contain_text(page.evaluate("(n) => mp.card(n).title", number))
        link.tap()
        expect_card(page, number)
        action(page, "close").tap()
        expect(link).to_be_focused()
    move.locator(".piece").tap()
    expect_card(page, 28)


def test_the_codex_fills_as_cards_are_met_and_is_kept_across_games_and_tabs(visit):
    page = visit(size=WIDE)
    other = visit(size=WIDE, beside=page)
    page.click("#tab-codex")
    expect(page.locator("#codex-count")).to_contain_text("0 of")
    expect(entry(page, "advaita")).to_have_count(0)
    read(page, 36)
    for name in ("advaita", "chandogya", "uddalaka"):
        expect(entry(page, name)).to_be_visible()
    # Neither the history, which comes first, nor the words are counted.
    found = page.locator("#codex-entries section:nth-child(n + 2):nth-child(-n + 4) a").count()
    assert page.locator("#codex-count").inner_text().startswith(f"{found} of")
    assert page.evaluate("document.getElementById('codex-progress').value") > 0
    other.evaluate("mp.jump(30).then(() => mp.roll(4))")
    expect(entry(page, "nachiketa")).to_be_visible()
    page.evaluate("mp.newGame()")
    page.reload()
    page.locator("#tab-moves").press("ArrowRight")
    for name in ("uddalaka", "nachiketa"):
        expect(entry(page, name)).to_be_visible()


def test_the_codex_is_searched_in_either_script_and_the_keys_belong_to_the_field(visit):
    page = visit(size=WIDE)
    page.click("#tab-codex")
    search = page.locator("#codex-search")
    spellings = {
        "nyaya": ["nyaya", "Nyāya", "न्याय"],
        "samkhya": ["sankhya", "Sāṃkhya", "सांख्य", "साङ्ख्य"],
        "shvetaketu": ["Śvetaketu", "swetaketu", "श्वेतकेतु"],
        "krishna": ["Kṛṣṇa", "krsna", "krishna"],
        "chandogya": ["छान्दोग्य", "छांदोग्य"],
    }
    for name, typed in spellings.items():
        for spelling in typed:
            search.fill(spelling)
            expect(entry(page, name)).to_be_visible()
            expect(entry(page, "yoga")).to_have_count(0)
    search.fill("")
    search.press_sequentially("rmc?<w")
    expect(search).to_have_value("rmc?<w")
    expect(page.locator("#codex-entries")).to_have_text("Nothing in the Codex matches that.")
    assert page.evaluate("[mp.turns(), mp.audio().muted, mp.sheet().open]") == [[], False, False]


def test_an_entry_opens_met_or_not_and_leads_back_to_the_squares(visit):
    page = visit("#codex/dvaita")
    expect(page.locator("#card-title")).to_contain_text("Dvaita")
    page.click('.square-list a[href$="#sq/36"]')
    expect_card(page, 36)
    action(page, "further").click()
    page.click('.voice a[href$="#codex/advaita"]')
    expect_card(page, "advaita")
    expect(page.locator("#card-text")).to_be_focused()
    action(page, "previous").click()
    expect_card(page, 36)
