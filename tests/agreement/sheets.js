// Answers test_sheets.py: what the studio makes of each sheet.

import { readFileSync } from "node:fs";
import { bookOf, catalogueOf, tableOf } from "../../assets/js/app/studio/compile.js";
import { blankDraft } from "../../assets/js/app/studio/draft.js";
import { faultsOf, survey } from "../../assets/js/app/studio/faults.js";
import {
  cellsOf,
  readRows,
  sheetOf,
  squaresNeeded,
  withSheet,
} from "../../assets/js/app/studio/rows.js";

const { kit, sheets } = JSON.parse(readFileSync(0, "utf8"));

function answer({ text, lang }) {
  const sheet = sheetOf(cellsOf(text, kit), kit);
  const { good, bad } = readRows(sheet, kit);
  const blank = blankDraft(kit, { id: "a", lang, controls: lang });
  const draft = withSheet(blank, sheet, good, good[0].square ? squaresNeeded(good) : blank.squares);
  return {
    bad: bad.map(({ line, key }) => [line, key.replace("studio.row-", "")]),
    faults: faultsOf(draft, kit).map(({ key }) => key.replace("studio.fault-", "")),
    board: catalogueOf(draft, kit).boards["my-game"],
    cards: bookOf(draft, kit, { cards: {} }).cards["my-game"],
    turns: survey(tableOf(draft, kit)).throws,
  };
}

console.log(JSON.stringify(sheets.map(answer)));
