"""Taking a side, the account of a life, its link, and the list of past lives."""

import struct
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LINK = (Path(__file__).parents[1] / "fixtures/stored/v1/life-link.txt").read_text().strip()
DESK = (1280, 800)
PATIENT = {"timeout": 60_000}


def reach_moksha(page):
    page.evaluate("async () => { await mp.jump(103); await mp.roll([5, 2]); await mp.choose(1); }")
    page.click("[data-action=account]")


def open_voices(page, square):
    page.evaluate("(square) => mp.open(square)", square)
    if not page.evaluate("() => mp.sheet().further"):
        page.click("[data-action=further]")


def side(page, school):
    return page.locator(f"[data-action=side][data-school={school}]")


def stored(page):
    return page.evaluate("() => ({...localStorage})")


def axe_findings(page, within):
    return [found["id"] for found in Axe().run(page, context=within).response["violations"]]


def test_a_side_is_one_tap_can_be_changed_lasts_and_moves_nothing(visit):
    page = visit(size=DESK)
    before = page.evaluate("() => mp.state()")
    open_voices(page, 55)
    side(page, "jain").click()
    side(page, "buddhist").press("Enter")
    expect(side(page, "jain")).to_have_attribute("aria-pressed", "false")
    expect(side(page, "buddhist")).to_be_focused()
    assert page.evaluate("() => mp.state()") == before

    page = visit(size=DESK, beside=page)
    open_voices(page, 55)
    expect(side(page, "buddhist")).to_have_attribute("aria-pressed", "true")
    side(page, "buddhist").click()
    expect(page.locator("[data-action=side][aria-pressed=true]")).to_have_count(0)


def test_an_ending_tells_the_life_and_its_leaning_and_can_be_taken_away(visit):
    page = visit(size=DESK, before="window.print = () => window.printed = true")
    for square in (2, 6, 55):
        open_voices(page, square)
        side(page, "jain").click()
    page.evaluate("async () => { await mp.jump(54); await mp.roll(1); await mp.roll(1); }")
    reach_moksha(page)
    expect(page.locator(".leaf-account")).to_contain_text("Dana (giving) raised it to 63")
    expect(page.locator(".leaf-rarity")).to_contain_text("Moksha is about 4", **PATIENT)
    leaning = page.locator("#card .leaf-leaning")
    expect(leaning).to_contain_text("Too few sides were taken")

    # The last card's own dispute still counts.
    page.click("[data-action=to-story]")
    expect(page.locator("#card-title")).to_be_in_viewport()
    if not page.evaluate("() => mp.sheet().further"):
        page.click("[data-action=further]")
    side(page, "jain").click()
    expect(side(page, "jain")).to_be_in_viewport()
    expect(leaning).to_contain_text("This life leaned to the Jain school.")
    expect(leaning.locator("[data-leaned=jain]")).to_contain_text("summit of the universe")
    leaning.locator("summary").click()
    expect(leaning.locator("li").nth(2)).to_contain_text("Jain, rather than Buddhist")
    assert axe_findings(page, "#card") == []

    with page.expect_download(**PATIENT) as download:
        page.click("[data-action=life-picture]")
    picture = Path(download.value.path()).read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert (picture[1:4], width) == (b"PNG", 1100)
    assert height == 1430
    assert len(picture) > 200_000

    page.click("[data-action=life-print]")
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    expect(page.locator("#print .life-map")).to_be_visible()
    expect(page.locator("#print li").first).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()
    page.emulate_media(media="screen")

    page.click("[data-action=life-share]")
    query = page.input_value(".life-outcome input").partition("?")[2]
    friend = visit(query)
    expect(friend.locator("#life .leaf-account")).to_contain_text("it chose the 2")
    expect(friend.locator("#life [data-leaned=jain]")).to_contain_text("Chosen 4 of 4 times")

    page.evaluate("() => mp.close()")
    page.click("#open-lives")
    page.click("#lives [data-action=read-life]")
    expect(page.locator("#life [data-leaned=jain]")).to_contain_text("Chosen 4 of 4 times")


