"""Reads everything under content/, finding each record by its folder and name."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

from moksha_build.content.records import Fields, make_board, make_card
from moksha_build.model import FALL, Board, Card, Content, Entry, Rules, Site
from moksha_build.model.book import PICTURE_KINDS, CodexKind
from moksha_build.model.dilemma import Dilemma
from moksha_build.model.fields import declared, make, record_shape
from moksha_build.model.language import Facts
from moksha_build.model.shapes import Id, Shape, Tag, Text
from moksha_build.model.site import ROMANISED, STRINGS
from moksha_build.parsers.jsonfile import read_json
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project, SourceFile

SITE, BOARD, CARD, RULES, ENTRY = map(record_shape, (Site, Board, Card, Rules, Entry))
DILEMMA, FACTS = record_shape(Dilemma), record_shape(Facts)
LAYOUT = (
    "content/ holds site.json, romanised.json, boards/NAME/board.json, "
    "boards/NAME/squares/001.json, boards/NAME/dilemmas/006-1.json, "
    "rules/NAME.json, codex/KIND/NAME.json, strings/AREA.json, "
    "languages/TAG.json and languages/TAG.po."
)
# What makes the board itself, which a game that borrows one takes from the lender.
LENT = tuple(field.key for field in declared(Board) if field.view == "Board")


def load_content(project: Project, problems: Problems, board_file: Path | None = None) -> Content:
    """All the content. A `board_file` from outside it joins the boards, named by its path."""
    loader = _Loader(problems)
    for file in project.files("content"):
        loader.add(file)
    if board_file:
        loader.add_board(str(board_file), SourceFile(str(board_file), board_file))
    return loader.finish()


def card_id(written: str) -> str | None:
    """The card that a file's name or a typed square stands for."""
    if re.fullmatch(r"\d{1,9}", written):
        return str(int(written))
    return FALL if written == FALL else None


