"""The projector view, as a teacher with a clicker meets it."""

from playwright.sync_api import expect

from tests.browser.seating import choose_settings, faults, out_of_view, squares, state

PROJECTOR = (1024, 768)
CLASSROOM = "[name=mode][value=classroom]"
NEXT = "[data-action=forward]"
SIDE = "[data-action=class-side][aria-pressed=true]"

# Turns every page of every card, and names those with anything lost off an edge or too small.
SURVEY = """async (last) => {
  const bad = [];
  for (let square = 1; square <= last; square++) {
    await mp.card(square);
    mp.open(square);
    const body = document.querySelector(".folio-body");
    const frame = body.getBoundingClientRect();
    const inside = ({ left, right, top, bottom }) => left >= frame.left - 1 &&
      right <= frame.right + 1 && top >= frame.top - 1 && bottom <= frame.bottom + 1;
    const unseen = new Set(body.querySelectorAll(".prose p, .leaf-ballot button"));
    if ([...body.querySelectorAll(".prose p")].some((each) =>
      parseFloat(getComputedStyle(each).fontSize) < 24)) bad.push([square, "small"]);
    const turner = document.querySelector("[data-action=next-page]");
    for (let turned = 0; turned < 30; turned++) {
      for (const each of unseen) if (inside([...each.getClientRects()].at(-1))) unseen.delete(each);
      if (turner.ariaDisabled === "true") break;
      turner.click();
    }
    if (unseen.size) bad.push([square, "lost"]);
    const ballot = [...body.querySelectorAll(".leaf-ballot button")];
    if (!ballot.every((each) => inside(each.getBoundingClientRect()))) bad.push([square, "ballot"]);
  }
  return bad;
}"""


def classroom(visit, address="", **wish):
    page = visit(address, PROJECTOR)
    choose_settings(page, CLASSROOM)
    page.evaluate("async (wish) => { await mp.card(1); await mp.newGame(wish); }", wish)
    return page


def read_to_the_end(page):
    at, of = map(int, page.inner_text(".page-count").split("/"))
    for _ in range(of - at):
        page.keyboard.press("PageDown")


def test_a_teacher_sets_up_eight_teams_and_plays_a_whole_lesson_with_space_alone(visit):
    page = visit("", PROJECTOR)
    page.click("#open-settings")
    page.check(CLASSROOM)
    page.click("[data-action=lesson]")
    page.select_option("[name=stage]", label="One lesson: Student years")
    page.select_option("[name=count]", "8")
    page.fill("[name=seed]", "1")
    expect(page.locator("#likely-length")).to_contain_text("for all 8 players to finish")
    page.click("[data-action=start]")
    assert [team["name"] for team in state(page)["players"]] == [f"Team {n}" for n in range(1, 9)]
    assert squares(page) == [21] * 8

    steps = []
    while (step := page.inner_text(NEXT)) != "Another birth":
        steps.append(step)
        assert len(steps) < 300
        page.keyboard.press("Space")
    assert set(steps) == {"Roll", "Read on", "Continue"}
    ended = state(page)
    assert all(square > 40 for square in squares(page))
    marks = page.locator("#players .standing [aria-hidden]").all_inner_texts()
    assert marks == ["Won" if at == ended["winner"] else "Done" for at in range(8)]
    expect(page.locator("#turn")).to_contain_text(f"Team {ended['winner'] + 1} won")
    page.reload()
    expect(page.locator('#ending[data-ending="stage"]')).to_be_visible()


def test_everything_is_on_one_screen_at_every_projectors_size(visit):
    page = classroom(visit, players=12)
    page.evaluate("mp.roll(3)")
    parts = "#board, #turn, #dock .die, #card, #players li, #guide > .button, #open-settings"
    for width, height in [(1920, 1080), (1280, 720), PROJECTOR]:
        page.set_viewport_size({"width": width, "height": height})
        assert out_of_view(page, parts) == []
        assert page.evaluate("document.documentElement.scrollHeight") == height
    assert faults(page, "#card", "#guide", "#dock", "#players") == []
    page.evaluate("mp.newGame({game: 'virtues', players: 40})")
    assert out_of_view(page, "#board, #players li") == []
    page.evaluate("mp.newGame({game: 'duel'})")
    assert out_of_view(page, "#board, .side") == []
    assert page.locator("#board").bounding_box()["width"] > 480

    page.evaluate("mp.open(13)")
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.locator("#guide")).to_have_count(0)
    expect(page.locator("#card [data-action=roll]")).to_be_visible()