def test_a_shared_life_replays_and_leaves_the_readers_own_things_alone(visit):
    own = visit()
    own.evaluate("() => mp.roll(3)")
    game, kept = own.evaluate("() => mp.state()"), stored(own)
    page = visit(f"life={LINK}&lang=hi", beside=own)
    expect(page.locator("#life-title")).to_have_text("मीरा का जीवन")
    expect(page.locator("#life .life-verdict")).to_contain_text("जैन दर्शन की ओर", **PATIENT)
    expect(page.locator(".life-map")).to_have_attribute("data-steps", "28", **PATIENT)
    whole = page.evaluate("() => document.querySelector('.life-map').toDataURL()")
    page.press("#life [type=range]", "Home")
    expect(page.locator(".life-map")).to_have_attribute("data-steps", "1", **PATIENT)
    expect(page.locator(".life-move")).to_contain_text("मीरा: पासे पर २")
    assert page.evaluate("() => document.querySelector('.life-map').toDataURL()") != whole
    page.click("[data-action=replay]")
    expect(page.locator(".life-map")).not_to_have_attribute("data-steps", "1", **PATIENT)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert axe_findings(page, "#life") == []

    page.keyboard.press("Escape")
    page.wait_for_function("() => !location.search.includes('life=')")
    assert page.evaluate("() => mp.state().players[0].square") == game["players"][0]["square"]
    assert stored(page) == kept
    expect(page.locator("#open-lives")).to_be_hidden()


def test_a_damaged_link_gets_a_plain_message_and_the_game_plays(visit):
    page = visit(f"life={LINK[:-20]}")
    expect(page.locator("#notices")).to_contain_text("damaged or cut short")
    expect(page.locator("#life")).to_have_count(0)
    page.evaluate("() => mp.roll(2)")
    assert page.evaluate("() => mp.state().players[0].square") == 2


def test_each_player_has_their_own_sides_and_past_life_which_can_be_forgotten(visit):
    page = visit()
    name = "<b>Asha</b>"
    page.evaluate("(name) => mp.newGame({players: [{name}, {name: 'Ravi'}]})", name)
    open_voices(page, 55)
    page.select_option("[name=side-of-55]", "1")
    side(page, "jain").click()
    reach_moksha(page)
    expect(page.locator(".leaf-leaning")).to_contain_text("No side was taken")
    page.evaluate("async () => { await mp.jump(109); await mp.roll(6); }")
    expect(page.locator(".leaf-leaning")).to_contain_text("The choices made (1)")
    expect(page.locator(".ending-name")).to_have_text("Ravi")
    page.click("[data-action=account]")
    page.click(".leaf-others button")
    expect(page.locator("#life-title")).to_have_text(f"The life of {name}")

    page = visit(beside=page)
    page.evaluate("mp.close()")
    page.click("#open-lives")
    rows = page.locator("#lives strong")
    expect(rows).to_have_text(["Ravi: The fall", f"{name}: Moksha"])
    assert axe_findings(page, "#lives") == []
    page.locator("[data-action=forget-life]").first.press("Enter")
    expect(page.locator("#lives [data-action=read-life]")).to_have_count(1)
    expect(page.locator("#open-lives")).to_have_text("Past lives (1)")
    page.keyboard.press("Escape")
    page.click("#open-lives")
    page.click("[data-kept=bin] summary")
    page.click("[data-action=put-back]")
    expect(page.locator("#lives [data-action=read-life]")).to_have_count(2)


@pytest.mark.parametrize(("mode", "leaves"), [("child", 0), ("classroom", 1)])
def test_the_leaning_is_shown_to_a_class_but_not_to_a_child(visit, mode, leaves):
    page = visit(size=DESK)
    page.click("#open-settings")
    page.check(f"#settings [name=mode][value={mode}]")
    page = visit(f"life={LINK}", beside=page)
    expect(page.locator("#life .life-method")).to_be_attached(**PATIENT)
    page.wait_for_function("() => document.readyState === 'complete'")
    expect(page.locator(".leaf-leaning")).to_have_count(leaves)
