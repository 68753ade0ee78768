"""Links ES modules into one script, each in its own scope, without comments or indentation.

Only named relative imports and `export function|class|const` are allowed, which is what lets so
small a linker be right.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from moksha_build.parsers.decode import line_of, read_text
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project

JAVASCRIPT = Language(tree_sitter_javascript.language())
FUNCTIONS = ("function_declaration", "function_expression", "arrow_function", "method_definition")
ENDS_THE_SCRIPT = re.compile(r"</script|<!--", re.IGNORECASE)
INDENT = re.compile(rb" *\n\s*")
# A line end that might stand for a semicolon is kept.
SLACK = re.compile(rb"(?<=[{(\[,;:=?&|])\s+|(?<=[)}\]>]) +| +(?=[{(=?:&|])|\s+(?=[)}\]])")
ALLOWED = 'Use import { a } from "./b.js", and export function, class or const.'


@dataclass(frozen=True)
class Import:
    path: str
    names: Mapping[str, str]
    """Exported name to local name."""
    place: Place


@dataclass
class Module:
    code: str = ""
    """The source with its comments blanked, line for line."""
    body: str = ""
    imports: list[Import] = field(default_factory=list)
    exports: list[str] = field(default_factory=list)


def load_modules(project: Project, problems: Problems) -> dict[str, Module]:
    """Every script under assets/, by its path."""
    modules = {}
    for file in project.files("assets"):
        if file.key.suffix in (".js", ".mjs") and (text := read_text(file, problems)) is not None:
            modules[file.key.as_posix()], found = _parse(file.key.as_posix(), text)
            problems.extend(found)
    for module in modules.values():
        for wanted in module.imports:
            _check_import(wanted, modules, problems)
    return modules


def link(entry: str, modules: Mapping[str, Module], problems: Problems) -> str:
    return link_in_turn([entry], modules, problems)[0]


def link_in_turn(
    entries: Sequence[str], modules: Mapping[str, Module], problems: Problems
) -> list[str]:
    """A script for each entry, to be run in this order, holding what the earlier ones do not."""
    numbers: dict[str, int] = {}
    linked: list[str] = []

    def visit(path: str, trail: tuple[str, ...]) -> None:
        module, opening = modules[path], ""
        for wanted in module.imports:
            if wanted.path in trail:
                circle = " -> ".join((*trail[trail.index(wanted.path) :], wanted.path))
                cure = "Move what they share into a module of its own."
                problems.add(wanted.place, "script", f"Imports go in a circle: {circle}.", cure)
                continue
            if wanted.path in modules and wanted.path not in numbers:
                visit(wanted.path, (*trail, wanted.path))
            names = (a if a == b else f"{a}:{b}" for a, b in wanted.names.items())
            opening += f"const {{{','.join(names)}}}=$m{numbers.get(wanted.path)};"
        numbers[path] = len(numbers)
        closing = f";return {{{','.join(module.exports)}}}}})();"
        linked.append(f"const $m{numbers[path]}=(()=>{{{opening}\n{module.body}\n{closing}")

    scripts = []
    for entry in entries:
        if entry not in modules:
            problems.add(Place(entry), "script", "This script is missing.", "Restore it.")
        elif entry not in numbers:
            visit(entry, (entry,))
        scripts.append("\n".join(['"use strict";', *linked]))
        linked.clear()
    return scripts


@cache
def _query() -> Query:
    return Query(
        JAVASCRIPT,
        """(comment) @comment [(template_string) (string) (regex)] @literal
           (await_expression) @await
           [(meta_property) (call_expression function: (import))] @dynamic""",
    )


# `serve` builds again at every save, and a writer's save changes no script.
@lru_cache(maxsize=512)
def _parse(path: str, text: str) -> tuple[Module, Problems]:
    source = text.encode()
    root = Parser(JAVASCRIPT).parse(source).root_node
    found = QueryCursor(_query()).captures(root)
    module, problems = Module(), Problems()

    def refuse(node: Node, message: str, cure: str = ALLOWED) -> None:
        problems.add(Place.at_line(path, node.start_point[0] + 1), "script", message, cure)

    if root.has_error:
        refuse(_first_error(root), "This is not valid JavaScript.", "Look for a missing bracket.")
    for node in found.get("dynamic", []):
        refuse(node, "import() and import.meta cannot be inlined.")
    for node in found.get("await", []):
        if not any(parent.type in FUNCTIONS for parent in _parents(node)):
            refuse(node, "A top-level await cannot be linked.", "Move it into an async function.")
    comments = [(node.start_byte, node.end_byte) for node in found.get("comment", [])]
    cuts = list(comments)
    for node in root.children:
        if node.type == "import_statement" and (wanted := _import(path, node)):
            module.imports.append(wanted)
            cuts.append((node.start_byte, node.end_byte))
        elif node.type == "export_statement" and (names := _exports(node)):
            module.exports += names
            cuts.append((node.start_byte, node.start_byte + len("export")))
        elif node.type in ("import_statement", "export_statement"):
            refuse(node, "This form of import or export cannot be linked.")
    module.code = _blank(source, comments).decode()
    if ender := ENDS_THE_SCRIPT.search(module.code):
        place = Place.at_line(path, line_of(module.code, ender.start()))
        problems.add(
            place, "script", f"{ender[0]} would end the page's script.", "Write < as \\x3c."
        )
    module.body = _tighten(_blank(source, cuts), found.get("literal", []))
    return module, problems


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _parents(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def _first_error(node: Node) -> Node:
    return next((_first_error(child) for child in node.children if child.has_error), node)


def _import(path: str, node: Node) -> Import | None:
    target = _text(node.child_by_field_name("source"))[1:-1]
    clause = [part for child in node.named_children[:1] for part in child.named_children]
    if not target.startswith(".") or [part.type for part in clause] != ["named_imports"]:
        return None
    pairs = [
        (_text(item.child_by_field_name("name")), _text(item.child_by_field_name("alias")))
        for item in clause[0].named_children
        if item.type == "import_specifier"
    ]
    resolved = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
    place = Place.at_line(path, node.start_point[0] + 1)
    return Import(resolved, {name: alias or name for name, alias in pairs}, place)


def _exports(node: Node) -> list[str]:
    declared = node.child_by_field_name("declaration")
    if declared is None or node.children[1].type == "default":
        return []
    if _text(declared).startswith("const "):
        names = [_text(item.child_by_field_name("name")) for item in declared.named_children]
    else:
        names = [_text(declared.child_by_field_name("name"))]
    return names if all(name.isidentifier() for name in names) else []


def _check_import(wanted: Import, modules: Mapping[str, Module], problems: Problems) -> None:
    if wanted.path not in modules:
        cure = did_you_mean(wanted.path, modules, "Correct the path.")
        problems.add(wanted.place, "reference", f"There is no script {wanted.path}.", cure)
        return
    exports = modules[wanted.path].exports
    for name in wanted.names.keys() - set(exports):
        message = f'{wanted.path} does not export "{name}".'
        problems.add(wanted.place, "reference", message, did_you_mean(name, exports))


def _blank(source: bytes, spans: list[tuple[int, int]]) -> bytes:
    """Spaces in place of the spans, keeping every offset and line."""
    blanked = bytearray(source)
    for start, end in spans:
        blanked[start:end] = b"\n".join(b" " * len(x) for x in source[start:end].split(b"\n"))
    return bytes(blanked)


def _tighten(source: bytes, literals: list[Node]) -> str:
    """Drop the spaces and line ends that mean nothing, but not inside strings and patterns."""
    pieces, done = [], 0
    for start, end in [*sorted((n.start_byte, n.end_byte) for n in literals), (len(source),) * 2]:
        if start >= done:
            pieces += [SLACK.sub(b"", INDENT.sub(b"\n", source[done:start])), source[start:end]]
            done = end
    return b"".join(pieces).decode().strip()
