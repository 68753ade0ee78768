// Prose as HTML. It shows as typed, but for *italics*, **bold**, [links](https://…) and lists.

const BULLET = /^[-*•] /;
const NUMBER = /^\p{Nd}+[.)] /u;

// Stars count only around whole words, so that 2*3*4 keeps them. Safari 16 has no lookbehind.
const OPENS = /(^|[\s\p{Ps}\p{Pi}\p{Pd}"'/…])/u.source;
const CLOSES = /(?=$|[\s\p{Pe}\p{Pf}\p{Pd}"'/….,:;!?।॥])/u.source;
const BOLD = /\*\*(?=\*?[^\s*])(.*?[^\s*]\*?)\*\*/u.source;
const ITALIC = /\*(?![\s*])(.*?[^\s*])\*/u.source;
const LINK = /\[([^[\]]+)\]\(((?:https?:\/\/|#[a-z])(?:[^\s()]|\([^\s()]*\))+)\)/u.source;
const MARKUP = new RegExp(`${LINK}|${OPENS}(?:${BOLD}|${ITALIC})${CLOSES}`, "gsu");

/** @typedef {{tag: "p" | "ul" | "ol", lines: string[]}} Block */

/**
 * Its text content is what was typed, less the markup. One paragraph comes back with no <p>.
 * @param {string} typed
 */
export function proseHtml(typed) {
  const blocks = blocksOf(typed);
  if (blocks.length === 1 && blocks[0].tag === "p") return inline(blocks[0].lines.join("\n"));
  return blocks.map(({ tag, lines }) => {
    if (tag === "p") return `<p>${inline(lines.join("\n"))}</p>`;
    // A number stays in the text, where it is shown, printed and spoken as it was typed.
    const items = lines.map((line) => `<li>${inline(line.replace(BULLET, ""))}</li>`);
    return `<${tag}>${items.join("\n")}</${tag}>`;
  }).join("\n\n");
}

/**
 * A list is two or more lines in a row that begin alike, with or without blank lines between.
 * @param {string} typed
 */
function blocksOf(typed) {
  const lines = typed.trim().split("\n").map((line) => line.trim());
  const marks = lines.map((line) => NUMBER.test(line) ? "1" : line.match(BULLET)?.[0]);
  const written = [...lines.keys()].filter((at) => lines[at]);
  /** @type {Block[]} */
  const blocks = [];
  written.forEach((at, nth) => {
    const [before, after, mark] = [written[nth - 1], written[nth + 1], marks[at]];
    const last = blocks[blocks.length - 1];
    const blanks = nth && at - before - 1;
    if (mark && mark === marks[before]) last.lines.push(lines[at]);
    else if (mark && mark === marks[after]) {
      blocks.push({ tag: mark === "1" ? "ol" : "ul", lines: [lines[at]] });
    } else if (last?.tag === "p" && !blanks) last.lines.push(lines[at]);
    else blocks.push({ tag: "p", lines: lines.slice(at - Math.max(blanks - 1, 0), at + 1) });
  });
  return blocks;
}

/**
 * @param {string} text
 * @returns {string}
 */
function inline(text) {
  let [html, passed] = ["", 0];
  for (const found of text.matchAll(MARKUP)) {
    const [whole, label, address, before = "", bold, italic] = found;
    html += asText(text.slice(passed, found.index) + before);
    if (bold) html += `<strong>${inline(bold)}</strong>`;
    else if (italic) html += `<em>${inline(italic)}</em>`;
    else html += `<a href="${asText(address).replaceAll('"', "&quot;")}">${inline(label)}</a>`;
    passed = found.index + whole.length;
  }
  return html + asText(text.slice(passed));
}

/** @param {string} text */
function asText(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>\n");
}
