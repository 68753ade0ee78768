"""What a player does with a finger, and what the tests of cards and play ask of the page."""

from playwright.sync_api import expect

WIDE = (1280, 800)
WITH_COMPUTER = [{"name": "Mira"}, {"computer": True}]
SEED = 1

expect.set_options(timeout=30_000)


def state(page):
    return page.evaluate("mp.state()")


def sheet(page):
    return page.evaluate("mp.sheet()")


def turns(page):
    return page.evaluate("mp.turns().length")


def action(page, name, within="#card"):
    return page.locator(f'{within} [data-action="{name}"]')


def square(page, number):
    return page.locator(f'[data-square="{number}"]')


def expect_card(page, leaf):
    expect(page.locator("#card")).to_be_visible()
    expect(page.locator("#card")).to_have_attribute("data-leaf", str(leaf))


def expect_no_card(page):
    """Also waits for the address, which follows a moment later."""
    expect(page.locator("#card")).to_be_hidden()
    page.wait_for_function("() => !location.hash")


def one_throw_from(page, target, players=1):
    """Starts a game in which the first player's real throw will land on `target`."""
    page.evaluate(
        """async ([target, wish]) => {
          await mp.newGame(wish);
          await mp.roll();
          const [pips] = mp.turns()[0][0].dice;
          await mp.newGame(wish);
          await mp.jump(target - pips);
        }""",
        [target, {"players": players, "seed": SEED}],
    )
    expect_no_card(page)


def animate_by_hand(page):
    """Turns animation on and stops the clock, so that only `page.clock.run_for` moves play on."""
    page.evaluate("mp.instant(false)")
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def run_until(page, condition):
    for _ in range(200):
        if page.evaluate(condition):
            return
        page.clock.run_for(150)
    raise AssertionError(f"Never true: {condition}")


def swipe(page, selector, down):
    """Drags a finger from the middle of an element, by `down` pixels."""
    page.locator(selector).hover()  # Waits for it to stop moving.
    box = page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    device = page.context.new_cdp_session(page)
    steps = [("touchStart", 0), *(("touchMove", step / 6) for step in range(1, 7))]
    for kind, share in steps:
        points = [{"x": x, "y": y + down * share}]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    device.detach()
