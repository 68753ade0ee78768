"""Work done on another core. Each case has a process of its own, since the tests' has threads."""

import subprocess
import sys

import pytest

CASES = {
    "its result comes back": ("aside(os.getpid)() != os.getpid()", str(sys.platform == "linux")),
    "a result that cannot be sent is made here": ("aside(lambda: lambda: 7)()()", "7"),
    "a fault is raised here": ("aside(lambda: 1 / 0)()", "ZeroDivisionError: division by zero"),
}


@pytest.mark.parametrize("case", CASES)
def test_work_set_aside(root, case):
    expression, expected = CASES[case]
    program = f"import os; from moksha_build.aside import aside; print({expression})"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=root)
    assert (done.stdout + done.stderr).splitlines()[-1] == expected
