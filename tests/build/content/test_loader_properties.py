"""Seeded properties of the loaders: any input is read truly or refused, and never crashes them."""

import json
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from moksha_build.content.mentions import entries_by_card
from moksha_build.emit import payload
from moksha_build.parsers.jsonfile import read_json
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Problems
from moksha_build.project import SourceFile

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
BOARD = "content/boards/mine/board.json"
WORDS = st.sampled_from(["en", "hi", "to", "use", "garden", "bare", "fall", "४", "7", "", 'a"{,'])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 45) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
SCRAPS = [*(bytes([byte]) for byte in b'{}[]",:\\\n\t 0-&*!#|?\0\xff'), "“१".encode()]


def paths_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[key], (*path, key))


@pytest.fixture(scope="module")
def sample(root):
    """The teacher's folder that uses every field, less what it needs from the built-in games."""
    folder = root / "tests/fixtures/teacher-v1"
    files = {
        path.relative_to(folder).as_posix(): json.loads(path.read_bytes())
        for path in sorted(folder.rglob("*.json"))
        if path.parent.parent.name != "life"
    }
    files["content/site.json"]["games"].remove("life")
    entry = files["content/codex/people/mali.json"]
    return files | {
        f"content/codex/{n}.json": entry for n in ("schools/samkhya", "sources/chandogya")
    }


def test_the_sample_is_sound_before_it_is_damaged(check, sample):
    assert check(sample).said == []


@seeded
@given(data=st.data(), value=VALUES, remove=st.booleans())
def test_any_value_in_any_field_is_refused_or_fit_for_the_page(check, sample, data, value, remove):
    files = deepcopy(sample)
    *path, last = data.draw(st.sampled_from([path for path in paths_in(files) if len(path) > 1]))
    holder = files
    for key in path:
        holder = holder[key]
    if remove:
        del holder[last]
    else:
        holder[last] = value
    checked = check(files)
    assert all(said.partition(":")[0] in files for said in checked.said)
    if not checked.said:
        content = checked.content
        book = payload.book(content, {}, entries_by_card(content))
        json.dumps([payload.core(content, {}), book], allow_nan=False)


@seeded
@given(data=st.data(), scrap=st.sampled_from([b"", *SCRAPS]), cut=st.integers(0, 3))
@pytest.mark.parametrize("read", [read_json, read_yaml])
def test_damaged_bytes_are_read_or_refused_on_a_real_line(tmp_path, read, data, scrap, cut):
    whole = '{\n"a": [1, {"b": "खेल"}],\n"c": {"d": "e\\n"}\n}\n'
    if read is read_yaml:
        whole = "a: &x [1, {b: खेल}]\nc:\n  - d: 'e'\n  - *x\n"
    at = data.draw(st.integers(0, len(whole.encode())))
    damaged = whole.encode()[:at] + scrap + whole.encode()[at + cut :]
    (tmp_path / "file").write_bytes(damaged)
    problems = Problems()
    document = read(SourceFile("file", tmp_path / "file"), problems)
    assert document or problems
    assert all(1 <= problem.line <= damaged.count(b"\n") + 1 for problem in problems)


@seeded
@given(value=VALUES)
def test_every_field_is_found_on_the_line_where_it_was_written(tmp_path, value):
    text = json.dumps(value, indent=1)
    (tmp_path / "file").write_text(text)
    place = read_json(SourceFile("file", tmp_path / "file"), Problems()).place
    # Indented JSON gives each field a line, in order, between lines that only close a bracket.
    lines = [at + 1 for at, line in enumerate(text.split("\n")) if line.strip()[0] not in "]}"]
    assert [place.find_line(path) for path in paths_in(value)] == lines


@settings(seeded, max_examples=100)
@given(heads=st.sets(st.integers(3, 13), min_size=5), data=st.data())
def test_a_board_is_refused_just_when_some_square_cannot_finish(check, heads, data):
    snakes = {head: data.draw(st.integers(1, head - 1)) for head in sorted(heads)}

    def reach(square):
        seen = {square}
        for _ in range(14):
            seen |= {snakes.get(n, n) for at in seen for n in range(at + 1, min(at + 6, 14) + 1)}
        return seen

    said = check({BOARD: {"squares": 14, "snakes": snakes}}).said
    playable = all(14 in reach(square) for square in reach(0))
    assert [line.rpartition(" ")[2] for line in said] == ([] if playable else ["[unplayable]"])
