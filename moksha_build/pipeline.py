"""The whole build: read everything, check everything, and only then draw and assemble."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from moksha_build.art import Art, atlas, compose_sheet, load_art, report_unused
from moksha_build.art.icons import AppImages, app_images
from moksha_build.aside import aside
from moksha_build.checks import check_content
from moksha_build.checks.references import check_pictures, check_unused_entries
from moksha_build.checks.scripts import check_code
from moksha_build.emit import payload
from moksha_build.emit.offline import App, app_files
from moksha_build.emit.page import PageParts, load_templates, render_page
from moksha_build.emit.scripts import link, link_in_turn, load_modules
from moksha_build.emit.styles import font_styles, page_styles
from moksha_build.load.content import load_content
from moksha_build.mentions import entries_by_card
from moksha_build.model import Board, Content
from moksha_build.problems import Problems
from moksha_build.project import Project
from moksha_build.solver import chances

# A board with fewer pictures is drawn from the vectors, which is quick enough and weighs less.
FEWEST_FOR_ATLAS = 48


@dataclass(frozen=True)
class Sources:
    """Everything that was read. It is fit to build from only if there were no problems."""

    project: Project
    content: Content
    mentions: Mapping[str, list[str]]
    art: Art
    templates: Mapping[str, str]
    scripts: Sequence[str]
    worker: str
    styles: str
    fonts: str


def build_site(root: Path, *, keep_atlas: bool = True, as_app: bool = True) -> dict[str, bytes]:
    """Each file of the site, by name. Raises ProjectError, having written nothing.

    Without `as_app` there is only the page, and it asks for no worker, manifest or icon.
    """
    return assemble(checked_sources(root), keep_atlas=keep_atlas, as_app=as_app)


def checked_sources(root: Path, board_file: Path | None = None) -> Sources:
    problems = Problems()
    sources = gather(root, problems, board_file)
    problems.raise_if_any()
    return sources


def assemble(sources: Sources, *, keep_atlas: bool, as_app: bool) -> dict[str, bytes]:
    parts = page_parts(sources, keep_atlas=keep_atlas)
    app = App(site_images(sources, write=keep_atlas), sources.content.site.url)
    problems = Problems()
    page = render_page(sources.templates, parts, problems, app=app, as_app=as_app)
    problems.raise_if_any()
    return app_files(app, page, parts, sources.worker) if as_app else {"index.html": page.encode()}


def site_images(sources: Sources, *, write: bool, afresh: bool = False) -> AppImages:
    """The icons, and a preview of the opening board if it is a richly painted one."""
    board = payload.boards_on_page(sources.content)[0]
    scenes = list(dict.fromkeys(_scenes_of(board, sources.art).values()))
    shown = scenes if len(scenes) >= FEWEST_FOR_ATLAS else []
    return app_images(sources.art, sources.project, shown, write=write, afresh=afresh)


def gather(root: Path, problems: Problems, board_file: Path | None = None) -> Sources:
    project = Project(root, problems)
    # The art is half of all the work.
    art_when_read = aside(partial(_read_art, project))
    content = load_content(project, problems, board_file)
    mentions = entries_by_card(content)
    modules = load_modules(project, problems)
    templates = load_templates(project, problems)
    check_content(content, problems)
    overlaid = project.root != project.builtin
    not_ours = {file.name for file in project.files("content/codex") if overlaid and file.builtin}
    check_unused_entries(content, set().union(*mentions.values()), not_ours, problems)
    check_code(
        {**{path: module.code for path, module in modules.items()}, **templates}, content, problems
    )
    scripts = link_in_turn(["assets/js/first.js", "assets/js/main.js"], modules, problems)
    scripts.append(link("assets/js/painter/worker.js", modules, problems))
    worker = link("assets/offline/worker.js", modules, problems)
    styles, fonts = page_styles(project, problems), font_styles(project, problems)
    art, art_problems = art_when_read()
    problems.extend(art_problems)
    # A scene that failed to load would make its parts look unused, and its picture missing.
    if not art_problems:
        report_unused(art, problems)
        check_pictures(content, art.scenes, problems)
    return Sources(project, content, mentions, art, templates, scripts, worker, styles, fonts)


def _read_art(project: Project) -> tuple[Art, Problems]:
    problems = Problems()
    return load_art(project, problems), problems


def page_parts(sources: Sources, *, keep_atlas: bool) -> PageParts:
    content, art = sources.content, sources.art
    symbols: dict[str, str] = {}
    pictures: dict[str, dict[str, payload.Picture]] = {}
    atlases: dict[str, bytes] = {}
    for board in payload.boards_on_page(content):
        scenes = _scenes_of(board, art)
        cells = list(dict.fromkeys(scenes.values()))
        pictures[board.id] = {
            card: payload.Picture(
                symbols.setdefault(scene, f"{board.symbols}-{card}"),
                cells.index(scene),
                art.scenes[scene].description,
            )
            for card, scene in scenes.items()
        }
        if len(cells) >= FEWEST_FOR_ATLAS:
            atlases[board.id] = atlas(art, sources.project, board.id, cells, write=keep_atlas)
    tables = {
        game.id: {str(top): dict(chances(game, top).payload()) for top in game.rules.tops}
        for game in content.games
        if game.rules.choice_from
    }
    book = payload.book(content, pictures, tables, sources.mentions)
    return PageParts(
        core=payload.core(content, pictures, tables) | {"hasCodex": bool(book["codex"])},
        book=book,
        scripts=sources.scripts,
        styles=sources.styles,
        fonts=sources.fonts,
        atlases=atlases,
        pictures=compose_sheet(art, symbols),
    )


def _scenes_of(board: Board, art: Art) -> dict[str, str]:
    """The scene for each card that has one: the one it names, or else the one filed under it."""
    wanted = {
        name: board.cards[name].picture or f"{board.id}/{name.zfill(3)}"
        for name in sorted(board.cards, key=lambda name: name.zfill(4))
    }
    return {name: scene for name, scene in wanted.items() if scene in art.scenes}
