"""Which Codex entries a card mentions: by id, or by a name in its prose."""

from __future__ import annotations

import re
from collections.abc import Iterable

from moksha_build.model import Card, Content, Entry, texts_in

# \w leaves out Devanagari's vowel signs. The two dandas are punctuation.
WORD = re.compile(r"[\w\u0900-\u0963\u200c\u200d]+")


class Names:
    """Finds entries in a text by their whole names, in any letter case."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_first_word: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for entry in entries:
            for language in {*entry.name.by_language, *(entry.aliases or ())}:
                for name in entry.names(language):
                    if words := WORD.findall(name.lower()):
                        found = self._by_first_word.setdefault((language, words[0]), [])
                        found.append((f" {' '.join(words)} ", entry.id))

    def within(self, text: str, language: str) -> set[str]:
        words = WORD.findall(text.lower())
        spaced = f" {' '.join(words)} "
        return {
            entry
            for word in set(words)
            for phrase, entry in self._by_first_word.get((language, word), ())
            if phrase in spaced
        }


def entries_by_card(content: Content) -> dict[str, list[str]]:
    """The ids that each card mentions, by the card's file."""
    glossary = Names(entry for entry in content.codex.values() if entry.kind == "words")
    return {card.place.file: _entries_on(card, glossary) for card in content.cards()}


def _entries_on(card: Card, glossary: Names) -> list[str]:
    found = {*card.people, *(v.school for v in card.voices), *(s.work for s in card.sources)}
    found |= {name for name in card.see or () if "/" not in name}
    texts = list(texts_in(card))
    for language in {tag for text in texts for tag in text.by_language}:
        prose = "\n".join(text.by_language.get(language, "") for text in texts)
        found |= glossary.within(prose, language)
    return sorted(found)
