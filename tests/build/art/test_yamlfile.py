import pytest
import yaml

from moksha_build.parsers import yamlfile
from moksha_build.problems import Problems
from moksha_build.project import SourceFile

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


@pytest.fixture(params=[yamlfile.LOADER, yaml.BaseLoader], ids=["fastest", "pure"])
def read(request, tmp_path, monkeypatch):
    monkeypatch.setattr(yamlfile, "LOADER", request.param)

    def read(text):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        problems = Problems()
        document = yamlfile.read_yaml(SourceFile("a.yaml", tmp_path / "a.yaml"), problems)
        return document, [(problem.code, problem.line) for problem in problems]

    return read


def test_every_scalar_stays_a_string(read):
    document, problems = read("a: &x [no, 036, 1:30, null]\nb: *x")
    assert document.value == {key: ["no", "036", "1:30", "null"] for key in "ab"}
    assert problems == []


def test_a_comment_that_cuts_no_text_is_a_comment(read):
    document, problems = read('en: "class #5" # a\nhi: C#  # a\n# b\nground: red #c\nd: # e\n  - f')
    assert (document.value, problems) == (
        {"en": "class #5", "hi": "C#", "ground": "red", "d": ["f"]},
        [],
    )


def test_a_field_knows_its_line_and_a_missing_one_its_parents(read):
    document, _ = read("a: 1\nb:\n  - x\n  - c: 1\n    d: 2\n")
    paths = [("a",), ("b", 1, "d"), ("b", 1, "absent"), ("b", 7)]
    assert [document.place.find_line(path) for path in paths] == [1, 5, 4, 2]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3),
        ("# nothing", "syntax", 1),
        ("a:\n\tb: 1", "syntax", 2),
        ("a: 1\nb: {c: 1\nd: 2", "syntax", 2),
        ('a: 1\nb: "open\nc: 2', "syntax", 2),
        ("a: 1\nb: one: two", "syntax", 2),
        ("a: 1\nb: \x07", "syntax", 2),
        ("a: 1\n---\nb: 2", "syntax", 2),
        ("a: !!python/name:len x", "syntax", 1),
        ("a:\n  en: Pupils of class #5 share lunch.", "syntax", 2),
        ("a:\n  hi: कक्षा # ५", "syntax", 2),
        ("a:\n  en: Pupils of class\n    #5 share lunch.", "syntax", 2),
        ("a: 1\nfill: #cc3322", "syntax", 2),
        ("[a]: 1", "syntax", 1),
        ("a: &a [*a]", "syntax", 1),
        ("a: &x 1\nb: &x 2", "syntax", 2),
        pytest.param("[" * 200_000, "limit", 1, id="deep"),
        pytest.param(LAUGHS, "limit", 12, id="aliases"),
    ],
)
def test_a_slip_is_reported_on_its_line(read, text, code, line):
    assert read(text)[1] == [(code, line)]
