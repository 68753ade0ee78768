"""Writes a site's files, telling this project's earlier build from anyone else's."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path

from moksha_build.art.icons import PREVIEW
from moksha_build.emit.offline import PAGE, WORKER, WORKER_START, release_of
from moksha_build.emit.payload import messages
from moksha_build.model import Content
from moksha_build.output.keeping import held, write_over

CORE = re.compile(rb'<script type="application/json" id="core">(.*?)</script>', re.DOTALL)


def write_site(folder: Path, files: Mapping[str, bytes], content: Content | None) -> None:
    """With no `content`, nothing in the folder counts as an earlier build."""
    ours = _earlier_build(folder, content) if content else set()
    for name, data in files.items():
        write_over(folder / name, data, ours=name in ours)


def is_page_of(page: bytes, content: Content) -> bool:
    found = CORE.search(page)
    try:
        core = json.loads(found[1] if found else "")
        games = [game["id"] for game in core["games"]]
        named, title = core.get("project", games[0]), core["strings"]["site.title"].items()
        had_no_id = named.partition(" ")[0] == games[0]
    except (ValueError, LookupError, TypeError, AttributeError):
        return False
    if named == content.project and "project" in core:
        return True
    # With no id, as in every page of the first release, its title and games must speak for it.
    alike = title <= messages(content)["site.title"].items() and set(games) <= set(content.boards)
    return had_no_id and not content.site.id and alike


def _earlier_build(folder: Path, content: Content) -> set[str]:
    page, worker = held(folder / PAGE), held(folder / WORKER)
    if page and not is_page_of(page, content):
        return set()
    if not worker.startswith(WORKER_START.encode()):
        return {PAGE}
    return {PAGE, WORKER, *_unchanged_beside(folder, page, worker)}


def _unchanged_beside(folder: Path, page: bytes, worker: bytes) -> list[str]:
    """The manifest and icons bear no mark, but the worker holds a hash of the whole release."""
    first, _, code = worker.removeprefix(WORKER_START.encode()).partition(b";\n")
    try:
        build = json.loads(first)
        names = [*build["files"], *[PREVIEW] * (f'{PREVIEW}"'.encode() in page)]
        unstamped = page.replace(f"{build['stamp']}\n".encode(), b"")
        release = release_of(unstamped, code[:-1], [held(folder / name) for name in names])
        return names if release == build["release"] else []
    except (ValueError, LookupError, TypeError):
        return []
