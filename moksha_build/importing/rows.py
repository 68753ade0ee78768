"""A spreadsheet's rows as a game. app/studio/rows.js reads a paste by the same rules, and
tests/fixtures/sheets holds the two equal."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NoReturn

from moksha_build.importing.draft import Draft, Row
from moksha_build.model.sheet import BLANK_SQUARES, COLUMNS, LIMITS
from moksha_build.problems import Place, Problems, ProjectError
from moksha_build.project import SourceFile

Cells = Sequence[Sequence[str]]
Headings = Mapping[str, Sequence[str]]

HEADINGS_WITHIN = 12
"""So many filled rows from the top."""
BARE_LIST = ("question", "answer", *["wrong"] * LIMITS["columns"])
UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff]")


class BadRowError(ValueError):
    """Its arguments are a code, a message and a cure."""


def refuse(place: Place, message: str, cure: str, problems: Problems) -> NoReturn:
    problems.add(place, "unreadable", message, cure)
    raise ProjectError(list(problems))


def heading_row(cells: Cells, known: Headings) -> tuple[int, int]:
    """How many headings the likeliest row has, and its index."""
    best = 0, -1
    filled = [(at, row) for at, row in enumerate(cells) if any(map(_tidy, row))]
    for at, row in filled[:HEADINGS_WITHIN]:
        found = {_column(cell, known) for cell in row} - {None}
        if len(found) > best[0] and (len(found) > 1 or found & {"square", "question"}):
            best = len(found), at
    return best


def read_rows(
    written: Cells, known: Headings, file: SourceFile, squares: int | None, problems: Problems
) -> Draft:
    """Reports each bad row, and keeps the rest."""
    cells = [[_tidy(cell) for cell in row] for row in written]
    _, top = heading_row(cells, known)
    body = [(line, row) for line, row in enumerate(cells, 1) if line > top + 1 and any(row)]
    if not body:
        refuse(Place(file.name), "There are no rows.", "Write a row for each square.", problems)
    if top >= 0:
        body = [(line, row) for line, row in body if row != cells[top]]
        columns = _columns(cells[top], body, known, Place.at_line(file.name, top + 1), problems)
    elif 2 * sum(_number(row[0]) is not None for _, row in body) >= len(body):
        cure = f"Put these above them, or those that you use: {', '.join(COLUMNS)}."
        refuse(Place(file.name), "The columns have no headings that are known.", cure, problems)
    else:
        columns = list(BARE_LIST)
    placed = "square" in columns
    rows: dict[int, Row] = {}
    lines: dict[int, int] = {}
    for line, row in body:
        try:
            square, read = _row(row, columns, placed)
            if square in rows:
                message = f"Square {square} is already in row {lines[square]}."
                raise BadRowError("twice", message, "Keep one of the two.")
        except BadRowError as error:
            problems.add(Place.at_line(file.name, line), *error.args)
            continue
        square = square or len(rows) + 1
        rows[square], lines[square] = read, line
    if placed:
        squares = squares or max(2, *rows, *(row.get("to", 0) for row in rows.values()), 2)
    else:
        squares = squares or min(LIMITS["squares"], max(BLANK_SQUARES, len(rows) + 1))
        if len(rows) >= squares:
            message = f"{len(rows)} questions do not fit on {squares} squares."
            refuse(Place(file.name), message, "Give more --squares, or fewer questions.", problems)
        places = {n: (2 * n - 1) * (squares - 1) // (2 * len(rows)) + 1 for n in rows}
        rows, lines = {places[n]: rows[n] for n in rows}, {places[n]: lines[n] for n in rows}
    title = next((cell for row in cells[: max(0, top)] for cell in row if cell), "")
    return Draft(squares, rows, title, lines=lines)


def _columns(
    headings: Sequence[str],
    body: Sequence[tuple[int, Sequence[str]]],
    known: Headings,
    place: Place,
    problems: Problems,
) -> list[str | None]:
    columns: list[str | None] = []
    for at in range(max(len(headings), *(len(row) for _, row in body), 0)):
        heading = headings[at] if at < len(headings) else ""
        column = _column(heading, known)
        used = [line for line, row in body if any(row[at : at + 1])]
        twice = column not in (None, "wrong") and column in columns
        column = None if twice else column
        if used and not heading:
            message = f"Column {at + 1} has no heading, but row {used[0]} has something in it."
            problems.add(place, "heading", message, "Give it a heading, or empty it.")
        elif used and twice:
            problems.add(place, "heading", f'"{heading[:40]}" comes twice.', "Delete one of them.")
        elif used and not column:
            unknown = f"The heading {heading[:40]!r} is unknown"
            if close := get_close_matches(_letters(heading), COLUMNS, n=1, cutoff=0.75):
                problems.add(place, "heading", f"{unknown}.", f'Did you mean "{close[0]}"?')
            else:
                print(f"{place.file}: {unknown}, so its column is left out.", file=sys.stderr)
        columns.append(column)
    if "square" not in columns and "to" in columns:
        refuse(place, 'There is a "to", but no "square".', 'Add a column "square".', problems)
    return columns


def _row(cells: Sequence[str], columns: Sequence[str | None], placed: bool) -> tuple[int, Row]:
    filled = [
        (column, cell) for column, cell in zip(columns, cells, strict=False) if column and cell
    ]
    row: Row = {column: cell for column, cell in filled if column != "wrong"}
    most = LIMITS["squares"]
    square = _number(written := row.pop("square", "")) or 0
    if placed and not 1 <= square <= most:
        raise BadRowError("square", f'"{written[:40]}" is not a square.', f"Write 1 to {most}.")
    # A dash is how many people write "none".
    if (written := row.pop("to", "")).strip("-–—"):
        row["to"] = _number(written)
        if row["to"] is None or row["to"] > most or row["to"] == square:
            cure = "Write the other end of the snake or ladder, or leave it empty."
            raise BadRowError("to", f'"{written[:40]}" is not another square.', cure)
    wrong = (cell for column, cell in filled if column == "wrong" and cell != row.get("answer"))
    if others := list(dict.fromkeys(wrong)):
        row["wrong"] = others
    if ("answer" in row and "question" not in row) or (others and "answer" not in row):
        message = "A quiz needs both its question and its right answer."
        raise BadRowError("quiz", message, "Fill in the one that is missing.")
    if len(others) > LIMITS["wrong"] or any(len(cell) > LIMITS["text"] for _, cell in filled):
        message = f"The limits are {LIMITS['wrong']} wrong answers, and {LIMITS['text']:,} letters."
        raise BadRowError("limit", message, "Shorten the row.")
    if re.fullmatch(r"[^\w./\\]{1,16}", row.get("picture", "")):
        row["emoji"] = row.pop("picture")
    return square, row


def _column(heading: str, known: Headings) -> str | None:
    key = _letters(heading)
    return next((c for c, names in known.items() if key and key in map(_letters, names)), None)


def _letters(heading: str) -> str:
    """Without its number, spaces, case or nuktas, which people type as they please."""
    apart = unicodedata.normalize("NFKD", heading[:100]).lower().replace("\u093c", "")
    return "".join(letter for letter in apart if unicodedata.category(letter)[0] in "LM")


def _number(cell: str) -> int | None:
    digits = re.fullmatch(r"['+]?(\d{1,6})(?:[.,]0{0,2})?", cell)
    return int(digits[1]) if digits else None


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", UNSEEN.sub("", cell.replace("\r\n", "\n"))).strip()
