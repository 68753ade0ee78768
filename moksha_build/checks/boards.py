"""A board makes sense and can be finished from wherever a player may stand."""

from __future__ import annotations

from moksha_build.model import FALL, Board, Link
from moksha_build.problems import Problems
from moksha_build.solver.game import Game
from moksha_build.solver.rule import Setup
from moksha_build.solver.states import States


def check_board(board: Board, problems: Problems) -> None:
    before = len(problems)
    _check_rules(board, problems)
    sound = len(problems) == before
    if not board.borrows:
        sound &= _check_links(board, problems)
        _check_stages(board, problems)
        _check_cells(board, problems)
        _check_cards(board, problems)
    if board.variant and not board.borrows:
        cure = 'Name that game in "borrows", or remove "variant".'
        problems.add(board.place / "variant", "board", "A variant needs a game to vary.", cure)
    if board.crown and board.look != "chart":
        cure = 'Add "look": "chart", or remove "crown".'
        problems.add(board.place / "crown", "board", "Only a chart has a crown.", cure)
    if sound:
        _check_finishing(board, problems)


def _check_links(board: Board, problems: Problems) -> bool:
    faults = [
        (link.place, *fault)
        for kind, links in (("ladder", board.ladders), ("snake", board.snakes))
        for link in links
        if (fault := _link_fault(kind, link, board))
    ]
    for place, message, cure in faults:
        problems.add(place, "board", message, cure)
    return not faults


def _link_fault(kind: str, link: Link, board: Board) -> tuple[str, str] | None:
    name = f"The {kind} from {link.start} to {link.to}"
    feet = {ladder.start for ladder in board.ladders}
    if max(link.start, link.to) > board.squares:
        return f"{name} leaves the board.", f"Use squares from 1 to {board.squares}."
    if link.start == link.to:
        return f"{name} goes nowhere.", "Give it two different squares."
    if (link.to > link.start) != (kind == "ladder"):
        way, other = ("down", "snakes") if kind == "ladder" else ("up", "ladders")
        return f"{name} goes {way}.", f'Swap its ends, or move it to "{other}".'
    if link.start == board.goal:
        return f"{name} starts on the winning square.", "Start it on another square."
    if kind == "snake" and link.start in feet:
        return f"Square {link.start} starts both a snake and a ladder.", "Move one of them."
    if link.remedy and link.to + 1 not in feet:
        return f"{name} has no healing ladder on {link.to + 1}.", 'Add one, or remove "remedy".'
    return None


def _check_rules(board: Board, problems: Problems) -> None:
    rules = board.rules

    def refuse(field: str, message: str, cure: str) -> None:
        problems.add(board.place / field, "board", message, cure)

    on_board = f"Use a square from 1 to {board.squares}."
    if not rules.start < board.goal <= board.squares:
        refuse("exit", f"The exit, {board.goal}, is not a square ahead of the start.", on_board)
    if rules.min_players > rules.max_players:
        refuse("rules", '"min-players" is more than "max-players".', "Change one of them.")
    for message, cure in Game(Setup(board, rules.tops[0])).faults():
        refuse("rules", message, cure)
    if rules.meeting == "block" and rules.max_players > 2:
        message = "More than two players could block one another for ever."
        refuse("rules", message, 'Set "max-players" to 2, or use another "meeting".')


def _check_stages(board: Board, problems: Problems) -> None:
    last, age, seen = 0, 0, set()
    for at, stage in enumerate(board.stages):
        place = board.place / "stages" / at
        if stage.last <= last or stage.id in seen:
            message = f'The stage "{stage.id}" repeats or overlaps an earlier one.'
            problems.add(place, "board", message, "List the stages once each, from the bottom up.")
        if stage.age is not None and (stage.age < age or (at and board.stages[at - 1].age is None)):
            message = f'The age of the stage "{stage.id}" does not follow on from the one before.'
            problems.add(place, "board", message, "Give rising ages from the first stage on.")
        last, age = stage.last, stage.age or age
        seen.add(stage.id)
    if board.stages and last != board.squares:
        message = f"The stages end on {last}, but the board has {board.squares} squares."
        place = board.place / "stages" / (len(board.stages) - 1)
        problems.add(place, "board", message, f'Make its "last" {board.squares}.')


def _check_cells(board: Board, problems: Problems) -> None:
    if board.cells is None:
        return
    place = board.place / "cells"
    if odd := sorted(set(range(1, board.squares + 1)) ^ set(board.cells)):
        message = f'"cells" does not match the board at {_runs(odd)}.'
        problems.add(place, "board", message, f"Give a cell to each of 1 to {board.squares}.")
    first_in: dict[tuple[int, int], int] = {}
    for square, cell in board.cells.items():
        if (first := first_in.setdefault(cell, square)) != square:
            message = f"Squares {first} and {square} are in the same cell."
            problems.add(place / str(square), "board", message, "Move one of them.")


def _check_cards(board: Board, problems: Problems) -> None:
    for card in board.cards.values():
        if card.id != FALL and not 1 <= int(card.id) <= board.squares:
            message = f"The board has no square {card.id}."
            cure = f"Number the file from 1 to {board.squares}, or delete it."
            problems.add(card.place, "reference", message, cure)


def _check_finishing(board: Board, problems: Problems) -> None:
    for top in board.rules.tops:
        for crowd, how in ((False, ""), (True, " with two dice added")):
            if crowd and board.rules.two_dice_above is None:
                continue
            if stuck := States(Game(Setup(board, top, crowd), mortal=False)).stuck():
                _report_stuck(board, [square for square in stuck if square] or stuck, how, problems)
                return


def _report_stuck(board: Board, stuck: list[int], how: str, problems: Problems) -> None:
    wall = [snake.start for snake in board.snakes if 0 < snake.start - stuck[-1] <= 12]
    message = (
        f"The game cannot be finished{how}: no throws lead to {board.goal} "
        f"from square{'s' * (len(stuck) > 1)} {_runs(stuck)}."
    )
    place = board.place / ("snakes" if wall else "rules")
    if wall:
        cure = f"Move one of the snakes on {_runs(wall)}, or add a ladder past them."
    elif stuck[-1] > board.goal:
        cure = 'Let players come back from beyond the exit, with "top": ["bounce"].'
    else:
        cure = 'Give the die a 1, or let any throw that is big enough win, with "top": ["reach"].'
    problems.add(place, "unplayable", message, cure)


def _runs(squares: list[int]) -> str:
    """Such as "3-7, 9"."""
    firsts = [n for n in squares if n - 1 not in squares]
    lasts = [n for n in squares if n + 1 not in squares]
    return ", ".join(f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
