"""What makes the hosted page an app: its manifest, its worker, and its link's preview."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import quote

from moksha_build.art.icons import AppImages
from moksha_build.emit.page import PageParts
from moksha_build.model.paint import PAINT

PAGE = "index.html"
MANIFEST = "manifest.webmanifest"
WORKER = "sw.js"
WORKER_START = "globalThis.BUILD = "


@dataclass(frozen=True)
class App:
    """What templates/head.html needs to know."""

    images: AppImages
    url: str | None
    colour: str = PAINT["lac"]

    @property
    def folder(self) -> str:
        """Where it is published, with a closing slash, or nothing if the project does not say."""
        address = (self.url or "").partition("#")[0].partition("?")[0]
        return address and address.removesuffix("/index.html").rstrip("/") + "/"

    @property
    def favicon(self) -> str:
        return "data:image/svg+xml," + quote(self.images.favicon, "/:=, ()")


def app_files(app: App, page: str, parts: PageParts, worker: str) -> dict[str, bytes]:
    """The whole site. The worker is last, so that it is written only once the rest have been."""
    files = {MANIFEST: _manifest(app, parts), **app.images.files}
    release = release_of(page.encode(), worker.encode(), files.values())
    # The worker knows its own page by this mark at its end, which a page cut short also lacks.
    stamp = f"<!-- release {release} -->"
    body, end, rest = page.rpartition("</html>")
    beside = [MANIFEST, *(icon.path for icon in app.images.icons)]
    build = json.dumps({"release": release, "stamp": stamp, "files": beside})
    return {
        PAGE: f"{body}{stamp}\n{end}{rest}".encode(),
        **files,
        WORKER: f"{WORKER_START}{build};\n{worker}\n".encode(),
    }


def release_of(page: bytes, worker: bytes, beside: Iterable[bytes]) -> str:
    return sha256(b"".join([page, worker, *beside])).hexdigest()[:16]


def _manifest(app: App, parts: PageParts) -> bytes:
    # It has no "id": that is read against the origin, and would make one app of all the copies.
    manifest = {
        "name": parts.message("site.title"),
        "short_name": parts.message("site.title"),
        "description": parts.message("site.description"),
        "lang": parts.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": app.colour,
        "background_color": PAINT["red"],
        "categories": ["games", "education"],
        "icons": [
            {"src": icon.path, "sizes": icon.sizes, "type": icon.type, "purpose": icon.purpose}
            for icon in app.images.icons
        ],
    }
    return (json.dumps(manifest, ensure_ascii=False, indent=2) + "\n").encode()
