"""What the linker and the checks on code refuse, and where they say it is."""

import pytest

from moksha_build.checks.scripts import check_code
from moksha_build.content.loader import load_content
from moksha_build.emit.scripts import link, load_modules
from moksha_build.emit.styles import page_styles
from moksha_build.problems import Problems
from moksha_build.project import Project

MAIN = "assets/js/main.js"
OTHERS = {
    "assets/js/rng.js": "export const roll = () => Math.random();",
    "assets/js/back.js": 'import {} from "./main.js";',
    "content/strings/play.json": {"roll": {"en": "Roll", "hi": "फेंकें"}},
}


@pytest.fixture
def faults(project):
    def run(files):
        folder, problems = project(OTHERS | files), Problems()
        files = Project(folder, problems, folder)
        modules = load_modules(files, problems)
        code = {path: module.code for path, module in modules.items()}
        check_code(code, load_content(files, problems), problems)
        link(MAIN, modules, problems)
        page_styles(files, problems)
        return [str(problem) for problem in problems]

    return run


@pytest.mark.parametrize(
    ("code", "fault", "cure"),
    [
        ("Math.random();", "outside the dice module", "Draw from assets/js/rng.js"),
        ('Math["random"]();', "outside the dice module", "Draw from"),
        ("const { random } = Math;", "outside the dice module", "Draw from"),
        ("crypto.getRandomValues(a);", "outside the dice module", "Draw from"),
        ('t("play.rol");', 'no message "play.rol"', 'mean "play.roll"?'),
        ("export default 1;", "cannot be linked", "export function, class or const"),
        ("export let a = 1;", "cannot be linked", "export function, class or const"),
        ('export * from "./rng.js";', "cannot be linked", "Use import { a }"),
        ('import rng from "./rng.js";', "cannot be linked", "Use import { a }"),
        ('import * as rng from "./rng.js";', "cannot be linked", "Use import { a }"),
        ('import { a } from "lodash";', "cannot be linked", "Use import { a }"),
        ('import("./rng.js");', "cannot be inlined", "Use import { a }"),
        ("import.meta.url;", "cannot be inlined", "Use import { a }"),
        ("await 1;", "top-level await", "async function"),
        ("const a = (;", "not valid JavaScript", "missing bracket"),
        ('const a = "</SCRIPT>";', "would end the page's script", "\\x3c"),
        ('const a = "<!--";', "would end the page's script", "\\x3c"),
        ('import { roll } from "./rgn.js";', "no script assets/js/rgn.js", '"assets/js/rng.js"?'),
        ('import { rol } from "./rng.js";', 'does not export "rol"', 'mean "roll"?'),
    ],
)
def test_bad_code_is_reported_on_its_line_with_a_cure(faults, code, fault, cure):
    [said] = faults({MAIN: f"// A comment.\n{code}\n"})
    assert said.startswith(f"{MAIN}:2: ")
    assert fault in said
    assert cure in said


def test_imports_may_not_go_in_a_circle(faults):
    [said] = faults({MAIN: 'import {} from "./back.js";'})
    assert f"back.js:1: Imports go in a circle: {MAIN} -> assets/js/back.js -> {MAIN}." in said


def test_the_dice_module_and_comments_may_speak_of_chance(faults):
    code = 'import { roll as r } from "./rng.js"; // Math.random </script>\nasync () => await r();'
    assert faults({MAIN: code}) == []


@pytest.mark.parametrize("css", ["@import 'a.css';", "a { background: url(a.png) }", "</style>"])
def test_a_style_sheet_may_not_reach_outside_the_page(faults, css):
    [said] = faults({MAIN: "", "assets/css/mine.css": f"\n{css}"})
    assert said.startswith("assets/css/mine.css:2: ")
    assert "must work with no network" in said
