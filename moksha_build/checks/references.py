"""Whatever is named exists, and whatever is in the Codex is used."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from moksha_build.model import NO_PICTURE, Card, Content
from moksha_build.problems import Place, Problems, did_you_mean


def check_references(content: Content, problems: Problems) -> None:
    for at, game in enumerate(content.site.games):
        if game not in content.boards and f"boards/{game}" not in content.unread:
            place, cure = content.site.place / "games" / at, did_you_mean(game, content.boards)
            problems.add(place, "reference", f'There is no game "{game}".', cure)
    _check_symbols(content, problems)
    for card in content.cards():
        for kind, name, place in _mentions(card):
            entry = content.codex.get(name)
            if (entry and entry.kind == kind) or f"codex/{name}" in content.unread:
                continue
            known = [other.id for other in content.codex.values() if other.kind == kind]
            add = f"If it is new, add content/codex/{kind}/{name}.json."
            # A new name is often close to an old one, so a guess alone would mislead.
            guess = did_you_mean(name, known, add)
            cure = add if guess == add else f"{guess} {add}"
            problems.add(
                place, "reference", f'"{name}" is not among the {kind} of the Codex.', cure
            )


def check_unused_entries(
    content: Content, used: Collection[str], exempt: Collection[str], problems: Problems
) -> None:
    """`exempt` names files that are not this project's to mend."""
    if any(name.startswith("boards/") for name in content.unread):
        return
    for entry in content.codex.values():
        if entry.id not in used and entry.place.file not in exempt:
            by_form = 'list the form that the cards use in "aliases"'
            cure = f"Remove it, or {by_form if entry.kind == 'words' else 'name it on a card'}."
            problems.add(entry.place, "unused", "No card uses this Codex entry.", cure)


def check_pictures(content: Content, scenes: Collection[str], problems: Problems) -> None:
    """With no art at all, every square shows its emoji and no picture is missed."""
    for card in content.cards():
        if scenes and card.picture and card.picture != NO_PICTURE and card.picture not in scenes:
            cure = did_you_mean(card.picture, scenes, '"moksha sheet --out all.png" shows them.')
            message = f'There is no scene "{card.picture}".'
            problems.add(card.place / "picture", "reference", message, cure)


def _check_symbols(content: Content, problems: Problems) -> None:
    """Two boards with one prefix would show each other's pictures."""
    owners: dict[str, str] = {}
    for board in (board for board in content.boards.values() if not board.borrows):
        if (owner := owners.setdefault(board.symbols, board.id)) != board.id:
            message = f'The pictures of "{owner}" already have the prefix "{board.symbols}".'
            cure = 'Give this board other "symbols", or remove that field.'
            problems.add(board.place / "symbols", "duplicate-id", message, cure)


def _mentions(card: Card) -> Iterator[tuple[str, str, Place]]:
    for at, voice in enumerate(card.voices):
        yield "schools", voice.school, card.place / "voices" / at / "school"
    for at, source in enumerate(card.sources):
        yield "sources", source.work, card.place / "sources" / at / "work"
    for at, person in enumerate(card.people):
        yield "people", person, card.place / "people" / at
