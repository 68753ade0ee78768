"""The Print button, judged by the PDF that a browser makes of what it lays out."""

import json
import re
from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageOps, ImageStat
from pypdfium2 import PdfDocument

from moksha_build.page_tools.pdf import CATCH_PRINT, Choice, press_print, printed
from moksha_build.pipeline import build_site
from moksha_build.project import write_whole

POINTS = {"a4": (595, 842), "letter": (612, 792)}
HOME_MARGIN_MM = 12.7
MARKUP = '<img src=x onerror="alert(1)">'


def card(square):
    return {
        "emoji": "🌱",
        "title": {"en": "<b>Seed</b>" if square == 2 else f"Seed {square}"},
        "moment": {"en": f"Opens{square}. " + "It grows. " * (900 if square == 7 else 9 * square)},
        "question": {"en": f"{MARKUP} Closes{square}?"},
    }


@pytest.fixture(scope="module")
def classroom(tmp_path_factory):
    """A teacher's page: one language, emoji only, a short last row; and the largest board."""
    folder = tmp_path_factory.mktemp("classroom")
    garden = {
        "squares": 32,
        "columns": 5,
        "languages": ["en"],
        "title": {"en": "<i>Garden</i> & co"},
        "ladders": {"2": {"to": 24, "name": {"en": "<u>Rain</u>"}}},
        "snakes": {"30": 6, "26": 4},
    }
    files = {
        "site.json": {"games": ["garden", "vast"]},
        "boards/garden/board.json": garden,
        "boards/vast/board.json": {"squares": 400, "ladders": {"3": 250}, "snakes": {"399": 7}},
        **{f"boards/garden/squares/{square}.json": card(square) for square in range(1, 13)},
    }
    for name, data in files.items():
        write_whole(folder / "content" / name, json.dumps(data).encode())
    page = build_site(folder, keep_atlas=False, as_app=False)["index.html"]
    write_whole(folder / "index.html", page)
    return (folder / "index.html").as_uri()


def print_from(page, **choice):
    press_print(page, Choice(**choice))
    return printed(page).data


class PageText:
    """A PDF holds no spaces to speak of, only gaps, so they are ignored."""

    def __init__(self, text):
        self.letters = "".join(text.split())

    def __contains__(self, words):
        return "".join(words.split()) in self.letters

    def __repr__(self):
        return self.letters


def texts(pdf):
    with PdfDocument(pdf) as pages:
        return [PageText(page.get_textpage().get_text_bounded()) for page in pages]


def picture(pdf, number, dpi):
    with PdfDocument(pdf) as pages:
        return pages[number - 1].render(scale=dpi / 72).to_pil().convert("RGB")


def inked(image):
    return image.convert("L").point(lambda grey: 255 * (grey < 235))


