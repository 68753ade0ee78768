"""The page in languages other than its first two: fallback, voices, and right to left."""

import json
import re

import pytest
from playwright.sync_api import expect

from moksha_build.cli import main

TO_THE_END = """async () => {
  while (!mp.state().over) await (mp.state().choosing ? mp.choose(0) : mp.roll());
}"""
# Each run of visible or announced text, with the language that it is marked with.
RUNS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), runs = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (parent.checkVisibility()) runs.push([parent.closest("[lang]").lang, data]);
  }
  return runs;
}"""


def started(tmp_path, *options):
    folder = tmp_path / "game"
    assert main(["new", str(folder), *options]) == 0
    return folder


def built(folder):
    assert main(["build", "--project", str(folder)]) == 0
    return (folder / "index.html").as_uri()


def left_of(page, selector):
    return page.locator(selector).first.bounding_box()["x"]


def unmarked_english(page):
    return [
        text
        for lang, text in page.evaluate(RUNS)
        if re.search("[A-Za-z]{3}", text) and lang != "en" and not lang.endswith("-Latn")
    ]


def test_the_switch_lists_what_the_page_has(visit):
    page = visit()
    menu = page.locator('[data-action="languages"]')
    expect(menu.locator("option")).to_have_text(["English", "हिंदी", "मराठी", "தமிழ்", "اردو"])
    menu.select_option("mr")
    expect(page.locator('[data-action="roll"]').first).to_have_text("फासा टाका")
    expect(page.locator('[data-square="2"] .number')).to_have_text("२")
    page.reload()
    expect(page.locator("h1").first).to_have_text("मोक्षपट")
    page.click('[data-action="language"]')
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_right_to_left_mirrors_all_but_the_board(visit):
    page = visit("lang=ur&seed=3")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator('[data-action="roll"]').first).to_have_text("پھینکیں")
    assert "lang=ur" in page.url
    assert left_of(page, '[data-square="1"]') < left_of(page, '[data-square="2"]')
    assert left_of(page, '[data-ahead="1"]') > left_of(page, '[data-ahead="2"]')
    assert left_of(page, '[data-action="roll"]') < 100
    page.focus('[data-square="2"]')
    page.keyboard.press("ArrowRight")
    expect(page.locator('[data-square="3"]')).to_be_focused()
    page.evaluate("mp.open(36)")
    assert left_of(page, '[data-action="next"]') < left_of(page, '[data-action="previous"]')
    page.keyboard.press("ArrowLeft")
    assert page.evaluate("mp.sheet().square") == 37
    story = page.locator("#card .prose").first
    assert (story.get_attribute("lang"), story.get_attribute("dir")) == ("en", "ltr")


@pytest.mark.parametrize("tag", ["mr", "ta", "ur"])
def test_what_falls_back_is_marked_and_nothing_spills(tag, visit):
    page = visit(f"lang={tag}&seed=1102", (360, 640))
    page.evaluate("async () => { await mp.roll(6); await mp.roll(4); }")
    assert unmarked_english(page) == []
    page.evaluate("mp.close()")
    assert unmarked_english(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(TO_THE_END)
    expect(page.locator("[data-ending]").first).to_be_visible()
    assert unmarked_english(page) == []


def test_a_marathi_game_is_wholly_marathi_and_not_hindi(visit, root, tmp_path):
    speech = (root / "tests/fixtures/speech.js").read_text(encoding="utf-8")
    page = visit("seed=1", url=built(started(tmp_path, "--lang", "mr")), before=speech)
    expect(page.locator('[data-action="language"]')).to_be_hidden()
    page.evaluate("speech.install([{name: 'hindi', lang: 'hi-IN'}]); mp.open(3)")
    expect(page.locator('[data-action="romanise"]')).to_have_count(0)
    page.click('[data-action="speak"]')
    expect(page.locator(".leaf-speech")).to_contain_text("या उपकरणात मराठी आवाज नाही")
    assert page.evaluate("speech.said") == []
    page.evaluate("speech.voices.push({name: 'marathi', lang: 'mar_IND'})")
    page.click('[data-action="speak"]')
    page.wait_for_function("() => speech.said.at(-1)?.voice === 'marathi'")
    page.evaluate("mp.close()")
    page.evaluate(TO_THE_END)
    expect(page.locator("[data-ending]").first).to_be_visible()
    runs = page.evaluate(RUNS)
    words = [(lang, text) for lang, text in runs if text.strip() != "B"]  # The key to begin again.
    assert [run for run in words if run[0] != "mr" or re.search("[A-Za-z]", run[1])] == []


def test_a_board_may_borrow_its_controls(visit, tmp_path):
    folder = started(tmp_path, "--lang", "gu", "--controls", "hi")
    card = {"title": {"gu": "અડધી રોટલી"}, "moment": {"gu": "કબીર ડબ્બો ભૂલી ગયો."}}
    (folder / "content/boards/my-game/squares/003.json").write_text(json.dumps(card))
    page = visit(url=built(folder))
    page.evaluate("mp.roll(3)")
    expect(page.locator('[data-action="roll"]:lang(hi)').first).to_have_text("पासा फेंकें")
    expect(page.locator("#card-title:lang(gu)")).to_have_text("અડધી રોટલી")
    assert {lang for lang, text in page.evaluate(RUNS) if re.search("[અ-હ]", text)} == {"gu"}


def test_a_sixth_language_takes_one_doc_and_no_code(visit, root, tmp_path):
    guide = (root / "docs/translating.md").read_text(encoding="utf-8")
    start, *rest = re.search("```sh\n(.*?)```", guide, re.S)[1].splitlines()
    folder = started(tmp_path)

    def run(line):
        assert main([*line.split()[1:], "--project", str(folder)]) == 0

    run(start)
    po = folder / "content/languages/gu.po"
    blank = 'msgctxt "play.roll"\nmsgid "Roll"\nmsgstr "'
    po.write_text(po.read_text("utf-8").replace(blank, f"{blank}પાસો ફેંકો"), "utf-8")
    for line in rest:
        run(line)
    page = visit("lang=gu", url=(folder / "index.html").as_uri())
    expect(page.locator('[data-action="roll"]:lang(gu)').first).to_have_text("પાસો ફેંકો")
    expect(page.locator('[data-action="languages"] option').last).to_have_text("ગુજરાતી")
    expect(page.locator('[data-action="settings"]')).to_have_attribute("lang", "en")
    page.evaluate("mp.roll(3)")
    assert unmarked_english(page) == []
    page.click('[data-action="settings"]')
    assert unmarked_english(page) == []
