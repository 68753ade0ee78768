"""Where a command may write, and the copy kept of a file that is in its way."""

from __future__ import annotations

import sys
from itertools import count
from pathlib import Path

from moksha_build.problems import UsageError
from moksha_build.project import SOURCE_FOLDERS, fold, write_whole


def refuse_among_sources(target: Path, project: Path) -> None:
    """A file written there would be read as a source, and stop every later build."""
    real = target.resolve()
    for folder in (real, *real.parents):
        owner = folder.parent
        if fold(folder.name) in SOURCE_FOLDERS and (
            owner == project.resolve() or (owner / "content/boards").is_dir()
        ):
            raise UsageError(
                f"Nothing was written to {target}, since {folder} holds a project's sources. "
                f"Choose a place outside it, such as {owner / 'site' / real.relative_to(folder)}."
            )


def held(path: Path) -> bytes:
    """What the file holds, or nothing if there is none."""
    return path.read_bytes() if path.is_file() else b""


def write_over(path: Path, data: bytes, *, ours: bool) -> None:
    """Unless what is there is known to be this project's own output, a copy of it is kept."""
    if not ours and (theirs := held(path)) not in (b"", data):
        names = (path.with_name(f"{path.stem}-{n}{path.suffix}.bak") for n in count(1))
        kept = next(name for name in names if not name.exists() or held(name) == theirs)
        write_whole(kept, theirs)
        print(f"{path} may not be this project's, so it is kept as {kept.name}.", file=sys.stderr)
    write_whole(path, data)
