"""`translate`: starts or updates the translation into a language."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace

from moksha_build import tags
from moksha_build.art import load_art
from moksha_build.commands.language import language_tag
from moksha_build.content.loader import load_content
from moksha_build.problems import Problems
from moksha_build.project import Project, SourceFile, write_whole
from moksha_build.translation.pofile import read_catalog
from moksha_build.translation.reading import files_of, translation_of
from moksha_build.translation.units import texts_of, units_of
from moksha_build.translation.writing import as_bytes, updated

HELP = "start or update the translation into a language, as a .po file"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("tag", type=language_tag, metavar="TAG", help='its BCP 47 tag, such as "gu"')
    add("--controls", action="store_true", help="add only the buttons, rules and announcements")


def run(args: Namespace) -> int:
    tag, problems = args.tag, Problems()
    project = Project(args.project, problems)
    content, art = load_content(project, problems), load_art(project, problems)
    file = files_of(project).get(tag)
    old = read_catalog(file, problems) if file else None
    # With a file unread, its texts would seem to have gone.
    problems.raise_if_any()
    units = units_of(content, list(texts_of(content, art.scenes)), tag)
    if not file and not any(unit.on_page for unit in units.values()):
        print(f"Everything is written in {tags.name_of(tag)} already, in the files of content/.")
        return 0
    catalog = updated(old, units, tag, controls=args.controls)
    path = args.project / (file.name if file else f"content/languages/{tag}.po")
    write_whole(path, as_bytes(catalog))
    print(f"{'Updated' if file else 'Started'} {path}. Edit it in Poedit, Weblate or any editor.")
    if tag not in content.languages:
        facts = path.with_suffix(".json")
        write_whole(facts, f"{json.dumps(_facts(tag), ensure_ascii=False, indent=2)}\n".encode())
        print(f"Started {facts}. Check the language's name, direction and digits there.")
    print(translation_of(catalog, units, tag, SourceFile(path.name, path), Problems()).progress)
    return 0


def _facts(tag: str) -> dict[str, str]:
    locale = tags.locale_of(tag)
    return {
        "name": (locale and locale.get_display_name()) or tag,
        "direction": tags.direction_of(tag),
        "digits": locale.default_numbering_system if locale else "latn",
    }
