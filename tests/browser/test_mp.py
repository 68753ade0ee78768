"""Every helper of `window.mp`, whose names and shapes are a public interface."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.playing import expect_card, expect_no_card, sheet, state


def squares(page):
    return [player["square"] for player in state(page)["players"]]


def test_the_helpers_start_throw_choose_and_jump(visit):
    page = visit()
    page.evaluate("mp.newGame({seed: 7, top: 'bounce', players: [{name: 'A'}, {name: 'B'}]})")
    unborn = {"square": 0, "years": 0, "ending": None}
    assert state(page) == {
        "game": "life",
        "seed": 7,
        "current": 0,
        "choosing": None,
        "over": False,
        "winner": None,
        "players": [{"name": "A", **unborn}, {"name": "B", **unborn}],
    }
    page.evaluate("mp.roll(6)")
    page.evaluate("mp.jump(99)")
    assert (squares(page), state(page)["current"]) == ([15, 99], 1)
    assert state(page)["players"][1]["years"] == 83
    page.evaluate("mp.roll([2, 5])")
    assert state(page)["choosing"] == [2, 5]
    page.evaluate("mp.choose(1)")
    page.evaluate("mp.jump(109).then(() => mp.roll(6))")
    assert (squares(page), state(page)["winner"]) == ([105, 104], 0)

    page.evaluate("mp.newGame({game: 'virtues', players: 8}).then(() => mp.roll(11))")
    assert squares(page) == [11] + [0] * 7
    replay = """async (seed) => {
      mp.seed(seed);
      await mp.newGame({game: "life", seed: mp.seed()});
      for (let turn = 0; turn < 5; turn++) await mp.roll();
      return [mp.state().seed, mp.turns()];
    }"""
    first, again, other = (page.evaluate(replay, seed) for seed in (3, 3, 4))
    assert first == again
    assert (first[0], other[0]) == (3, 4)
    assert first[1] != other[1]


def test_a_helper_that_moves_settles_when_the_token_is_at_rest(visit):
    page = visit(instant=False)
    page.evaluate("mp.open(9)")
    shown = "mp.rollFromCard(2).then(() => document.querySelector('[data-token]').dataset.at)"
    assert page.evaluate(shown) == "2"
    height = page.locator("#card").evaluate("(card) => card.offsetHeight")
    expected = {"open": True, "square": 2, "height": height, "further": False, "rolledFrom": 9}
    assert sheet(page) == expected


def test_the_helpers_open_and_read_cards_and_report_on_the_page(visit):
    page = visit()
    page.evaluate("mp.entry('nyaya')")
    expect_card(page, "nyaya")
    page.evaluate("mp.open('fall')")
    expect_card(page, "fall")
    page.evaluate("mp.close()")
    expect_no_card(page)
    card = page.evaluate("mp.card(36)")
    assert all(card[part] for part in ("title", "lead", "moment", "mirror", "iast", "note"))
    assert "Tat tvam asi: you" in card["moment"]
    assert card["sources"][0] == {"work": "chandogya", "locator": "6.13.1-3"}
    assert card["people"] == ["uddalaka", "shvetaketu"]
    assert set(card["voices"][0]) == {"school", "text"}
    page.evaluate("mp.setLang('hi')")
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    assert page.evaluate("mp.card(36).title") == "वह तुम हो"
    page.evaluate("mp.jump(50)")
    age = page.evaluate("mp.age()")
    assert (age["years"], set(age)) == (37, {"years", "stage"})
    assert page.evaluate("mp.audio()") == {"muted": False, "drone": True, "state": "idle"}
    assert page.evaluate("[mp.quality(), mp.quality('low'), mp.quality()]") == [
        "high",
        "low",
        "low",
    ]


def test_a_helper_refuses_what_cannot_be_and_leaves_the_game_as_it_was(visit):
    page = visit()
    page.evaluate("mp.roll(3)")
    before = state(page)
    calls = ["roll(7)", "roll([1, 2])", "jump(111)", "open(0)", "card(111)", "entry('nobody')"]
    for call in [*calls, "setLang('fr')", "quality('best')", "newGame({game: 'ludo'})", "seed(-1)"]:
        with pytest.raises(Error, match="RangeError"):
            page.evaluate(f"mp.{call}")
        assert state(page) == before, call
