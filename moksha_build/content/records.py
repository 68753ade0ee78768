"""What a board or a card works out for itself, where its file does not say."""

from __future__ import annotations

import math
from typing import Any

from moksha_build.model import FALL, Board, Card
from moksha_build.model.fields import make
from moksha_build.model.shapes import plain_key
from moksha_build.problems import Place

Fields = dict[str, Any]


def make_board(name: str, fields: Fields, place: Place, cards: dict[str, Card]) -> Board:
    squares = fields["squares"]
    defaults = {"exit": squares, "columns": _even_columns(squares)}
    asking = sorted(int(card.id) for card in cards.values() if card.quiz and card.id != FALL)
    quizzes = tuple(asking) or None
    return make(Board, defaults | fields, place, id=name, cards=cards, quizzes=quizzes)


def make_card(name: str, fields: Fields, place: Place) -> Card:
    picture = _scene_id(fields["picture"]) if "picture" in fields else None
    return make(Card, fields, place, id=name, picture=picture)


def _scene_id(written: str) -> str:
    """Scenes are filed in three digits, so "life/12" is "life/012"."""
    board, _, square = written.partition("/")
    return f"{board}/{plain_key(square).zfill(3)}" if square.isdecimal() else written


def _even_columns(squares: int) -> int:
    """A width near the square root that leaves no row short, if there is one."""
    root = math.sqrt(squares)
    near = [n for n in range(2, 21) if squares % n == 0 and root / 1.3 <= n <= root * 1.3]
    return min(near, key=lambda n: abs(n - root), default=max(2, math.ceil(root)))
