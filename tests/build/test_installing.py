"""Installed outside the checkout, the command makes the same page, with no Node or browser."""

import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

SHIPPED = ("assets", "content", "templates", "moksha_build")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def source(root, tmp_path_factory):
    """A repository of the files as they stand, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for name in SHIPPED:
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(root / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Sources"]):
        run("git", *author, *words, cwd=folder)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_command_makes_the_same_page(files_in, source, site, tmp_path, route):
    uv, venv, work = find_uv_bin(), tmp_path / "venv", tmp_path / "मेरी कक्षा"
    wanted = f"git+{source.as_uri()}"
    if route == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, source)
        [wanted] = tmp_path.glob("*.whl")
    run(uv, "venv", "--python", sys.executable, venv)
    run(uv, "pip", "install", "--python", venv, wanted)
    work.mkdir()
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    moksha = shutil.which("moksha", path=programs)
    alone = {"cwd": work, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}

    run(moksha, "build", **alone)
    assert files_in(work) == files_in(site)
    [package] = venv.rglob("site-packages/moksha_build")
    for name in ("starter/README.md", "starter/content/site.json", "preview/reload.js"):
        assert (package / name).is_file()
    if route == "wheel":
        done = subprocess.run([moksha, "sim"], capture_output=True, text=True, check=False, **alone)
        assert done.returncode == 1
        assert "pip install deno" in done.stderr
