"""Exporting to a file and importing it on another device, through Settings."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

STORED = "Object.fromEntries(Object.entries(localStorage).map(([k, v]) => [k, JSON.parse(v)]))"
OUTCOME = "#transfer [role=status]"


def choose(page, name, data):
    with page.expect_file_chooser() as chooser:
        page.press("[data-action=import]", "Enter")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})


def test_a_game_goes_on_at_another_device_and_a_bad_file_changes_nothing(visit):
    phone = visit()
    phone.evaluate("""async () => {
        await mp.newGame({seed: 9, players: [{name: "आशा <b>"}, {name: "Ravi"}]});
        await mp.roll(3);
        mp.close();
        mp.setLang("hi");
    }""")
    phone.click("#open-settings")
    with phone.expect_download() as download:
        phone.click("[data-action=export]")
    exported = download.value.path().read_bytes()
    expect(phone.locator(OUTCOME)).to_contain_text(download.value.suggested_filename)

    tablet = visit(color_scheme="dark")
    tablet.click("#open-settings")
    before = tablet.evaluate(STORED)
    newer = json.dumps(json.loads(exported) | {"version": 3}).encode()
    for name, data, reason in (
        ("<b>photo.png", b"\x89PNG\xff\x00", "is not a file that this game exported"),
        ("saves.json", exported[:-9], "is damaged or cut short"),
        ("saves.json", newer, "comes from a newer version"),
    ):
        choose(tablet, name, data)
        expect(tablet.locator(OUTCOME)).to_contain_text(f"“{name}” {reason}")
        assert tablet.evaluate(STORED) == before

    choose(tablet, "saves.json", b"\xef\xbb\xbf" + exported)
    expect(tablet.locator(OUTCOME)).to_contain_text("Games added: 1.")
    assert tablet.evaluate("document.activeElement.dataset.action") == "import"
    assert tablet.get_attribute("html", "lang") == "en"
    assert tablet.evaluate("mp.state()") == phone.evaluate("mp.state()")
    assert tablet.evaluate(STORED).keys() == phone.evaluate(STORED).keys()
    for page in (phone, tablet):
        assert Axe().run(page, context="#settings").response["violations"] == []


def test_an_import_that_cannot_be_stored_says_so(visit, root):
    page = visit(before="Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.click("#open-settings")
    choose(page, "v1.json", (root / "tests/fixtures/backups/v1.json").read_bytes())
    expect(page.locator(OUTCOME)).to_contain_text("keep the file")
    assert page.evaluate("mp.state().players[1].name") == "आशा"
