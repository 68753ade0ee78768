"""What makes the hosted page an app: its manifest, its worker, and its link's preview."""

from __future__ import annotations

import json
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import quote

from moksha_build.art.icons import AppImages
from moksha_build.emit.page import PageParts

MANIFEST = "manifest.webmanifest"
WORKER = "sw.js"
THEME_COLOUR = "#691b17"
SPLASH_COLOUR = "#bf2a18"


@dataclass(frozen=True)
class App:
    """What templates/head.html needs to know."""

    images: AppImages
    url: str | None
    colour: str = THEME_COLOUR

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
    release = sha256(b"".join([page.encode(), worker.encode(), *files.values()])).hexdigest()[:16]
    # The worker knows its own page by this mark at its end, which a page cut short also lacks.
    stamp = f"<!-- release {release} -->"
    body, end, rest = page.rpartition("</html>")
    beside = [MANIFEST, *(icon.path for icon in app.images.icons)]
    build = json.dumps({"release": release, "stamp": stamp, "files": beside})
    return {
        "index.html": f"{body}{stamp}\n{end}{rest}".encode(),
        **files,
        WORKER: f"globalThis.BUILD = {build};\n{worker}\n".encode(),
    }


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
        "background_color": SPLASH_COLOUR,
        "categories": ["games", "education"],
        "icons": [
            {"src": icon.path, "sizes": icon.sizes, "type": icon.type, "purpose": icon.purpose}
            for icon in app.images.icons
        ],
    }
    return (json.dumps(manifest, ensure_ascii=False, indent=2) + "\n").encode()
