"""The chain's answers, set against brute force, closed forms and a published figure."""

import math
from collections import Counter
from functools import cache
from itertools import product

import pytest

from moksha_build.solver import EndlessGameError, chances, effects, solve
from moksha_build.solver.chain import Chain
from moksha_build.solver.lengths import Lengths
from moksha_build.solver.transitions import PIPS, goal_ending, plain_choice, step

MILTON_BRADLEY = {
    **{1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    **{16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
}


def has_choice(board, square):
    return board.rules.choice_from is not None and square >= board.rules.choice_from


def by_years(items, years):
    return items[min(years, len(items) - 1)]


def play_out(board, top, choose):
    """Follows every throw: the endings, the chance of ending on each turn, the states met."""

    @cache
    def outcomes(square, years):
        pips = PIPS
        if has_choice(board, square):
            pips = [choose(square, years, dice) for dice in product(PIPS, PIPS)]
        counts = Counter(pips).items()
        return [(step(board, top, square, years, p), count / len(pips)) for p, count in counts]

    playing, endings, lengths, met = {(board.rules.start, 0): 1.0}, Counter(), [0.0], set()
    while sum(playing.values()) > 1e-13:
        met.update(playing)
        after = Counter()
        lengths.append(0.0)
        for state, here in playing.items():
            for (square, years, ending), chance in outcomes(*state):
                if ending:
                    endings[ending] += here * chance
                    lengths[-1] += here * chance
                else:
                    after[square, years if board.rules.lifespan else 0] += here * chance
        playing = after
    return endings, lengths, met


def page_choice(board, top):
    ranks = chances(board, top).payload()["ranks"]

    def choose(square, years, dice):
        ranked = by_years(ranks[square - board.rules.choice_from], years)
        if ranked[dice[0] - 1] == ranked[dice[1] - 1]:
            return plain_choice(board, top, square, dice)
        return max(dice, key=lambda pips: ranked[pips - 1])

    return choose


def test_milton_bradley_takes_the_published_number_of_moves(make_board):
    # Althoen, King and Schilling, Mathematical Gazette 77 (1993).
    odds = solve(make_board(100, MILTON_BRADLEY), "exact")
    assert odds.mean == pytest.approx(39.2251223082, abs=1e-10)
    assert odds.endings == {"won": 1.0}


@pytest.mark.parametrize("choice", ["plain", "wise"])
def test_the_odds_are_those_of_playing_out_every_throw(small_game, choice):
    board, top = small_game

    def plain(square, _years, dice):
        return plain_choice(board, top, square, dice)

    choose = plain if choice == "plain" else page_choice(board, top)
    endings, lengths, _ = play_out(board, top, choose)
    odds = solve(board, top, choice)
    assert set(endings) <= set(odds.endings)
    assert odds.endings == pytest.approx({name: endings[name] for name in odds.endings}, abs=1e-10)
    assert odds.mean == pytest.approx(sum(turn * p for turn, p in enumerate(lengths)), abs=1e-8)
    for turn, share in ((odds.median, 0.5), (odds.p95, 0.95)):
        assert sum(lengths[:turn]) < share <= sum(lengths[: turn + 1]) + 1e-12


def test_no_choice_of_die_betters_the_wise_chance_in_any_reachable_state(small_game):
    board, top = small_game
    table = chances(board, top)
    thousandths = table.payload()["chance"]

    def worth(square, years, ending):
        if ending:
            return float(ending == goal_ending(board))
        return by_years(table.chance, years)[square]

    for square, years in play_out(board, top, page_choice(board, top))[2]:
        by_pips = [worth(*step(board, top, square, years, pips)) for pips in PIPS]
        if has_choice(board, square):
            by_pips = [max(pair) for pair in product(by_pips, by_pips)]
        best = sum(by_pips) / len(by_pips)
        assert table.chance[years][square] == pytest.approx(best, abs=1e-10)
        assert abs(by_years(thousandths[square], years) - 1000 * best) < 0.5001


def test_the_table_has_one_item_a_square_where_years_do_not_matter(make_board):
    payload = chances(make_board(8, goal=7, choice_from=6), "fall").payload()
    assert payload["chance"][6:] == [[306], [1000], [0]]
    assert payload["ranks"] == [["100000"], ["000000"], ["000000"]]


def test_solving_for_a_late_turn_agrees_with_counting_up_to_it(make_board):
    board = make_board(40, dict.fromkeys([*range(14, 19), *range(30, 34)], 2))
    counted = solve(board, "exact")
    chain = Chain(board, "exact")
    solved = Lengths(chain, chain.plain_play(), counted.mean, counted_turns=64)
    assert counted.median > 64
    assert (solved.percentile(50), solved.percentile(95)) == (counted.median, counted.p95)
    for turn in (128, 255, 1000):
        assert solved.over_by(turn) == pytest.approx(counted.lengths.over_by(turn), abs=1e-8)


def test_a_game_of_astronomical_length_keeps_its_digits(make_board):
    # Only sixes escape the snakes, and it takes twenty in a row.
    board = make_board(121, {square: 1 for square in range(2, 121) if square % 6 != 1}, start=1)
    odds = solve(board, "exact")
    assert odds.mean == pytest.approx(sum(6**run for run in range(1, 21)), rel=1e-12)
    assert odds.median == pytest.approx(odds.mean * math.log(2), rel=1e-8)
    assert odds.p95 == pytest.approx(odds.mean * math.log(20), rel=1e-8)


def test_a_game_that_might_never_end_names_the_square_that_traps(make_board):
    board = make_board(20, goal=19)
    with pytest.raises(EndlessGameError, match="square 20 can never finish"):
        solve(board, "exact")
    assert chances(board, "exact").payload()["chance"][18:] == [[500], [1000], [0]]


def test_a_trap_that_no_game_reaches_does_no_harm(make_board):
    board = make_board(30, dict.fromkeys(range(11, 17), 1), goal=10)
    assert solve(board, "exact").endings == {"won": 1.0}


def test_an_effect_is_the_difference_from_the_board_without_that_link(make_board):
    links = {9: 2, 1: 8}
    whole = solve(make_board(12, links), "fall")
    ladder, snake = effects(make_board(12, links), "fall")
    for effect, others in ((ladder, {9: 2}), (snake, {1: 8})):
        without = solve(make_board(12, others), "fall")
        assert effect.turns == pytest.approx(whole.mean - without.mean)
        assert effect.goal == pytest.approx(whole.endings["won"] - without.endings["won"])
    assert ladder.taken == pytest.approx(1 / 6)


def test_the_only_ladder_over_a_wall_of_snakes_has_no_finite_effect(make_board):
    ladder = effects(make_board(30, {2: 20, **dict.fromkeys(range(10, 16), 1)}), "exact")[0]
    assert (ladder.goal, ladder.turns) == (None, None)
    assert ladder.taken == pytest.approx(1)
