"""The whole build, stage by stage: read, check, and only then draw, bundle and assemble."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from moksha_build.art import Art, atlas, compose_sheet, load_art, report_unused
from moksha_build.art.icons import AppImages, app_images
from moksha_build.art.photos import Photos, load_photos, photo_symbol
from moksha_build.checks import check_content
from moksha_build.checks.references import check_pictures, check_unused_entries
from moksha_build.checks.scripts import check_code
from moksha_build.content.loader import load_content
from moksha_build.content.mentions import entries_by_card
from moksha_build.emit import payload
from moksha_build.emit.languages import carried, later_messages
from moksha_build.emit.lettering import Lettering, lettering
from moksha_build.emit.offline import App, app_files
from moksha_build.emit.page import PageParts, Studio, load_templates, render_page
from moksha_build.emit.scripts import link, link_in_turn, load_modules
from moksha_build.emit.studio import kit
from moksha_build.emit.styles import font_styles, page_styles, studio_styles
from moksha_build.model import Board, Card, Content
from moksha_build.problems import Problems
from moksha_build.project import Project
from moksha_build.translation.applying import translated, with_texts
from moksha_build.translation.reading import Translation, read_translations

# A board with fewer pictures is drawn from the vectors, which is quick enough and weighs less.
FEWEST_FOR_ATLAS = 48


@dataclass(frozen=True)
class Sources:
    """Everything that was read. It is fit to build from only if there were no problems."""

    project: Project
    content: Content
    mentions: Mapping[str, list[str]]
    art: Art
    art_is_whole: bool
    photos: Photos
    code: Mapping[str, str]
    """Each script's own code, by file."""
    templates: Mapping[str, str]
    scripts: Sequence[str]
    worker: str
    styles: str
    fonts: str
    studio_script: str
    studio_styles: str
    lettering: Mapping[str, Lettering]
    translations: Mapping[str, Translation]


@dataclass(frozen=True)
class Drawn:
    pictures: payload.Pictures
    atlases: Mapping[str, bytes]
    sheet: str
    """Every picture, as an SVG symbol."""
    scenes: Mapping[str, tuple[str, str, str]]
    """Those that the studio may lend: each one's symbol, and a board and card that show it."""


def build_site(root: Path, *, keep_atlas: bool = True, as_app: bool = True) -> dict[str, bytes]:
    """Each file of the site, by name. Raises ProjectError, having written nothing.

    Without `as_app` there is only the page, and it asks for no worker, manifest or icon.
    """
    return assemble(checked_sources(root), keep_atlas=keep_atlas, as_app=as_app)


def checked_sources(root: Path, board_file: Path | None = None) -> Sources:
    problems = Problems()
    sources = read(root, problems, board_file)
    check(sources, problems)
    problems.raise_if_any()
    return sources


# 1. Read


def read(root: Path, problems: Problems, board_file: Path | None = None) -> Sources:
    project = Project(root, problems)
    content = load_content(project, problems, board_file)
    before = len(problems)
    art = load_art(project, problems)
    art_is_whole = len(problems) == before
    modules = load_modules(project, problems)
    entries = [f"assets/js/{name}.js" for name in ("first", "main", "make")]
    *scripts, studio_script = link_in_turn(entries, modules, problems)
    return Sources(
        project=project,
        content=content,
        mentions=entries_by_card(content),
        art=art,
        art_is_whole=art_is_whole,
        photos=load_photos(project, content, problems),
        code={path: module.code for path, module in modules.items()},
        templates=load_templates(project, problems),
        scripts=scripts,
        worker=link("assets/offline/worker.js", modules, problems),
        styles=page_styles(project, problems),
        fonts=font_styles(project, problems),
        studio_script=studio_script,
        studio_styles=studio_styles(project, problems),
        lettering=lettering(content, project, problems),
        translations=read_translations(project, content, art.scenes, problems),
    )


# 2. Check


def check(sources: Sources, problems: Problems) -> None:
    content = sources.content
    check_content(content, problems)
    check_unused_entries(content, sources.mentions, sources.project, problems)
    check_code({**sources.code, **sources.templates}, content, problems)
    # A scene that failed to load would make its parts look unused, and its picture missing.
    if sources.art_is_whole:
        report_unused(sources.art, problems)
        check_pictures(content, sources.art.scenes, problems)


# 3. Draw


