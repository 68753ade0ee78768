"""A .csv or .xlsx file as rows of text."""

from __future__ import annotations

import csv
import datetime
import re
import warnings
from collections.abc import Iterable
from io import BytesIO, StringIO
from typing import NoReturn
from zipfile import ZipFile

from moksha_build.importing.rows import Headings, heading_row, refuse
from moksha_build.model.sheet import LIMITS
from moksha_build.parsers.decode import read_text
from moksha_build.problems import Place, Problems, ProjectError
from moksha_build.project import SourceFile

SHEET_KINDS = (".csv", ".tsv", ".xlsx")


def read_cells(file: SourceFile, known: Headings, problems: Problems) -> list[list[str]]:
    """Raises ProjectError if the file cannot be read at all."""
    if file.key.suffix == ".xlsx":
        return _workbook(file, known, problems)
    text = read_text(file, problems)
    if text is None:
        raise ProjectError(list(problems))
    # Excel's own note of its separator. The line is kept, so that rows keep their numbers.
    text = re.sub(r"\A\"?sep=.\"?$", "", text, flags=re.MULTILINE)
    # Where a comma marks decimals, spreadsheets separate with semicolons.
    marks = "\t,;|" if file.key.suffix == ".tsv" else ",;\t|"
    lines = StringIO(text).readlines(20_000)
    mark = max(
        marks, key=lambda mark: heading_row(list(csv.reader(lines, delimiter=mark)), known)[0]
    )
    rows: list[list[str]] = []
    try:
        for row in csv.reader(
            StringIO(text), delimiter=mark, skipinitialspace=mark != "\t", strict=True
        ):
            rows.append(row)
    except csv.Error as error:
        cure = "Look for a stray quotation mark, or save the sheet as .xlsx."
        refuse(
            Place.at_line(file.name, len(rows) + 1),
            f"This row cannot be read ({error}).",
            cure,
            problems,
        )
    return _within_limits(rows, file, problems)


def _workbook(file: SourceFile, known: Headings, problems: Problems) -> list[list[str]]:
    """The first sheet that has headings, or else the first."""
    from openpyxl import load_workbook

    data = file.read_bytes(problems, LIMITS["gameBytes"])
    if data is None:
        raise ProjectError(list(problems))
    try:
        with ZipFile(BytesIO(data)) as packed:
            parts = (part for part in packed.infolist() if "/media/" not in part.filename)
            if sum(part.file_size for part in parts) > LIMITS["unpackedBytes"]:
                _too_big(file, f"{LIMITS['unpackedBytes']:,} bytes when unpacked", problems)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs write a wrong size, which would cut the rows short.
                    sheet.reset_dimensions()
                    rows = ([_text(c.value, c.number_format) for c in row] for row in sheet.rows)
                    sheets.append(_within_limits(rows, file, problems))
    except ProjectError:
        raise
    except Exception:  # A damaged workbook fails in whichever of many libraries meets it first.
        cure = "Open it in your spreadsheet program, and save it as .xlsx with no password."
        refuse(Place(file.name), "This cannot be read as an Excel workbook.", cure, problems)
    return next(
        (rows for rows in sheets if heading_row(rows, known)[0]), next(filter(None, sheets), [])
    )


def _text(value: object, style: str | None) -> str:
    """Near to how the cell is shown."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value * 100:.12g}%" if "%" in (style or "") else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def _within_limits(
    rows: Iterable[list[str]], file: SourceFile, problems: Problems
) -> list[list[str]]:
    kept: list[list[str]] = []
    for at, row in enumerate(rows):
        if not any(cell.strip() for cell in row):
            continue
        if at >= LIMITS["rows"] or any(row[LIMITS["columns"] :]):
            _too_big(file, f"{LIMITS['rows']:,} rows and {LIMITS['columns']} columns", problems)
        kept += [[] for _ in range(at - len(kept))] + [row[: LIMITS["columns"]]]
    return kept


def _too_big(file: SourceFile, limit: str, problems: Problems) -> NoReturn:
    cure = "Copy the game's rows into a new sheet."
    refuse(Place(file.name), f"The sheet is over the limit of {limit}.", cure, problems)
