"""The game in a page that the studio saved. The page is only searched, and never run."""

from __future__ import annotations

import json
import re
from base64 import b64decode

from moksha_build import tags
from moksha_build.art.photos import redraw
from moksha_build.importing.draft import Draft
from moksha_build.importing.rows import refuse
from moksha_build.model.sheet import LIMITS
from moksha_build.problems import Place, Problems, ProjectError
from moksha_build.project import SourceFile

VERSION = 1
PROJECT = re.compile(rb'id="project">(\{[^<]*)</script>')
PHOTO = re.compile(rb'<symbol id="(photo-\w+)"[^<>]*><image [^<>]*?base64,([\w+/=]+)"')


def read_saved_game(file: SourceFile, problems: Problems) -> Draft:
    """What its rows hold is checked later, as any project's files are."""
    page = file.read_bytes(problems, LIMITS["gameBytes"])
    if page is None:
        raise ProjectError(list(problems))
    place = Place(file.name)
    if not (found := PROJECT.search(page)):
        cure = 'Choose the file that "Save the game" gave you.'
        refuse(place, "This is not a whole game saved by the studio.", cure, problems)
    try:
        saved = json.loads(found[1])
        if saved["version"] > VERSION:
            refuse(place, "A later release saved this game.", "Upgrade moksha.", problems)
        rows = {int(square): dict(row) for square, row in saved["rows"].items()}
        # The studio keeps the cards of a board that was made smaller.
        rows = {square: row for square, row in rows.items() if square <= int(saved["squares"])}
        wanted = {row.get("picture") for row in rows.values()}
        photos = {name.decode(): data for name, data in PHOTO.findall(page)}
        for row in rows.values():
            row["wrong"] = list(row.get("wrong", ()))
            row |= {"to": int(row["to"])} if "to" in row else {}
        return Draft(
            squares=int(saved["squares"]),
            rows=rows,
            title=saved["title"],
            summary=saved["summary"],
            language=tags.canonical(saved["lang"]),
            controls=tags.canonical(saved["controls"]),
            id=saved["id"],
            columns=saved["columns"],
            rules=dict(saved["rules"]),
            photos={
                name: redraw(b64decode(data)) for name, data in photos.items() if name in wanted
            },
        )
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        refuse(
            place, "The game in this file is damaged.", "Save it again from the studio.", problems
        )