class _Loader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.site = Site(Place("content/site.json"))
        self.boards: dict[str, tuple[Fields, Place]] = {}
        self.rules: dict[str, Fields] = {}
        self.cards: dict[str, dict[str, Card]] = {}
        self.dilemmas: dict[str, list[Dilemma]] = {}
        self.codex: dict[str, Entry] = {}
        self.strings: dict[str, Text] = {}
        self.romanised: dict[str, str] = {}
        self.languages: dict[str, Facts] = {}
        self.translated: set[str] = set()
        self.own_languages: set[str] = set()
        self.unread: set[str] = set()
        self.builtin_cards: set[Place] = set()
        self.own_boards: set[str] = set()

    def add(self, file: SourceFile) -> None:
        if file.key.parent == Path("content/languages") and file.key.suffix in (".po", ".mo"):
            self._note_translation(file)
            return
        parts = file.key.with_suffix("").parts[1:] if file.key.suffix == ".json" else ()
        match parts:
            case ("site",):
                if read := self._read(file, SITE, "site"):
                    self.site = make(Site, *read)
            case ("romanised",):
                if read := self._read(file, ROMANISED, "romanised"):
                    self.romanised = read[0]
            case ("boards", board, "board"):
                self._check_name(board, file)
                self.add_board(board, file)
            case ("boards", board, "squares", name) if card := card_id(name):
                self._add_card(board, card, file)
            case ("boards", board, "dilemmas", name) if re.fullmatch(r"\d{1,3}-\d{1,3}", name):
                if read := self._read(file, DILEMMA, f"boards/{board}/{name}"):
                    self.dilemmas.setdefault(board, []).append(make(Dilemma, *read, id=name))
            case ("rules", name):
                if read := self._read(file, RULES, f"rules/{name}"):
                    self.rules[name] = read[0]
            case ("codex", kind, name) if kind in get_args(CodexKind):
                self._check_name(name, file)
                self._add_entry(kind, name, file)
            case ("languages", name):
                self._add_language(name, file)
            case ("strings", area):
                if read := self._read(file, STRINGS, f"strings/{area}"):
                    self.strings |= {f"{area}.{key}": text for key, text in read[0].items()}
            case () if file.key.parts[1] == "boards" and file.key.suffix in PICTURE_KINDS:
                pass  # Read by the cards that name it.
            case _:
                cure = f"Rename it or move it out: {LAYOUT}"
                if file.key.suffixes[-2:-1] == [".json"]:
                    cure = f"Remove {file.key.suffix} from the end of its name, or move it out."
                self.problems.add(Place(file.name), "stray-file", "Nothing reads this file.", cure)

    def add_board(self, name: str, file: SourceFile) -> None:
        if read := self._read(file, BOARD, f"boards/{name}"):
            self.boards[name] = read
        if not file.builtin:
            self.own_boards.add(name)

    def finish(self) -> Content:
        boards = [board for name in self.boards if (board := self._board(name))]
        self.unread |= {f"boards/{name}" for name in self.boards.keys() - {b.id for b in boards}}
        for name, cards in self.cards.items():
            if name not in self.boards and f"boards/{name}" not in self.unread:
                cure = f"Add content/boards/{name}/board.json, or correct the folder's name."
                place = next(iter(cards.values())).place
                self.problems.add(place, "reference", f'There is no board "{name}".', cure)
        in_order = {board.id: board for board in sorted(boards, key=lambda b: (b.order, b.id))}
        ours = {
            name
            for name, cards in self.cards.items()
            if any(c.place in self.builtin_cards for c in cards.values())
        }
        return Content(
            self.site,
            in_order,
            self.codex,
            self.strings,
            frozenset(self.unread),
            self.romanised,
            own_games=bool(self.own_boards - ours),
            languages=self.languages,
            translated=frozenset(self.translated),
            own_languages=frozenset(self.own_languages),
        )

    def _check_name(self, name: str, file: SourceFile) -> None:
        if not re.fullmatch(Id.pattern, name):
            message = f'"{name}" cannot be an id, since ids go into links.'
            cure = 'Rename it with letters, digits and hyphens, such as "class-five".'
            self.problems.add(Place(file.name), "bad-name", message, cure)

    def _read(self, file: SourceFile, shape: Shape, name: str) -> tuple[Fields, Place] | None:
        before = len(self.problems)
        document = read_json(file, self.problems)
        fields = shape.read(document.value, document.place, self.problems) if document else None
        if len(self.problems) > before:
            self.unread.add(name)
        return None if document is None or fields is None else (fields, document.place)

    def _add_card(self, board: str, name: str, file: SourceFile) -> None:
        if not (read := self._read(file, CARD, f"boards/{board}/{name}")):
            return
        cards = self.cards.setdefault(board, {})
        card, twin = make_card(name, *read), cards.get(name)
        if file.builtin:
            self.builtin_cards.add(card.place)
        # A project's 36.json replaces the built-in 036.json, whichever is met first.
        if twin and (twin.place in self.builtin_cards) == file.builtin:
            self._report_twin(card.place, twin.place)
        elif not (twin and file.builtin):
            cards[name] = card

    def _add_entry(self, kind: str, name: str, file: SourceFile) -> None:
        if read := self._read(file, ENTRY, f"codex/{name}"):
            if twin := self.codex.get(name):
                self._report_twin(read[1], twin.place)
            self.codex[name] = make(Entry, *read, id=name, kind=kind)

    def _note_translation(self, file: SourceFile) -> None:
        """translation/reading.py reads it. The .mo that Poedit leaves beside it is unused."""
        if file.key.suffix == ".po" and (
            tag := Tag().read(file.key.stem, Place(file.name), self.problems)
        ):
            self.translated.add(tag)
            if not file.builtin:
                self.own_languages.add(tag)

    def _add_language(self, name: str, file: SourceFile) -> None:
        tag = Tag().read(name, Place(file.name), self.problems)
        if tag and (read := self._read(file, FACTS, f"languages/{tag}")):
            self.languages[tag] = make(Facts, *read, tag=tag)
            if not file.builtin:
                self.own_languages.add(tag)

    def _report_twin(self, place: Place, other: Place) -> None:
        message = f"This has the same id as {other.file}."
        self.problems.add(place, "duplicate-id", message, "Rename or remove one of them.")

    def _board(self, name: str) -> Board | None:
        fields, place = self.boards[name]
        owner = fields.get("borrows", name)
        if owner != name:
            lent = self._lent_fields(name, owner)
            if lent is None:
                return None
            fields = fields | lent
        if "squares" not in fields:
            if f"boards/{owner}" not in self.unread:
                cure = 'Add it, such as "squares": 100.'
                self.problems.add(place, "missing-field", 'The field "squares" is missing.', cure)
            return None
        if self._takes_a_builtin_name(owner):
            return None
        rules = fields.get("rules", {})
        if "use" in rules and rules["use"] not in self.rules:
            if f"rules/{rules['use']}" not in self.unread:
                message = f'There is no rule set "{rules["use"]}".'
                cure = did_you_mean(rules["use"], self.rules)
                self.problems.add(place / "rules", "reference", message, cure)
            return None
        rules = self.rules.get(rules.get("use", ""), {}) | rules
        settled = {"rules": rules, "borrows": None if owner == name else owner}
        board = make_board(name, fields | settled, place, self._cards_of(owner))
        return replace(board, dilemmas=tuple(self.dilemmas.get(name, ())))

    def _cards_of(self, name: str) -> dict[str, Card]:
        """A built-in tale does not go on into a story that the project has put in its way."""
        cards = dict(self.cards.get(name, {}))
        for card in cards.values():
            onward = cards.get(str(card.goes_on))
            replaced = onward and onward.place not in self.builtin_cards
            if replaced and card.place in self.builtin_cards:
                cards[card.id] = replace(card, goes_on=None)
        return cards

    def _takes_a_builtin_name(self, name: str) -> bool:
        """A new board under a built-in game's name would inherit cards that do not fit it."""
        fields, place = self.boards[name]
        taken = name in self.own_boards and any(
            card.place in self.builtin_cards
            and card.id != FALL
            and int(card.id) > fields["squares"]
            for card in self.cards.get(name, {}).values()
        )
        if taken:
            message = f'"{name}" is a built-in game, whose cards do not fit on this board.'
            cure = f'Give the folder a name of its own, such as "my-{name}".'
            self.problems.add(place / "squares", "bad-name", message, cure)
        return taken

    def _lent_fields(self, name: str, lender: str) -> Fields | None:
        fields, place = self.boards[name]
        own = [key for key in LENT if key in fields] + ["its cards"] * (name in self.cards)
        if own:
            message = f'This game borrows the board of "{lender}", yet has {own[0]} of its own.'
            self.problems.add(place / own[0], "borrowed", message, "Remove one or the other.")
        lenders = {key: read[0] for key, read in self.boards.items() if "borrows" not in read[0]}
        if lender in lenders:
            return {k: v for k, v in lenders[lender].items() if k in LENT}
        if f"boards/{lender}" not in self.unread:
            message = f'There is no board "{lender}" to borrow.'
            self.problems.add(
                place / "borrows", "reference", message, did_you_mean(lender, lenders)
            )
        return None
