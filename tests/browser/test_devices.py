"""Phones, by stand-ins that behave as their makers' documentation says."""

import json

from playwright.sync_api import expect

from tests.browser.playing import action

IPHONE = """Object.defineProperties(navigator, {
  standalone: { value: %s }, vendor: { value: "Apple Computer, Inc." },
  storage: { value: { persist: async () => (globalThis.askedToKeep = true, false) } },
});"""
# Speech is ignored until one call has come while a tap is being handled.
NEEDS_A_TAP = """{
  const { speak } = speech;
  let unlocked = false;
  speech.speak = (utterance) => {
    unlocked ||= globalThis.event?.type === "click";
    if (unlocked && utterance.text) speak(utterance);
  };
}"""
FINISH = "mp.jump(104).then(() => mp.roll(1))"


def voices(root, *langs):
    listed = json.dumps([{"name": lang, "lang": lang, "localService": True} for lang in langs])
    return (root / "tests/fixtures/speech.js").read_text() + f"speech.voices = {listed};"


def test_an_iphone_reads_a_landing_aloud_and_mentions_its_silent_switch(visit, root):
    page = visit(before=voices(root, "en-IN") + NEEDS_A_TAP + IPHONE % "false", has_touch=True)
    page.click("#open-settings")
    expect(page.locator("#settings")).to_contain_text("set to silent")
    page.check("[name=readAloud]")
    page.keyboard.press("Escape")
    page.evaluate("mp.instant(false)")
    action(page, "roll", "#dock").tap()
    page.wait_for_function("() => speech.said.length")
    expect(page.locator("#card .leaf-speech")).to_contain_text("set to silent")


def test_an_android_voice_is_known_by_three_letters_and_may_be_absent(visit, root):
    page = visit("lang=hi#sq/3", before=voices(root, "eng_USA", "hin_IND"), user_agent="Android 14")
    action(page, "speak").click()
    assert page.evaluate("[speech.current.voice.name, speech.current.lang]") == ["hin_IND", "hi"]
    expect(page.locator("#card .leaf-speech details")).to_contain_text("इंस्टॉल नहीं")
    page.evaluate("speech.fail('language-unavailable')")
    expect(page.locator("#card .leaf-speech > p")).to_be_visible()


def test_safari_is_asked_to_keep_the_saves_and_the_player_is_told_once_that_it_may_not(visit):
    page = visit(before=IPHONE % "false", has_touch=True)
    page.evaluate(FINISH)
    expect(page.locator('[data-notice="device.may-be-cleared"]')).to_have_count(1)
    assert page.evaluate("askedToKeep")
    later = visit(before=IPHONE % "false", beside=page)
    later.evaluate(f"mp.newGame().then(() => {FINISH}).then(mp.close)")
    later.click('[data-action="setup"]')
    expect(later.locator("#print-by-hand")).to_contain_text("paper size")
    expect(later.locator(".notice")).to_have_count(0)


def test_an_installed_app_that_starts_empty_says_where_the_games_are(visit):
    page = visit(before=IPHONE % "true", has_touch=True)
    expect(page.locator(".notice")).to_contain_text("Played in Safari before?")
    page.evaluate("mp.roll(3)")
    expect(visit(before=IPHONE % "true", beside=page).locator(".notice")).to_have_count(0)


def test_a_content_address_offers_no_dead_link(visit):
    as_content = """globalThis.URL = class extends URL {
      constructor(...given) {
        super(String(new URL.native(...given)).replace(/^file:/, "content:"));
      }
      static native = globalThis.URL;
    };"""
    page = visit(before=as_content)
    page.evaluate(FINISH)
    action(page, "account", "#ending").click()
    expect(action(page, "copy-link")).to_have_count(0)
    action(page, "life-share").click()
    expect(page.locator(".life-outcome")).to_contain_text("no address")


def test_a_dropped_download_is_not_called_saved_and_can_be_sent_another_way(visit):
    in_app = """HTMLAnchorElement.prototype.click = () => {};
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => globalThis.sent = await files[0].text();"""
    page = visit(before=in_app)
    page.evaluate("mp.roll(3).then(mp.close)")
    page.click("#open-settings")
    action(page, "export", "#settings").click()
    expect(page.locator("#transfer .outcome")).to_contain_text("has dropped it")
    action(page, "share-file", "#settings").click()
    assert '"moves":"3"' in page.wait_for_function("() => globalThis.sent").json_value()


def test_no_history_entry_is_pushed_without_a_tap(visit):
    untapped = """globalThis.tap = { isActive: false };
      Object.defineProperty(navigator, "userActivation", { value: tap });"""
    page = visit("#sq/36", before=untapped)
    entries = page.evaluate("mp.open(40), history.length")
    assert page.evaluate("history.state") is None
    page.evaluate("tap.isActive = true")
    action(page, "next").click()
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    expect(page.locator("#card")).to_be_hidden()
