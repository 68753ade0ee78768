"""A .po file brought up to date with the texts, losing nothing that a translator wrote."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Mapping

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from moksha_build import tags
from moksha_build.translation.units import Unit

# Babel would stamp the time, which changes the file at every run, and invent a maintainer.
UNWANTED = re.compile(
    rb'^"(POT-Creation-Date|Generated-By|[\w-]+: (YEAR-|FULL NAME|EMAIL@|\S+ <LL@)).*\n', re.M
)
GUESSED_FLAGS = {"python-format", "python-brace-format"}


def updated(old: Catalog | None, units: Mapping[str, Unit], tag: str, *, controls: bool) -> Catalog:
    """With `controls`, no empty entry is added for any other text."""
    new = Catalog(project="Moksha", version="Patam", fuzzy=False, charset="utf-8")
    new.header_comment = f"# {tags.name_of(tag)}. See docs/translating.md."
    new.locale = tag.replace("-", "_") if tags.locale_of(tag) else None
    if old is not None:
        new.header_comment, new.revision_date = old.header_comment, old.revision_date
        new.last_translator, new.language_team = old.last_translator, old.language_team
    entries = [*old.obsolete.values(), *old] if old is not None else []
    earlier = {entry.context: entry for entry in entries if entry.id and any(entry.string or "")}
    notes = {entry.context: entry.user_comments for entry in entries if entry.user_comments}
    for context, unit in units.items():
        before = earlier.pop(context, None)
        if before or context in notes or unit.is_message or (unit.on_page and not controls):
            new[unit.source] = _entry(unit, before, notes.get(context, []))
    new.obsolete = {(str(entry.id), entry.context): entry for entry in earlier.values()}  # type: ignore[misc]
    return new


def as_bytes(catalog: Catalog) -> bytes:
    stream = io.BytesIO()
    write_po(stream, catalog, width=0)
    return UNWANTED.sub(b"", stream.getvalue()).rstrip() + b"\n"


def _entry(unit: Unit, before: Message | None, notes: list[str]) -> Message:
    entry = Message(
        unit.source,
        before.string if before else "",
        locations=[] if unit.is_message else [(unit.text.place.file, 0)],
        auto_comments=list(_hints(unit)),
        user_comments=notes,
        context=unit.context,
    )
    entry.flags = (before.flags - GUESSED_FLAGS) if before else set()
    if unit.values and not unit.counts and not unit.context.endswith("-one"):
        # So that a translator's editor checks the braces as they are typed.
        entry.flags.add("python-brace-format")
    if before and before.id != unit.source:
        entry.flags.add("fuzzy")
        entry.auto_comments.append(f"The source was: {' '.join(str(before.id).split())}")
    elif before and before.fuzzy:
        was = " ".join(before.auto_comments).partition("The source was: ")
        entry.auto_comments += [was[1] + was[2]] * bool(was[1])
    return entry


def _hints(unit: Unit) -> Iterator[str]:
    if unit.counts:
        yield f"The form for a count of {', '.join(map(str, unit.counts))} and the like."
    # A second wording shows which sense is meant, and how a gender was avoided.
    for tag, words in unit.text.by_language.items():
        if tag != unit.language:
            yield f"{tags.name_of(tag)}: {' '.join(words.split())}"
