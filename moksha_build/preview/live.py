"""A build kept in memory and up to date with its sources."""

from __future__ import annotations

import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from moksha_build.art.load import BAKED_FOLDER
from moksha_build.pipeline import build_site
from moksha_build.preview.pages import problems_page, with_reloading
from moksha_build.problems import CommandError, Problems, ProjectError, print_problems
from moksha_build.project import SOURCE_FOLDERS, Project


@dataclass(frozen=True)
class Snapshot:
    version: str
    """Changes when the page does, which tells an open browser to reload."""
    page: str


class LiveSite:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._built_from: object = None
        self.latest = Snapshot("", "")

    def refresh(self) -> Snapshot:
        """The site as its sources now stand, rebuilt if any has changed."""
        with self._lock:
            sources = self._fingerprint()
            if sources != self._built_from:
                page = self._build()
                version = sha256(page.encode()).hexdigest()
                self.latest = Snapshot(version, with_reloading(page, version))
                self._built_from = sources
            return self.latest

    def _build(self) -> str:
        try:
            # As an app, its service worker would go on showing the page that it first saw.
            files = build_site(self._root, as_app=False)
        except ProjectError as error:
            print_problems(error.problems)
            return problems_page(error.problems)
        except (CommandError, OSError) as error:
            print(f"moksha: {error}", file=sys.stderr)
            return problems_page([], str(error))
        print("Built, with no problems.", file=sys.stderr)
        return files["index.html"].decode()

    def _fingerprint(self) -> object:
        problems = Problems()
        project = Project(self._root, problems)
        stamps = {}
        for file in (file for folder in SOURCE_FOLDERS for file in project.files(folder)):
            # The build writes the atlas itself, and an editor may be replacing a file just now.
            if not file.name.startswith(BAKED_FOLDER):
                with suppress(OSError):
                    stat = file.location.stat()
                    stamps[file.location] = (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)
        return stamps, list(problems)
