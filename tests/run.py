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
    # One more than the cores, since a browser test often waits. A file's tests share its browser.
    workers = min(4, (os.cpu_count() or 1) + 1)
    # Sorted by their number of tests, the files with a few long ones would be left till last.
    sharing = [f"--numprocesses={workers}", "--dist=loadfile", "--no-loadscope-reorder"]
    sys.exit(pytest.main(sys.argv[1:] or ["-q", *sharing]))
