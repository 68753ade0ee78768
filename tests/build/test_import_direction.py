"""The page's scripts import in one direction, as docs/architecture.md draws it."""

from pathlib import PurePosixPath

import pytest

from moksha_build.emit.scripts import load_modules
from moksha_build.problems import Problems
from moksha_build.project import Project

ENGINE = {"engine", "rng"}
MAY_IMPORT = {
    "rng": set(),
    "engine": ENGINE,
    "app": {"app", *ENGINE},
    "drawing": {"drawing", *ENGINE},
    "text": {"text", "app", *ENGINE},
    "platform": {"platform", "app"},
    "tools": {"tools", "app", *ENGINE},
    "ui": {"ui", "text", "drawing", "platform", "app", *ENGINE},
}
WIRING = {"first", "main", "make", "debug"}


def may_import(importer, imported):
    """Both are paths within assets/js. An area of `ui` is one of its files or folders."""
    (layer, *within), (target, *inside) = (
        PurePosixPath(path).with_suffix("").parts for path in (importer, imported)
    )
    if layer == target == "ui":
        return inside[0] in (within[0], "shared")
    return layer in WIRING or target in MAY_IMPORT[layer]


def test_every_import_goes_the_right_way(root):
    modules = load_modules(Project(root, Problems()), Problems())
    imports = [
        (path.removeprefix("assets/js/"), wanted.path.removeprefix("assets/js/"))
        for path, module in modules.items()
        for wanted in module.imports
        if path.startswith("assets/js/")
    ]
    assert len(imports) > 100
    assert [pair for pair in imports if not may_import(*pair)] == []


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("ui/card/folio.js", "ui/lives/account.js"),
        ("ui/dock.js", "ui/board/coin.js"),
        ("ui/shared/dom.js", "ui/log.js"),
        ("ui/log.js", "main.js"),
        ("app/saves.js", "platform/storage.js"),
        ("app/reader.js", "ui/shared/dom.js"),
        ("engine/game.js", "text/words.js"),
    ],
)
def test_an_import_the_wrong_way_is_caught(importer, imported):
    assert not may_import(importer, imported)
