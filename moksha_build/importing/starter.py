"""The small board that a new project begins with."""

from __future__ import annotations

import json
import re
import uuid
from pathlib import Path

from moksha_build import alphabets, tags

STARTER = Path(__file__).resolve().parent.parent / "starter"
IN_ONE = r'"[a-z]{2}": "[^"]*"'
TEXT = re.compile(rf"(?<=\{{)(\s+)({IN_ONE}(?:,\s+{IN_ONE})+)")
WRITTEN_IN = re.compile(r'"languages": \[.*\]')


def starter_files(language: str | None, controls: str | None) -> dict[str, str]:
    """Other languages are cut from the text, so that the files keep their layout."""
    languages = [language] if language else list(tags.originals())
    stand_in = controls if language and not alphabets.is_latin(language) else None

    def cut(found: re.Match[str]) -> str:
        text = json.loads(f"{{{found[2]}}}")
        samples = {
            tag: text[tags.nearest(stand_in or tag, set(text)) or tags.originals()[0]]
            for tag in languages
        }
        pairs = (json.dumps({tag: samples[tag]}, ensure_ascii=False)[1:-1] for tag in languages)
        return found[1] + f",{found[1]}".join(pairs)

    written_in = f'"languages": {json.dumps(languages)}'
    written_in += f',\n  "controls": "{controls}"' if controls else ""
    files = {}
    for path in [STARTER / "README.md", *sorted(STARTER.rglob("*.json"))]:
        kept = WRITTEN_IN.sub(written_in, TEXT.sub(cut, path.read_text(encoding="utf-8")))
        files[path.relative_to(STARTER).as_posix()] = kept.replace(
            "a-new-project", uuid.uuid4().hex
        )
    return files
