"""What `sim` says while its engine runs, and when it cannot."""

import json
import re
import sys

import pytest

from moksha_build.page_tools import headless

BOARD = {"content/boards/mine/board.json": {"squares": 30}}
SIM = "assets/js/tools/sim.js"
pytestmark = pytest.mark.usefixtures("quick")


def test_a_long_run_tells_its_progress_apart_from_its_result(root, moksha, project):
    words = ("sim", "mine", "--games", "3", "--json", "--project", project(BOARD))
    short = moksha(*words)
    project({SIM: re.sub(r"(?<=REPORTS = )\d+", "0", (root / SIM).read_text("utf-8"))})
    long = moksha(*words)
    assert (short.err, json.loads(long.out)) == ("", json.loads(short.out))
    assert re.findall(r"(?m)^Played (\d) of 3 games; about \d+ s to go.$", long.err) == [*"123"]


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ([sys.executable, "-c", r"exit('\n#\n# Fatal: out of memory\n#')"], "Fatal: out of memory"),
        ([sys.executable, "-c", "exit(9)"], "exit status 9"),
        (["./no-such-deno"], "could not start"),
    ],
)
def test_a_deno_that_cannot_start_is_told_with_a_cure(
    moksha, project, monkeypatch, program, reason
):
    monkeypatch.setattr(headless, "deno_command", lambda _: program)
    done = moksha("sim", "mine", "--project", project(BOARD))
    assert (done.status, reason in done.err, "reinstall" in done.err) == (1, True, True)


def test_the_engines_own_error_is_passed_on(moksha, project):
    folder = project(BOARD | {SIM: 'throw new RangeError("It never ends.");'})
    done = moksha("sim", "mine", "--project", folder)
    assert done.err == "moksha: The engine stopped: It never ends.\n"
