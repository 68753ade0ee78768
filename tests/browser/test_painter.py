"""The worker paints every picture as the browser paints its SVG, and cards show what it paints."""

import re

import pytest
from playwright.sync_api import expect

from moksha_build.art.vocabulary import ELEMENTS, PLAIN_ATTRIBUTES
from tests.browser.playing import WIDE

# What a project's own parts may hold, whether or not a built-in one does.
ODDITIES = {
    "line": '<line x1="5" y1="5" x2="55" y2="40" stroke-linecap="square" stroke-width="9"/>',
    "polyline": '<polyline points="5,5 50,10 20,55" fill="none"/>',
    "star": '<polygon points="30,2 48,58 2,22 58,22 12,58" fill-rule="evenodd"/>',
    "rounded": '<rect x="5" y="5" width="50" height="40" ry="30"/>',
    "ellipse": '<ellipse cx="30" cy="30" rx="25" ry="12" transform="rotate(40 30 20)"/>',
    "skewed": '<rect width="20" height="30" transform="skewX(30),skewY(20) matrix(1 0 0 1 9 5)"/>',
    "dashed": '<circle cx="30" cy="30" r="22" stroke-dasharray="19" stroke-dashoffset="9"/>',
    "empty": '<circle cx="30" cy="30" r="0"/><rect x="9" width="0" height="50"/><path/>',
    "tinted": '<g color="#06885f"><path color="currentColor" fill="currentColor" d="M0 0h50v50z"/>'
    "</g>",
    "used": '<defs><path id="u" d="M0 0h15v15z"/></defs>'
    '<use href="#u" x="9" y="5" transform="scale(2)"/>',
    "clipped": '<clipPath id="c" transform="translate(6)"><path d="M0 0v30h30V0z"/>'
    '<path clip-rule="evenodd" d="M20 20h34v34H20zM30 30h14v14H30z"/></clipPath>'
    '<rect width="60" height="60" clip-path="url(#c)"/>',
}
UNLIKENESS = """async (pairs) => {
  const { pixelsOf } = await import("/assets/js/platform/easel.js");
  const { symbolImage } = await import("/assets/js/platform/gallery.js");
  // Only the fallback calls this, and it would be compared with itself.
  globalThis.createImageBitmap = null;
  const [size, small] = [360, 90];
  function pixels(source) {
    const pen = new OffscreenCanvas(size, size).getContext("2d");
    pen.drawImage(source, 0, 0);
    const shrunk = new OffscreenCanvas(small, small).getContext("2d");
    shrunk.imageSmoothingQuality = "high";
    shrunk.drawImage(pen.canvas, 0, 0, small, small);
    return shrunk.getImageData(0, 0, small, small).data;
  }
  const unlike = {};
  for (const [painted, drawn] of pairs) {
    const both = await Promise.all([pixelsOf(painted, size), symbolImage(drawn, size)]);
    const [ours, theirs] = both.map(pixels);
    unlike[painted] = ours.filter((value, at) => Math.abs(value - theirs[at]) > 60).length;
  }
  return unlike;
}"""
SHARP = """() => [...document.querySelectorAll("#card .arch canvas")].map((canvas) =>
  Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) < 2
).join() === "true,true" """


@pytest.fixture(scope="module")
def studio(browser, site, root):
    """A page with the pictures and the painter alone, which can import the unlinked scripts."""
    built = (site / "index.html").read_text("utf-8")
    parts = re.findall(r'<script[^>]* id="(?:painter-script|pictures)">.*?</script>', built, re.S)
    oddities = "".join(
        f'\n<symbol id="odd-{name}" viewBox="0 0 60 60">'
        f'<g fill="#bf2a18" stroke="#1d1411" stroke-width="3">{shapes}</g></symbol>'
        for name, shapes in ODDITIES.items()
    )
    oddities += '\n<symbol id="odd-wide" viewBox="5 5 60 20"><path d="M5 5h60v20z"/></symbol>'
    text = parts[0] + parts[1].replace("</script>", f"{oddities}</script>\n")
    with browser.new_page(base_url="http://localhost") as page:
        page.route("/", lambda route: route.fulfill(body=f"<body>{text}", content_type="text/html"))
        page.route(
            "/assets/**",
            lambda route: route.fulfill(path=root / route.request.url.split("/", 3)[3]),
        )
        page.goto("/")
        yield page, re.findall(r'^<symbol id="([^"]+)"', text, re.M)


def test_every_picture_and_all_that_a_part_may_hold_is_painted_as_its_svg_is(studio):
    page, symbols = studio
    assert len(symbols) > 174 + len(ODDITIES)
    unlike = page.evaluate(UNLIKENESS, [[name, name] for name in symbols])
    assert {name: count for name, count in unlike.items() if count} == {}
    assert page.evaluate(UNLIKENESS, [["sq-1", "sq-2"]])["sq-1"] > 1000


def test_the_oddities_use_all_of_the_vocabulary():
    tried = " ".join(ODDITIES.values()) + "<g "
    assert [name for name in ELEMENTS if not re.search(rf"<{name}\b", tried)] == []
    assert [name for name in PLAIN_ATTRIBUTES if f' {name}="' not in tried] == []


@pytest.mark.parametrize(
    "lacking",
    [
        "",
        "delete globalThis.OffscreenCanvas",
        "delete globalThis.Worker",
        "globalThis.Worker = class extends Worker { constructor() {"
        " super(URL.createObjectURL(new Blob(['throw 0'])));"
        " this.addEventListener('error', (event) => event.preventDefault()); } }",
    ],
    ids=["nothing", "an offscreen canvas", "workers", "a working worker"],
)
def test_a_card_is_sharp_at_each_size_in_a_browser_that_lacks(visit, lacking):
    page = visit(instant=False, before=lacking, device_scale_factor=2)
    page.evaluate("mp.open(59)")
    page.wait_for_function(SHARP)
    page.set_viewport_size({"width": WIDE[0], "height": WIDE[1]})
    page.wait_for_function("() => document.querySelector('#card .scene canvas').width > 400")
    page.wait_for_function(SHARP)


def test_pages_turned_past_are_not_painted(visit):
    overhear = """globalThis.asked = [];
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job, ports) {
        asked.push(job.id);
        globalThis.held ??= [];
        globalThis.freed ? postMessage.call(this, job, ports)
          : held.push(() => postMessage.call(this, job, ports));
      };"""
    page = visit(instant=False, before=overhear)
    for square in (30, 31, 32):
        page.evaluate("(square) => mp.open(square)", square)
        page.wait_for_function("() => document.querySelector('#card .scene canvas').width")
    page.evaluate("() => { globalThis.freed = true; for (const send of held) send(); }")
    page.wait_for_function(SHARP)
    assert page.evaluate("asked.filter((id) => id !== 'arch')") == ["sq-32"]


def test_a_picture_stays_when_its_card_is_redrawn_and_goes_when_the_page_turns(visit):
    page = visit(size=WIDE, instant=False)
    page.evaluate("mp.open(109)")
    scene = page.locator("#card .scene canvas").element_handle()
    page.click("[data-card-lang=hi]")
    assert scene.evaluate("(canvas) => canvas.isConnected")
    page.click("#card [data-action=next]")
    # The last square's card holds the fall's as well.
    expect(page.locator("#card .scene canvas")).to_have_count(2)
    expect(page.locator("#card canvas.frame")).to_have_count(2)
    assert not scene.evaluate("(canvas) => canvas.isConnected")
