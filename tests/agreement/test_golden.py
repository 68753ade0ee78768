"""`golden` passes on the recordings, and fails when any one of the four logs differs."""

import json

import pytest

from moksha_build.page_tools.golden.replaying import differences

TINY = {
    "content/site.json": {
        "title": {"en": "Tiny", "hi": "नन्हा"},
        "description": {"en": "A tiny board.", "hi": "एक नन्हा पट।"},
        "games": ["tiny"],
    },
    "content/boards/tiny/board.json": {"squares": 12, "ladders": {"2": 9}, "snakes": {"11": 3}},
}


def test_the_recorded_seeds_of_every_game_replay(moksha, root, site):
    done = moksha("golden", "--project", root, "--site", site)
    assert done.status == 0, done.err
    assert "not recorded" not in done.out
    games = [board.name for board in (root / "content/boards").iterdir()]
    replayed = {line.partition(":")[0] for line in done.out.splitlines()}
    assert replayed == {f"ok   {game}" for game in games}


def test_the_recordings_hold_every_kind_of_event_and_ending(root):
    recorded = "".join(file.read_text() for file in (root / "assets/golden").iterdir())
    kinds = ["tossed", "chose", "climbed", "slid", "stayed", "blocked", "evicted", "aged"]
    kinds += [f"ended ending={ending}" for ending in ("moksha", "fall", "years", "won")]
    assert [kind for kind in kinds if f":{kind}" not in recorded] == []


def test_a_project_records_its_own_games_and_a_change_is_then_caught(moksha, project, quick):
    folder = project(TINY)
    first = moksha("golden", "--project", folder, "--record")
    assert first.status == 0, first.err
    recording = folder / "assets/golden/tiny.json"
    before = recording.read_text()
    assert "climbed from=2 to=9" in json.loads(before)["replays"][0]["log"][0]

    assert moksha("build", "--project", folder).status == 0
    project({"content/boards/tiny/board.json": {"squares": 12, "ladders": {"2": 8}}})
    for more in ([], ["--record"]):
        done = moksha("golden", "--project", folder, *more)
        assert (done.status, done.out[:4]) == (1, "FAIL")
        said = {line.split()[0]: line[-4:] for line in done.err.splitlines() if "turn 1:" in line}
        recorded = {} if more else {"recording,": "to=9"}
        assert said == recorded | {"engine,": "to=8", "simulator,": "to=8", "page,": "to=9"}
    assert recording.read_text() == before, "logs that disagree are never recorded"


@pytest.mark.parametrize("odd", ["recording", "engine", "simulator", "page"])
def test_any_one_log_that_differs_or_stops_short_is_a_difference(odd):
    logs = {name: ["a", "b"] for name in ("recording", "engine", "simulator", "page")}
    assert differences(logs) == []
    assert f"{odd}, turn 2: c" in differences(logs | {odd: ["a", "c"]})
    assert f"{odd}, turn 2: (no such turn)" in differences(logs | {odd: ["a"]})


def test_a_spoilt_recording_is_named(moksha, project):
    done = moksha("golden", "--project", project({"assets/golden/duel.json": '{"version": 1,'}))
    assert done.status == 1
    assert "assets/golden/duel.json is not a recording" in done.err
