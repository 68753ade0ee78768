"""Which languages a page carries, and which of their messages its first screen needs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from moksha_build import tags
from moksha_build.model import Content

Messages = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Carried:
    offered: tuple[str, ...]
    """What the switch lists. The page opens in the first."""
    controls: Mapping[str, str]
    """For each of those, the language of its buttons and rules."""
    early: frozenset[str]
    """The controls that a game is played in at once. The rest follow the first screen."""

    @property
    def every(self) -> list[str]:
        return list(dict.fromkeys([*self.offered, *self.controls.values(), tags.originals()[0]]))


def carried(content: Content) -> Carried:
    originals = tags.originals()
    written = content.controls
    of_games = [tag for game in content.games for tag in game.languages]
    # Released pages in one of the originals have the controls of both, and links ask for them.
    others = list(originals) if set(of_games) & set(originals) else []
    others += sorted(content.own_languages & written if content.site.games else written)
    offered = tuple(dict.fromkeys(content.site.languages or [*of_games, *others]))

    def controls_of(tag: str) -> str:
        picked = (game.controls for game in content.games if tag in game.languages)
        wanted = filter(None, (tag, *picked))
        return next(filter(None, (tags.nearest(each, written) for each in wanted)), originals[0])

    controls = {tag: controls_of(tag) for tag in offered}
    early = {controls[tag] for tag in offered if tag in of_games or tag == offered[0]}
    return Carried(offered, controls, frozenset(early))


def early_messages(messages: Messages, page: Carried) -> Messages:
    """By key, then language. Each has the original too if any of the page's controls lack it."""
    kept = {}
    for key, text in sorted(messages.items()):
        lacking = any(tag not in text for tag in page.controls.values())
        # A site's title may be in a language that has no controls.
        wanted = {*page.early, *(set(page.offered) - set(page.controls.values()))}
        wanted |= {next(iter(text))} if lacking else set()
        kept[key] = {tag: words for tag, words in text.items() if tag in wanted}
    return kept


def later_messages(messages: Messages, page: Carried) -> Messages:
    """By language, then key."""
    return {
        tag: {key: text[tag] for key, text in sorted(messages.items()) if tag in text}
        for tag in dict.fromkeys(page.controls.values())
        if tag not in page.early
    }
