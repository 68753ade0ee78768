"""Writers' Markdown gives emphasis, lists and links, and anything else stays text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from moksha_build.emit.prose import to_html

TAGS = {"div", "p", "em", "strong", "code", "pre", "a", "span", "ul", "ol", "li", "br", "hr"}
TAGS |= {"blockquote", *(f"h{level}" for level in range(1, 7))}
PIECES = ["<script>", "</p>", "<img src=x onerror=y>", "<!--", "&lt;", "&#106;", "javascript:", "a"]
PIECES += ["[a](", "![a](", "[a]: ", "[a][a]", "https://a", *"*`\\\"'()<>#-", " ", "\n", "\n\n"]


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("*viveka* and **more**", "<em>viveka</em> and <strong>more</strong>"),
        ("- a\n- b", "<ul>\n<li>a</li>\n<li>b</li>\n</ul>"),
        ("[a](https://example.org/?b&c)", '<a href="https://example.org/?b&amp;c">a</a>'),
        ("[a](#sq/36)", '<a href="#sq/36">a</a>'),
        ("<b>a</b> &amp;", "&lt;b&gt;a&lt;/b&gt; &amp;amp;"),
        ("<div>\n*a* &amp;", "&lt;div&gt;\n<em>a</em> &amp;amp;"),
        ("[a](javascript:alert(1))", "<span>a</span>"),
        ("![a](https://example.org/a.png)", "![a](https://example.org/a.png)"),
        ("{{ 7 * 7 }} {% raw %}", "{{ 7 * 7 }} {% raw %}"),
    ],
)
def test_prose_becomes_this_html(prose, expected):
    assert to_html(prose) == expected


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_mix_of_markup_gives_an_unsafe_element_or_link(prose):
    for element in html.fromstring(f"<div>{to_html(prose)}</div>").iter():
        assert element.tag in TAGS
        assert set(element.attrib) <= {"href", "title"}
        assert element.get("href", "#").startswith(("#", "https://"))
