"""The published odds of `karma`, and what its eleven paths do to them."""

import re
from typing import get_args

import pytest

from moksha_build.model.rules import School
from moksha_build.solver.odds import solve
from moksha_build.solver.rule import Setup

WISE = {-3: 73.883, 3: 85.217}


@pytest.fixture(scope="module")
def wise(own_sources):
    board = own_sources.content.boards["karma"]
    return lambda path: solve(Setup(board, "fall", path=path), "wise")


@pytest.fixture(scope="module")
def usual(wise):
    return {place: best for place, _, best in best_offers(wise(None))}


def best_offers(odds):
    """For each state: how often each throw is met there, and its best offers if it has several."""
    chain = odds.chain
    worth = iter(chain.goal_chances(odds.play)[chain.onward].tolist())
    for token, row, visits in zip(
        odds.states.tokens, odds.states.rows, chain.visits(odds.play), strict=False
    ):
        moves = iter(row.moves)
        for throw, (chance, width) in enumerate(zip(row.chances, row.widths, strict=True)):
            offers = {next(moves).offer[::2]: next(worth) for _ in range(width)}
            best = {name for name, each in offers.items() if each > max(offers.values()) - 1e-12}
            yield (*token.values(), throw), visits * chance * (width > 1), best


@pytest.mark.parametrize("balance", WISE)
def test_wise_play_matches_the_table(own_sources, balance):
    """tests/js holds the engine to the whole table, and tests/agreement the two to each other."""
    setup = Setup(own_sources.content.boards["karma"], "fall", inherits={"balance": balance})
    assert round(100 * solve(setup, "wise").goal, 3) == WISE[balance]


@pytest.mark.parametrize("path", get_args(School))
def test_a_path_is_no_rank_and_changes_the_play_as_published(wise, usual, root, path):
    odds = wise(path)
    met = [(times, not best & usual[at]) for at, times, best in best_offers(odds) if at in usual]
    changed = sum(times for times, differs in met if differs) / sum(times for times, _ in met)
    goal = odds.goal
    assert 0.7 < goal < 0.9
    assert changed >= 0.1
    published = (root / "docs/karma.md").read_text(encoding="utf-8")
    assert re.search(rf"`{path}` .* \| {goal:.1%} \| {changed:.0%} \|", published), (goal, changed)


def test_each_ladder_has_three_dilemmas_with_pictures(own_sources):
    karma = own_sources.content.boards["karma"]
    feet = sorted(ladder.start for ladder in karma.ladders)
    assert sorted(dilemma.foot for dilemma in karma.dilemmas) == sorted(3 * feet)
    assert all(f"karma/{dilemma.id}" in own_sources.art.scenes for dilemma in karma.dilemmas)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (("karma", "--balance", "4"), "from -3 to 3"),
        (("life", "--balance", "1"), "does not apply"),
        (("life", "--path", "jain"), "has no paths"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(moksha, root, words, complaint):
    done = moksha("odds", *words, "--project", root)
    assert (done.status, complaint in done.err) == (2, True)
