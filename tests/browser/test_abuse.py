"""A seeded run of random taps, keys, resizes and reloads, over every game and mode.

MOKSHA_ABUSE=5000:7 makes a run of 5,000 actions with the seed 7; `pytest -s` prints what it
reached. The seed fixes the choices and the dice. Where a tap falls within an animation can vary.
"""

import os
from collections import Counter, deque
from itertools import cycle
from pathlib import Path
from random import Random

LENGTH, _, SEED = os.environ.get("MOKSHA_ABUSE", "112").partition(":")
GAMES = ["life", "karma", "virtues", "vaishnava", "jain", "victorian", "duel"]
MODES = ["usual", "child", "classroom"]
SIZES = [(390, 844), (320, 560), (844, 390), (360, 640), (600, 900), (800, 520), (1150, 650)]
KEYS = [
    *"rrrr12wncsm?",
    *["Enter", "Space", "Escape", "Tab", "Tab", "Shift+Tab", "Home", "End", "Backspace"],
    *["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageDown", "PageDown", "PageUp"],
]
TEXTS = ["मीरा", "<b>&amp;", "7", "-1", "१२", "🐍" * 30, " ", "nyaya", "{name}"]
PLAY = (
    ", ".join(
        f"[data-action={name}]:not([aria-disabled=true])"
        for name in ("roll", "choose", "continue", "count", "skip-count", "forward", "start")
    )
    + ", [data-offer], [data-action=hurry]"
)
WEIGHTS = {
    "play": 30,
    "tap": 36,
    "key": 16,
    "stab": 3,
    "double_tap": 2,
    "drag": 3,
    "write": 2,
    "resize": 3,
    "language": 2,
    "back": 1,
    "reload": 1,
    "leap": 3,
}
LONGEST_BOUT = 125
IN_THE_STUDIO = """() => {
  if (document.querySelector("#studio[open]")) return true;
  location.hash = "make";
}"""


class Abuser:
    def __init__(self, page, random):
        self.page, self.random = page, random
        self.address = page.url
        self.instant = True
        self.reached = Counter()
        self.trail = deque(maxlen=25)
        self.errors = []
        self.seen = self.look()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("filechooser", lambda chooser: chooser.set_files(__file__))

    def look(self):
        return self.page.evaluate("abuse.look()")

    def aim(self, selector=""):
        luck = [self.random.random(), self.random.random()]
        if target := self.page.evaluate("(wish) => abuse.aim(wish)", [selector, *luck]):
            self.trail.append(target["kind"])
            self.reached[f"control {target['kind']}"] += 1
        return target and target["point"]

    def anywhere(self):
        return [self.random.randrange(side) for side in self.page.viewport_size.values()]

    def tap(self, selector=""):
        if point := self.aim(selector):
            self.page.mouse.click(*point)
        return point

    def play(self):
        if not self.tap(PLAY) and not self.tap(
            "[data-action=close-dialog], #ending [data-action=skip]"
        ):
            self.tap()

    def stab(self):
        self.page.touchscreen.tap(*self.anywhere())

    def double_tap(self):
        self.page.mouse.dblclick(*self.aim() or self.anywhere())

    def drag(self):
        self.page.mouse.move(*self.aim(".grip, [type=range], [data-edit]") or self.anywhere())
        self.page.mouse.down()
        self.page.mouse.move(*self.anywhere(), steps=2)
        self.page.mouse.up()

    def key(self):
        self.trail.append(key := self.random.choice(KEYS))
        self.page.keyboard.press(key)

    def write(self):
        self.tap("input:not([type=radio], [type=checkbox], [type=file]), textarea")
        self.page.keyboard.insert_text(self.random.choice(TEXTS))

    def resize(self):
        self.trail.append(size := self.random.choice(SIZES))
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def language(self):
        if not self.tap("#language, [data-card-lang]"):
            self.page.evaluate("(lang) => mp.setLang(lang)", self.random.choice(["en", "hi"]))

    def back(self):
        self.page.evaluate("() => { if (history.state && mp.sheet().open) history.back(); }")

    def reload(self):
        """The game must come back as it was saved, or further on if a computer has played."""
        before = self.look()
        self.page.reload(wait_until="domcontentloaded")
        self.page.evaluate("(on) => mp.instant(on)", self.instant)
        after = self.look()
        if before["saved"]:
            assert (after["game"], after["seed"]) == (before["game"], before["seed"])
            assert after["throws"].startswith(before["throws"])
            if after["events"] == before["events"]:
                assert after["players"] == before["players"]

    def leap(self):
        """A short cut to the top rows, so that a bout sees its game end."""
        leap = """(short) => {
          const goal = document.querySelector("[data-kind=goal]")?.dataset.square;
          if (goal && !mp.state().choosing) mp.jump(goal - short);
        }"""
        self.page.evaluate(leap, self.random.randrange(1, 8))

    def act(self):
        [name] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.trail.append(f"{name}:")
        getattr(self, name)()
        now = self.look()
        assert self.errors == []
        assert not now["throws"] or now["throws"] in now["saved"]
        self.tally(name, now)

    def tally(self, name, now):
        same_game = now["seed"] == self.seen["seed"]
        ended = now["over"] and same_game and not self.seen["over"]
        facts = [f"action {name}", f"game {now['game']}", f"mode {now['mode']}"]
        facts += ["instant" if self.instant else "animated", f"dialog {now['dialog']}"]
        facts += [fact for fact in ("card", "choosing", "counting", "projector") if now[fact]]
        self.reached.update(facts + [f"ended {now['game']}"] * ended)
        if same_game:
            self.reached["throws"] += len(now["throws"].split()) - len(self.seen["throws"].split())
        self.seen = now

    def begin(self, game, mode, instant):
        self.instant = instant
        seats = [{"computer": self.random.random() < 0.4} for _ in range(7)]
        others = 1 if game == "duel" else self.random.choice([0, 0, 1, 1, 3, 7])
        self.trail.append(wish := {"game": game, "players": [{}, *seats[:others]]})
        self.page.evaluate("([wish, on]) => { mp.instant(on); mp.newGame(wish); }", [wish, instant])
        self.page.evaluate("document.getElementById('open-settings').click()")
        self.page.check(f"#settings [name=mode][value={mode}]")
        self.page.keyboard.press("Escape")

    def put_everything_away(self):
        """As a player would, until nothing is open and the board has caught up with the game."""
        for _ in range(300):
            now = self.look()
            if now["dialog"]:
                closers = ("end-trial", "close-studio", "close-dialog", "skip")
                self.tap(", ".join(f"[data-action={name}]" for name in closers))
            elif now["card"]:
                self.page.keyboard.press("Escape")
            elif now["counting"]:
                self.tap("[data-action=skip-count]")
            elif self.page.evaluate("abuse.screenAgrees()"):
                return now
            self.page.wait_for_timeout(20)
        raise AssertionError(f"The screen never came to agree with the game: {now}")

    def check_that_play_goes_on(self):
        start = self.put_everything_away()
        for _ in range(300):
            now = self.put_everything_away()
            if now["over"] or now["events"] > start["events"]:
                return
            self.tap(PLAY)
        raise AssertionError(f"The turn is stuck: {now}")


