"""The painted board: its numbers, snakes, wear and pictures, and how the page opens."""

import re

import pytest
from lxml import etree
from playwright.sync_api import expect

from tests.browser.playing import WIDE, square

COVERED_NUMBERS = """() => {
  for (const shape of document.querySelectorAll(".links *")) shape.style.pointerEvents = "painted";
  const numbers = [...document.querySelectorAll("#board .number")].map((number) => {
    const { x, y, width, height } = number.getBoundingClientRect();
    const under = document.elementsFromPoint(x + width / 2, y + height / 2);
    return [under.some((each) => each.closest("[data-link]")), under[0] !== number];
  });
  return [0, 1].map((which) => numbers.filter((each) => each[which]).length);
}"""
DIFFERENT_CELLS = """(canvas) => {
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  pen.drawImage(canvas, 0, 0);
  const side = canvas.width / 10;
  const middleRow = (_, at) =>
    pen.getImageData((at % 10) * side, (Math.floor(at / 10) + 0.5) * side, side, 1).data;
  const painted = Array.from({ length: 110 }, middleRow).filter((row) => row.some(Boolean));
  return new Set(painted.map(String)).size;
}"""
SLOW_FRAMES = """const frame = requestAnimationFrame;
let clock = 0;
globalThis.requestAnimationFrame = (run) => frame(() => run(clock += 50));"""


def test_numbers_are_legible_on_a_small_phone_and_lie_above_the_snakes(visit):
    page = visit(size=(360, 640))
    assert page.locator(".number").first.bounding_box()["height"] >= 10
    crossed, covered = page.evaluate(COVERED_NUMBERS)
    assert crossed > 0
    assert covered == 0


def test_waiting_tokens_keep_off_the_first_row(visit):
    page = visit(size=WIDE)
    page.evaluate("mp.newGame({players: 8})")
    cell = square(page, 1).bounding_box()
    tops = [token.bounding_box()["y"] for token in page.locator("[data-token]").all()]
    assert len(tops) == 8
    assert min(tops) > cell["y"] + 0.95 * cell["height"]


def test_a_snake_or_ladder_comes_forward_with_its_name(visit):
    page = visit(size=WIDE)
    name = page.locator(".link-name")
    square(page, 28).hover()
    expect(name).to_have_text("Satya, truth · a ladder to 45")
    page.mouse.move(5, 5)
    expect(name).to_have_count(0)
    square(page, 100).focus()
    page.keyboard.press("ArrowRight")
    expect(name).to_have_text("Ahankara, ego · a snake to 61")
    page.evaluate("async () => { await mp.jump(13); await mp.roll(1); }")
    square(page, 99).blur()
    # Its name would lie over the token that has just come down it.
    expect(name).to_have_count(0)
    page.evaluate("mp.newGame({game: 'virtues'})")
    square(page, 41).hover()
    expect(name).to_have_text("Disobedience · down to 24")


def test_the_cloth_wears_with_the_years_and_is_fresh_for_another_birth(visit):
    page = visit()
    wear = page.locator(".wear")
    expect(wear).to_have_css("opacity", "0")
    page.evaluate("mp.jump(80)")
    assert page.evaluate("mp.age()") == {"years": 70, "stage": "vanaprastha"}
    expect(wear).to_have_css("opacity", "0.7")
    page.evaluate("mp.newGame()")
    expect(wear).to_have_css("opacity", "0")


def test_the_square_of_the_open_card_is_framed_until_it_closes(visit):
    page = visit()
    bookmark = page.locator(".bookmark")
    for number in (1, 36, 109):
        page.evaluate("(number) => mp.open(number)", number)
        expect(bookmark).to_have_css("opacity", "1")
        assert bookmark.bounding_box() == pytest.approx(square(page, number).bounding_box(), abs=1)
    page.evaluate("mp.close()")
    expect(bookmark).to_have_css("opacity", "0")
    expect(bookmark).to_have_css("transform", "none")


def test_a_phone_shows_the_atlas_and_a_large_screen_redraws_it_sharp(visit):
    page = visit(device_scale_factor=2)
    page.wait_for_function("() => performance.getEntriesByName('pictures').length")
    assert page.eval_on_selector("#board canvas", DIFFERENT_CELLS) == 110
    assert page.locator("#board canvas").count() == 1
    page.set_viewport_size({"width": 1920, "height": 1080})
    canvas = page.locator("#board canvas.sharp").first
    assert int(canvas.get_attribute("width")) >= 2 * canvas.bounding_box()["width"]


def test_every_picture_is_given_as_an_svg_that_stands_alone(visit):
    page = visit()
    pictures = page.evaluate("Promise.all([...Array(110)].map((_, at) => mp.picture(at + 1)))")
    assert len(set(pictures)) == 110
    for picture in pictures:
        ids = etree.fromstring(picture).xpath("//@id")
        assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([^")]+)', picture)))


def test_slow_frames_lower_the_quality_unless_the_player_has_chosen(visit):
    page = visit(before=SLOW_FRAMES, instant=False)
    assert page.evaluate("mp.quality()") == "high"
    page.evaluate(
        """async () => {
          for (let turn = 0; turn < 12 && mp.quality() === "high"; turn++) await mp.roll(5);
        }"""
    )
    assert page.evaluate("mp.quality()") == "low"
    assert page.evaluate("mp.quality('high')") == "high"
