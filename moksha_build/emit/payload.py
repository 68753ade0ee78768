"""The data that the page's script reads: a small core to play with, and the book to read."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from moksha_build.emit.prose import to_html
from moksha_build.model import Board, Card, Content, Entry, Link
from moksha_build.reading.shapes import LANGUAGES, Text

Json = dict[str, Any]
PROSE_FIELDS = ("lead", "moment", "mirror", "dispute", "note", "child", "question")


@dataclass(frozen=True)
class Picture:
    symbol: str
    cell: int
    """Its place in the board's atlas."""
    description: Text


Pictures = Mapping[str, Mapping[str, Picture]]
"""By board, then by card."""
Chances = Mapping[str, Mapping[str, Json]]
"""The solver's tables, by game, then by the rule for the top."""


def boards_on_page(content: Content) -> list[Board]:
    names = dict.fromkeys(game.borrows or game.id for game in content.games)
    return [content.boards[name] for name in names]


def core(content: Content, pictures: Pictures, chances: Chances) -> Json:
    site = {"site.title": content.site.title, "site.description": content.site.description}
    strings = {**content.strings, **{key: text for key, text in site.items() if text}}
    return {
        "games": [game_data(game, chances.get(game.id, {})) for game in content.games],
        "boards": {b.id: board_data(b, pictures.get(b.id, {})) for b in boards_on_page(content)},
        "strings": {key: _plain(text) for key, text in sorted(strings.items())},
    }


def book(
    content: Content, pictures: Pictures, chances: Chances, mentions: Mapping[str, Sequence[str]]
) -> Json:
    cards = {
        board.id: {
            card.id: _card(card, pictures.get(board.id, {}).get(card.id), mentions[card.place.file])
            for card in _in_order(board)
        }
        for board in boards_on_page(content)
    }
    used = {name for board in cards.values() for card in board.values() for name in card["entries"]}
    return {
        "cards": cards,
        "codex": {name: _entry(content.codex[name]) for name in sorted(used)},
        "romanised": dict(sorted(content.romanised.items())),
        "games": {
            game.id: _present(
                about=_prose(game.about),
                history=_prose(game.history),
                chances={top: table["chance"] for top, table in chances.get(game.id, {}).items()},
            )
            for game in content.games
        },
    }


def game_data(game: Board, chances: Mapping[str, Json]) -> Json:
    rules = game.rules
    return {
        "id": game.id,
        "board": game.borrows or game.id,
        "title": _plain(game.title) or {"en": game.id},
        "summary": _plain(game.summary),
        "languages": game.languages,
        "falls": game.falls,
        "ranks": {top: table["ranks"] for top, table in chances.items()},
        "rules": {
            "start": rules.start,
            "tops": rules.tops,
            "meeting": rules.meeting,
            "race": rules.race,
            "choiceFrom": rules.choice_from,
            "lifespan": rules.lifespan,
            "twoDiceAbove": rules.two_dice_above,
            "coin": rules.coin,
            "minPlayers": rules.min_players,
            "maxPlayers": rules.max_players,
        },
    }


def board_data(board: Board, pictures: Mapping[str, Picture]) -> Json:
    return {
        "id": board.borrows or board.id,
        "title": _plain(board.title) or {"en": board.id},
        "squares": board.squares,
        "columns": board.columns,
        "goal": board.goal,
        "look": board.look,
        "ladders": [_link(link) for link in board.ladders],
        "snakes": [_link(link) for link in board.snakes],
        "stages": [
            {"id": s.id, "last": s.last, "age": s.age, "ground": s.ground, "name": _plain(s.name)}
            for s in board.stages
        ],
        "faces": {card.id: _face(card, pictures.get(card.id)) for card in _in_order(board)},
    }


def _in_order(board: Board) -> list[Card]:
    return sorted(board.cards.values(), key=lambda card: card.id.zfill(4))


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def _plain(text: Text | None, render: Callable[[str], str] = str) -> dict[str, str] | None:
    written = text.by_language if text else {}
    return {code: render(written[code]) for code in LANGUAGES if code in written} or None


def _prose(text: Text | None) -> dict[str, str] | None:
    return _plain(text, to_html)


def _link(link: Link) -> Json:
    extras = _present(
        name=_plain(link.name), remedy=link.remedy, colour=link.colour, route=link.route
    )
    return {"from": link.start, "to": link.to, **extras}


def _face(card: Card, picture: Picture | None) -> Json:
    shown = {"symbol": picture.symbol, "cell": picture.cell} if picture else {}
    return {**_present(title=_plain(card.title), emoji=card.emoji), **shown}


def _card(card: Card, picture: Picture | None, entries: Sequence[str]) -> Json:
    return {
        **_present(**{name: _prose(getattr(card, name)) for name in PROSE_FIELDS}),
        **_present(
            quote=card.quote and {"iast": card.quote.iast, "gloss": _prose(card.quote.gloss)},
            description=picture and _plain(picture.description),
        ),
        "voices": [{"school": voice.school, "text": _prose(voice.text)} for voice in card.voices],
        "sources": [
            _present(work=source.work, locator=source.locator, cite=_plain(source.cite))
            for source in card.sources
        ],
        "people": card.people,
        "entries": entries,
    }


def _entry(entry: Entry) -> Json:
    return _present(
        kind=entry.kind,
        name=_plain(entry.name),
        aliases={code: entry.aliases[code] for code in LANGUAGES if code in entry.aliases},
        iast=entry.iast,
        text=_prose(entry.text),
        liberation=_prose(entry.liberation),
        asks=_prose(entry.asks),
    )
