"""That `perf` reports and never fails. The figures themselves are no test's business."""

import json

from moksha_build.commands import perf

BOARD = {"squares": 30, "ladders": {"9": 20}, "snakes": {"17": 7}}


def test_perf_measures_a_page_and_reports_what_it_cannot(moksha, project, quick, monkeypatch):
    def unplugged(_):
        raise OSError("No meter.")

    monkeypatch.setitem(perf.MEASURES, "heap", unplugged)
    # A browser slows its processor by keeping a core busy, which the other tests need.
    monkeypatch.setattr("moksha_build.page_tools.perf.phone.SLOWDOWN", 1)
    folder = project({"content/boards/small/board.json": BOARD})
    moksha("build", "--project", folder)
    wanted = ["size", "start", "heap", "tap"]
    done = moksha(
        "perf",
        "--project",
        folder,
        "--json",
        "--runs",
        1,
        "--against",
        folder / "index.html",
        "--only",
        *wanted,
    )
    report = json.loads(done.out)
    assert (done.status, report["unmeasured"]) == (0, {"heap": "No meter."})
    figures = {figure["id"]: figure for figure in report["figures"]}
    assert list(figures) == ["raw", "gzipped", "playable", "against", "first-tap", "tap"]
    assert all(figure["value"] > 0 for figure in figures.values())
    assert figures["raw"]["value"] == (folder / "index.html").stat().st_size / 1000


def test_a_missed_target_is_marked_and_is_no_failure(moksha, project, quick, monkeypatch):
    slow = perf.Figure("slow", "Something slow", 3, "s", 2)
    monkeypatch.setitem(perf.MEASURES, "size", lambda _: [slow])
    folder = project({"content/boards/small/board.json": BOARD})
    done = moksha("perf", "--project", folder, "--only", "size")
    assert (done.status, done.out.split()) == (0, ["Something", "slow", "3.00", "s", "OVER", "2"])