def ink_used(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


def assert_fits(pdf, paper, count):
    """So many pages of that paper, none blank, with all their ink inside a printer's margins."""
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [(round(float(x)), round(float(y))) for x, y in sizes] == [POINTS[paper]] * count
    dpi = 36
    for number in range(1, count + 1):
        page = picture(pdf, number, dpi)
        left, top, right, bottom = inked(page).getbbox()
        narrowest = min(left, top, page.width - right, page.height - bottom)
        assert narrowest + 1 >= HOME_MARGIN_MM / 25.4 * dpi, f"page {number}"


def cut_out(pdf, number, dpi):
    """A panel as scissors would cut it, going only by the trim marks on the paper."""
    page = picture(pdf, number, dpi)
    # Below the heading, the outermost ink at the foot and the side is the tips of the marks.
    below = round(26.5 / 25.4 * dpi)
    body = page.crop((0, below, page.width, page.height))
    ink = inked(body)
    left, top, right, bottom = ink.getbbox()
    tip = dpi // 50
    side = (left, left + tip) if number % 2 else (right - tip, right)
    end = (top, top + tip) if number < 3 else (bottom - tip, bottom)
    x0, _, x1, _ = ink.crop((0, end[0], ink.width, end[1])).getbbox()
    _, y0, _, y1 = ink.crop((side[0], 0, side[1], ink.height)).getbbox()
    half_mark = round(0.1 / 25.4 * dpi)
    return body.crop((x0 + half_mark, y0 + half_mark, x1 - half_mark, y1 - half_mark))


def joined(panels, slip=0):
    across, down = panels[0].size
    board = Image.new("RGB", (across + panels[1].width, down + panels[2].height), "white")
    places = [(0, 0), (across, slip), (0, down), (across, down + slip)]
    for panel, place in zip(panels, places, strict=True):
        board.paste(panel, place)
    return board


def test_panels_cut_by_their_marks_join_into_the_one_page_board(visit, classroom):
    page = visit(url=classroom, before=CATCH_PRINT, color_scheme="dark")
    pdf = print_from(page, paper="letter")
    assert_fits(pdf, "letter", 8)

    dpi = 200
    one, two, three, four = panels = [cut_out(pdf, number, dpi) for number in (1, 2, 3, 4)]
    for edge, its_mate in [
        (one.height, two.height),
        (three.height, four.height),
        (one.width, three.width),
        (two.width, four.width),
    ]:
        assert edge == pytest.approx(its_mate, abs=2)
    whole = picture(pdf, 5, dpi)
    whole = whole.crop(inked(whole).getbbox())
    true, slipped = (joined(panels, slip).resize(whole.size) for slip in (0, round(dpi / 25.4)))
    assert difference(true, whole) < 0.6 * difference(slipped, whole)
    assert difference(true, whole) < 6

    pages = texts(pdf)
    assert [f"Panel {number} of 4" in pages[number - 1] for number in (1, 2, 3, 4)] == [True] * 4
    assert "<i>Garden</i> & co" in pages[4]
    assert "2 to 24 <u>Rain</u>" in pages[6]
    assert "The first to reach 32 wins." in pages[5]
    assert "Coat buttons work too." in pages[5]
    assert "3 inches (8 cm)" in pages[7]
    rules = picture(pdf, 6, 72)
    assert ink_used(rules) < 0.1, "the dark theme reached the paper"
    assert ImageOps.crop(rules, 36).crop((0, 40, 540, 90)).convert("L").getextrema()[0] < 100


def test_no_card_is_split_however_long_and_markup_stays_text(visit, classroom):
    page = visit(url=classroom, before=CATCH_PRINT)
    pdf = print_from(page, what="cards")
    pages = texts(pdf)
    assert_fits(pdf, "a4", len(pages))

    def page_of(words):
        (number,) = [at for at, text in enumerate(pages) if words in text]
        return number

    opens = [page_of(f"Opens{square}.") for square in range(1, 13)]
    assert opens == [page_of(f"Closes{square}?") for square in range(1, 13)]
    assert {after - before for before, after in pairwise(opens)} == {0, 1}
    assert "<b>Seed</b>" in pages[opens[1]]
    assert "<img src=x" in pages[opens[0]]


def test_the_largest_board_prints_every_square_once_on_its_panels(visit, classroom):
    page = visit("game=vast", url=classroom, before=CATCH_PRINT)
    press_print(page, Choice())
    assert page.locator("[name=print-what]").count() == 2, "it has no cards to offer"
    numbers = page.locator("[data-panel] svg svg text").all_text_contents()
    assert sorted(int(text) for text in numbers if text.isdigit()) == sorted(
        [*range(1, 401), 250, 7]
    )
    assert_fits(printed(page).data, "a4", 7)


def test_forty_markers_share_a_sheet_with_the_rules_and_outline_saves_ink(visit):
    page = visit("game=virtues", before=CATCH_PRINT)
    press_print(page, Choice(paper="letter", lang="hi", outline=True))
    assert page.locator("[data-marker]").count() == 40
    assert "खिलाड़ी ६ से ज़्यादा" in page.text_content(".print-rules")
    outline = printed(page).data
    assert len(texts(outline)) == 8
    assert "४०" in texts(outline)[5]
    lines = picture(outline, 5, 40)
    assert ImageStat.Stat(lines.convert("HSV")).mean[1] < 0.5

    colour = picture(print_from(page, what="page", paper="letter"), 1, 40)
    assert ImageStat.Stat(colour.convert("HSV")).mean[1] > 40, "browsers drop backgrounds"
    assert 0.01 < ink_used(lines) < ink_used(colour) / 2


def test_a_life_on_paper_has_its_ages_names_dice_and_drafted_rules(visit):
    page = visit(before=CATCH_PRINT)
    press_print(page, Choice(top="bounce", outline=True))
    squares = page.evaluate(
        """() => [...document.querySelectorAll("[data-panel] svg svg > g[transform]")].map(
          (square) => [
            [...square.querySelectorAll("text")].map((text) => text.textContent).join("|"),
            square.querySelectorAll(":scope > svg").length,
          ])"""
    )
    dice = dict(squares)
    assert "Moksha|105" in dice
    assert dice["Satya, truth|28|45|16"] == 0
    assert [count for count in dice.values() if count] == [2] * len({*range(89, 111)} - {105})
    assert page.locator("[data-panel] image[href*='%3Cpath']").count() == 110
    assert "walks back down" in page.text_content(".print-rules")
    assert page.locator(".print-years text").all_text_contents() == [*map(str, range(1, 101))]
    assert page.locator("[data-marker='11']").count() == 2
    assert page.locator("[data-pips='6'] circle").count() == 12


def test_the_form_works_by_keyboard_and_leaves_the_game_as_it_was(visit):
    page = visit("game=duel", before=CATCH_PRINT, locale="en-US")
    before = page.evaluate("() => mp.state()")
    page.click("#players-and-rules")
    assert page.input_value("[name=print-paper]") == "letter"
    assert Axe().run(page, "#print-and-play").violations_count == 0
    page.press("[name=print-what][value=set]", "ArrowDown")
    page.check("[name=game][value=victorian]")
    page.press("#print-and-play [data-action=print]", "Enter")
    page.wait_for_function("() => globalThis.printed")
    assert page.locator(".print-sheet").count() == 1
    assert "1892" in page.text_content("#print")
    assert not page.is_visible("#print")
    page.evaluate("() => dispatchEvent(new Event('afterprint'))")
    assert page.locator("#print").count() == 0
    assert page.evaluate("() => mp.state()") == before
