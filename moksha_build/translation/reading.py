"""What each .po file has translated, checked against the texts as they now stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from babel.messages.catalog import Catalog

from moksha_build import tags
from moksha_build.art.model import Scene
from moksha_build.model import Content
from moksha_build.model.shapes import String
from moksha_build.problems import Place, Problems
from moksha_build.project import Project, SourceFile
from moksha_build.translation.pofile import line_of_words, read_catalog
from moksha_build.translation.units import VALUE, Unit, texts_of, units_of


@dataclass(frozen=True)
class Translation:
    tag: str
    units: Mapping[str, Unit]
    words: Mapping[str, str]
    """By context, those that are fit to show."""
    stale: int = 0

    @property
    def progress(self) -> str:
        def share(units: list[Unit], what: str) -> str:
            done = sum(unit.context in self.words for unit in units)
            return f"{100 * done // len(units)}% of {what} ({done:,} of {len(units):,})"

        wanted = [unit for unit in self.units.values() if unit.on_page]
        kinds = {
            "the controls": [unit for unit in wanted if unit.is_message],
            "the other texts": [unit for unit in wanted if not unit.is_message],
        }
        shares = [share(units, what) for what, units in kinds.items() if units]
        shares += [f"{self.stale:,} to renew"] * bool(self.stale)
        return f"{tags.name_of(self.tag)} ({self.tag}): {', '.join(shares) or 'complete'}."


def files_of(project: Project) -> dict[str, SourceFile]:
    """By language. The loader has reported any that is not named by a tag."""
    files = {}
    for file in project.files("content/languages"):
        try:
            if file.key.suffix == ".po":
                files[tags.canonical(file.key.stem)] = file
        except tags.BadTagError:
            continue
    return files


def read_translations(
    project: Project, content: Content, scenes: Mapping[str, Scene], problems: Problems
) -> dict[str, Translation]:
    files = files_of(project)
    texts = list(texts_of(content, scenes)) if files else []
    return {
        tag: translation_of(catalog, units_of(content, texts, tag), tag, file, problems)
        for tag, file in files.items()
        if (catalog := read_catalog(file, problems)) is not None
    }


def translation_of(
    catalog: Catalog, units: Mapping[str, Unit], tag: str, file: SourceFile, problems: Problems
) -> Translation:
    words, stale = {}, 0
    for entry in catalog:
        unit = units.get(entry.context or "")
        if not (unit and isinstance(entry.string, str) and entry.string.strip()):
            continue
        if entry.fuzzy or entry.id != unit.source:
            stale += 1
            continue
        line = Place(file.name, (unit.context,), partial(line_of_words, file, entry.lineno or 1))
        text = String().read(entry.string, line, problems)
        if text and _has_its_values(text, unit, line, problems):
            words[unit.context] = text
    return Translation(tag, units, words, stale)


def _has_its_values(text: str, unit: Unit, place: Place, problems: Problems) -> bool:
    if not unit.is_message:
        return True
    used = set(VALUE.findall(text))
    # A form for one or for two may say its number in a word, whatever the source does.
    optional = {"count"} if unit.counts or unit.context.endswith("-one") else set()
    unknown, missing = used - unit.values - optional, unit.values - used - optional
    if not (unknown or missing):
        return True
    said = [f"has no value for {{{name}}}" for name in sorted(unknown)]
    said += [f"needs {{{name}}}" for name in sorted(missing)]
    names = ", ".join(f"{{{name}}}" for name in sorted(unit.values))
    cure = f"Keep {names} as in the source, untranslated." if names else "Remove the braces."
    problems.add(place, "values", f"This message {' and '.join(said)}.", cure)
    return False
