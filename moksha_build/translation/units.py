"""Every text that can be translated, each under a name that outlasts changes to its words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from moksha_build import tags
from moksha_build.art.model import Scene
from moksha_build.model import Content, texts_in
from moksha_build.model.shapes import Text
from moksha_build.project import fold

VALUE = re.compile(r"\{([^{}]+)\}")
MOST_COUNTED = 200


@dataclass(frozen=True)
class Unit:
    context: str
    """Such as "play.roll", or "boards/life/squares/036:title"."""
    text: Text
    is_message: bool = False
    on_page: bool = True
    counts: tuple[int, ...] = ()
    """For a plural that only this language has, some numbers that take it."""

    @property
    def language(self) -> str:
        written = self.text.by_language
        return next(tag for tag in (*tags.originals(), *written) if tag in written)

    @property
    def source(self) -> str:
        return self.text.by_language[self.language]

    @property
    def values(self) -> set[str]:
        """Braces in a title or a story are only braces."""
        return set(VALUE.findall(self.source)) if self.is_message else set()


def context_of(text: Text) -> str:
    file = fold(text.place.file).removeprefix("content/").removeprefix("assets/art/")
    return f"{file.rpartition('.')[0]}:{text.place.dotted}"


def messages_of(content: Content, tag: str) -> Iterator[Unit]:
    plurals = _plurals_of(tag)
    for key, text in content.strings.items():
        if text.by_language:
            yield Unit(key, text, is_message=True)
            for name, counts in plurals.items() if f"{key}-one" in content.strings else ():
                yield Unit(f"{key}#{name}", text, is_message=True, counts=counts)


def texts_of(content: Content, scenes: Mapping[str, Scene]) -> Iterator[Unit]:
    """All but the messages, in the order that is best to translate them in."""
    games = [
        content.boards[id] for id in content.site.games or content.boards if id in content.boards
    ]
    shown = {id for game in games for id in (game.id, game.borrows)}
    boards = content.boards.values()
    books = {"cards", "dilemmas"}
    # A small board shows only the few entries that it names, and most name none.
    has_codex = any(board.strictness == "book" for board in boards if board.id in shown)
    pictured = {card.picture for b in boards if b.id in shown for card in b.cards.values()}
    parts: list[tuple[object, bool]] = [
        (content.site, True),
        *(([v for k, v in vars(b).items() if k not in books], b.id in shown) for b in boards),
        *(([b.cards, b.dilemmas], b.id in shown) for b in boards),
        (content.codex, has_codex),
        *(
            (scene.description, id in pictured or id.partition("/")[0] in shown)
            for id, scene in scenes.items()
        ),
    ]
    for part, on_page in parts:
        for text in texts_in(part):
            if text.by_language:
                yield Unit(context_of(text), text, on_page=on_page)


def units_of(content: Content, texts: list[Unit], tag: str) -> dict[str, Unit]:
    """By context. What is written in the language already needs no translating."""
    units: dict[str, Unit] = {}
    for unit in (*messages_of(content, tag), *texts):
        if tag not in unit.text.by_language:
            units.setdefault(unit.context, unit)
    return units


def _plurals_of(tag: str) -> dict[str, tuple[int, ...]]:
    """Its plural forms beyond "one of them" and "several", with the first numbers of each."""
    locale = tags.locale_of(tag)
    counts: dict[str, list[int]] = {}
    for count in range(2, MOST_COUNTED) if locale else ():
        counts.setdefault(locale.plural_form(count) if locale else "other", []).append(count)
    return {name: tuple(each[:4]) for name, each in counts.items() if name != "other"}
