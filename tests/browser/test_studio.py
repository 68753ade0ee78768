"""A teacher makes a game in the page, and hands it out."""

import base64
import csv
import json
import re
import threading
import zlib
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

HYGIENE = Path(__file__).parent.parent / "fixtures" / "sheets" / "hygiene.csv"
LAPTOP = (1280, 800)
PASTE = """(area, html) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", html);
  area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def press(page, action):
    page.click(f'[data-action="{action}"]')


def label(page, square):
    return page.get_attribute(f'[data-edit="{square}"]', "aria-label")


def apply_rows(page, text):
    page.fill("[data-studio=rows]", text)
    press(page, "apply-rows")


def save(page, path):
    with page.expect_download() as download:
        press(page, "save-game")
    download.value.save_as(path)
    return path


def copied_from_excel(sheet):
    rows = csv.reader(sheet.read_text("utf-8").splitlines(keepends=True))
    line = "<br style='mso-data-placement:same-cell'>\n  "
    cells = (
        "".join(f"<td style='width:4pt'>{escape(cell).replace(chr(10), line)}</td>" for cell in row)
        for row in rows
    )
    return f"<style>td {{ color: red }}</style><table><tr>{'</tr><tr>'.join(cells)}</tr></table>"


def photo(path):
    """Lying on its side, as a phone holds it, with a place in it. Upright, its top is red."""
    image = Image.new("RGB", (1600, 1200), "blue")
    image.paste("red", (0, 0, 800, 1200))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at Asha's house"
    image.save(path, exif=exif)
    return path


def drag(page, start, end):
    page.locator(f'[data-edit="{start}"]').drag_to(page.locator(f'[data-edit="{end}"]'), force=True)


def test_a_marathi_hygiene_board_from_pasted_rows_to_paper(visit, tmp_path, moksha):
    page = visit(size=LAPTOP)
    press(page, "for-make")
    page.select_option("[name=language]", "mr")
    page.locator("[data-studio=rows]").evaluate(PASTE, copied_from_excel(HYGIENE))
    expect(page.locator(".studio-preview")).to_contain_text("Ladders: 3. Snakes: 5. Quizzes: 5.")
    assert label(page, 11) == "11"
    press(page, "apply-rows")
    assert label(page, 11) == "11, नखे वाढली, a snake to 2, Question"
    pictures = [photo(tmp_path / name) for name in ("nails.jpg", "soap.jpg", "water.png")]
    page.set_input_files("[data-studio=photos]", pictures)
    expect(page.locator("[data-report=photos]")).to_have_text("Pictures added on: 3, 11, 17.")

    page.fill("[name=minutes]", "20")
    press(page, "fit")
    expect(page.locator("[data-report=fit]")).to_contain_text("Fitted", timeout=30_000)
    expect(page.locator("[data-studio=length]")).to_contain_text(re.compile("within (19|20|21)"))
    assert all("a snake to" in label(page, head) for head in (11, 19, 26, 31, 34))
    expect(page.locator("[data-studio=state]")).to_have_attribute("data-unsaved", "true")
    file = save(page, tmp_path / "game.html")
    expect(page.locator("[data-studio=state]")).to_have_attribute("data-unsaved", "false")

    text = file.read_text("utf-8")
    photos = re.findall(r'href="data:image/jpeg;base64,([^"]{99,})"', text)
    assert len(text.encode()) - sum(map(len, photos)) < 900_000
    assert "default-src 'none'" in text
    small = Image.open(BytesIO(base64.b64decode(photos[0])))
    assert (small.size, dict(small.getexif())) == ((480, 480), {})
    assert [small.getpixel((400, y))[0] > 200 for y in (20, 460)] == [True, False]

    game = visit("seed=3", url=file.as_uri(), offline=True)
    assert game.title() == "स्वच्छतेची सापशिडी"
    asked = 0
    while not game.evaluate("() => mp.state().over"):
        answers = game.locator("#quiz [data-offer]")
        asked += answers.count() > 0
        control = answers if answers.count() else game.locator("[data-action=roll]:visible")
        control.first.dispatch_event("click")
    assert asked
    expect(game.locator("[data-ending=won]")).to_be_visible()

    again = visit("#make", LAPTOP, before="window.print = () => {}")
    again.set_input_files("[data-studio=open]", file)
    expect(again.locator("[name=title]")).to_have_value("स्वच्छतेची सापशिडी")
    assert [label(again, n) for n in range(1, 37)] == [label(page, n) for n in range(1, 37)]
    assert again.locator(".studio-grid img").count() == 3
    again.click('[data-edit="3"]')
    expect(again.locator("[name=card-story]")).to_have_value("जेवणाआधी साबणाने हात धुतले.\nशाब्बास!")
    again.fill("[name=card-title]", "साबण")
    press(again, "card-done")
    changed = save(again, tmp_path / "changed.html")
    press(again, "print-game")
    frame = again.frame_locator(".studio-trial iframe")
    frame.locator("[data-action=print]").click()
    expect(frame.locator("#print [data-panel]")).to_have_count(4)
    expect(frame.locator("#print .print-quiz").last).to_contain_text("दर आठवड्याला")

    paper = visit("", LAPTOP, url=changed.as_uri(), before="window.print = () => {}")
    press(paper, "setup")
    paper.check("[name=print-what][value=page]")
    paper.select_option("[name=print-paper]", "a3")
    press(paper, "print")
    expect(paper.locator("#print")).to_contain_text("साबण")
    pdf = pypdfium2.PdfDocument(paper.pdf(prefer_css_page_size=True))
    assert [[round(side / 72 * 25.4) for side in sheet.get_size()] for sheet in pdf] == [
        [297, 420]
    ] * 3

    assert moksha("new", tmp_path / "project", "--from", changed).status == 0
    card = tmp_path / "project/content/boards/my-game/squares/003.json"
    assert json.loads(card.read_bytes())["title"] == {"mr": "साबण"}
    assert (card.parent.parent / "pictures/003.jpg").is_file()


def test_on_a_phone_every_edit_can_be_undone_and_the_draft_outlasts_a_reload(visit):
    page = visit("#make")
    drag(page, 4, 16)
    drag(page, 16, 22)
    drag(page, 4, 5)
    drag(page, 30, 8)
    assert [label(page, n) for n in (4, 5, 30)] == ["4", "5, a ladder to 22", "30, a snake to 8"]
    press(page, "undo")
    press(page, "undo")
    press(page, "redo")
    assert [label(page, n) for n in (5, 30)] == ["5, a ladder to 22", "30"]
    page.focus('[data-edit="1"]')
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.fill("[name=card-title]", "<b>Mud</b>")
    page.fill("[name=card-to]", "२")
    page.keyboard.press("Escape")
    expect(page.locator('[data-edit="12"]')).to_be_focused()
    page.locator("[data-action=try]").evaluate("(twice) => { twice.click(); twice.click(); }")
    trial = page.frame_locator(".studio-trial iframe")
    trial.locator('[data-square="12"]').click()
    expect(trial.locator("#card-title")).to_contain_text("<b>Mud</b>")
    press(page, "end-trial")
    expect(page.locator("#trial")).to_have_count(0)
    assert page.evaluate("() => document.querySelector('.studio-body').scrollWidth") <= 390
    page.reload()
    assert label(page, 12) == "12, <b>Mud</b>, a snake to 2"
    expect(page.locator("[data-studio=state]")).to_have_text("Changes not yet saved in a file.")
    assert Axe().run(page, context="#studio").response["violations"] == []


def test_what_cannot_be_used_is_named_and_nothing_is_lost(visit, tmp_path):
    page = visit("#make", LAPTOP)
    page.fill(
        "[data-studio=rows]", "Square\tGoes\n" + "".join(f"{n}\t2\n" for n in (*range(10, 16), "x"))
    )
    expect(page.locator("[data-action=apply-rows]")).to_have_attribute("aria-disabled", "true")
    page.get_by_label("What is in “Goes”?").select_option("to")
    press(page, "apply-rows")
    expect(page.locator("[data-report=rows]")).to_contain_text("Row 8 is left out: “x”")
    expect(page.locator(".studio-faults")).to_contain_text("past the snakes on 10–15")
    assert page.locator("[data-stuck]").count() == 9
    press(page, "save-game")
    expect(page.locator("[data-report=handout]")).to_contain_text("Mend the board first.")

    (tmp_path / "1.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="top.ran = 1">'
        '<script>top.ran = 1</script><rect width="2" height="1"/></svg>'
    )
    (tmp_path / "2.jpg").write_text("not a photo")
    Image.new("1", (9000, 9000)).save(tmp_path / "3.png")
    page.set_input_files(
        "[data-studio=photos]", [tmp_path / n for n in ("1.svg", "2.jpg", "3.png")]
    )
    expect(page.locator("[data-report=photos] p")).to_contain_text(
        [
            "Pictures added on: 1.",
            "2.jpg cannot be read",
            "3.png is over the limit of 64 megapixels",
        ]
    )
    (tmp_path / "other.html").write_text("<script>top.ran = 1</script>")
    page.set_input_files("[data-studio=open]", tmp_path / "other.html")
    expect(page.locator("[data-report=start]")).to_contain_text("not a whole game")
    page.reload()
    expect(page.locator(".studio-grid img")).to_have_count(1)
    assert (label(page, 10), page.evaluate("() => globalThis.ran")) == ("10, a snake to 2", None)


@pytest.fixture
def hosted(site):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_link_plays_as_someone_elses_and_asks_before_the_slide(visit, hosted):
    page = visit("#make", url=hosted, service_workers="block")
    page.set_input_files("[data-studio=open]", HYGIENE.parent.parent / "studio-v1.html")
    expect(page.locator("[name=top]")).to_have_value("bounce")
    page.select_option("[name=controls]", "en")
    page.fill("[name=title]", "</title><script>ran = 1</script> @@core@@")
    apply_rows(page, "square\tto\tquestion\tanswer\twrong\n4\t1\tTwo and two?\tFour\tFive")
    press(page, "share-link")
    link = page.input_value("[data-studio=link]")
    own = page.evaluate("() => JSON.stringify(localStorage)")

    guest = page.context.new_page()
    guest.goto(link.replace("#", "?debug#"))
    expect(guest.locator('[data-notice="shelf.guest"]')).to_contain_text("Someone else made")
    expect(guest.locator("h1")).to_have_text("</title><script>ran = 1</script> @@core@@")
    guest.evaluate("() => mp.instant(true) ?? mp.roll(4)")
    guest.reload()
    expect(guest.locator("#quiz")).to_contain_text("Two and two?")
    guest.evaluate("() => mp.instant(true)")
    guest.get_by_role("button", name="Five").click()
    expect(guest.locator("[data-news]")).to_contain_text("The answer: Four")
    assert guest.evaluate("() => mp.state().players[0].square") == 1
    guest.evaluate("() => mp.roll(3)")
    guest.keyboard.press(str(guest.locator("#quiz .answer").all_inner_texts().index("Four") + 1))
    expect(guest.locator("[data-news]")).to_contain_text("safe from the snake")
    assert guest.evaluate("() => [mp.state().players[0].square, mp.sheet().open]") == [4, False]
    assert guest.evaluate("() => JSON.stringify(localStorage)") == own

    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 9_000_000, 9)).decode().rstrip("=")
    for fragment, said in ((link.partition("#play/")[2][:-9], "cut short"), (bomb, "too big")):
        guest.goto(f"{hosted}?{len(said)}#play/{fragment}")
        expect(guest.locator("#notices")).to_contain_text(said)


def test_the_studio_runs_only_when_it_is_opened(visit, site):
    page = visit()
    assert page.locator("#studio").count() == 0
    early = (site / "index.html").read_text("utf-8").partition('id="studio-kit"')[0]
    assert [mark for mark in ("studio.fit", ".studio-", "moksha-studio") if mark in early] == []