def watched(visit, site, seed):
    watcher = f"globalThis.LUCK = {seed}; {Path(__file__).with_name('abuse.js').read_text()}"
    page = visit(url=(site / "index.html").as_uri(), before=watcher, has_touch=True, offline=True)
    return Abuser(page, Random(seed))


def test_random_editing_raises_no_error_and_its_draft_outlasts_a_reload(visit, site):
    abuser = watched(visit, site, int(SEED or 1))
    page, squares = abuser.page, "[data-edit]"
    labels = "(all) => all.map((each) => each.ariaLabel)"
    moves = [abuser.tap] * 6 + [abuser.write, abuser.drag, abuser.key, abuser.double_tap] * 2
    try:
        for _ in range(int(LENGTH) // 5):
            page.wait_for_function(IN_THE_STUDIO)
            abuser.random.choice([*moves, abuser.resize])()
            assert abuser.errors == []
    finally:
        print("Last actions:", *abuser.trail)
        print("Reached:", dict(sorted(abuser.reached.items())))
    page.wait_for_function(IN_THE_STUDIO)
    drafted = page.locator(squares).evaluate_all(labels)
    page.reload()
    page.wait_for_selector("#studio[open]")
    assert page.locator(squares).evaluate_all(labels) == drafted != []


def test_random_play_raises_no_error_sticks_no_turn_and_saves_what_it_shows(visit, site):
    length, seed = int(LENGTH), int(SEED or 1)
    abuser = watched(visit, site, seed)
    bouts = max(len(GAMES), -(-length // LONGEST_BOUT))
    # Cycles of seven, three and five, so that a long run meets every mixture.
    plans = zip(cycle(GAMES), cycle(MODES), cycle([False, True, False, True, False]))
    try:
        for _ in range(bouts):
            abuser.begin(*next(plans))
            for _ in range(-(-length // bouts)):
                abuser.act()
            abuser.check_that_play_goes_on()
        abuser.reload()
    finally:
        print("Last actions:", *abuser.trail)
        print("Reached:", dict(sorted(abuser.reached.items())))

    wanted = [f"game {game}" for game in GAMES] + [f"mode {mode}" for mode in MODES]
    wanted += ["animated", "instant", "card", "throws"]
    if length >= 5000:
        wanted += [f"ended {game}" for game in GAMES] + ["choosing", "counting", "projector"]
        wanted += [f"dialog {name}" for name in ("settings", "setup", "keys", "life", "lives")]
    assert [fact for fact in wanted if not abuser.reached[fact]] == []
