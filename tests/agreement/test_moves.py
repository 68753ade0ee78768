"""The solver and the page's engine, written apart, agree on every move and every choice."""

import json
import random
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from moksha_build.checks.boards import check_board
from moksha_build.content.loader import load_content
from moksha_build.model.rules import School
from moksha_build.page_tools.headless import deno_command, game_request
from moksha_build.problems import Problems
from moksha_build.project import Project
from moksha_build.solver.chain import Chain
from moksha_build.solver.game import Game
from moksha_build.solver.rule import Setup
from moksha_build.solver.states import States


def boards_in(folder):
    problems = Problems()
    content = load_content(Project(folder, problems), problems)
    problems.raise_if_any()
    return content.boards


def name_of(move):
    return f"{move.offer.id} {move.offer.pips}"


def outcome_of(move, game):
    """For a move that waits on a question, those of a right answer and of a wrong one."""
    if move.token.get("asked"):
        return [outcome_of(answered, game) for _, [answered] in game.throws(move.token)]
    return [list(move.token.values()), move.ending, move.again and not move.ending]


def solved_states(states):
    """The solver's view of every state, in the shape of the engine's answer."""
    chain = Chain(states)
    wise = chain.wise()
    picks = iter((wise - chain.plain).tolist())
    for token, chance in zip(states.tokens, chain.goal_chances(wise), strict=False):
        throws = [
            {
                "chance": share,
                "offers": {name_of(m): outcome_of(m, states.game) for m in moves},
                "plain": name_of(moves[0]),
                "wise": name_of(moves[next(picks)]),
            }
            for share, moves in states.game.throws(token)
        ]
        if not token.get("asked"):
            yield token, chance, throws


def compare(boards, path=None):
    """Returns how many throws and how many choices were compared."""
    setups = [Setup(board, top, path=path) for board in boards for top in board.rules.tops]
    games = [States(Game(setup)) for setup in setups]
    asked = [
        game_request(s.game.setup) | {"tokens": [t for t in s.tokens if not t.get("asked")]}
        for s in games
    ]
    done = subprocess.run(
        [*deno_command("run"), Path(__file__).with_name("moves.js")],
        input=json.dumps(asked),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    compared = choices = 0
    for states, answer in zip(games, json.loads(done.stdout), strict=True):
        game = states.game.board.id, states.game.setup.top
        assert answer["born"] == list(states.tokens[0].values()), game
        for (token, chance, throws), told in zip(
            solved_states(states), answer["states"], strict=True
        ):
            assert abs(told["chance"] - chance) < 1e-9, (game, token)
            assert told["throws"] == throws, (game, token)
            compared += len(throws)
            choices += sum(len(throw["offers"]) > 1 for throw in throws)
    return compared, choices


def house_rules(rng, squares):
    die = rng.choice([None, {"faces": [1, 2, 5, 6]}, {"faces": [0, 1, 2], "weights": [1, 3, 2]}])
    pips = rng.choice([1, 2])
    rules = [
        {"die": die} if die else {},
        {"enter-on": pips},
        {"again-on": pips} | rng.choice([{}, {"again-limit": 2}]),
        {"only-on": {"squares": rng.sample(range(1, squares), 2), "throw": pips}},
        {"balance": rng.randint(1, 2), "heaven-from": squares - 5},
        {"throws": rng.randint(6, 10)},
        {"turn-back": {"at": squares - 4, "until": squares - 9}},
    ]
    return {key: value for rule in rules if rng.random() < 0.3 for key, value in rule.items()}


def random_board(rng):
    """A board file using any of the rules. A snake or ladder may end where another starts."""
    squares = rng.randint(12, 40)
    top = rng.choice(["exact", "fall", "bounce", "reach"])
    goal = squares - rng.choice([0, 0 if top == "exact" else 3])
    starts = rng.sample([square for square in range(1, squares + 1) if square != goal], 6)
    links = {start: rng.randint(0, squares) for start in starts}
    rules = {"top": [top], "start": rng.randint(0, 1), "race": rng.random() < 0.5}
    rules |= house_rules(rng, squares)
    if rng.random() < 0.7:
        rules["choice-from"] = rng.randint(1, squares)
    board = {
        "squares": squares,
        "exit": goal,
        "ladders": {
            start: {"to": to} | rng.choice([{}, {}, {"on": 1}])
            for start, to in links.items()
            if to > start
        },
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


def past_the_end(rng):
    """A random board whose last square is beyond the goal, and has a snake."""
    board = random_board(rng)
    last = board["squares"]
    board["snakes"][last] = rng.randint(0, last - 1)
    return board | {"exit": last - 3, "rules": board["rules"] | {"top": ["round", "carry"]}}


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


@pytest.mark.parametrize("path", get_args(School))
def test_they_agree_on_every_path(own_sources, path):
    # Fewer throws, from further on, leave every kind of state and a tenth of the work.
    karma = own_sources.content.boards["karma"]
    short = replace(karma, rules=replace(karma.rules, throws=6, start=70))
    assert compare([short], path)[1] > 500


def test_they_agree_on_seeded_random_boards(project):
    files = {
        f"content/boards/random-{seed}/board.json": random_board(random.Random(seed))
        for seed in range(36)
    }
    quiz = {"quiz": {"ask": {"en": "A", "hi": "क"}, "answer": {"en": "B", "hi": "ख"}}}
    for seed, (name, board) in enumerate(list(files.items())[::3]):
        rng = random.Random(seed)
        board["rules"]["right-answers"] = rng.randint(1, 99)
        for square in rng.sample(range(1, board["squares"] + 1), 6):
            files[name.replace("board.json", f"squares/{square}.json")] = quiz
    boards = boards_in(project(files)).values()
    playable = [board for board in boards if board.id.startswith("random") and is_playable(board)]
    assert len(playable) > 20
    assert sum(bool(board.quizzes) for board in playable) > 5
    assert min(compare(playable)) > 10_000


def test_they_agree_on_going_round_and_carrying_on(project):
    files = {
        f"content/boards/random-{seed}/board.json": past_the_end(random.Random(seed))
        for seed in range(15)
    }
    boards = boards_in(project(files)).values()
    playable = [board for board in boards if board.id.startswith("random") and is_playable(board)]
    assert len(playable) > 5
    assert compare(playable)[0] > 1000
