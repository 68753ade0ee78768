"""Files as people really save them: read the same, or refused with the line and the cure."""

import codecs
import json
import unicodedata

import pytest

from moksha_build.content.mentions import entries_by_card
from moksha_build.emit import payload
from moksha_build.emit.page import to_inline_json
from moksha_build.parsers.yamlfile import read_yaml
from moksha_build.problems import Problems
from moksha_build.project import SourceFile

BOARD, CARD = "content/boards/mine/board.json", "content/boards/mine/squares/004.json"
CLEAN = {
    BOARD: """{
  "title": {"en": "Café of Mokṣa", "hi": "ख़ुशी का खेल"},
  "squares": 30,
  "rules": {"top": ["bounce"], "coin": true},
  "ladders": {"4": 14}
}""",
    CARD: """{
  "title": {"en": "Kind words", "hi": "मीठे बोल"},
  "picture": "life/012",
  "moment": {"en": "One.\\nTwo.", "hi": "एक।"}
}""",
    "content/site.json": '{"games": ["mine"]}',
}


def each(change):
    return {name: change(text) for name, text in CLEAN.items()}


def typed(*pairs):
    def change(text):
        for clean, untidy in pairs:
            text = text.replace(clean, untidy)
        return text

    assert all(clean in "".join(CLEAN.values()) for clean, _ in pairs)
    return each(change)


def renamed(old, new):
    return {name.replace(old, new): text for name, text in CLEAN.items()}


