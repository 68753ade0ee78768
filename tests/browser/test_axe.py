"""No screen has a finding from axe-core, in either language or theme."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.playing import WIDE, WITH_COMPUTER, action

PHONE = (390, 844)


def screens(page):
    """Goes to each screen in turn, and yields its name and the part of the page that is new."""
    yield "the first screen", "html"
    for name, opener in (("settings", "#open-settings"), ("setup", "#players-and-rules")):
        page.click(opener)
        yield name, "dialog[open]"
        page.keyboard.press("Escape")
    page.keyboard.press("?")
    yield "keys", "dialog[open]"
    page.keyboard.press("Escape")
    page.evaluate("(players) => mp.newGame({players, seed: 1})", WITH_COMPUTER)
    page.evaluate("mp.jump(30).then(() => mp.roll(4))")
    action(page, "further").click()
    yield "a card", "#card"
    page.evaluate("mp.entry('nyaya')")
    yield "an entry", "#card"
    page.evaluate("mp.newGame().then(() => mp.jump(100)).then(() => mp.roll([2, 5]))")
    yield "the log and a choice of dice", "#dock, #panel"
    page.click("#tab-codex")
    yield "the Codex", "#panel"
    page.evaluate("mp.choose(1)")
    yield "an ending", "#ending"
    action(page, "account", "#ending").click()
    yield "its account", "#card"
    page.evaluate("mp.newGame({game: 'karma'}).then(() => mp.roll(4)).then(() => mp.roll(5))")
    yield "a dilemma", "#dilemma, #dock"
    page.evaluate("mp.newGame({game: 'duel'})")
    yield "the duel", "html"


@pytest.mark.parametrize(("lang", "theme", "size"), [("en", "light", PHONE), ("hi", "dark", WIDE)])
def test_no_screen_has_a_finding(visit, lang, theme, size):
    page = visit(f"lang={lang}&depth=scholar&game=unknown", size, instant=False, color_scheme=theme)
    # Without the leaves' grain, which axe cannot see through, it can judge their contrast.
    page.evaluate("mp.quality('low')")
    page.evaluate(Axe().axe_script)
    audit = """async (part) => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
      const { violations } = await axe.run(part, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    }"""
    found = [
        f"{name}: {each}" for name, part in screens(page) for each in page.evaluate(audit, part)
    ]
    assert not found, "\n".join(found)
