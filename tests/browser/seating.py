"""Steps that the tests of the modes, the races and the setup dialog share."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = (1280, 800)


def choose_settings(page, *selectors):
    page.click("#open-settings")
    for selector in selectors:
        page.click(f"#settings {selector}")
    page.keyboard.press("Escape")


def state(page):
    return page.evaluate("mp.state()")


def squares(page):
    return [player["square"] for player in state(page)["players"]]


def out_of_view(page, selector):
    """Those of the matching elements that are not wholly on the screen; there must be some."""
    page.wait_for_selector(selector, state="attached")
    return page.eval_on_selector_all(
        selector,
        """(all) => all.filter((each) => {
          const { left, top, right, bottom, width } = each.getBoundingClientRect();
          return !width || getComputedStyle(each).visibility !== "visible" ||
            left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        }).map((each) => each.outerHTML.slice(0, 80))""",
    )


def faults(page, *parts):
    """What axe-core finds in these parts of the page, in either theme."""
    found = []
    for theme in ("dark", "light"):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        found += Axe().run(page, context=", ".join(parts)).response["violations"]
    return [(fault["id"], [node["target"] for node in fault["nodes"]]) for fault in found]
