"""The data that the page's script reads: a small core to play with, and the book to read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from typing import Any

from moksha_build import tags
from moksha_build.emit.languages import Messages, carried, early_messages
from moksha_build.model import Board, Card, Content, texts_in
from moksha_build.model.fields import declared
from moksha_build.model.shapes import Text

Json = dict[str, Any]

KEEP_UNSET = ("Game", "Rules", "Stage")
"""These types hold every field. The rest leave out what is null or false."""

ADDED = {
    "Board": ["{string} id", "{Text} title", "{Record<string, Face | undefined>} faces By card."],
    "Game": ["{string} id", "{string} board", "{Text} title"],
    "Face": [
        "{string} [symbol]",
        "{boolean} [onlyAsks] It has a quiz, and nothing to read.",
        "{number} [cell] Its picture's place in the board's atlas.",
    ],
    "Dilemma": ["{string} [symbol]", "{Text} [description] Of its picture."],
    "Card": [
        "{Text} [description] Of its picture.",
        "{string[]} entries Every Codex entry that it mentions.",
    ],
}
"""In JSDoc, what this module adds to the declared fields."""


@dataclass(frozen=True)
class Picture:
    symbol: str
    cell: int | None = None
    """Its place in the board's atlas, if there is one, which holds no photos."""
    description: Text | None = None


Pictures = Mapping[str, Mapping[str, Picture]]
"""By board, then by card or dilemma."""


def boards_on_page(content: Content) -> list[Board]:
    names = dict.fromkeys(game.borrows or game.id for game in content.games)
    return [content.boards[name] for name in names]


def messages(content: Content, *, studio: bool = False) -> Messages:
    """The game's, or else the studio's, which come with it at the end of the page."""
    site = {"site.title": content.site.title, "site.description": content.site.description}
    strings = {**content.strings, **{key: text for key, text in site.items() if text}}
    return {
        key: _plain(text) or {}
        for key, text in strings.items()
        if key.startswith("studio.") == studio
    }


def core(content: Content, pictures: Pictures) -> Json:
    page, facts = carried(content), content.languages
    return {
        "project": content.project,
        "games": [game_data(game) for game in content.games],
        "boards": {b.id: board_data(b, pictures.get(b.id, {})) for b in boards_on_page(content)},
        "languages": {
            "offered": page.offered,
            "controls": page.controls,
            "original": tags.originals()[0],
            "facts": {tag: _view(facts[tag]) for tag in page.every if tag in facts},
        },
        "strings": early_messages(messages(content), page),
    }


def book(content: Content, pictures: Pictures, mentions: Mapping[str, Sequence[str]]) -> Json:
    cards = {
        board.id: {
            card.id: _card(card, pictures.get(board.id, {}).get(card.id), mentions[card.place.file])
            for card in in_order(board)
        }
        for board in boards_on_page(content)
    }
    used = {name for board in cards.values() for card in board.values() for name in card["entries"]}
    return {
        "cards": cards,
        "codex": {name: _view(content.codex[name]) for name in sorted(used)},
        "dilemmas": {game.id: _dilemmas(game, pictures.get(game.id, {})) for game in content.games},
        "romanised": dict(sorted(content.romanised.items())),
        "games": {game.id: _view(game, "GameNotes") for game in content.games},
    }


def game_data(game: Board) -> Json:
    return {
        "id": game.id,
        "board": game.borrows or game.id,
        "title": _plain(game.title) or {game.languages[0]: game.id},
        **_view(game, "Game"),
    }


def board_data(board: Board, pictures: Mapping[str, Picture]) -> Json:
    return {
        "id": board.borrows or board.id,
        "title": _plain(board.title) or {board.languages[0]: board.id},
        **_view(board),
        "faces": {card.id: _face(card, pictures.get(card.id)) for card in in_order(board)},
    }


def in_order(board: Board) -> list[Card]:
    return sorted(board.cards.values(), key=lambda card: card.id.zfill(4))


def _face(card: Card, picture: Picture | None) -> Json:
    shown = {"symbol": picture.symbol, "cell": picture.cell} if picture else {}
    only_asks = card.quiz and not any(texts_in(replace(card, quiz=None)))
    shown |= {"onlyAsks": True} if only_asks else {}
    return _view(card, "Face") | {name: part for name, part in shown.items() if part is not None}


def _card(card: Card, picture: Picture | None, entries: Sequence[str]) -> Json:
    described = (
        {"description": _plain(picture.description)} if picture and picture.description else {}
    )
    return {**_view(card), **described, "entries": entries}


def _dilemmas(game: Board, pictures: Mapping[str, Picture]) -> dict[int, list[Json]]:
    """By the foot of their ladder."""
    scenes: dict[int, list[Json]] = {}
    for dilemma in sorted(game.dilemmas, key=lambda dilemma: dilemma.id):
        picture = pictures.get(dilemma.id)
        shown = (
            {"symbol": picture.symbol, "description": _plain(picture.description)}
            if picture
            else {}
        )
        scenes.setdefault(dilemma.foot, []).append(_view(dilemma) | shown)
    return scenes


def _view(record: object, view: str = "") -> Json:
    """The fields of a record that one of the page's types holds."""
    view = view or type(record).__name__
    data = {
        field.page_name: _data(getattr(record, field.name))
        for field in declared(type(record))
        if field.view == view
    }
    if view in KEEP_UNSET:
        return data
    return {name: value for name, value in data.items() if value is not None and value is not False}


def _data(value: object) -> object:
    if isinstance(value, Text):
        return _plain(value)
    if isinstance(value, tuple):
        return [_data(item) for item in value]
    if isinstance(value, dict):
        return {key: _data(item) for key, item in value.items()}
    return _view(value) if is_dataclass(value) else value


def _plain(text: Text | None) -> dict[str, str] | None:
    written = text.by_language if text else {}
    # The page falls back on the first.
    return {tag: written[tag] for tag in (*tags.originals(), *written) if tag in written} or None
