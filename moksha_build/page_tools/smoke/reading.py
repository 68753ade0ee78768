"""Checks of the cards, the Codex and the pictures. Each docstring is a line that `smoke` prints."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from moksha_build.art import Art
from moksha_build.emit.languages import carried
from moksha_build.emit.offline import App
from moksha_build.emit.page import render_page
from moksha_build.model import Card
from moksha_build.page_tools.smoke.tour import NotApplicableError, Tour, press, require, roll
from moksha_build.pipeline import draw, page_parts, site_images
from moksha_build.problems import Problems

# A machine that runs checks seldom has a voice, so this one stands in and notes what it is given.
VOICE = """
globalThis.spoken = [];
globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () =>
  [...document.querySelectorAll("[lang]")].map(({ lang }) => ({ lang }));
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
"""
OPEN_A_CARD_WITH_A_TERM = """(squares) => Array.from({ length: squares }).some((_, at) => {
  mp.open(at + 1);
  return document.querySelector("#card .term");
})"""
PAINTED = """(square) => {
  const cell = document.querySelector(`[data-square="${square}"]`).getBoundingClientRect();
  return [...document.querySelectorAll("#board .pictures canvas")].some((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const across = ((cell.x + cell.width / 2 - x) / width) * canvas.width;
    const down = ((cell.y + cell.height / 2 - y) / height) * canvas.height;
    const probe = document.createElement("canvas").getContext("2d");
    probe.drawImage(canvas, Math.floor(across), Math.floor(down), 1, 1, 0, 0, 1, 1);
    return probe.getImageData(0, 0, 1, 1).data[3] > 0;
  });
}"""


def _card_with(tour: Tour, what: str, has: Callable[[Card], object]) -> tuple[str, Card]:
    """The first square's card that has it, and the query that opens its game in its language."""
    for game in tour.games:
        for card in game.cards.values():
            if card.id.isdigit() and has(card):
                return f"game={game.id}&lang={game.languages[0]}", card
    raise NotApplicableError(f"no card has {what}")


def cards(tour: Tour) -> None:
    """a square opens its card, Back closes it, and every card is titled in its languages"""
    query, card = _card_with(tour, "a title", lambda card: card.title)
    page = tour.visit(query)
    page.click(f'[data-square="{card.id}"]')
    title = page.evaluate("async (id) => (await mp.card(id)).title", card.id)
    expect(page.locator("#card-title")).to_contain_text(title)
    expect(page).to_have_url(re.compile(f"#sq/{card.id}$"))
    page.go_back()
    expect(page.locator("#card")).to_be_hidden()
    for game in tour.games:
        page.evaluate("(game) => mp.newGame({ game })", game.id)
        for lang in game.languages:
            titles = {
                name: card.title.by_language[lang]
                for name, card in game.cards.items()
                if card.title
            }
            page.evaluate("(lang) => mp.setLang(lang)", lang)
            shown = page.evaluate("(ids) => Promise.all(ids.map(mp.card))", list(titles))
            for (name, title), found in zip(titles.items(), shown, strict=True):
                require(found["title"] == title, f"Card {name} of {game.id} is stale. Build again.")


def schools(tour: Tour) -> None:
    """the schools argue on a card, a side can be taken, and the Codex collects them"""
    query, card = _card_with(tour, "a school's voice", lambda card: card.voices)
    page = tour.visit(f"{query}#sq/{card.id}")
    press(page, "further")
    side = page.locator('[data-action="side"]').first
    side.click()
    expect(side).to_have_attribute("aria-pressed", "true")
    press(page, "close")
    page.click("#tab-codex")
    school = card.voices[0].school
    page.click(f'#codex a[href="#codex/{school}"]')
    expect(page.locator("#card")).to_have_attribute("data-leaf", school)


def reading_aloud(tour: Tour) -> None:
    """a card is handed to the device's voice"""
    query, card = _card_with(tour, "a story", lambda card: card.lead or card.moment)
    page = tour.visit(f"{query}#sq/{card.id}", before=VOICE)
    press(page, "speak")
    page.wait_for_function("() => spoken.some((text) => text.trim())")


def romanising(tour: Tour) -> None:
    """a card can be shown in Roman letters, in a language that has rules for that"""
    content = tour.sources.content
    tags = {tag for tag, facts in content.languages.items() if facts.romanise}
    tag = min(tags & set(carried(content).offered), default="")
    query, card = _card_with(
        tour, "a story to romanise", lambda card: card.moment and tag in card.moment.by_language
    )
    page = tour.visit(f"{query}&lang={tag}#sq/{card.id}")
    prose = page.locator(f'#card .prose[lang="{tag}"]').first
    expect(prose).not_to_contain_text(re.compile("[a-z]"))
    press(page, "romanise")
    expect(prose).to_contain_text(re.compile("[a-z]"))


def glossary(tour: Tour) -> None:
    """a hard word on a card explains itself"""
    page = tour.visit()
    if not page.evaluate(OPEN_A_CARD_WITH_A_TERM, tour.games[0].squares):
        raise NotApplicableError("no card of the first game has a glossary word")
    page.locator("#card .term").first.click()
    expect(page.locator(".gloss")).to_be_visible()


def pictures(tour: Tour) -> None:
    """the board is painted with its pictures"""
    page = tour.visit()
    core = "JSON.parse(document.getElementById('core').textContent)"
    for game in tour.games:
        faces = page.evaluate(f"(id) => {core}.boards[id].faces", game.borrows or game.id)
        if painted := [name for name, face in faces.items() if name.isdigit() and "symbol" in face]:
            page.evaluate("(game) => mp.newGame({ game })", game.id)
            page.wait_for_function(PAINTED, arg=painted[0])
            return
    raise NotApplicableError("no card has a picture")


def emoji_fallback(tour: Tour) -> None:
    """built with no art at all, the board shows emoji and can be played"""
    query, card = _card_with(tour, "an emoji", lambda card: card.emoji)
    bare, problems = replace(tour.sources, art=Art()), Problems()
    app = App(site_images(bare, write=False), bare.content.site.url)
    parts = page_parts(bare, draw(bare, keep_atlas=False))
    html = render_page(bare.templates, parts, problems, app=app, as_app=False)
    problems.raise_if_any()
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "index.html")
        file.write_bytes(html.encode())
        page = tour.visit(query, url=file.as_uri())
        emoji = page.locator(f'[data-square="{card.id}"] .emoji')
        expect(emoji).to_be_visible()
        expect(emoji).to_have_text(card.emoji or "")
        roll(page)


CHECKS = (cards, schools, reading_aloud, romanising, glossary, pictures, emoji_fallback)
