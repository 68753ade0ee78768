"""A life played on the built page, by real clicks."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

ROLL = '[data-action="roll"]:visible'
ON_SCREEN = """(element) => {
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}"""


@pytest.fixture(scope="module")
def endings(root):
    return json.loads((root / "content/strings/end.json").read_text(encoding="utf-8"))


def player(page):
    return page.evaluate("mp.state().players[0]")


def click_to_the_end(page):
    """Takes the first die whenever there is a choice."""
    clicks = 0
    while not page.evaluate("mp.state().over"):
        before = page.evaluate("mp.turns().flat().length")
        choosing = page.evaluate("mp.state().choosing")
        page.locator('[data-die="0"]:visible' if choosing else ROLL).last.click()
        page.wait_for_function("(n) => mp.turns().flat().length > n", arg=before)
        clicks += 1
    return clicks


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_clicks_lead_to_each_ending_and_on_to_another_birth(visit, endings, lang):
    page = visit(f"lang={lang}")
    # Only the last turns are clicked. The seed's own dice make all of them.
    for ending, seed, unclicked in [("moksha", 34, 14), ("fall", 38, 16), ("years", 970, 35)]:
        page.evaluate(
            """async ([seed, actions]) => {
              await mp.newGame({ seed });
              while (actions--) await (mp.state().choosing ? mp.choose(0) : mp.roll());
            }""",
            [seed, unclicked],
        )
        assert click_to_the_end(page) == 3
        assert player(page)["ending"] == ending
        assert page.inner_text(f'[data-ending="{ending}"] h2') == endings[ending][lang]
        told = page.inner_text("[data-ending]") + page.text_content("#log")
        assert bool(re.search("[०-९]", told)) == (lang == "hi")
        assert bool(re.search("[0-9]", told)) == (lang == "en")
        page.locator('[data-action="again"]:visible').last.click()
        assert [player(page)[key] for key in ("square", "years", "ending")] == [0, 0, None]
        assert page.locator("#log > li").count() == 0


def test_one_press_is_one_throw_and_the_token_rests_on_its_square(visit):
    page = visit("seed=1", instant=False)
    page.locator(ROLL).dblclick()
    page.wait_for_selector("#log > li", state="attached")
    assert (player(page)["square"], page.locator("#log > li").count()) == (2, 1)
    page.evaluate("Promise.all([mp.roll(4), mp.roll(1)])")
    assert player(page)["square"] == 15
    page.evaluate("mp.close()")
    page.wait_for_function(
        """() => {
          const box = (hook) => document.querySelector(hook).getBoundingClientRect();
          const [token, cell] = [box('[data-token="0"]'), box('[data-square="15"]')];
          const [x, y] = [token.x + token.width / 2, token.y + token.height / 2];
          return cell.left < x && x < cell.right && cell.top < y && y < cell.bottom;
        }"""
    )


def test_twelve_players_are_seated_from_the_dialog_and_take_turns(visit):
    page = visit("lang=en")
    page.click('[data-action="setup"]')
    page.select_option('[name="count"]', "12")
    assert page.locator('[data-action="add-player"]').count() == 0
    page.fill('[name="name-0"]', "D'Souza <i>")
    page.select_option('[name="kind-11"]', "wise")
    page.fill('[name="seed"]', "४२")
    page.click('[data-action="start"]')
    assert page.evaluate("mp.seed()") == 42
    assert page.locator("[data-token]:visible").count() == 12
    assert "D'Souza <i>" in page.inner_text("#turn")
    page.evaluate("async () => { for (let n = 0; n < 11; n++) await mp.roll(3); mp.close(); }")
    page.wait_for_function("() => document.querySelectorAll('#log > li').length === 12")
    assert page.evaluate("mp.state().current") == 0
    spots = page.locator('[data-token][data-at="3"]').evaluate_all(
        "(tokens) => tokens.map((token) => token.style.transform)"
    )
    assert len(set(spots)) == len(spots) >= 11, "tokens that share a square all show"


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_board_die_turn_and_roll_fit_one_screen(visit, size):
    page = visit(size=size)
    for lang, players in [("en", 1), ("hi", 12)]:
        page.evaluate("(lang) => mp.setLang(lang)", lang)
        page.evaluate("(players) => mp.newGame({ players })", players)
        for part in ("#board", "#dock .die", "#turn", ROLL):
            assert page.locator(part).evaluate(ON_SCREEN), (part, lang)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate("mp.jump(95).then(() => mp.roll([4, 5]))")
    for part in ("#board", '#dock [data-die="0"]', '#dock [data-die="1"]'):
        assert page.locator(part).evaluate(ON_SCREEN), part


def test_hindi_is_remembered_and_numbers_the_board_in_devanagari(visit):
    page = visit()
    page.click('[data-action="language"]')
    later = visit(beside=page)
    assert later.get_attribute("html", "lang") == "hi"
    assert later.inner_text('[data-square="105"] .number') == "१०५"
    assert not re.search("[0-9]", later.inner_text("#app"))


def test_an_address_sets_the_language_dice_and_card(visit):
    page = visit("lang=hi&seed=42&depth=scholar#sq/22")
    assert page.evaluate("[document.documentElement.lang, mp.seed()]") == ["hi", 42]
    assert page.evaluate("mp.sheet().square") == 22
    assert page.locator(".notice").count() == 0
    # The tail of a snake that a ladder heals says so.
    page.wait_for_selector('#card:has-text("एक क़दम आगे")', state="attached")
    for fragment, leaf in [("#sq/fall", "fall"), ("#codex/nyaya", "nyaya")]:
        page.evaluate("(hash) => location.hash = hash", fragment)
        page.wait_for_selector(f'#card[data-leaf="{leaf}"]')


def test_unknown_values_are_ignored_with_a_note(visit):
    page = visit("lang=fr&game=<b>chess&seed=-1&depth=deep")
    note = page.inner_text('[data-notice="notice.unknown"]')
    assert "lang=fr, game=<b>chess, seed=-1, depth=deep" in note
    for fragment in ("#sq/111", "#codex/constructor"):
        page.evaluate("(hash) => location.hash = hash", fragment)
        page.wait_for_selector(f'.notice:has-text("{fragment}")')
    assert page.evaluate("[mp.state().game, mp.sheet().open]") == ["life", False]
    page.click(ROLL)
    assert player(page)["square"] > 0


@pytest.fixture
def stalling(site):
    """Serves the page as far as the middle of its book, and the rest once `go_on` is set."""
    page = (site / "index.html").read_bytes()
    cut = page.index(b'id="book"') + 1000
    go_on = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.partition("?")[0][1:]
            self.send_response(200)
            self.end_headers()
            if name:
                self.wfile.write((site / name).read_bytes())
                return
            self.wfile.write(page[:cut])
            go_on.wait()
            self.wfile.write(page[cut:])

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", go_on
        go_on.set()
        server.shutdown()


def test_roll_works_before_the_book_has_arrived(browser, stalling):
    url, go_on = stalling
    with browser.new_context(service_workers="block") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(f"{url}?debug&seed=1", wait_until="commit")
        page.wait_for_function("() => performance.getEntriesByName('playable').length")
        page.click(ROLL)
        page.wait_for_selector("#log > li", state="attached")
        assert (player(page)["square"], page.evaluate("document.readyState")) == (2, "loading")
        go_on.set()
        page.wait_for_load_state()
        lead = page.evaluate("async () => (await mp.card(2)).lead")
        page.wait_for_function(
            "(lead) => document.getElementById('card').textContent.includes(lead)", arg=lead
        )
    assert errors == []
