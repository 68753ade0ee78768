"""docs/teachers.md, followed from top to bottom."""

import re
import shlex
from pathlib import Path

from moksha_build.model.fields import MAX_SQUARES
from moksha_build.model.shapes import MAX_TEXT_LENGTH
from moksha_build.model.sheet import LIMITS
from moksha_build.parsers.jsonfile import MAX_NESTING, MAX_VALUES
from moksha_build.parsers.yamlfile import MAX_ALIASED_VALUES
from moksha_build.project import MAX_FILE_BYTES

STEP = re.compile(r"(?:[Ww]rite `(\S+)`:\n\n```json|```sh)\n(.*?)```", re.S)


def interrupt(_):
    raise KeyboardInterrupt


def test_the_guide_gives_the_page_that_it_promises(root, moksha, baked, tmp_path, monkeypatch):
    guide = (root / "docs/teachers.md").read_text(encoding="utf-8")
    (_, install), *steps = STEP.findall(guide)
    # Installing has a test of its own.
    assert install.startswith("python3 -m pip install")
    assert len(steps) + 1 == guide.count("```") // 2
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda url: None)
    monkeypatch.setattr("moksha_build.commands.serve.sleep", interrupt)
    monkeypatch.setattr("moksha_build.commands.serve.USUAL_PORTS", [0])
    # Redrawing the atlas is slow, and tested with the art.
    monkeypatch.setattr("moksha_build.pipeline.atlas", lambda *_, **__: b"")
    for file, text in steps:
        if file:
            Path(file).write_text(text, encoding="utf-8")
            continue
        for program, *words in map(shlex.split, text.splitlines()):
            if program == "cd":
                monkeypatch.chdir(*words)
            else:
                done = moksha(*words)
                assert (program, done.status) == ("moksha", 0), done.err

    boards = baked(Path(), "core")["boards"]
    assert list(boards) == ["my-game", "life"]
    assert boards["my-game"]["faces"]["6"]["symbol"] == "my-game-6"
    assert boards["life"]["faces"]["12"] == {"title": {"hi": "प्यासा कौआ"}, "emoji": "🏺"}
    assert Path("board.pdf").read_bytes().startswith(b"%PDF")
    assert Path("pictures.png").read_bytes().startswith(b"\x89PNG")


def test_the_guide_states_the_real_limits(root):
    guide = (root / "docs/teachers.md").read_text(encoding="utf-8")
    stated = re.findall(r"\d[\d,]*", guide.partition("| Limit |")[2])
    real = MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES, MAX_TEXT_LENGTH, MAX_SQUARES, MAX_ALIASED_VALUES
    assert stated == [f"{limit:,}" for limit in real]


def test_the_guide_states_the_studios_real_limits(root):
    guide = (root / "docs/teachers.md").read_text(encoding="utf-8")
    table = guide.partition("| Refused | Over |")[2].partition("\n\n")[0].replace(",", "")
    stated = [
        float(n) * (1e6 if mega else 1) for n, mega in re.findall(r"(\d[\d.]*)( MB| mega)?", table)
    ]
    names = "sheetBytes rows columns wrong pictureBytes pixels gameBytes unpackedBytes"
    assert stated == [LIMITS[name] for name in [*names.split(), "linkLength", "linkBytes"]]
