"""Runs each *.test.js beside this file under Deno."""

import os
import subprocess
from pathlib import Path

import pytest
from lxml import etree

from moksha_build.page_tools.headless import find_deno

SUITES = sorted(Path(__file__).parent.glob("*.test.js"))


def run_suite(suite, site, report):
    """Fails unless a test ran and none failed. MOKSHA_PAGE gives a suite the built page."""
    done = subprocess.run(
        [find_deno(), "test", "--allow-all", "--no-check", f"--junit-path={report}", suite],
        capture_output=True,
        encoding="utf-8",
        env={
            **os.environ,
            "DENO_NO_UPDATE_CHECK": "1",
            "NO_COLOR": "1",
            "MOKSHA_PAGE": str(site / "index.html"),
        },
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert etree.parse(report).xpath("//testcase[not(skipped)]"), f"No test ran in {suite.name}."


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_suite_passes(suite, site, tmp_path):
    run_suite(suite, site, tmp_path / "report.xml")


def test_there_are_suites():
    assert SUITES


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("", "No test ran"),
        ('test.skip("is put off", () => {});', "No test ran"),
        ('test("breaks", () => { throw new Error("as it should"); });', "as it should"),
    ],
)
def test_a_suite_that_proves_nothing_fails(code, complaint, tmp_path):
    suite = tmp_path / "idle.test.js"
    suite.write_text(f'import {{ test }} from "node:test";\n{code}\n')
    with pytest.raises(AssertionError, match=complaint):
        run_suite(suite, tmp_path, tmp_path / "report.xml")
