"""`serve`, as a real process with a real browser on it."""

import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

BOARD = "content/boards/mine/board.json"
PATIENCE = 60_000
OVER_A_KIT = """
import pathlib, signal, sys, moksha_build.cli, moksha_build.project
signal.signal(signal.SIGINT, signal.default_int_handler)
moksha_build.project.builtin_root = lambda: pathlib.Path(sys.argv[1])
sys.exit(moksha_build.cli.main(sys.argv[2:]))
"""


@pytest.fixture
def served(root, bare_kit, project):
    """The address of a server on a small project, which must stop cleanly at Ctrl+C."""
    folder = project({BOARD: {"squares": 30}, "marks.txt": "private"})
    command = [sys.executable, "-c", OVER_A_KIT, bare_kit, "serve", "--port=0", "--project", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=root, encoding="utf-8", **pipes) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate()[1]
        assert server.returncode == 0
    assert not (folder / "index.html").exists()


def test_the_page_follows_each_change_and_shows_problems_as_text(served, visit, project):
    page = visit(url=served)
    squares = page.locator("[data-square]")
    expect(squares).to_have_count(30)

    project({BOARD: {"squares": 30, "<b>snakes</b>": {}}})
    problem = page.locator("#problems li")
    expect(problem).to_contain_text(f"{BOARD}, line 3", timeout=PATIENCE)
    expect(problem).to_contain_text('Unknown field "<b>snakes</b>".')
    expect(problem).to_contain_text('Did you mean "snakes"?')
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert Axe().run(page).response["violations"] == []

    project({BOARD: {"squares": 20}})
    expect(squares).to_have_count(20, timeout=PATIENCE)
    assert page.evaluate("() => navigator.serviceWorker.getRegistrations()") == []


def test_only_the_page_is_served_and_only_by_a_local_name(served):
    def status(path, **headers):
        connection = HTTPConnection(urlsplit(served).netloc)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert [status(path) for path in ("/", "/index.html?lang=hi")] == [200, 200]
    assert [status(path) for path in ("/marks.txt", f"/{BOARD}", "/../marks.txt")] == [404] * 3
    assert status("/", Host="other.invalid") == 403


def test_a_port_in_use_gets_advice(moksha):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = moksha("serve", "--port", taken.getsockname()[1])
    assert done.status == 1
    assert "Choose another with --port." in done.err
