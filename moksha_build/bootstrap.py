"""Sets a checkout up on a machine that has only Python: a .venv with what a command needs.

It imports nothing beyond the standard library, since it runs before anything is installed.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
EXTRAS_BY_COMMAND = {
    "sim": ["sim"],
    "golden": ["sim", "browser"],
    "smoke": ["browser"],
    "print": ["browser"],
    "perf": ["sim", "browser"],
}


def ensure(extras: Sequence[str] = ()) -> None:
    """Return if this Python has the requirements; else install them and run again from .venv."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells an older Python so
        sys.exit("Moksha Patam needs Python 3.11 or newer.")
    missing = [wanted for wanted in _requirements(extras) if not _installed(wanted)]
    if not missing:
        return
    python = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    if Path(sys.prefix).resolve() == VENV.resolve():
        print(f"Installing into .venv, once: {', '.join(missing)}", file=sys.stderr)
        if not _installed("pip"):
            _set_up([python, "-m", "ensurepip"])
        _set_up([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *missing])
        return
    if not Path(python).exists():
        _set_up([sys.executable, "-m", "venv", str(VENV)])
    try:
        sys.exit(subprocess.call([python, *sys.argv]))
    except KeyboardInterrupt:
        sys.exit(130)


def _requirements(extras: Sequence[str]) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    listed = [item for extra in extras for item in project["optional-dependencies"][extra]]
    return [
        item for item in project["dependencies"] + listed if not item.startswith(project["name"])
    ]


def _installed(requirement: str) -> bool:
    try:
        version = metadata.version(re.split(r"[^\w.-]", requirement)[0])
    except metadata.PackageNotFoundError:
        return False
    if least := re.search(r">=([\d.]+)", requirement):
        return _numbers(version) >= _numbers(least[1])
    return requirement.partition("==")[2] in ("", version)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _set_up(command: list[str]) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(
            "Setting up .venv failed, as printed above. It needs the network once, and on Debian "
            "or Ubuntu the python3-venv package. Delete .venv and try again."
        )
