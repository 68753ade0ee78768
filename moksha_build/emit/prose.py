"""Writers' Markdown as HTML in which their own markup is only ever text."""

from __future__ import annotations

import re
from functools import cache
from html import escape
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

if TYPE_CHECKING:
    from markdown import Markdown

MAY_BE_MARKDOWN = re.compile(r"[*_`\[\\\n]|^([#>+-]|\d+\. )")
SAFE_LINK = re.compile(r"https?://|#")
# Markdown passes "&amp;" through as an entity. The loader refuses this character in content.
AMPERSAND = "\uffff"
RAW_OR_REMOTE = (
    *("html", "entity", "image_link", "image_reference", "short_image_ref"),
    *("autolink", "automail"),
)


def to_html(prose: str) -> str:
    """One paragraph comes back bare, with no <p> around it."""
    if not MAY_BE_MARKDOWN.search(prose):
        return escape(prose, quote=False)
    html = _converter().reset().convert(prose.replace("&", AMPERSAND)).replace(AMPERSAND, "&amp;")
    lone = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return html[3:-4] if lone else html


@cache
def _converter() -> Markdown:
    # Imported here so that commands which emit no prose start sooner.
    from markdown import Markdown
    from markdown.treeprocessors import Treeprocessor

    class SafeLinks(Treeprocessor):
        def run(self, root: Element) -> None:
            for link in root.iter("a"):
                if not SAFE_LINK.match(link.get("href", "")):
                    link.tag = "span"
                    link.attrib.clear()

    converter = Markdown(output_format="html")
    converter.preprocessors.deregister("html_block")
    for pattern in RAW_OR_REMOTE:
        converter.inlinePatterns.deregister(pattern)
    converter.treeprocessors.register(SafeLinks(converter), "safe_links", -10)
    return converter
