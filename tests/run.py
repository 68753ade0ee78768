"""Runs the tests, first installing what they need into .venv. Arguments go to pytest."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    from moksha_build.bootstrap import ensure

    ensure(["test", "sim", "browser"])
    import pytest

    os.chdir(ROOT)
    sys.exit(pytest.main(sys.argv[1:] or ["-q", "--numprocesses=auto", "--maxprocesses=4"]))
