"""The saved game on the built page: reloads, links, and storage that fails."""

import pytest

ROLL = '[data-action="roll"]:visible'
SNAPSHOT = """() => ({
  state: mp.state(),
  log: document.getElementById("log").textContent,
  tokens: [...document.querySelectorAll("[data-token]")].map((token) => token.dataset.at),
})"""
KEY = "`moksha:${location.pathname.replace('index.html', '')}:`"


def reload(page):
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    return page.evaluate(SNAPSHOT)


def test_a_reload_at_any_moment_neither_undoes_a_throw_nor_skips_a_snake(visit):
    page = visit()
    page.evaluate("mp.newGame({ players: 2 }).then(() => mp.roll(6)).then(() => mp.jump(95))")
    page.evaluate("mp.roll([4, 1])")
    choosing = page.evaluate(SNAPSHOT)
    assert choosing["state"]["choosing"] == [4, 1]
    assert reload(page) == choosing

    # With its timers stopped, the token is still on its way when the page goes.
    page.evaluate("globalThis.setTimeout = () => 0; null")
    page.locator('[data-die="0"]:visible').last.click()
    assert page.get_attribute('[data-token="1"]', "data-at") == "95"
    resumed = reload(page)
    assert resumed["tokens"] == ["15", "61"]
    assert "Ahankara" in resumed["log"]
    assert (resumed["state"]["current"], resumed["state"]["choosing"]) == (0, None)


def test_a_link_resumes_a_game_that_matches_and_sets_aside_one_that_does_not(visit):
    page = visit()
    page.evaluate("mp.newGame({ seed: 7 }).then(() => mp.roll())")
    own = page.evaluate("mp.state()")
    matching = visit("seed=7&game=life", beside=page)
    assert matching.evaluate("mp.state()") == own
    assert matching.locator(".notice").count() == 0
    matching.evaluate("mp.roll()")
    own = matching.evaluate("mp.state()")
    page.wait_for_function(
        """(log) => dispatchEvent(new Event("focus")) &&
          document.getElementById("log").textContent === log""",
        arg=matching.text_content("#log"),
    )

    other = visit("game=virtues&seed=8", beside=page)
    other.evaluate("mp.roll().then(mp.close)")
    linked = other.evaluate("mp.state()")
    assert (linked["game"], linked["seed"], linked["current"]) == ("virtues", 8, 1)
    assert reload(other)["state"] == linked
    other.click('[data-notice="notice.set-aside"] .button')
    assert reload(other)["state"] == own
    other.click('[data-action="setup"]')
    other.click('[data-action="resume"]')
    assert other.evaluate("mp.state()") == linked


@pytest.mark.parametrize(
    "blocking",
    [
        "Object.defineProperty(globalThis, 'localStorage', { get() { throw new Error('No.'); } })",
        "Storage.prototype.setItem = () => { throw new Error('Full.'); }",
    ],
    ids=["blocked", "full"],
)
def test_storage_that_refuses_is_told_of_once_and_play_goes_on(visit, blocking):
    page = visit("seed=1", before=blocking)
    page.click(ROLL)
    page.evaluate("mp.close()")
    page.click('[data-notice="notice.blocked"] .icon-button')
    page.click(ROLL)
    assert page.evaluate("mp.state().players[0].square") == 15
    assert page.locator(".notice").count() == 0


def test_damaged_storage_is_left_alone_and_a_new_game_is_saved_beside_it(visit):
    page = visit()
    spoilt = {"game": '{"version":1,"id":"a', "codex": "[]", "preferences": '{"version":2}'}
    page.evaluate(
        f"(all) => {{ for (const name in all) localStorage[{KEY} + name] = all[name]; }}", spoilt
    )
    reload(page)
    assert page.locator('[data-notice="notice.damaged"]').count() == 1
    page.evaluate("mp.instant(true); mp.setLang('hi'); mp.roll(6)")
    assert reload(page)["tokens"] == ["15"]
    assert page.get_attribute("html", "lang") == "hi"
    for name, text in spoilt.items():
        assert page.evaluate(f"(name) => localStorage[{KEY} + name]", name) == text


def test_what_the_first_release_stored_opens_in_the_page(visit, root):
    page = visit()
    stored = (root / "tests/fixtures/stored/v1").glob("*.json")
    page.evaluate(
        f"(all) => all.forEach(([name, text]) => localStorage[{KEY} + name] = text)",
        [[file.stem, file.read_text(encoding="utf-8")] for file in stored],
    )
    state = reload(page)["state"]
    assert (state["players"][0]["name"], state["choosing"]) == ("आशा", [6, 3])
    assert page.get_attribute("html", "data-theme") == "dark"
    assert page.locator(".notice").count() == 0
