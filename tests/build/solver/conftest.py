"""Boards for the solver's tests, made without the loader."""

import random

import pytest

from moksha_build.model import Board, Link, Rules, Stage
from moksha_build.model.shapes import Text
from moksha_build.problems import Place
from moksha_build.solver.rule import Setup

PLACE = Place("board.json")


def _board(squares, links=None, goal=None, stages=(), **rules):
    pairs = [Link(start, to, PLACE) for start, to in (links or {}).items()]
    return Board(
        id="test",
        place=PLACE,
        squares=squares,
        goal=goal or squares,
        ladders=tuple(link for link in pairs if link.to > link.start),
        snakes=tuple(link for link in pairs if link.to < link.start),
        rules=Rules(**rules),
        stages=tuple(Stage(f"s{last}", last, Text({}, PLACE), "", age) for last, age in stages),
    )


@pytest.fixture
def make_board():
    return _board


@pytest.fixture(params=range(60))
def small_game(request):
    """A seeded board of any kind, small enough to play out by brute force."""
    rng = random.Random(request.param)
    squares = rng.randint(10, 18)
    top = rng.choice(["exact", "fall", "bounce"])
    goal = squares if top == "exact" else squares - rng.choice([0, 2, 4])
    starts = rng.sample([square for square in range(2, squares) if square != goal], 4)
    ends = [square for square in range(1, squares + 1) if square not in starts]
    aged = rng.randint(6, squares)
    board = _board(
        squares,
        {start: rng.choice(ends) for start in starts},
        goal,
        rng.choice([(), [(4, 3), (aged, 7)], [(aged, 5)]]),
        tops=(top,),
        start=rng.randint(0, 1),
        race=rng.random() < 0.5,
        choice_from=rng.choice([None, 1, squares - 6]),
        lifespan=rng.choice([None, 6, 10]),
        again_on=rng.choice([None, None, 6]),
    )
    return Setup(board, top)
