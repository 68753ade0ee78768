"""The page's code keeps to one source of chance, and asks only for messages that exist."""

from __future__ import annotations

import re
from collections.abc import Mapping

from moksha_build.model import Content
from moksha_build.parsers.decode import line_of
from moksha_build.problems import Place, Problems, did_you_mean

DICE_MODULE = "assets/js/rng.js"
CHANCE = re.compile(
    r"\bMath\s*\??\.\s*random\b|\bMath\s*(\?\.)?\[|\brandom\b[^;=]*=\s*Math\b(?!\s*\.)"
    r"|\b(getRandomValues|randomUUID)\b"
)
MESSAGE = re.compile(r"""(?:\b(?:t|label)\(\s*|data-t(?:-label)?=)"([a-z-]+\.[a-z0-9-]+)\"""")


def check_code(sources: Mapping[str, str], content: Content, problems: Problems) -> None:
    """`sources` holds scripts and templates by file name, with scripts' comments blanked."""
    for name, code in sources.items():
        for use in CHANCE.finditer(code) if name.lower() != DICE_MODULE else ():
            message = "Math.random, or other chance, outside the dice module would break replays."
            cure = f"Draw from {DICE_MODULE}, or work the value out from the square."
            problems.add(Place.at_line(name, line_of(code, use.start())), "random", message, cure)
        for use in MESSAGE.finditer(code):
            area = use[1].partition(".")[0]
            if use[1] not in content.strings and f"strings/{area}" not in content.unread:
                cure = did_you_mean(use[1], content.strings, f"Add it to strings/{area}.json.")
                place = Place.at_line(name, line_of(code, use.start()))
                problems.add(place, "reference", f'There is no message "{use[1]}".', cure)
