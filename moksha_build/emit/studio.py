"""What the studio is handed, at the end of the page: the fields, the starter, and its words."""

from __future__ import annotations

import json
from collections.abc import Mapping

from moksha_build.content.records import make_board
from moksha_build.emit import payload
from moksha_build.emit.languages import carried
from moksha_build.importing.starter import STARTER
from moksha_build.model import Content
from moksha_build.model.sheet import BLANK_SQUARES, LIMITS, headings
from moksha_build.problems import Place


def kit(content: Content, scenes: Mapping[str, tuple[str, str, str]]) -> payload.Json:
    """`Kit` in assets/js/app/studio/draft.js describes it. The page adds its own `shell`."""
    blank = make_board("my-game", {"squares": BLANK_SQUARES}, Place("board.json"), {})
    controls = set(carried(content).controls.values())
    return {
        "headings": headings(content.strings),
        "limits": LIMITS,
        "game": payload.game_data(blank),
        "board": payload.board_data(blank, {}),
        "starter": _starter(),
        "scenes": scenes,
        "strings": {
            key: _in(controls, text)
            for key, text in sorted(payload.messages(content, studio=True).items())
            if not key.startswith("studio.also-")
        },
    }


def _in(languages: set[str], text: Mapping[str, str]) -> dict[str, str]:
    """With its original too, if any of them lacks it."""
    wanted = languages if languages <= text.keys() else {*languages, next(iter(text))}
    return {tag: words for tag, words in text.items() if tag in wanted}


def _starter() -> payload.Json:
    folder = STARTER / "content" / "boards" / "my-game"
    board = json.loads((folder / "board.json").read_bytes())
    links = board["ladders"] | board["snakes"]
    rows = {int(start): {"to": link["to"]} for start, link in links.items()}
    for file in sorted(folder.glob("squares/*.json")):
        card = json.loads(file.read_bytes())
        card |= {"story": card.pop("moment")} if "moment" in card else {}
        rows[int(file.stem)] = rows.get(int(file.stem), {}) | card
    return {name: board[name] for name in ("title", "summary", "squares")} | {"rows": rows}
