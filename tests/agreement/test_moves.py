"""The solver and the page's engine, written apart, agree on every move and every choice."""

import json
import random
import subprocess
from pathlib import Path

from moksha_build.checks.boards import check_board
from moksha_build.headless import deno_command, game_request
from moksha_build.load.content import load_content
from moksha_build.problems import Problems
from moksha_build.project import Project
from moksha_build.solver import chances
from moksha_build.solver.transitions import PIPS, age_of, plain_choice, step


def boards_in(folder):
    problems = Problems()
    content = load_content(Project(folder, problems), problems)
    problems.raise_if_any()
    return content.boards


def places_on(board):
    """Every square, at its own age, a year on, and at the ages where a life is about to end."""
    span = board.rules.lifespan or 0
    return [
        (square, years)
        for square in range(board.rules.start, board.squares + 1)
        if square != board.goal
        for age in [age_of(board, square) or 0]
        for years in sorted({age, age + 1, span * 9 // 10, max(span - 1, 0), span})
        if age <= years <= (span or years)
    ]


def compare(boards):
    """Returns how many moves and how many choices were compared."""
    games = [(board, top) for board in boards for top in board.rules.tops]
    asked = [game_request(*game, "wise") | {"places": places_on(game[0])} for game in games]
    done = subprocess.run(
        [*deno_command("run"), Path(__file__).with_name("moves.js")],
        input=json.dumps(asked),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    moves = choices = 0
    for (board, top), answer in zip(games, json.loads(done.stdout), strict=True):
        assert answer["born"] == [board.rules.start, 0, None], board.id
        wise = chances(board, top)
        for (square, years), told in zip(places_on(board), answer["moves"], strict=True):
            where = f"{board.id}, {top}, square {square}, aged {years}"
            solved = [list(step(board, top, square, years, pips)) for pips in PIPS]
            assert told["rests"] == solved, where
            assert bool(told["choices"]) == (square in wise.choosing), where
            ranks = wise.ranks[min(years, len(wise.ranks) - 1)].get(square)
            for dice, plain, wisest in told["choices"]:
                assert plain == plain_choice(board, top, square, dice), (where, dice)
                best = [
                    p for p in dice if ranks and ranks[p - 1] == max(ranks[d - 1] for d in dice)
                ]
                assert wisest == plain_choice(board, top, square, best or dice), (where, dice)
            moves += len(solved)
            choices += len(told["choices"])
    return moves, choices


def random_board(rng):
    """A board file using any of the rules. A snake or ladder may end where another starts."""
    squares = rng.randint(12, 40)
    top = rng.choice(["exact", "fall", "bounce"])
    goal = squares - rng.choice([0, 0 if top == "exact" else 3])
    starts = rng.sample([square for square in range(1, squares + 1) if square != goal], 6)
    links = {start: rng.randint(1, squares) for start in starts}
    rules = {"top": [top], "start": rng.randint(0, 1), "race": rng.random() < 0.5}
    if rng.random() < 0.7:
        rules["choice-from"] = rng.randint(1, squares)
    board = {
        "squares": squares,
        "exit": goal,
        "ladders": {start: to for start, to in links.items() if to > start},
        "snakes": {start: to for start, to in links.items() if to < start},
        "rules": rules,
    }
    if rng.random() < 0.7:
        ages = [{"age": rng.randint(1, 20)}, rng.choice([{}, {"age": rng.randint(20, 30)}])]
        board["stages"] = [
            {"id": f"to-{last}", "last": last, "name": {"en": "A", "hi": "क"}, "ground": "red"}
            | age
            for last, age in zip((rng.randint(2, squares - 1), squares), ages, strict=True)
        ]
        rules |= rng.choice([{}, {"lifespan": rng.randint(15, 40)}])
    return board


def is_playable(board):
    problems = Problems()
    check_board(board, problems)
    return not problems


def test_they_agree_on_every_square_and_throw_of_the_built_in_boards(root):
    # A duel needs a rival; alone, its moves are the Victorian board's.
    alone = [board for board in boards_in(root).values() if board.rules.meeting != "block"]
    moves, choices = compare(alone)
    assert moves > 6 * (2 * 110 + 100 + 100)
    assert choices > 30 * 2 * 21


def test_they_agree_on_seeded_random_boards(project):
    files = {
        f"content/boards/random-{seed}/board.json": random_board(random.Random(seed))
        for seed in range(60)
    }
    boards = boards_in(project(files)).values()
    playable = [board for board in boards if board.id.startswith("random") and is_playable(board)]
    assert len(playable) > 50
    assert min(compare(playable)) > 10_000
