"""JSON Schemas of the files that people write, and the settings that point an editor at them."""

from __future__ import annotations

import json
from pathlib import Path

from moksha_build.art.cast import CAST_RECORD
from moksha_build.art.layers import SCENE
from moksha_build.load import formats
from moksha_build.reading.shapes import Schema, Shape

FOLDER = "schemas"
SETTINGS = ".vscode/settings.json"
DIALECT = "http://json-schema.org/draft-07/schema#"
KINDS: dict[str, tuple[str, Shape]] = {
    "site": ("content/site.json", formats.SITE),
    "board": ("content/boards/*/board.json", formats.BOARD),
    "card": ("content/boards/*/squares/*.json", formats.CARD),
    "rules": ("content/rules/*.json", formats.RULES),
    "entry": ("content/codex/*/*.json", formats.ENTRY),
    "strings": ("content/strings/*.json", formats.STRINGS),
    "romanised": ("content/romanised.json", formats.ROMANISED),
    "scene": ("assets/art/scenes/*/*.yaml", SCENE),
    "cast": ("assets/art/cast/*.yaml", CAST_RECORD),
}
"""Which files each schema is for, and their shape."""


def schema_of(kind: str) -> Schema:
    return {"$schema": DIALECT, "title": f"Moksha Patam: {kind}", **KINDS[kind][1].schema()}


def editor_files(root: Path) -> dict[str, str]:
    """Each file's text by its path. Settings that a rewrite would damage are left out."""
    files: dict[str, object] = {_path(kind): schema_of(kind) for kind in KINDS}
    if (settings := _settings(root / SETTINGS)) is not None:
        files[SETTINGS] = settings
    return {
        name: json.dumps(data, ensure_ascii=False, indent=2) + "\n" for name, data in files.items()
    }


def _path(kind: str) -> str:
    return f"{FOLDER}/{kind}.schema.json"


def _settings(path: Path) -> dict[str, object] | None:
    """The writer's settings with ours added, or None if they are not plain JSON."""
    ours = {f"./{_path(kind)}": f"/{files}" for kind, (files, _) in KINDS.items()}
    for_json = [
        {"fileMatch": [files], "url": url} for url, files in ours.items() if files.endswith(".json")
    ]
    for_yaml = {url: files for url, files in ours.items() if files.endswith(".yaml")}
    try:
        settings: dict[str, object] = {}
        theirs = json.loads(path.read_bytes()) if path.exists() else {}
        others = [item for item in theirs.get("json.schemas", []) if item.get("url") not in ours]
        settings["json.schemas"] = others + for_json
        settings["yaml.schemas"] = theirs.get("yaml.schemas", {}) | for_yaml
        return dict(theirs) | settings
    except (ValueError, AttributeError, TypeError):
        return None