def draw(sources: Sources, *, keep_atlas: bool) -> Drawn:
    art = sources.art
    symbols: dict[str, str] = {}
    pictures: dict[str, dict[str, payload.Picture]] = {}
    atlases: dict[str, bytes] = {}
    lent: dict[str, tuple[str, str, str]] = {}
    photos: dict[bytes, str] = {}
    for board in payload.boards_on_page(sources.content):
        scenes = scenes_of(board, sources)
        cells = list(dict.fromkeys(scenes.values()))
        if len(cells) >= FEWEST_FOR_ATLAS:
            atlases[board.id] = atlas(art, sources.project, board.id, cells, write=keep_atlas)
        pictures[board.id] = {
            card: payload.Picture(
                symbols.setdefault(scene, f"{board.id}-{card}"),
                cells.index(scene) if atlases.get(board.id) else None,
                art.scenes[scene].description,
            )
            for card, scene in scenes.items()
        }
        for card, name in scenes.items():
            lent.setdefault(name, (symbols[name], board.id, card))
        for card, photo in sources.photos[board.id].items():
            name = photos.setdefault(photo, f"photo-{len(photos)}")
            pictures[board.id][card] = payload.Picture(name)
    for game in sources.content.games:
        for dilemma in game.dilemmas:
            if scene := art.scenes.get(f"{game.id}/{dilemma.id}"):
                symbol = symbols.setdefault(scene.id, f"{game.id}-{dilemma.id}")
                picture = payload.Picture(symbol, None, scene.description)
                pictures.setdefault(game.id, {})[dilemma.id] = picture
    lines = [compose_sheet(art, symbols), *(photo_symbol(n, photo) for photo, n in photos.items())]
    return Drawn(pictures, atlases, "\n".join(lines), lent)


def site_images(sources: Sources, *, write: bool, afresh: bool = False) -> AppImages:
    """The icons, and a preview of the opening board if it is a richly painted one."""
    board = payload.boards_on_page(sources.content)[0]
    scenes = list(dict.fromkeys(scenes_of(board, sources).values()))
    shown = scenes if len(scenes) >= FEWEST_FOR_ATLAS else []
    return app_images(sources.art, sources.project, shown, write=write, afresh=afresh)


def pictures_left_behind(sources: Sources) -> Iterator[tuple[Card, str]]:
    """The project's cards that name no picture, with the built-in scene that they do not get."""
    for board in payload.boards_on_page(sources.content):
        for card in payload.in_order(board):
            if not card.picture and _is_another_storys(_filed_under(board, card), card, sources):
                yield card, _filed_under(board, card)


def scenes_of(board: Board, sources: Sources) -> dict[str, str]:
    """The scene for each card that has one: the one it names, or else the one filed under it."""
    wanted = {
        card.id: card.picture or _filed_under(board, card)
        for card in payload.in_order(board)
        if card.picture or not _is_another_storys(_filed_under(board, card), card, sources)
    }
    return {name: scene for name, scene in wanted.items() if scene in sources.art.scenes}


def _filed_under(board: Board, card: Card) -> str:
    return f"{board.id}/{card.id.zfill(3)}"


def _is_another_storys(scene: str, card: Card, sources: Sources) -> bool:
    drawn, told = sources.art.scenes.get(scene), sources.project.file(card.place.file)
    return bool(drawn and told and drawn.file.builtin and not told.builtin)


# 4. Bundle


def page_parts(sources: Sources, drawn: Drawn) -> PageParts:
    page = carried(sources.content)
    wanted = [each for tag, each in sources.translations.items() if tag in page.every]
    content, pictures = translated(sources.content, wanted), with_texts(drawn.pictures, wanted)
    book = payload.book(content, pictures, sources.mentions)
    letters = [sources.lettering[tag] for tag in page.every if tag in sources.lettering]
    return PageParts(
        core=payload.core(content, pictures) | {"hasCodex": bool(book["codex"])},
        later=later_messages(payload.messages(content), page),
        book=book,
        scripts=sources.scripts,
        styles=sources.styles + "".join(each.rules for each in letters),
        fonts=sources.fonts + "".join(each.faces for each in letters),
        atlases=drawn.atlases,
        pictures=drawn.sheet,
        studio=Studio(sources.studio_script, sources.studio_styles, kit(content, drawn.scenes)),
    )


# 5. Assemble


def assemble(sources: Sources, *, keep_atlas: bool, as_app: bool) -> dict[str, bytes]:
    parts = page_parts(sources, draw(sources, keep_atlas=keep_atlas))
    app = App(site_images(sources, write=keep_atlas), sources.content.site.url)
    problems = Problems()
    page = render_page(sources.templates, parts, problems, app=app, as_app=as_app)
    problems.raise_if_any()
    return app_files(app, page, parts, sources.worker) if as_app else {"index.html": page.encode()}
