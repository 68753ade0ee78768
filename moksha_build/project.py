"""A project's files, laid over the built-in ones, and the one safe way to write a file."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from moksha_build.problems import Place, Problems

MAX_FILE_BYTES = 2_000_000
SOURCE_FOLDERS = ("content", "assets", "templates")

# What editors and file managers leave behind: hidden files, locks, backups and thumbnails.
DROPPING = re.compile(
    r"^[.#]|^~\$|~$|\.(bak|swp|swo|tmp|orig|rej)$|zone\.identifier$"
    r"|^((eh)?thumbs\.db|desktop\.ini|icon\r|__macosx|__pycache__)$",
    re.IGNORECASE,
)


def builtin_root() -> Path:
    """The data shipped in an installed package, or else the checkout."""
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parent


@dataclass(frozen=True)
class SourceFile:
    name: str
    """The path within the project as its writer spelt it, for messages."""
    location: Path
    builtin: bool = False

    @cached_property
    def key(self) -> Path:
        """The path in lower case, as Windows and macOS would match it."""
        return Path(fold(self.name))

    def read_bytes(self, problems: Problems, most: int = MAX_FILE_BYTES) -> bytes | None:
        try:
            with self.location.open("rb") as stream:
                data = stream.read(most + 1)
        except OSError as error:
            message = f"The file cannot be read ({error.strerror})."
            problems.add(Place(self.name), "unreadable", message, "Check its permissions.")
            return None
        if len(data) > most:
            message = f"The file is over the size limit of {most:,} bytes."
            problems.add(Place(self.name), "limit", message, "Check that it is the right file.")
            return None
        return data


class Project:
    """A folder whose files add to the built-in ones, and replace those of the same path."""

    def __init__(self, root: Path, problems: Problems, builtin: Path | None = None) -> None:
        self.root = root.resolve()
        self.builtin = (builtin or builtin_root()).resolve()
        self._files: dict[str, SourceFile] = {}
        for layer in dict.fromkeys((self.builtin, self.root)):
            self._files |= _scan(layer, layer == self.builtin, problems)

    def files(self, folder: str) -> list[SourceFile]:
        """Every file under `folder`, such as "assets/art/parts", in a fixed order."""
        return [self._files[key] for key in sorted(self._files) if key.startswith(f"{folder}/")]

    def file(self, path: str) -> SourceFile | None:
        return self._files.get(fold(path))


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that an interrupted build leaves the last good one."""
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        # The draft's name would mean nothing to the reader.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def fold(name: str) -> str:
    """A path or an id, however its letter case, accents and stray spaces were typed."""
    parts = unicodedata.normalize("NFC", name).lower().split("/")
    return "/".join(".".join(map(str.strip, part.split("."))) for part in parts)


def _scan(root: Path, builtin: bool, problems: Problems) -> dict[str, SourceFile]:
    found: dict[str, SourceFile] = {}
    for name, location in _walk(root, root, "", problems):
        if twin := found.get(key := fold(name)):
            message = f"This is the same name as {twin.name}, apart from letter case or spaces."
            problems.add(Place(name), "duplicate-file", message, "Keep only one of them.")
        found[key] = SourceFile(name, location, builtin)
    return found


def _walk(root: Path, folder: Path, prefix: str, problems: Problems) -> Iterator[tuple[str, Path]]:
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        message = f"The folder cannot be read ({error.strerror})."
        problems.add(Place(prefix or "."), "unreadable", message, "Check its permissions.")
        return
    for entry in entries:
        name, path = prefix + entry.name, folder / entry.name
        if DROPPING.search(entry.name) or not (prefix or fold(name) in SOURCE_FOLDERS):
            continue
        if _may_lead_elsewhere(entry) and _leads_astray(path, root):
            message = "This link leads out of the project, to a folder, or nowhere."
            problems.add(Place(name), "outside-link", message, "Put a real copy in its place.")
        elif entry.is_dir():
            yield from _walk(root, path, f"{name}/", problems)
        elif entry.is_file():
            yield name, path


def _leads_astray(path: Path, root: Path) -> bool:
    real = Path(os.path.realpath(path))
    return not real.is_relative_to(root) or (real != path and not real.is_file())


def _may_lead_elsewhere(entry: os.DirEntry[str]) -> bool:
    # A Windows junction is a folder that does not report itself as a link.
    return entry.is_symlink() or entry.is_dir()
