"""The frozen records that every stage shares, each with its fields declared once."""

from moksha_build.model.board import Board, Link, Stage
from moksha_build.model.book import FALL, NO_PICTURE, Card, Entry
from moksha_build.model.rules import Rules, Top
from moksha_build.model.site import Content, Site, texts_in

__all__ = [
    "FALL",
    "NO_PICTURE",
    "Board",
    "Card",
    "Content",
    "Entry",
    "Link",
    "Rules",
    "Site",
    "Stage",
    "Top",
    "texts_in",
]
