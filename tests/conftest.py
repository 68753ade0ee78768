"""What all the tests share: the built site, a browser, small projects and the command."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from moksha_build.cli import main
from moksha_build.page_tools.browser import open_browser
from moksha_build.pipeline import assemble, checked_sources
from moksha_build.project import write_whole

ROOT = Path(__file__).resolve().parent.parent
PHONE = (390, 844)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def own_sources():
    return checked_sources(ROOT)


@pytest.fixture(scope="session")
def site(own_sources, tmp_path_factory):
    """A folder holding a fresh build of this checkout."""
    folder = tmp_path_factory.mktemp("site")
    for name, data in assemble(own_sources, keep_atlas=False, as_app=True).items():
        write_whole(folder / name, data)
    return folder


@pytest.fixture(scope="session")
def bare_kit(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    left_out = {"assets": ["art"], "content": ["boards", "codex"], "templates": []}
    for name, skipped in left_out.items():
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns(*skipped))
    return folder


@pytest.fixture
def quick(bare_kit, monkeypatch):
    """Commands find the bare kit built in, and so take a fraction of the time."""
    monkeypatch.setattr("moksha_build.project.builtin_root", lambda: bare_kit)


@pytest.fixture
def project(tmp_path):
    """Writes files into a project that lies over the built-in one, and returns its folder."""

    def write(files):
        folder = tmp_path / "project"
        folder.mkdir(exist_ok=True)
        for name, data in files.items():
            if not isinstance(data, str | bytes):
                data = json.dumps(data, ensure_ascii=False, indent=2)
            write_whole(folder / name, data.encode() if isinstance(data, str) else data)
        return folder

    return write


@pytest.fixture
def moksha(capsys):
    """Runs the command in this process, and returns its `status`, `out` and `err`."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture(scope="module")
def browser():
    """With no browser to be had this raises, so that a browser test fails and never skips.

    It lasts for one module, since Playwright cannot be started twice in one thread and the
    tests of commands start their own.
    """
    with open_browser() as opened:
        yield opened


@pytest.fixture
def visit(browser, site):
    """Opens `url`, or else the built site, with `?debug`. An error in its console fails the test.

    `address` is the rest of the query and the fragment, such as "lang=hi#sq/36". `before` is a
    script to run first, `beside` a page whose storage to share, and other options are the
    browser context's.
    """
    contexts, errors = [], []

    def open_page(
        address="", size=PHONE, *, instant=True, before="", url="", beside=None, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        context = beside.context if beside else browser.new_context(viewport=viewport, **options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        if before:
            page.add_init_script(before)
        page.goto(f"{url or (site / 'index.html').as_uri()}?debug&{address}")
        page.wait_for_function("() => globalThis.mp")
        page.evaluate("(on) => mp.instant(on)", instant)
        # The font comes late and can move the board, which a test may be measuring.
        page.evaluate("document.fonts.ready.then(() => {})")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