DROPPINGS = (".DS_Store", "Thumbs.db", "desktop.ini", "board.json~", ".board.json.swp", "#a.json#")
DROPPINGS += ("~$board.json", "board.json.bak", "._board.json", "__MACOSX/x", "a.Zone.Identifier")
SAME = {
    "byte order mark": each(lambda text: text.encode("utf-8-sig")),
    "CRLF": each(lambda text: text.replace("\n", "\r\n")),
    "UTF-16": each(lambda text: text.encode("utf-16")),
    "UTF-16 big-endian": each(lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be")),
    "UTF-16 unmarked": each(lambda text: text.encode("utf-16-le")),
    "decomposed": each(lambda text: unicodedata.normalize("NFD", text)),
    "escaped": each(lambda text: json.dumps(json.loads(unicodedata.normalize("NFD", text)))),
    "precomposed nukta": typed(("\u0916\u093c", "\u0959")),
    "escaped CRLF": typed(("\\n", "\\r\\n")),
    "spaces": typed(("Kind words", " Kind \u00a0words\u200b "), ('"title"', '" title\u200b"')),
    "letter case": typed(('"mine"', '"MINE"'), ("bounce", "Bounce"), ('"squares"', '"Squares"')),
    "quoted": typed(("30", '" 30"'), ("true", '"True"'), ("14", "14.0"), ('"4"', '"04"')),
    "Devanagari digits": typed(("30", '"३०"'), ('"4": 14', '"४": "१४"'), ("012", "१२")),
    "schema line": each(lambda text: text.replace("{", '{"$schema": "x.json",', 1)),
    "name in capitals": renamed("mine/board.json", "mine/Board.JSON"),
    "folder in capitals": renamed("mine/", "Mine/"),
    "name with a space": renamed("004", "004 "),
    "short name": renamed("004", "4"),
    "Hindi name": renamed("004", "४"),
    "droppings": CLEAN | {f"content/boards/mine/{name}": b"\0\xff" for name in DROPPINGS},
}


def data_of(checked):
    assert checked.said == []
    content = checked.content
    pictures = [card.picture for card in content.cards()]
    core, book = (
        payload.core(content, {}),
        payload.book(content, {}, entries_by_card(content)),
    )
    return to_inline_json({"core": core, "book": book, "pictures": pictures})


@pytest.mark.parametrize("way", SAME)
def test_an_untidy_file_gives_the_page_what_a_clean_one_does(check, project, tmp_path, way):
    clean = data_of(check(CLEAN))
    project({}).rename(tmp_path / "clean")
    assert data_of(check(SAME[way])) == clean
    assert '"ladders":[{"from":4,"to":14}]' in clean


def on_line_two(text):
    return f'{{\n{text}\n"squares": 30\n}}'


def titled(text):
    return on_line_two(f'"title": {{"en": "Play", "hi": "{text}"}},')


@pytest.mark.parametrize(
    ("text", "line", "fault", "cure"),
    [
        ('{\n"squares": 30,\n}', 2, "trailing comma", "Remove that comma."),
        (on_line_two("“order”: 1,"), 2, "curly or single quote “", 'straight quote "'),
        (on_line_two("'order': 1,"), 2, "single quote '", 'straight quote "'),
        (on_line_two('"look": "cloth”,'), 2, "curly quote ” does not close", 'straight quote "'),
        (on_line_two('"look": "cloth,'), 2, "not closed", "on the same line"),
        (on_line_two('"order": 1'), 2, "comma is missing", "Add the comma"),
        (on_line_two("// mine"), 2, "no comments", "Remove the comment."),
        (on_line_two('"order":\u00a01,'), 2, "no-break space", "ordinary space"),
        (on_line_two('"order": १,'), 2, "digits are outside quotes", '"१२"'),
        (on_line_two('"order": 07,'), 2, "begins with 0", "Remove the 0."),
        (on_line_two('"look": cloth,'), 2, "word here is outside quotes", "straight quotes"),
        (on_line_two('"languages": ["en"},'), 2, "wrong kind of bracket", "Pair {"),
        (titled("C:\\My"), 2, "backslash", "Write \\\\"),
        (titled("खेल\\b"), 2, "hidden character U+0008", "Type it again"),
        ('{\n"squares": 30\n', 2, "ends too soon", "Add the missing }"),
        ('{"squares": 30}\n}', 2, "more after the last", "one } too many"),
        ("", 1, "empty", "delete it"),
        ("{\\rtf1\\ansi", 1, "rich text", "plain text"),
        ('```json\n{"squares": 30}\n```', 1, "``` was pasted", "Remove the lines"),
        (on_line_two('"squares": 40,'), 3, '"squares" is already used on line 2', "Keep one"),
        (on_line_two('"Squares": 40,'), 3, "spelt another way", "Keep one"),
        (on_line_two('"ladders": {"4": 9, "४": 8},'), 2, "spelt another way", "Keep one"),
        (titled("é").encode("cp1252"), 2, "not saved as UTF-8", "Save it as UTF-8"),
        (titled("खेल").encode("cp1252", "replace"), 2, "question marks", "Save it as UTF-8"),
        (titled("खेल").encode().decode("latin-1"), 2, "Latin letters", "in Devanagari"),
        (on_line_two('"order": "1,000",'), 2, 'Found "1,000"', "a whole number"),
        (on_line_two('"order": 1.5,'), 2, "Found 1.5", "a whole number"),
        (on_line_two('"order": true,'), 2, "Found true", "a whole number"),
        (on_line_two('"order": NaN,'), 2, "Found NaN", "a whole number"),
        (on_line_two('"a\\n\\u001b[2J": 1,'), 2, 'field "a\\n\\x1b[2J"', "Use one of"),
    ],
)
def test_what_is_broken_or_ambiguous_is_refused_once_with_a_cure(check, text, line, fault, cure):
    [said] = check({BOARD: text}).said
    assert said.startswith(f"{BOARD}:{line}: ")
    assert fault in said
    assert cure in said


@pytest.mark.parametrize("title", ["«IRMÃ»", "Ä¼", "â€", "\ufffd"])
def test_text_that_decodes_is_never_taken_for_another_encoding(check, title):
    checked = check({BOARD: {"squares": 9, "languages": ["en"], "title": {"en": title}}})
    assert (checked.said, checked.content.boards["mine"].title.by_language) == ([], {"en": title})


def test_an_emoji_lost_to_a_code_page_is_refused(check):
    card = '{\n"emoji": "??"}'
    [said] = check({BOARD: {"squares": 9}, CARD: card}).said
    assert said.startswith(f"{CARD}:2: emoji: These letters were turned into question marks")


def test_a_field_keeps_its_line_however_its_key_was_typed(check):
    [said] = check({BOARD: '{"squares": 30,\n"Snakes ": {\n"9": 2,\n"१२": 20}}'}).said
    assert said.startswith(f"{BOARD}:4: snakes.12: The snake from 12 to 20 goes up.")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (" " * 2_000_001, "size limit of 2,000,000 bytes"),
        ("[" * 100_000, "limit of 32 levels"),
        ("{" + '"a": 1,' * 200_000 + '"a": 1}', "limit of 20,000 values"),
        (titled("क" * 20_001), "limit of 20,000 characters"),
        ('{"squares": 401}', "within the limits, 2 to 400"),
        ('{"squares": 1' + "0" * 9000 + "}", "within the limits, 2 to 400"),
        ('{"squares": "1' + "0" * 900_000 + 'x"}', "within the limits, 2 to 400"),
    ],
    ids=["bytes", "nesting", "values", "text", "squares", "digits", "quoted digits"],
)
def test_input_past_a_limit_is_refused_by_name(check, text, limit):
    [said] = check({BOARD: text}).said
    assert said.startswith(BOARD)
    assert limit in said


def test_input_at_the_limits_is_read(check):
    board = {"squares": 400, "languages": ["en"], "about": {"en": "a" * 20_000}}
    assert check({BOARD: json.dumps(board).ljust(2_000_000)}).said == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a:\n  en:\u00a0x\n  hi: y\n", "2: There is a no-break space in this line."),
        ("```yaml\na: b\n```\n", "1: This ``` was pasted in with the text."),
    ],
)
def test_yaml_pasted_from_a_web_page_is_told_its_cause(project, text, said):
    problems = Problems()
    assert read_yaml(SourceFile("a.yaml", project({"a.yaml": text}) / "a.yaml"), problems) is None
    assert str(*problems).startswith(f"a.yaml:{said}")
