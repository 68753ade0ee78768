"""Reads and checks everything under `assets/art/`."""

from __future__ import annotations

from dataclasses import replace

from moksha_build.art.cast import CAST_FOLDER, load_cast
from moksha_build.art.compose import compose_sheet
from moksha_build.art.lint import check_sheet, oversized, without_loops
from moksha_build.art.model import Art
from moksha_build.art.palette import PALETTE_FILE, load_palette
from moksha_build.art.parts import PARTS_FOLDER, find_parts, load_part
from moksha_build.art.scenes import SCENES_FOLDER, Kit, load_scene
from moksha_build.problems import Place, Problems, did_you_mean
from moksha_build.project import Project

ART_FOLDER = "assets/art"
BAKED_FOLDER = f"{ART_FOLDER}/baked"
HOMES = (PALETTE_FILE, PARTS_FOLDER, SCENES_FOLDER, CAST_FOLDER, BAKED_FOLDER)


def load_art(project: Project, problems: Problems) -> Art:
    """All that could be read. A broken file is reported, and spoils only what uses it."""
    if not project.files(ART_FOLDER):
        return Art()
    already = len(problems)
    _report_strays(project, problems)
    palette = load_palette(project, problems)
    if palette is None:
        return Art()
    files = find_parts(project, problems)
    kinds = {name: file.key.parent.name for name, file in files.items()}
    read = (load_part(file, palette, kinds, problems) for file in files.values())
    parts = without_loops({part.id: part for part in read if part}, problems)
    kit = Kit(palette, parts, kinds, load_cast(project, problems))
    drawn = (load_scene(file, kit, problems) for file in project.files(SCENES_FOLDER))
    scenes = {scene.id: scene for scene in drawn if scene}
    cast_files = {file.key.stem: file for file in project.files(CAST_FOLDER)}
    art = Art(palette, parts, scenes, cast_files, overlaid=project.root != project.builtin)
    if hopeless := oversized(art, problems):
        scenes = {name: scene for name, scene in scenes.items() if name not in hopeless}
        parts = {name: part for name, part in parts.items() if name not in hopeless}
        art = replace(art, parts=parts, scenes=scenes)
    # A fault already reported at its source would only be repeated here, less helpfully.
    if len(problems) == already:
        symbols = {name: f"scene.{at}" for at, name in enumerate(scenes)}
        if sheet := compose_sheet(art, symbols):
            check_sheet(sheet, palette, problems)
    return art


def _report_strays(project: Project, problems: Problems) -> None:
    placed = {file.name for home in HOMES for file in project.files(home)}
    for file in project.files(ART_FOLDER):
        if file.name not in placed and file is not project.file(PALETTE_FILE):
            cure = did_you_mean(file.key.parts[2], [home.rpartition("/")[2] for home in HOMES])
            problems.add(Place(file.name), "stray-file", "Nothing reads a file here.", cure)
