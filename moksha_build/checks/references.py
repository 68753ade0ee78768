"""Whatever is named exists, and whatever is in the Codex is used."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from moksha_build.model import NO_PICTURE, Card, Content
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project


def check_references(content: Content, problems: Problems) -> None:
    for at, game in enumerate(content.site.games):
        if game not in content.boards and f"boards/{game}" not in content.unread:
            place, cure = content.site.place / "games" / at, did_you_mean(game, content.boards)
            problems.add(place, "reference", f'There is no game "{game}".', cure)
    for card in content.cards():
        _check_see(card, content, problems)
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


def _check_see(card: Card, content: Content, problems: Problems) -> None:
    for at, name in enumerate(card.see or ()):
        place, (owner, _, square) = card.place / "see" / at, name.partition("/")
        if f"{'boards' if square else 'codex'}/{owner}" in content.unread:
            continue
        known = content.boards if square else content.codex
        if owner not in known:
            message = f'There is no {"board" if square else "Codex entry"} "{owner}".'
            problems.add(place, "reference", message, did_you_mean(owner, known))
        elif square and not 1 <= int(square) <= (last := content.boards[owner].squares):
            message = f'"{owner}" has no square {int(square)}.'
            problems.add(place, "reference", message, f"Use a square from 1 to {last}.")


def check_unused_entries(
    content: Content, mentions: Mapping[str, list[str]], project: Project, problems: Problems
) -> None:
    if any(name.startswith("boards/") for name in content.unread):
        return
    used = set().union(*mentions.values())
    # The built-in entries are not another project's to mend.
    overlaid = project.root != project.builtin
    exempt = {file.name for file in project.files("content/codex") if overlaid and file.builtin}
    for entry in content.codex.values():
        if entry.id not in used and entry.place.file not in exempt:
            by_form = 'list the form that the cards use in "aliases"'
            cure = f"Remove it, or {by_form if entry.kind == 'words' else 'name it on a card'}."
            problems.add(entry.place, "unused", "No card uses this Codex entry.", cure)


def check_pictures(content: Content, scenes: Collection[str], problems: Problems) -> None:
    """With no art at all, every square shows its emoji and no picture is missed."""
    for card in content.cards():
        if card.picture_file:
            continue
        if scenes and card.picture and card.picture != NO_PICTURE and card.picture not in scenes:
            cure = did_you_mean(card.picture, scenes, '"moksha sheet --out all.png" shows them.')
            message = f'There is no scene "{card.picture}".'
            problems.add(card.place / "picture", "reference", message, cure)


def _mentions(card: Card) -> Iterator[tuple[str, str, Place]]:
    for at, voice in enumerate(card.voices):
        yield "schools", voice.school, card.place / "voices" / at / "school"
    for at, source in enumerate(card.sources):
        yield "sources", source.work, card.place / "sources" / at / "work"
    for at, person in enumerate(card.people):
        yield "people", person, card.place / "people" / at
