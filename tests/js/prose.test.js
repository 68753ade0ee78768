import assert from "node:assert/strict";
import { test } from "node:test";
import { proseHtml } from "../../assets/js/text/prose.js";
import { sentencesIn } from "../../assets/js/text/sentences.js";
import { Words } from "../../assets/js/text/words.js";
import { chance } from "./playing.js";

const MARKED = {
  "*viveka*, and **more**.": "<em>viveka</em>, and <strong>more</strong>.",
  "“*सच*”, *दया*। (*a*/*b*)": "“<em>सच</em>”, <em>दया</em>। (<em>a</em>/<em>b</em>)",
  "***all*** **a *b*** *a **b** c*":
    "<strong><em>all</em></strong> <strong>a <em>b</em></strong> <em>a <strong>b</strong> c</em>",
  "*कि*सी, *un*done": "*कि*सी, *un*done",
  "*one\ntwo*": "<em>one<br>\ntwo</em>",
  "One.\n\nTwo.": "<p>One.</p>\n\n<p>Two.</p>",
  "Take:\n- a\n- *b*\nGo.":
    "<p>Take:</p>\n\n<ul><li>a</li>\n<li><em>b</em></li></ul>\n\n<p>Go.</p>",
  "* a\n\n* b": "<ul><li>a</li>\n<li>b</li></ul>",
  "1947. Free.\n१९५०) गणतंत्र।": "<ol><li>1947. Free.</li>\n<li>१९५०) गणतंत्र।</li></ol>",
  "[a](https://example.org/?b&c)": '<a href="https://example.org/?b&amp;c">a</a>',
  '[*a*](http://example.org/A_(b)")': '<a href="http://example.org/A_(b)&quot;"><em>a</em></a>',
  "[a](#sq/36)": '<a href="#sq/36">a</a>',
};

const UNMARKED = [
  ...["1947. India became free.", "7. How many legs?", "[Kabir]: Sorry!", "2*3*4", "(2)*3*(4)"],
  ...["5 * 3 * 2", "a**b**c", "*****", "* * *", "क*ख*ग", "snake_case_name", "__init__"],
  ...["# 1 fan", "> 5", "`x`", "C:\\new\\*", "---", "===", "- Kabir", "+ 5", "{a}", "$& $1"],
  ...["<b>a</b>", "<!--", "&amp;", "[a](b)", "[a](javascript:alert(1))", "[a][1]", "छत पर", "🐇"],
];

const textOf = (html) =>
  html.replace(/<[^>]*>/g, "").replaceAll("&lt;", "<").replaceAll("&amp;", "&");

/** What a browser lays out: only <br> and paragraphs break a line. */
const shown = (html) =>
  textOf(html.replaceAll("\n", "").replaceAll("<br>", "\n").replaceAll("</p><p>", "\n\n"));

test("the little that is markup", () => {
  for (const [typed, html] of Object.entries(MARKED)) assert.equal(proseHtml(typed), html);
});

test("with no markup, the words and line breaks shown and spoken are those given", () => {
  const { below, pick } = chance(13);
  const letters = [..."ab1१कि_#>+=[]()<&\\`{}!|~.:;\"'"];
  const word = () => Array.from({ length: 1 + below(6) }, () => pick(letters)).join("");
  const bulleted = (text) => /^[-*] .*\n+[-*] /m.test(text);
  for (let run = 0; run < 3000; run++) {
    const pieces = Array.from({ length: 1 + below(8) }, (_, at) => [
      at ? pick([" ", " ", "\n", "\n\n", "\n\n\n"]) : "",
      below(2) ? pick(UNMARKED) : word(),
    ]);
    const typed = pieces.flat().join("");
    const html = proseHtml(typed);
    // Two pieces may chance to make a list.
    if (bulleted(typed) || /^[\d१]+[.)] .*\n+[\d१]+[.)] /m.test(typed)) continue;
    assert.equal(shown(html), typed);
    assert.equal(textOf(html), typed);
    const spoken = sentencesIn(typed).map((span) => typed.slice(...span)).join(" ");
    assert.deepEqual(spoken.match(/[\p{L}\p{N}]+/gu), typed.match(/[\p{L}\p{N}]+/gu));
  }
});

test("no mix of markup loses a word or gives another element", () => {
  const { pick } = chance(14);
  const pieces = ["<img src=x>", "[a](", "[a](https://b", '"', "a", "1. ", "- ", ..."**) \n"];
  for (let run = 0; run < 3000; run++) {
    const typed = Array.from({ length: 14 }, () => pick(pieces)).join("");
    const html = proseHtml(typed);
    for (const [tag] of html.matchAll(/<[^>]*>/g)) {
      assert.match(tag, /^<(\/?(p|br|em|strong|ul|ol|li|a)|a href="https:\/\/[^"]*")>$/);
    }
    if (!html.includes("<a")) assert.deepEqual(textOf(html).match(/\w/g), typed.match(/\w/g));
  }
});

test("a title or a name is never a template", () => {
  const strings = { title: { en: "Sets {a} and {count}" }, won: { en: "{name} won {count}" } };
  const words = new Words(strings, "en");
  assert.equal(words.t("title"), "Sets {a} and {count}");
  assert.equal(words.t("won", { name: "{count} $&", count: 2 }), "{count} $& won 2");
});
