"""A draft as the files of an ordinary project, checked as a build would check them."""

from __future__ import annotations

import json
import re
import uuid
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from moksha_build.art.photos import read_photo
from moksha_build.art.scenes import SCENES_FOLDER
from moksha_build.checks import check_content
from moksha_build.checks.references import check_pictures
from moksha_build.content.loader import load_content
from moksha_build.importing.draft import Draft, Row
from moksha_build.importing.starter import STARTER
from moksha_build.problems import Place, Problem, Problems
from moksha_build.project import Project, SourceFile, fold, write_whole

BOARD = "content/boards/my-game"


def project_files(draft: Draft, source: SourceFile, problems: Problems) -> dict[str, bytes]:
    """Raises ProjectError, naming the rows of the `source`."""
    files = {"README.md": (STARTER / "README.md").read_bytes()}
    title = {draft.language: draft.title or source.location.stem}
    board: dict[str, Any] = {
        "title": title,
        "summary": draft.summary and {draft.language: draft.summary},
        "languages": [draft.language],
        "controls": draft.controls,
        "squares": draft.squares,
        "columns": draft.columns,
        "rules": draft.rules,
        "ladders": {},
        "snakes": {},
    }
    for square, row in sorted(draft.rows.items()):
        place = Place.at_line(source.name, draft.lines.get(square, 1))
        if max(square, row.get("to", 0)) > draft.squares:
            message = f"This row goes past the last square, {draft.squares}."
            problems.add(place, "board", message, "Give a larger --squares, or change the row.")
            continue
        if "to" in row:
            board["ladders" if row["to"] > square else "snakes"][square] = row["to"]
        card = _card(row, str(draft.language))
        if photo := _photo(str(row.get("picture", "")), draft, source, place, problems):
            card["picture"] = f"pictures/{square:03}.jpg"
            files[f"{BOARD}/{card['picture']}"] = photo
        if card:
            files[f"{BOARD}/squares/{square:03}.json"] = _json(card)
    site = {
        "id": draft.id or uuid.uuid4().hex,
        "title": title,
        "description": board["summary"] or title,
    }
    files["content/site.json"] = _json(site | {"games": ["my-game"]})
    files[f"{BOARD}/board.json"] = _json(board)
    for found in _problems_of(files):
        if found.code.startswith("not-"):
            # A quiz on a language, say. The studio allows it, so the project must.
            files[f"{BOARD}/board.json"] = _json(board | {"mixed-scripts": True})
        else:
            _report_at_row(found, draft, source, problems)
    problems.raise_if_any()
    return files


def _card(row: Row, language: str) -> dict[str, Any]:
    def text(words: object) -> object:
        return words and {language: words}

    card = {
        "title": text(row.get("title")),
        "emoji": row.get("emoji"),
        "picture": row.get("picture"),
        "moment": text(row.get("story")),
    }
    if row.get("question") and row.get("answer"):
        wrong = [text(words) for words in row.get("wrong", ())]
        card["quiz"] = {"ask": text(row["question"]), "answer": text(row["answer"]), "wrong": wrong}
    else:
        card["question"] = text(row.get("question"))
    return {name: value for name, value in card.items() if value}


def _photo(
    name: str, draft: Draft, source: SourceFile, place: Place, problems: Problems
) -> bytes | None:
    """A file is looked for beside the sheet, and no further up."""
    if name in draft.photos or "." not in name:
        return draft.photos.get(name)
    path = folder = source.location.resolve().parent
    for part in Path(name.replace("\\", "/")).parts:
        there = sorted(path.iterdir()) if path.is_dir() else []
        path = next((each for each in there if fold(each.name) == fold(part)), path / "?")
    if path.is_file() and path.resolve().is_relative_to(folder):
        return read_photo(SourceFile(name, path), place, problems)
    cure = "Put it in the sheet's folder, or in one inside that, and give its path from there."
    problems.add(place, "reference", f'There is no picture "{name}".', cure)
    return None


def _problems_of(files: dict[str, bytes]) -> list[Problem]:
    problems = Problems()
    with TemporaryDirectory() as folder:
        for name, data in files.items():
            write_whole(Path(folder) / name, data)
        project = Project(Path(folder), problems)
        content = load_content(project, problems)
        check_content(content, problems)
        scenes = [
            f.key.relative_to(SCENES_FOLDER).with_suffix("").as_posix()
            for f in project.files(SCENES_FOLDER)
        ]
        check_pictures(content, scenes, problems)
    return list(problems)


def _report_at_row(found: Problem, draft: Draft, source: SourceFile, problems: Problems) -> None:
    named = re.search(r"(?:squares/|^ladders\.|^snakes\.)(\d+)", f"{found.field} {found.file}")
    place = Place.at_line(source.name, draft.lines.get(int(named[1]) if named else 0, 1))
    cure = found.cure
    if "winning square" in found.message:
        cure += " Or make the board larger, with --squares."
    elif found.code == "encoding":
        cure = 'Save the sheet as .xlsx or as "CSV UTF-8", and type again what was lost.'
    problems.add(place, found.code, found.message, cure)


def _json(fields: dict[str, Any]) -> bytes:
    written = {name: value for name, value in fields.items() if value}
    # A lone surrogate is kept as an escape, for the checks to report.
    return (json.dumps(written, ensure_ascii=False, indent=2) + "\n").encode(
        errors="backslashreplace"
    )
