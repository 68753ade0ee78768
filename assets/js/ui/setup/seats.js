// The list of players in the dialog: how many, their names, and which are computers.

/** @import { Computer, Seat, Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { nameOf } from "../../text/narration.js";
import { firstGraphemes } from "../../text/words.js";
import { button, h, symbol } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { tokenOf } from "../shared/players.js";

const LONGEST_NAME = 24;

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Seat[]} seats names are written into these as they are typed, with no redrawing
 * @param {(seats: Seat[]) => void} change
 */
export function seatsField(words, table, seats, change) {
  const { minPlayers, maxPlayers, choiceFrom } = table.rules;
  const manners = choiceFrom === null ? ["computer"] : ["plain", "wise"];
  /** @type {[string, string][]} */
  const kinds = [["", words.t("setup.person")]];
  for (const manner of manners) {
    kinds.push([manner === "wise" ? manner : "plain", words.t(`setup.${manner}`)]);
  }

  const rows = seats.map((seat, at) => {
    const number = at + 1;
    const unnamed = {
      ...table,
      setup: { ...table.setup, players: seats.map((each) => ({ ...each, name: "" })) },
    };
    const name = h("input", {
      name: `name-${at}`,
      "data-key": `name-${at}`,
      value: seat.name,
      placeholder: nameOf(words, unnamed, at),
      autocomplete: "off",
      "aria-label": words.t("setup.name", { number }),
      oninput: () => void (seat.name = firstGraphemes(name.value, LONGEST_NAME)),
      onchange: () => void (name.value = seat.name),
    });
    const manner = seat.computer && choiceFrom === null ? "plain" : seat.computer;
    const kind = select(`kind-${at}`, kinds, manner ?? "", (value) => {
      seat.computer = /** @type {Computer | ""} */ (value) || null;
      change(seats);
    });
    kind.setAttribute("aria-label", words.t("setup.kind", { number }));
    const remove = seats.length > minPlayers && button(
      {
        class: "icon-button",
        "data-action": "remove-player",
        "data-key": `remove-${at}`,
        "aria-label": words.t("setup.remove", { number }),
      },
      () => change(seats.filter((other) => other !== seat)),
      symbol("icon", "i-close"),
    );
    return h("li", {}, tokenOf(words, at, seats.length), name, kind, remove);
  });

  /** @param {number} count */
  const resize = (count) =>
    change(Array.from({ length: count }, (_, at) => seats[at] ?? { name: "", computer: null }));
  /** @type {[string, string][]} */
  const counts = [];
  for (let n = Math.min(minPlayers, seats.length); n <= maxPlayers; n++) {
    counts.push([String(n), words.number(n)]);
  }
  return h(
    "fieldset",
    {},
    h("legend", {}, words.t("setup.players")),
    h("ol", { class: "seats" }, rows),
    maxPlayers > minPlayers && h(
      "div",
      { class: "buttons" },
      seats.length < maxPlayers &&
        button(
          { class: "button", "data-action": "add-player", "data-key": "add" },
          () => resize(seats.length + 1),
          words.t("setup.add"),
        ),
      field(
        words.t("setup.count"),
        select("count", counts, String(seats.length), (count) => resize(Number(count))),
      ),
    ),
  );
}
