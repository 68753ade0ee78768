"""Sanskrit in Roman letters is well-formed IAST, on any board and in the Codex."""

from __future__ import annotations

import re

from moksha_build.model import Content
from moksha_build.problems import Problems

NOT_IAST = re.compile(r"[^a-eg-pr-vyāīūṛṝḷḹṃḥṅñṭḍṇśṣ\u0310\s'’,.;?!…|-]")
# "sh", "ee" and "oo" are English spellings, and the two signs can only follow a vowel.
MISSPELT_IAST = re.compile(r"[sśṣ]h|ee|oo|chh|(?<![aāiīuūṛṝḷeo])[ṃḥ]")
IAST_CURES = {
    "ṁ": "Write ṃ.",
    "sh": "Write ś or ṣ.",
    "w": "Write v.",
    "ee": "Write ī.",
    "oo": "Write ū.",
}


def check_iast(content: Content, problems: Problems) -> None:
    written = [(c.quote.iast, c.place / "quote" / "iast") for c in content.cards() if c.quote]
    written += [
        (word.iast, card.place / "quote" / "words" / at / "iast")
        for card in content.cards()
        if card.quote
        for at, word in enumerate(card.quote.words or ())
    ]
    written += [(e.iast, e.place / "iast") for e in content.codex.values() if e.iast]
    for text, place in written:
        if odd := NOT_IAST.search(text.lower()) or MISSPELT_IAST.search(text.lower()):
            cure = IAST_CURES.get(odd[0], "Use a ā i ī u ū ṛ ṝ ḷ e o ṃ ḥ ṅ ñ ṭ ḍ ṇ ś ṣ and so on.")
            problems.add(place, "iast", f'"{odd[0]}" is not well-formed IAST here.', cure)
