// The board's size and its house rules.

/** @import { HouseRules } from "../../app/studio/draft.js" */
/** @import { Studio } from "./context.js" */
import { MOST_COLUMNS, resized, TOPS } from "../../app/studio/draft.js";
import { USUALLY_RIGHT } from "../../engine/rules/quiz.js";
import { h, write } from "../shared/dom.js";
import { checkbox, select } from "../shared/fields.js";
import { labelled, numberInput, runsOf, step } from "./fields.js";

/** @type {HouseRules} Each as it is when ticked. */
const SWITCHES = { meeting: "evict", "enter-on": 6, "again-on": 6 };

/** @param {Studio} studio */
export function createRules(studio) {
  const { shop, words, kit } = studio;
  /** @type {(name: string, value: unknown) => void} */
  function rule(name, value) {
    const all = Object.entries({ ...shop.draft.rules, [name]: value }).filter(([, set]) =>
      set !== undefined
    );
    shop.edit(
      { ...shop.draft, rules: Object.fromEntries(all) },
      typeof value === "number" && !(name in SWITCHES) ? name : "",
    );
  }
  const squares = numberInput(
    studio,
    "squares",
    () => ({ value: shop.draft.squares, least: 2, most: kit.limits.squares }),
    (count) => shop.edit(resized(shop.draft, Number(count)), "squares"),
  );
  const columns = numberInput(
    studio,
    "columns",
    () => ({ value: shop.draft.columns, least: 2, most: MOST_COLUMNS }),
    (count) => shop.edit({ ...shop.draft, columns: Number(count) }, "columns"),
  );
  const right = numberInput(
    studio,
    "right-answers",
    () => ({ value: shop.draft.rules["right-answers"] ?? USUALLY_RIGHT, least: 0, most: 100 }),
    (percent) => rule("right-answers", percent),
  );
  const top = select(
    "top",
    TOPS.map((each) => [each, words.t(`studio.top-${each}`)]),
    "",
    (each) => rule("top", [each]),
  );
  const switches = Object.entries(SWITCHES).map(([name, value]) =>
    checkbox(
      name,
      words.t(`studio.rule-${name}`),
      false,
      (on) => rule(name, on ? value : undefined),
    )
  );
  const beyond = h("p", { class: "quiet" });
  studio.changed.on(() => {
    const { rules, rows, squares } = shop.draft;
    top.value = rules.top?.[0] ?? TOPS[0];
    for (const box of switches.flatMap((label) => label.querySelector("input") ?? [])) {
      box.checked = box.name in rules;
    }
    const off = Object.keys(rows).map(Number).filter((square) => square > squares);
    write(
      beyond,
      off.length ? words.t("studio.cards-beyond", { squares: runsOf(studio, off) }) : "",
    );
  });
  return step(
    "rules",
    words.t("studio.rules"),
    h(
      "div",
      { class: "studio-row" },
      labelled(words.t("studio.squares"), squares),
      labelled(words.t("studio.columns"), columns),
    ),
    beyond,
    labelled(words.t("studio.top"), top),
    h("div", {}, switches),
    labelled(words.t("studio.right-answers"), right),
  );
}
