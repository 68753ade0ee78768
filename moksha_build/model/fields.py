"""How a field is declared: once, on its record, as `name: Annotated[type, About(…)] = default`.

From that follow its check and JSON Schema (`shape_of`), the record (`make`), its place in the
payload (emit/payload.py) and its JSDoc (`python -m moksha_build.emit.typedefs`). A field with no
default must be written. `choice_from` is "choice-from" in a file and `choiceFrom` in the page.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from moksha_build.model.shapes import (
    Choice,
    Field,
    Flag,
    InLanguages,
    ListOf,
    Number,
    Record,
    Shape,
    String,
    Tag,
    Text,
)
from moksha_build.problems import Place

T = TypeVar("T")
Prose = Annotated[Text, "which the page shows through text/prose.js"]
Language = Annotated[str, "a BCP 47 tag"]
Strictness = Literal["titles", "book"]

MAX_SQUARES = 400
SQUARE = Number(1, MAX_SQUARES)
WRITTEN_IN = ListOf(Tag(), 1, 40, distinct=True)


@dataclass(frozen=True)
class About:
    help: str
    shape: Shape | None = None
    """Needed where the type does not say enough: a number's range, an id, a list's length."""
    key: str = ""
    """Its name in a file, and `page_name` in the page, if not the field's own."""
    page_name: str = ""
    view: str | None = ""
    """The type in the page that holds it, if not its record's own. None keeps it out."""
    written: bool = True
    """False if it comes from elsewhere, such as the file's name."""
    worked_out: bool = False
    """Writers may leave it out, and the loader then finds a value."""


@dataclass(frozen=True)
class Declared:
    name: str
    type: Any
    """Less its `| None`, which `nullable` tells."""
    nullable: bool
    required: bool
    key: str
    page_name: str
    view: str | None
    about: About


def _declared(record: Any) -> tuple[Declared, ...]:
    found, hints = [], get_type_hints(record, include_extras=True)
    for field in fields(record):
        hint, *notes = get_args(hints[field.name]) or [None]
        if not (notes and isinstance(about := notes[-1], About)):
            continue
        # Python flattens Annotated[Prose, About(…)], so the inner note is put back.
        hint = Annotated[hint, notes[0]] if len(notes) > 1 else hint
        nullable = NoneType in get_args(hint)
        has_default = field.default is not MISSING or field.default_factory is not MISSING
        found.append(
            Declared(
                field.name,
                get_args(hint)[0] if nullable else hint,
                nullable,
                required=not (has_default or about.worked_out),
                key=about.key or field.name.replace("_", "-"),
                page_name=about.page_name or re.sub("_(.)", lambda m: m[1].upper(), field.name),
                view=record.__name__ if about.view == "" else about.view,
                about=about,
            )
        )
    return tuple(found)


declared: Callable[[Any], tuple[Declared, ...]] = cache(_declared)


def shape_of(hint: Any) -> Shape:
    plain: dict[Any, Shape] = {
        bool: Flag(),
        str: String(),
        Text: InLanguages(),
        Prose: InLanguages(),
    }
    if hint in plain:
        return plain[hint]
    if get_origin(hint) is Literal:
        return Choice(get_args(hint))
    if is_dataclass(hint):
        return record_shape(hint)
    raise TypeError(f"A field of type {hint} needs a shape in its About.")


def record_shape(record: Any, shorthand: str = "", without: Collection[str] = ()) -> Record:
    written = {
        field.key: Field(
            field.about.shape or shape_of(field.type), field.about.help, field.required
        )
        for field in declared(record)
        if field.about.written and field.key not in without
    }
    return Record(written, shorthand)


def make(record: type[T], read: Mapping[str, Any], place: Place, **given: Any) -> T:
    """The record for what its shape read. `given` supplies or replaces fields, by name."""
    values = {
        field.name: _value(field.type, read[field.key], place / field.key)
        for field in declared(record)
        if field.key in read and field.name not in given
    }
    placed = {"place": place} if "place" in record.__annotations__ else {}
    return record(**values, **placed, **given)


def _value(hint: Any, read: Any, place: Place) -> Any:
    if isinstance(read, list):
        return tuple(_value(get_args(hint)[0], item, place / at) for at, item in enumerate(read))
    if not isinstance(read, dict):
        return read
    if get_origin(hint) is tuple:
        # Records written under keys, as ladders are under their feet: the key is the first field.
        record = get_args(hint)[0]
        first = fields(record)[0].name
        return tuple(make(record, read[k], place / str(k), **{first: k}) for k in sorted(read))
    if get_origin(hint) is Mapping:
        return {k: _value(get_args(hint)[1], read[k], place / str(k)) for k in sorted(read)}
    return make(hint, read, place)
