"""Linked and tightened scripts mean what their modules did."""

import subprocess

from moksha_build.emit.scripts import link_in_turn, load_modules
from moksha_build.page_tools.headless import find_deno
from moksha_build.problems import Problems
from moksha_build.project import Project

FILES = {
    "assets/js/shared.js": "export const seen = []\nseen.push('once')",
    "assets/js/one.js": """import { seen } from "./shared.js"
        let a = 1
        let b = a - -a + +a
        ++b
        seen.push(a ? .5 : 1, b, "x = ( y )", / = \\( /.source, `{ ${ [a , b] } }
  z`, (a) in [0, 1])""",
    "assets/js/two.js": 'import { seen } from "./shared.js";\nconsole.log(JSON.stringify(seen));',
}


def test_a_later_script_shares_the_modules_of_an_earlier_one_and_no_meaning_is_lost(project):
    folder, problems = project(FILES), Problems()
    modules = load_modules(Project(folder, problems, folder), problems)
    scripts = link_in_turn(["assets/js/one.js", "assets/js/two.js"], modules, problems)
    assert list(problems) == []
    assert ["once" in script for script in scripts] == [True, False]
    command = [find_deno(), "run", "--no-config", "--ext=js", "-"]
    done = subprocess.run(command, input="\n".join(scripts), capture_output=True, text=True)
    assert done.stdout.strip() == r'["once",0.5,4,"x = ( y )"," = \\( ","{ 1,4 }\n  z",true]'
