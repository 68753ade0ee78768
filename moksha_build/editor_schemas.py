"""JSON Schemas of the files that people write, and the settings that point an editor at them."""

from __future__ import annotations

import json
from pathlib import Path

from moksha_build.art.cast import CAST_RECORD
from moksha_build.art.layers import SCENE
from moksha_build.content import loader
from moksha_build.model.shapes import Schema, Shape
from moksha_build.model.site import ROMANISED, STRINGS

FOLDER = "schemas"
SETTINGS = ".vscode/settings.json"
TITLE = "Moksha Patam: "
DIALECT = "http://json-schema.org/draft-07/schema#"
KINDS: dict[str, tuple[str, Shape]] = {
    "site": ("content/site.json", loader.SITE),
    "board": ("content/boards/*/board.json", loader.BOARD),
    "card": ("content/boards/*/squares/*.json", loader.CARD),
    "dilemma": ("content/boards/*/dilemmas/*.json", loader.DILEMMA),
    "rules": ("content/rules/*.json", loader.RULES),
    "entry": ("content/codex/*/*.json", loader.ENTRY),
    "strings": ("content/strings/*.json", STRINGS),
    "language": ("content/languages/*.json", loader.FACTS),
    "romanised": ("content/romanised.json", ROMANISED),
    "scene": ("assets/art/scenes/*/*.yaml", SCENE),
    "cast": ("assets/art/cast/*.yaml", CAST_RECORD),
}
"""Which files each schema is for, and their shape."""


def schema_of(kind: str) -> Schema:
    return {"$schema": DIALECT, "title": TITLE + kind, **KINDS[kind][1].schema()}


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
