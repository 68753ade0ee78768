"""The chain's answers, set against brute force, closed forms and a published figure."""

from collections import Counter

import pytest

from moksha_build.model.rules import Die
from moksha_build.solver.chain import EndlessGameError
from moksha_build.solver.odds import solve
from moksha_build.solver.rule import Setup

MILTON_BRADLEY = {
    **{1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    **{16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
}


def odds_of(board):
    return solve(Setup(board, board.rules.tops[0]))


def play_out(odds):
    """Follows every throw, choosing as `odds` did: the endings, and each turn's chance of one."""
    states, chain = odds.states, odds.chain
    moves = [move for row in states.rows for move in row.moves]
    outcomes = {}
    for state, chance, offer in zip(chain.thrower, chain.chances, odds.play, strict=True):
        outcomes.setdefault(int(state), []).append((float(chance), moves[offer]))
    playing, endings, lengths = {0: 1.0}, Counter(), [0.0]
    while sum(playing.values()) > 1e-13:
        lengths.append(0.0)
        after = Counter()
        while sum(playing.values()) > 1e-18:
            again = Counter()
            for state, here in playing.items():
                for chance, move in outcomes[state]:
                    if move.ending:
                        endings[move.ending] += here * chance
                        lengths[-1] += here * chance
                    else:
                        (again if move.again else after)[states.number(move.token)] += here * chance
            playing = again
        playing = after
    return endings, lengths


def test_milton_bradley_takes_the_published_number_of_moves(make_board):
    # Althoen, King and Schilling, Mathematical Gazette 77 (1993).
    odds = odds_of(make_board(100, MILTON_BRADLEY))
    assert odds.mean == pytest.approx(39.2251223082, abs=1e-10)
    assert odds.endings == {"won": 1.0}


@pytest.mark.parametrize(
    ("rules", "mean"),
    [
        ({"tops": ("reach",)}, 35.8349),
        ({"enter_on": 6}, 45.0873),
        ({"again_on": 6}, 32.7994),
        ({"again_on": 6, "again_limit": 3}, 33.4440),
        ({"die": Die((1, 2))}, 60.7626),
    ],
)
def test_each_house_rule_has_its_listed_mean(make_board, rules, mean):
    assert round(odds_of(make_board(100, MILTON_BRADLEY, **rules)).mean, 4) == mean


@pytest.mark.parametrize("choice", ["plain", "wise"])
def test_the_odds_are_those_of_playing_out_every_throw(small_game, choice):
    odds = solve(small_game, choice)
    endings, lengths = play_out(odds)
    assert set(endings) <= set(odds.endings)
    assert odds.endings == pytest.approx({name: endings[name] for name in odds.endings}, abs=1e-10)
    assert odds.mean == pytest.approx(sum(turn * p for turn, p in enumerate(lengths)), abs=1e-8)
    summary = odds.summary()
    for turn, share in ((summary["median"], 0.5), (summary["p95"], 0.95)):
        assert sum(lengths[:turn]) < share <= sum(lengths[: turn + 1]) + 1e-12


def test_no_offer_betters_the_wise_chance_in_any_state(small_game):
    odds = solve(small_game, "wise")
    states, chances = odds.states, odds.chain.goal_chances(odds.play)

    def worth(move):
        if move.ending:
            return move.ending == states.endings[0]
        return chances[states.number(move.token)]

    for token, chance in zip(states.tokens, chances, strict=False):
        best = sum(p * max(map(worth, moves)) for p, moves in states.game.throws(token))
        assert chance == pytest.approx(best, abs=1e-10)


def test_a_game_of_astronomical_length_is_said_to_hardly_ever_end(make_board):
    # Only sixes escape the snakes, and it takes twenty in a row.
    board = make_board(121, {square: 1 for square in range(2, 121) if square % 6 != 1}, start=1)
    with pytest.raises(EndlessGameError, match="hardly ever ends"):
        odds_of(board)


def test_a_game_that_might_never_end_names_the_square_that_traps(make_board):
    with pytest.raises(EndlessGameError, match="square 20 can never finish"):
        odds_of(make_board(20, goal=19))


def test_a_trap_that_no_game_reaches_does_no_harm(make_board):
    board = make_board(30, dict.fromkeys(range(11, 17), 1), goal=10)
    assert odds_of(board).endings == {"won": 1.0}


def test_an_effect_is_the_difference_from_the_board_without_that_link(make_board):
    whole = odds_of(make_board(12, {9: 2, 1: 8}, tops=("fall",)))
    ladder, snake = whole.effects()
    for effect, others in ((ladder, {9: 2}), (snake, {1: 8})):
        without = odds_of(make_board(12, others, tops=("fall",)))
        assert effect.turns == pytest.approx(whole.mean - without.mean)
        assert effect.goal == pytest.approx(whole.endings["won"] - without.endings["won"])
    assert ladder.taken == pytest.approx(1 / 6)


def test_the_only_ladder_over_a_wall_of_snakes_has_no_finite_effect(make_board):
    ladder = odds_of(make_board(30, {2: 20, **dict.fromkeys(range(10, 16), 1)})).effects()[0]
    assert (ladder.goal, ladder.turns) == (None, None)
    assert ladder.taken == pytest.approx(1)
