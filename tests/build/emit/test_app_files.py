"""The files beside the page, the `icons` command, and the guide to publishing them."""

import json
import re
import shlex
import shutil
from io import BytesIO

import pytest
import yaml
from lxml import html
from PIL import Image

from moksha_build import project as projects
from moksha_build.art import icons
from moksha_build.pipeline import build_site

BLUE_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 240">
  <path fill="indigo" stroke="none" d="M0 0H240V240H0z"/>
  <circle cx="120" cy="120" r="118" fill="pearl" stroke="none"/>
</svg>"""


def head(page):
    return html.fromstring(page.partition(b"<style")[0].decode())


def tags(page):
    found = head(page).iter("meta")
    return {tag.get("property") or tag.get("name"): tag.get("content") for tag in found}


def test_each_icon_is_as_large_as_the_manifest_says(site):
    listed = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    found = {(icon["sizes"], icon["purpose"]) for icon in listed}
    assert found == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in listed:
        with Image.open(site / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_the_policy_names_no_other_origin_and_nothing_unsafe(site):
    [policy] = head((site / "index.html").read_bytes()).xpath("//meta[@http-equiv]/@content")
    rules = {name: set(rest) for name, *rest in map(str.split, policy.split(";"))}
    assert rules["default-src"] == rules["base-uri"] == rules["form-action"] == {"'none'"}
    hashes = rules.pop("script-src") | rules.pop("style-src")
    assert all(source.startswith("'sha256-") for source in hashes)
    assert set().union(*rules.values()) == {"'none'", "'self'", "data:", "blob:"}


def test_a_title_stays_text_and_makes_a_new_release_without_drawing(project, site, monkeypatch):
    monkeypatch.setattr(icons, "rasterize", lambda *_: pytest.fail("An image was drawn again."))
    title = 'Ravi\'s "सीढ़ी" </title><b>& {{ 1 }} \\'
    url = "https://example.org/class/index.html?lang=hi"
    folder = project({"content/site.json": {"title": {"en": title, "hi": title}, "url": url}})
    files = build_site(folder)
    assert json.loads(files["manifest.webmanifest"])["name"] == title
    said = tags(files["index.html"])
    assert said["og:title"] == title
    assert said["og:image"] == "https://example.org/class/icons/preview.jpg"
    assert Image.open(BytesIO(files["icons/preview.jpg"])).size == (1200, 630)
    assert files["sw.js"] != (site / "sw.js").read_bytes()
    assert not (folder / "assets").exists()


def test_a_project_s_own_emblem_is_drawn_once_and_fits_any_mask(project, moksha, monkeypatch):
    folder = project({"assets/art/parts/emblems/icon.svg": BLUE_ICON})
    assert moksha("icons", "--project", folder).status == 0
    drawn = (folder / "icons/maskable-512.png").read_bytes()
    image = Image.open(BytesIO(drawn)).convert("RGB")
    # The disc is within the middle 80%, and the ground runs out to the edge.
    across = [image.getpixel((x, 256))[0] > 128 for x in (0, 50, 60, 256, 452, 462, 511)]
    assert across == [False, False, True, True, True, False, False]
    monkeypatch.setattr(icons, "rasterize", lambda *_: pytest.fail("An image was drawn again."))
    assert build_site(folder)["icons/maskable-512.png"] == drawn


def test_with_no_art_the_app_still_has_an_icon(root, tmp_path, monkeypatch):
    for folder in projects.SOURCE_FOLDERS:
        shutil.copytree(root / folder, tmp_path / folder, ignore=shutil.ignore_patterns("art"))
    monkeypatch.setattr(projects, "builtin_root", lambda: tmp_path)
    files = build_site(tmp_path)
    [icon] = json.loads(files["manifest.webmanifest"])["icons"]
    assert files[icon["src"]].startswith(b"<svg")
    assert "og:image" not in tags(files["index.html"])
    assert not (tmp_path / "assets/art").exists()

    alone = build_site(tmp_path, as_app=False)
    assert list(alone) == ["index.html"]
    assert not head(alone["index.html"]).xpath("//template")


def test_the_guide_s_commands_make_the_files_it_lists(root, project, moksha, monkeypatch):
    guide = (root / "docs/publishing.md").read_text(encoding="utf-8")
    [settings] = re.findall(r"```json\n(.*?)```", guide, re.DOTALL)
    folder = project({"content/site.json": settings})
    monkeypatch.chdir(folder)
    commands = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)).splitlines()
    assert commands
    for command in commands:
        done = moksha(*shlex.split(command.removeprefix("python3 build.py ")))
        assert done.status == 0, (command, done.err)
    listed = re.findall(r"^\| `([\w.]+)/?` \|", guide.partition("\n## ")[0], re.MULTILINE)
    assert sorted(listed) == sorted(path.name for path in (folder / "site").iterdir())
    assert tags((folder / "site/index.html").read_bytes())["og:url"] == json.loads(settings)["url"]


def test_github_runs_the_same_checks_as_everyone_else(root):
    workflow = yaml.safe_load((root / ".github/workflows/checks.yml").read_bytes())
    [job] = workflow["jobs"].values()
    assert [step["run"] for step in job["steps"] if "run" in step] == [".ci/run"]
