"""A board makes sense and can be finished from wherever a player may stand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from moksha_build.model import FALL, Board, Link
from moksha_build.problems import Place, Problems


def check_board(board: Board, problems: Problems) -> None:
    before = len(problems)
    _check_rules(board, problems)
    sound = len(problems) == before
    if not board.borrows:
        sound &= _check_links(board, problems)
        _check_stages(board, problems)
        _check_cards(board, problems)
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
    if (rules.choice_from or 0) > board.squares:
        refuse(
            "rules", f"The choice of dice starts off the board, at {rules.choice_from}.", on_board
        )
    if rules.min_players > rules.max_players:
        refuse("rules", '"min-players" is more than "max-players".', "Change one of them.")
    if "bounce" in rules.tops and board.squares < 6:
        refuse("rules", "A throw could bounce off so small a board.", "Use at least 6 squares.")
    if rules.lifespan and not any(stage.age for stage in board.stages):
        refuse("rules", "There is a lifespan, but no years pass.", 'Give the "stages" an "age".')
    if rules.choice_from and rules.two_dice_above:
        message = "Two dice cannot be both added and chosen between."
        refuse("rules", message, 'Remove "choice-from" or "two-dice-above".')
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


def _check_cards(board: Board, problems: Problems) -> None:
    for card in board.cards.values():
        if card.id != FALL and not 1 <= int(card.id) <= board.squares:
            message = f"The board has no square {card.id}."
            cure = f"Number the file from 1 to {board.squares}, or delete it."
            problems.add(card.place, "reference", message, cure)


def _check_finishing(board: Board, problems: Problems) -> None:
    dice = {"": range(1, 7)}
    if board.rules.two_dice_above:
        dice[" with two dice added"] = range(2, 13)
    for top in board.rules.tops:
        for how, throws in dice.items():
            moves = _moves(board, top, throws)
            reached = _reachable(board.rules.start, moves)
            ends = [board.goal, *([board.squares + 1] if board.goal in reached else [])]
            backward: dict[int, set[int]] = {}
            for square, rests in moves.items():
                for rest in rests:
                    backward.setdefault(rest, set()).add(square)
            finishing = set().union(*(_reachable(end, backward) for end in ends))
            if stuck := sorted(reached - finishing - {0, board.squares + 1}):
                _report_stuck(board, stuck, how, problems)
                return


def _moves(board: Board, top: str, throws: Iterable[int]) -> dict[int, set[int]]:
    """Where one throw can end from each square; the square past the last is the fall."""
    leads_to, last = board.leads_to, board.squares
    moves: dict[int, set[int]] = {}
    for square in range(last + 1):
        if square == board.goal:
            continue
        moves[square] = set()
        for pips in range(1, 7) if square == board.goal - 1 else throws:
            landed = square + pips
            if landed > last and top == "exact":
                continue
            if landed > last:
                landed = last + 1 if top == "fall" else max(1, 2 * last - landed)
            moves[square].add(leads_to.get(landed, landed))
    return moves


def _reachable(start: int, moves: Mapping[int, set[int]]) -> set[int]:
    reached, waiting = {start}, [start]
    while waiting:
        fresh = moves.get(waiting.pop(), set()) - reached
        reached |= fresh
        waiting.extend(fresh)
    return reached


def _report_stuck(board: Board, stuck: list[int], how: str, problems: Problems) -> None:
    wall = [snake.start for snake in board.snakes if 0 < snake.start - stuck[-1] <= 12]
    message = (
        f"The game cannot be finished{how}: no throws lead to {board.goal} "
        f"from square{'s' * (len(stuck) > 1)} {_runs(stuck)}."
    )
    place: Place = board.place / ("snakes" if wall else "rules")
    cure = (
        f"Move one of the snakes on {_runs(wall)}, or add a ladder past them."
        if wall
        else 'Let players come back from beyond the exit, with "top": ["bounce"].'
    )
    problems.add(place, "unplayable", message, cure)


def _runs(squares: list[int]) -> str:
    """Such as "3-7, 9"."""
    firsts = [n for n in squares if n - 1 not in squares]
    lasts = [n for n in squares if n + 1 not in squares]
    return ", ".join(f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
