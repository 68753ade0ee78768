// The cells of a copied table. Its markup is only parsed, in a document that runs and fetches nothing.

/**
 * @param {string} html
 * @param {number} widest
 * @returns {string[][] | null} null if it holds no table
 */
export function cellsOfTable(html, widest) {
  // The page's policy would complain of each style, though none is applied.
  const bare = html.replace(
    /<(\/?)(style|link|base|meta)\b/gi,
    (_, end, name) => `<${end}x-${name.toLowerCase()}`,
  )
    .replace(/<[^<>]+>/g, (tag) => tag.replace(/\sstyle\s*=/gi, " data-style="));
  const table = new DOMParser().parseFromString(bare, "text/html").querySelector("table");
  if (!table) return null;
  for (const unseen of table.querySelectorAll("script, x-style, comment")) unseen.remove();
  /** @type {string[][]} */
  const cells = Array.from(table.rows, () => []);
  [...table.rows].forEach((row, line) => {
    let at = 0;
    for (const cell of row.cells) {
      while (at in cells[line]) at++;
      // A merged cell's words stay in its first place, as they do in a file.
      for (const covered of cells.slice(line, line + Math.max(1, cell.rowSpan))) {
        for (let across = 0; across < Math.min(cell.colSpan, widest); across++) {
          covered[at + across] = "";
        }
      }
      cells[line][at] = wordsOf(cell).replace(/ *\n */g, "\n").trim();
    }
  });
  return cells.map((row) => Array.from(row, (cell) => cell ?? ""));
}

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent?.replace(/\s+/g, " ") ?? "";
  const within = [...node.childNodes].map(wordsOf).join("");
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${within}\n` : within;
}
