"""Checked fields to records, with the defaults filled in."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from moksha_build.model import Board, Card, Citation, Link, Quote, Rules, Stage, Voice
from moksha_build.problems import Place
from moksha_build.reading.shapes import plain_key

Fields = dict[str, Any]


def make_rules(fields: Mapping[str, Any]) -> Rules:
    named = {name.replace("-", "_"): value for name, value in fields.items() if name != "use"}
    if "top" in named:
        named["tops"] = tuple(dict.fromkeys(named.pop("top")))
    return Rules(**named)


def make_board(name: str, fields: Fields, rules: Rules, place: Place) -> Board:
    squares = fields["squares"]
    made: Fields = {
        "goal": fields.get("exit", squares),
        "columns": fields.get("columns", _even_columns(squares)),
        "ladders": _links(fields.get("ladders", {}), place / "ladders"),
        "snakes": _links(fields.get("snakes", {}), place / "snakes"),
        "stages": tuple(Stage(**stage) for stage in fields.get("stages", [])),
        "languages": tuple(dict.fromkeys(fields.get("languages", Board.languages))),
        "symbols": fields.get("symbols", name),
        "rules": rules,
    }
    given = {key: value for key, value in fields.items() if key != "exit"}
    return Board(name, place, **(given | made))


def make_card(name: str, fields: Fields, place: Place) -> Card:
    made: Fields = {
        "voices": tuple(Voice(**voice) for voice in fields.get("voices", [])),
        "sources": tuple(Citation(**source) for source in fields.get("sources", [])),
        "languages": tuple(fields.get("languages", [])),
        "people": tuple(fields.get("people", [])),
        "picture": _scene_id(fields["picture"]) if "picture" in fields else None,
        "quote": Quote(**fields["quote"]) if "quote" in fields else None,
    }
    return Card(name, place, **(fields | made))


def _scene_id(written: str) -> str:
    """Scenes are filed in three digits, so "life/12" is "life/012"."""
    board, _, square = written.partition("/")
    return f"{board}/{plain_key(square).zfill(3)}" if square.isdecimal() else written


def _links(links: Mapping[int, Fields], place: Place) -> tuple[Link, ...]:
    def make(start: int, fields: Fields) -> Link:
        made: Fields = {"route": tuple(map(tuple, fields.get("route", [])))}
        return Link(start, place=place / str(start), **(fields | made))

    return tuple(make(start, fields) for start, fields in sorted(links.items()))


def _even_columns(squares: int) -> int:
    """A width near the square root that leaves no row short, if there is one."""
    root = math.sqrt(squares)
    near = [n for n in range(2, 21) if squares % n == 0 and root / 1.3 <= n <= root * 1.3]
    return min(near, key=lambda n: abs(n - root), default=max(2, math.ceil(root)))
