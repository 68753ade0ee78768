"""One move, and the plain choice between two dice."""

import pytest

from moksha_build.solver.game import Game
from moksha_build.solver.rule import Offer, Setup


def step(board, top, square, years, pips):
    move = Game(Setup(board, top)).move({"square": square, "years": years}, Offer(pips, pips))
    return move.token["square"], move.token["years"], move.ending


def endings_of(board, top):
    return Game(Setup(board, top)).endings


@pytest.fixture
def board(make_board):
    return make_board(
        30,
        {3: 15, 12: 25, 17: 22, 18: 4, 27: 11},
        goal=25,
        stages=[(10, 5), (20, 30), (30, None)],
        race=False,
        lifespan=40,
        choice_from=14,
    )


def test_age_rises_evenly_through_a_stage_and_is_rounded_down(board):
    ages = [step(board, "fall", square - 1, 0, 1)[1] for square in (4, 10, 11, 15, 20, 21)]
    assert ages == [2, 5, 7, 17, 30, 0]


@pytest.mark.parametrize(
    ("top", "square", "years", "pips", "outcome"),
    [
        pytest.param("fall", 0, 0, 1, (1, 1, None), id="a turn passes a year"),
        pytest.param("fall", 10, 5, 5, (15, 17, None), id="years rise to the square's age"),
        pytest.param("fall", 0, 0, 3, (15, 17, None), id="a ladder ages to its top"),
        pytest.param("fall", 15, 17, 3, (4, 25, None), id="a snake ages to its head"),
        pytest.param("fall", 15, 17, 2, (22, 22, None), id="a ladder to an ageless square"),
        pytest.param("fall", 22, 22, 5, (11, 22, None), id="an ageless snake passes no years"),
        pytest.param("fall", 20, 40, 1, (21, 40, None), id="an ageless square passes no years"),
        pytest.param("fall", 19, 39, 1, (20, 40, None), id="the last year is still lived"),
        pytest.param("fall", 19, 40, 1, (20, 41, "years"), id="years run out"),
        pytest.param("fall", 11, 40, 1, (25, 41, "moksha"), id="the goal comes before years"),
        pytest.param("fall", 24, 30, 2, (26, 30, None), id="the exit can be passed"),
        pytest.param("fall", 29, 30, 2, (30, 30, "fall"), id="a fall"),
        pytest.param("bounce", 29, 30, 6, (25, 30, "moksha"), id="a bounce onto the exit"),
        pytest.param("bounce", 29, 30, 4, (11, 30, None), id="a bounce onto a snake"),
        pytest.param("exact", 29, 30, 2, (29, 30, None), id="a throw too big"),
    ],
)
def test_a_move_follows_the_rules(board, top, square, years, pips, outcome):
    assert step(board, top, square, years, pips) == outcome


@pytest.mark.parametrize(
    ("top", "square", "dice", "pips"),
    [
        pytest.param("fall", 23, (1, 2), 2, id="the goal"),
        pytest.param("fall", 15, (3, 1), 1, id="no snake"),
        pytest.param("fall", 26, (1, 6), 6, id="a fall rather than a snake"),
        pytest.param("fall", 23, (3, 1), 1, id="below the goal"),
        pytest.param("fall", 14, (2, 5), 5, id="the larger die"),
        pytest.param("bounce", 30, (6, 5), 5, id="judged after the bounce"),
        pytest.param("exact", 29, (1, 2), 2, id="a throw too big counts as past the goal"),
    ],
)
def test_the_plain_choice_prefers(board, top, square, dice, pips):
    throws = Game(Setup(board, top)).throws({"square": square, "years": 30})
    [offered] = [moves for _, moves in throws if {m.offer.pips for m in moves} == set(dice)]
    assert offered[0].offer.pips == pips


def test_a_race_reports_only_the_endings_that_its_rules_allow(make_board):
    assert endings_of(make_board(20), "exact") == ["won"]
    assert endings_of(make_board(20, tops=("bounce", "fall")), "bounce") == ["won", "fall"]
    assert endings_of(make_board(20, lifespan=9), "exact") == ["won", "years"]
    assert endings_of(make_board(20, race=False), "exact") == ["moksha", "fall", "years"]
