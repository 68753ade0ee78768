"""Every sound is audible and unclipped, comes at its moment, and never holds up a turn."""

from base64 import b64encode

import pytest

from tests.browser.playing import (
    action,
    animate_by_hand,
    expect_card,
    one_throw_from,
    run_until,
    turns,
)

RENDER = """async (address) => {
  const { SOUNDS, DRONE_CYCLE_SECONDS } = await import(address);
  async function render(seconds, play) {
    const context = new OfflineAudioContext(1, seconds * 22050, 22050);
    play(context.destination);
    const samples = (await context.startRendering()).getChannelData(0);
    let [peak, loudest] = [0, 0];
    for (let at = 0; at < samples.length; at += 1000) {
      const part = samples.subarray(at, at + 1000);
      peak = Math.max(peak, ...part.map(Math.abs));
      loudest = Math.max(loudest, Math.hypot(...part) / Math.sqrt(part.length));
    }
    return { peak, loudest };
  }
  const measured = {};
  for (const name in SOUNDS) measured[name] = await render(4, (out) => SOUNDS[name](out, 0));
  measured.together = await render(3 * DRONE_CYCLE_SECONDS, (out) => {
    for (const cycle of [0, 1, 2]) SOUNDS.drone(out, cycle * DRONE_CYCLE_SECONDS);
    for (const name of ["rattle", "page", "ladder", "win"]) SOUNDS[name](out, 11);
  });
  return measured;
}"""

# Notes each source that starts, and the gain of whatever is joined to the loudspeaker.
OVERHEAR = """
  globalThis.sources = [];
  globalThis.outputs = new Set();
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (at) { sources.push(this.type ?? "noise"); start.call(this, at); };
  }
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) outputs.add(this);
    return connect.call(this, to);
  };
  AudioNode.prototype.disconnect = function () { outputs.delete(this); disconnect.call(this); };
"""
NEVER_STARTS = """
  Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
  Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => 0 });
  AudioContext.prototype.resume = () => new Promise(() => {});
"""


def as_address(script):
    return f"data:text/javascript;base64,{b64encode(script.encode()).decode()}"


def wait_for_audio(page, wanted):
    page.wait_for_function("(wanted) => mp.audio().state === wanted", arg=wanted)


def test_each_sound_rendered_offline_is_audible_and_none_clips(browser, root):
    rng, synth = (
        (root / "assets/js" / name).read_text("utf-8") for name in ("rng.js", "ui/sound/synth.js")
    )
    with browser.new_page() as page:
        measured = page.evaluate(RENDER, as_address(synth.replace("../../rng.js", as_address(rng))))
    assert {"rattle", "page", "ladder", "snake", "drone"} <= set(measured)
    for name, level in measured.items():
        assert level["loudest"] > 0.01, name
        assert level["peak"] < 0.95, name
    assert measured["drone"]["loudest"] < measured["ladder"]["loudest"]


def test_nothing_sounds_before_a_tap_the_drone_stops_alone_and_mute_is_remembered(visit):
    page = visit("#sq/3", instant=False, before=OVERHEAR, has_touch=True)
    page.evaluate("mp.roll(1)")
    assert page.evaluate("[sources, mp.audio().state]") == [[], "idle"]
    page.tap("#open-settings")
    wait_for_audio(page, "running")
    assert page.evaluate("[[...new Set(sources)], outputs.size]") == [["sawtooth"], 1]
    page.tap("[name=drone]")
    assert page.evaluate("outputs.size") == 0
    page.keyboard.press("Escape")
    page.evaluate("sources.length = 0")
    action(page, "next").tap()
    page.wait_for_function("() => sources.length")
    assert page.evaluate("sources") == ["noise"]
    page.tap("#mute")
    wait_for_audio(page, "suspended")
    page.reload()
    action(page, "next").tap()
    assert page.evaluate("sources") == []
    assert page.evaluate("mp.audio()") == {"muted": True, "drone": False, "state": "idle"}


@pytest.mark.parametrize(
    ("motion", "target", "end", "last"),
    [("no-preference", 28, 45, ["triangle"] * 6), ("reduce", 47, 31, ["noise"])],
)
def test_a_turn_rattles_turns_a_page_and_climbs_or_hisses_softly_with_reduced_motion(
    visit, motion, target, end, last
):
    page = visit(before=OVERHEAR, reduced_motion=motion)
    one_throw_from(page, target)
    page.click("#tab-moves")
    wait_for_audio(page, "running")
    animate_by_hand(page)
    page.evaluate("""() => {
      const token = document.querySelector("[data-token]");
      token.animate = () => globalThis.travelled = true;
    }""")
    action(page, "roll", "#dock").click()
    run_until(page, f"document.querySelector('[data-token]').dataset.at === '{end}'")
    heard = page.evaluate("sources.filter((kind) => kind !== 'sawtooth')")
    assert heard == ["noise"] * 5 + last + ["noise"]
    gains = page.evaluate("[...outputs].map(({gain}) => gain.value)")
    assert all(gain < 0.5 if motion == "reduce" else gain == 1 for gain in gains)
    assert page.evaluate("'travelled' in globalThis") == (motion != "reduce")


@pytest.mark.parametrize("device", ["delete globalThis.AudioContext;", NEVER_STARTS])
def test_no_turn_waits_on_audio_and_missed_sounds_do_not_pile_up(visit, device):
    page = visit(before=OVERHEAR + device)
    one_throw_from(page, 28)
    animate_by_hand(page)
    action(page, "roll", "#dock").click()
    run_until(page, "document.getElementById('log').textContent.includes('a ladder up to 45')")
    expect_card(page, 28)
    assert turns(page) == 2
    assert page.evaluate("outputs.size") <= 2
