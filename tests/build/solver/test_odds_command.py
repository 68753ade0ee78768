"""`odds` as a user runs it, and the published figures of the built-in games."""

import json

import pytest

from moksha_build.cli import main


@pytest.fixture
def odds(capsys, tmp_path):
    def run(*words, board=None):
        if board:
            file = tmp_path / "mine.json"
            file.write_text(json.dumps(board), encoding="utf-8")
            words = (str(file), *words)
        assert main(["odds", *words, "--project", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("words", "endings", "lengths"),
    [
        ("life", {"moksha": 46.512, "fall": 50.161, "years": 3.327}, (28, 49, 29.5894)),
        ("--choice wise", {"moksha": 54.003, "fall": 41.787, "years": 4.21}, (29, 50, 30.4704)),
        ("--top bounce", {"moksha": 96.673, "fall": 0, "years": 3.327}, (31, 57, 33.4572)),
        ("virtues", {"won": 100}, (47, 137, 58.0273)),
        ("victorian", {"won": 100}, (35, 76, 38.9416)),
    ],
)
def test_the_built_in_games_have_their_published_odds(odds, words, endings, lengths):
    summary = json.loads(odds(*words.split(), "--json"))
    assert list(summary) == ["endings", "median", "p95", "mean"]
    assert {name: round(100 * share, 3) for name, share in summary["endings"].items()} == endings
    assert (summary["median"], summary["p95"], round(summary["mean"], 4)) == lengths


def test_the_report_has_a_whole_histogram_and_every_snake_and_ladder(odds):
    report = odds("life")
    assert report.isascii()
    _, figures, histogram, table = report.split("\n\n")
    assert "46.512%" in figures
    shares = [float(line.split()[1].rstrip("%")) for line in histogram.splitlines()[1:]]
    assert sum(shares) == pytest.approx(100, abs=0.5)
    kinds = [line.split()[0] for line in table.splitlines()[2:]]
    assert kinds == ["ladder"] * 11 + ["snake"] * 13


def test_a_ladder_shortens_a_game_and_a_snake_lengthens_it(odds):
    report = odds(board={"squares": 100, "ladders": {"4": 14}, "snakes": {"17": 7}})
    ladder, snake = (line.split() for line in report.splitlines()[-2:])
    assert ladder[:4] == ["ladder", "4", "->", "14"]
    assert float(ladder[-1]) < 0 < float(snake[-1])


def test_a_ladder_that_every_game_needs_is_marked(odds):
    wall = {str(square): square - 7 for square in range(10, 16)}
    report = odds(board={"squares": 30, "ladders": {"9": 20}, "snakes": wall})
    assert report.splitlines()[-8].split()[-2:] == ["1.00", "needed"]


def test_a_board_that_cannot_be_finished_is_refused(tmp_path, capsys):
    file = tmp_path / "walled.json"
    wall = {str(square): square - 7 for square in range(10, 16)}
    file.write_text(json.dumps({"squares": 30, "snakes": wall}), encoding="utf-8")
    assert main(["odds", str(file), "--project", str(tmp_path)]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert "cannot be finished" in err
