"""`sim` against the exact odds, the rules' simulated figures, and a race written apart from it."""

import json
import random
from math import sqrt
from statistics import fmean, stdev

import pytest

LIVES = 8000
VIRTUES = {12: 36, 51: 91, 57: 75, 76: 94, 78: 100}
VICES = {41: 24, 44: 33, 49: 31, 52: 34, 58: 42, 62: 43, 69: 54, 73: 35, 84: 65, 92: 71, 95: 77}
LEADS_TO = VIRTUES | VICES | {99: 63}


@pytest.fixture
def figures(moksha):
    def run(*words):
        done = moksha(*words, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out)

    return run


def assert_within_sampling_error(simulated, exact):
    assert simulated["endings"].keys() == exact["endings"].keys()
    for ending, share in exact["endings"].items():
        error = sqrt(share * (1 - share) / LIVES)
        assert simulated["endings"][ending] == pytest.approx(share, abs=4 * error)
    # The 95th percentile lies some 1.6 deviations or more above the median.
    error = (exact["p95"] - exact["median"]) / 1.6 / sqrt(LIVES)
    assert simulated["mean"] == pytest.approx(exact["mean"], abs=4 * error)
    assert simulated["median"] == pytest.approx(exact["median"], abs=max(1, 4 * error))
    assert simulated["p95"] == pytest.approx(exact["p95"], rel=0.03, abs=1)


@pytest.mark.parametrize(
    "words",
    [
        "life",
        "life --choice wise",
        "life --top bounce",
        "virtues",
        "victorian",
        "vaishnava",
        "jain",
    ],
)
def test_simulated_games_agree_with_the_exact_odds(figures, words):
    assert_within_sampling_error(figures("sim", *words.split()), figures("odds", *words.split()))


def test_a_board_file_is_played_by_its_own_rules(figures, project):
    rules = {"top": ["fall"], "start": 1, "choice-from": 20}
    board = {"squares": 30, "ladders": {"4": 14}, "snakes": {"27": 7}, "rules": rules}
    file = project({"mine.json": board}) / "mine.json"
    assert_within_sampling_error(figures("sim", file), figures("odds", file))


def rounds_of_a_race(players, rng):
    """On the morality board, where nobody can stand on 99 and so need the single die."""
    squares = [0] * players
    for turn in range(10**6):
        mover = turn % players
        landed = squares[mover] + sum(rng.choices(range(1, 7), k=2 if players > 6 else 1))
        rest = LEADS_TO.get(landed, landed)
        if rest == 100:
            break
        if rest < 100:
            if rest in squares:
                squares[squares.index(rest)] = 0
            squares[mover] = rest
    return turn // players + 1


@pytest.mark.parametrize(("players", "median"), [(2, 37), (6, 30), (12, 15)])
def test_a_race_with_eviction_is_as_long_as_one_played_in_python(figures, players, median):
    simulated = figures("sim", "virtues", "--players", players, "--games", 4000)
    rng = random.Random(players)
    rounds = [rounds_of_a_race(players, rng) for _ in range(600)]
    error = stdev(rounds) * sqrt(1 / 600 + 1 / 4000)
    assert simulated["mean"] == pytest.approx(fmean(rounds), abs=4 * error)
    assert simulated["median"] == pytest.approx(median, abs=1)
    assert simulated["endings"] == {"won": 1}


def test_with_several_lives_the_endings_are_shares_of_them_all(figures):
    together = figures("sim", "--players", 12, "--games", LIVES // 12)
    assert together["endings"]["moksha"] == pytest.approx(0.46512, abs=0.015)
    assert together["median"] < 28


def test_a_duel_has_two_players_and_a_seed_replays_it(figures):
    duel = figures("sim", "duel", "--games", 500)
    assert duel == figures("sim", "duel", "--games", 500, "--players", 2, "--seed", 1)
    assert duel != figures("sim", "duel", "--games", 500, "--seed", 2**32 - 1)
    assert 20 < duel["median"] < 35, "shorter than one marker's 35 turns on that board"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("duel --players 1", "--players must be from 2 to 2"),
        ("--games 0", "--games must be from 1"),
        ("virtues --top bounce", "does not apply"),
        ("virtue", 'Did you mean "virtues"?'),
    ],
)
def test_what_cannot_be_played_is_bad_usage(moksha, words, complaint):
    done = moksha("sim", *words.split())
    assert (done.status, done.out) == (2, "")
    assert complaint in done.err