def test_every_card_can_be_paged_through_whole_in_large_type(visit):
    page = classroom(visit)
    for lang in ("en", "hi"):
        page.evaluate("(lang) => mp.setLang(lang)", lang)
        assert page.evaluate(SURVEY, 110) == []


def test_the_clicker_pages_to_the_question_and_takes_the_classs_side(visit):
    page = classroom(visit, players=3)
    page.evaluate("async () => { await mp.jump(26); await mp.roll(1); }")
    count = page.locator(".page-count")
    page.keyboard.press("ArrowRight")
    expect(count).to_contain_text("2/")
    page.keyboard.press("ArrowLeft")
    expect(count).to_contain_text("1/")
    assert page.evaluate("mp.sheet().square") == 27
    while out_of_view(page, ".leaf-question"):
        assert page.inner_text(NEXT) == "Read on"
        page.keyboard.press("PageDown")
    read_to_the_end(page)
    expect(page.locator(SIDE)).to_have_text("Undecided")
    first, second, *others = [voice["school"] for voice in page.evaluate("mp.card(27)")["voices"]]
    for school in (first, second):
        page.keyboard.press("PageUp")
        expect(page.locator(".take-side[data-marked]")).to_have_attribute("data-school", school)
    page.keyboard.press("PageDown")
    # Paging back from the vote, past every other school, erases nothing.
    for _ in range(3 + len(others)):
        page.keyboard.press("PageUp")
    expect(page.locator(NEXT)).to_have_text("Read on")
    page.keyboard.press("PageDown")
    expect(page.locator(SIDE)).to_have_attribute("data-school", second)
    assert faults(page, ".leaf-ballot") == []
    page.keyboard.press("PageDown")
    assert state(page)["current"] == 2

    # The next team to land there is not read the same story, unless the teacher asks.
    page.evaluate("async () => { await mp.jump(26); await mp.roll(1); }")
    expect(page.locator(NEXT)).to_have_text("Roll")
    page.click("[data-news] a")
    expect(page.locator(NEXT)).to_have_text("Read on")
    page.reload()
    page.wait_for_function("() => globalThis.mp")
    page.evaluate("mp.open(27)")
    expect(page.locator(SIDE)).to_have_attribute("data-school", second)


def test_a_die_is_chosen_by_the_back_key_or_by_holding_the_one_key(visit):
    page = classroom(visit, players=2)
    offer = "async () => { await mp.jump(90); await mp.roll([1, 5]); }"
    page.evaluate(offer)
    expect(page.locator("[data-marked]")).to_have_attribute("data-ahead", "91")
    page.keyboard.press("PageUp")
    expect(page.locator("[data-marked]")).to_have_attribute("data-ahead", "95")
    page.keyboard.press("PageDown")
    assert squares(page) == [95, 0]

    page.evaluate(offer)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.keyboard.down("Space")
    page.clock.run_for(1000)
    page.keyboard.up("Space")
    expect(page.locator("[data-marked]")).to_have_attribute("data-ahead", "95")
    page.keyboard.press("Space")
    assert squares(page) == [95, 95]


def test_keys_are_left_to_dialogs_and_tabbed_controls_and_a_held_key_throws_once(visit):
    page = classroom(visit, game="victorian", players=2, seed=1)
    page.focus("#zoom")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert page.evaluate("mp.audio().muted")
    page.click("#players-and-rules")
    page.locator("[name=name-0]").press_sequentially("A B")
    expect(page.locator("[name=name-0]")).to_have_value("A B")
    page.keyboard.press("Escape")
    assert page.evaluate("mp.turns()") == []
    for _ in range(4):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert len(page.evaluate("mp.turns()")) == 1
    expect(page.locator("dialog[open]")).to_have_count(0)
