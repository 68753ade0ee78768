"""Reading aloud, romanised Hindi and the glossary, on the built page."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SPEECH = (Path(__file__).parent.parent / "fixtures" / "speech.js").read_text(encoding="utf-8")
ENGLISH = [{"name": "english", "lang": "en-GB", "localService": True}]
VOICES = [
    *ENGLISH,
    {"name": "hindi online", "lang": "hi-IN", "localService": False},
    {"name": "hindi", "lang": "hi_IN", "localService": True},
]
SPEAK = '[data-action="speak"]'
ROMANISE = '[data-action="romanise"]'
DESK = (1280, 800)


@pytest.fixture
def listen(visit):
    """Opens the page on a device with these voices, with these boxes ticked in Settings."""

    def open_page(address="", voices=VOICES, ticked=(), **options):
        page = visit(address, before=f"{SPEECH}; speech.install({json.dumps(voices)})", **options)
        page.evaluate("() => mp.card(1)")
        if ticked:
            toggle(page, *ticked)
        return page

    return open_page


def toggle(page, *names):
    page.click("#open-settings")
    for name in names:
        page.click(f'dialog input[name="{name}"]')
    page.keyboard.press("Escape")


def saying(page):
    return page.evaluate("speech.current?.text")


def marked(page):
    return "".join(page.locator("mark.spoken").all_text_contents())


def hear_all(page):
    return page.evaluate("speech.finish()")


def text_of(said, voice):
    return " ".join(each["text"] for each in said if each["voice"] == voice)


def test_a_card_is_read_a_sentence_at_a_time_with_the_mark_following(listen):
    page = listen("#sq/36")
    card = page.evaluate("mp.card(36)")
    before = page.text_content(".leaf-moment")
    page.press(SPEAK, "Enter")
    assert saying(page) == marked(page) == card["title"]
    expect(page.locator(SPEAK)).to_have_text("Stop")
    for _ in range(12):
        page.evaluate("speech.end()")
        assert marked(page) == saying(page)
        expect(page.locator("mark.spoken").first).to_be_in_viewport()
    expect(page.locator('[data-action="stop-speaking"]')).to_be_in_viewport()

    sentence = saying(page)
    page.click('[data-action="further"]')
    assert saying(page) == marked(page) == sentence
    said = text_of(hear_all(page), "english")
    assert f"{card['lead']} {card['moment']}" in said
    assert card["voices"][0]["text"] in said
    assert said.count(card["lead"]) == 1
    expect(page.locator(SPEAK)).to_have_text("Listen")
    assert (marked(page), page.text_content(".leaf-moment")) == ("", before)


def test_speech_stops_when_asked_and_when_the_card_turns_changes_language_or_closes(listen):
    page = listen("#sq/36")
    for button in (SPEAK, '[data-action="next"]', '[data-card-lang="hi"]', '[data-action="close"]'):
        page.click(SPEAK)
        assert saying(page)
        page.locator(f"#card {button}").click()
        assert (saying(page), marked(page)) == (None, "")


def test_with_no_hindi_voice_it_says_how_to_get_one_and_reads_no_hindi(listen):
    page = listen("lang=hi#sq/36", ENGLISH)
    page.click(SPEAK)
    expect(page.locator(".leaf-speech")).to_contain_text("Android")
    expect(page.locator("#announcer")).to_contain_text("हिंदी की आवाज़ नहीं है")
    assert hear_all(page) == []
    assert Axe().run(page, "#card").violations_count == 0

    page.evaluate("speech.voices = []")
    page.evaluate(
        f"(late) => {{ document.querySelector('{SPEAK}').click(); speech.install(late) }}", VOICES
    )
    assert page.evaluate("mp.card(36)")["moment"] in text_of(hear_all(page), "hindi")
    expect(page.locator(".leaf-speech")).to_have_count(0)


def test_a_learner_is_told_of_the_missing_voice_in_the_pages_language(listen):
    page = listen("#sq/36", ENGLISH)
    page.locator("#card").get_by_role("button", name="हिंदी").click()
    page.click(SPEAK)
    expect(page.locator(".leaf-speech:lang(en)")).to_contain_text("no Hindi voice")


def test_a_voice_that_dies_is_passed_over_and_one_that_fails_is_reported(listen):
    page = listen("#sq/36")
    page.click(SPEAK)
    page.evaluate("speech.die()")
    page.wait_for_function("() => speech.said.length === 2")
    page.evaluate("speech.fail('synthesis-failed')")
    expect(page.locator(".leaf-speech")).to_contain_text("did not speak")
    expect(page.locator(SPEAK)).to_have_text("Listen")

    page.evaluate("delete globalThis.speechSynthesis")
    page.click(SPEAK)
    expect(page.locator(".leaf-speech")).to_contain_text("cannot read aloud")


def test_a_persons_landing_is_read_unasked_but_not_a_computers_or_a_browsed_card(listen):
    page = listen(ticked=["readAloud"])
    page.evaluate("mp.newGame({players: [{name: 'A'}, {name: 'B', computer: true}], seed: 1})")
    page.evaluate("mp.open(36)")
    assert saying(page) is None
    page.evaluate("async () => { mp.close(); await mp.roll(2) }")
    assert saying(page) == page.text_content("#card-title")

    page.evaluate("speech.said = []; mp.instant(false); mp.close()")
    page.wait_for_function("() => mp.sheet().open")
    assert page.evaluate("speech.said") == []


def test_romanised_hindi_is_shown_on_request_unheard_and_remembered(listen):
    page = listen("lang=hi#sq/36")
    expect(page.locator(".romanised")).to_have_count(0)
    page.press(ROMANISE, "Enter")
    expect(page.locator(ROMANISE)).to_be_focused()
    expect(page.locator("#card-title + .romanised")).to_have_text("vah tum ho")
    word = page.locator(".word", has_text="नमक").first
    expect(word.locator(".romanised")).to_have_text("namak")
    above, below = word.bounding_box(), word.locator(".romanised").bounding_box()
    assert below["y"] > above["y"] + above["height"] / 3
    assert "namak" not in page.locator(".leaf-moment").aria_snapshot()

    page.reload()
    expect(page.locator(ROMANISE)).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => globalThis.mp")
    page.evaluate("mp.entry('brihadaranyaka')")
    expect(page.locator("#card-title + .romanised")).to_contain_text("brihadāraṇyak")


def test_a_glossary_word_opens_its_meaning_in_place_by_tap_or_key(listen):
    page = listen("#sq/36", size=DESK)
    term, gloss = page.locator('.term[data-word="tat-tvam-asi"]'), page.locator(".gloss")
    term.click()
    expect(gloss.locator('.prose[lang="en"]')).to_contain_text("You are that")
    expect(gloss.locator('.prose[lang="hi"]')).to_contain_text("वह तुम हो")
    expect(gloss).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(gloss).to_have_count(0)
    expect(term).to_be_focused()

    page.click('[data-action="further"]')
    assert page.text_content(".leaf-voices").count("Brahman") > 1
    expect(page.locator('.term[data-word="brahman"]')).to_have_count(1)

    page.click('[data-card-lang="hi"]')
    term.press(" ")
    expect(term).to_have_attribute("aria-expanded", "true")
    gloss.locator("a").press("Enter")
    expect(page.locator("#card")).to_have_attribute("data-leaf", "tat-tvam-asi")
    expect(term).to_have_count(0)
    expect(page.locator('.term[data-word="vedanta"]')).to_have_count(1)
    toggle(page, "glossary")
    expect(page.locator(".term")).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_all_three_work_together_in_both_languages(listen, theme):
    page = listen("lang=hi", ticked=["both", "romanised"], size=DESK, color_scheme=theme)
    page.evaluate("mp.open(36)")
    page.locator('.term[data-word="sukshma"]').click()
    expect(page.locator(".gloss .romanised").first).to_be_visible()
    page.click(SPEAK)
    assert Axe().run(page, "#card").violations_count == 0
    said = hear_all(page)
    assert page.evaluate("mp.card(36)")["moment"] in text_of(said, "hindi")
    page.evaluate("mp.setLang('en')")
    assert page.evaluate("mp.card(36)")["moment"] in text_of(said, "english")


def test_a_child_hears_the_short_telling(listen, root):
    page = listen("lang=hi", ticked=["romanised"])
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((name) => name.endsWith("preferences"));
        localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), mode: "child"});
    }""")
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    page.evaluate("async () => { await mp.card(36); mp.open(36) }")
    expect(page.locator(".leaf-moment .romanised").first).to_be_visible()
    page.click(SPEAK)
    card = json.loads((root / "content/boards/life/squares/036.json").read_text(encoding="utf-8"))
    assert card["child"]["hi"] in text_of(hear_all(page), "hindi")
