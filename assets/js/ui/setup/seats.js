// The list of players in the dialog: how many, their names, and which are computers.

/** @import { Computer, Seat, Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { pathSentence, SCHOOLS } from "../../engine/rules/paths.js";
import { offersChoices } from "../../engine/table.js";
import { nameOf } from "../../text/narration.js";
import { ruleLine } from "../../text/rules.js";
import { firstGraphemes } from "../../text/words.js";
import { button, byId, h, symbol } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { tokenOf } from "../shared/players.js";

const LONGEST_NAME = 24;
const FEW = 4;

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Seat[]} seats names are written into these as they are typed, with no redrawing
 * @param {(seats: Seat[]) => void} change
 * @param {(count: number) => Seat[]} seatsFor the present seats, cut short or added to
 */
export function seatsField(words, table, seats, change, seatsFor) {
  const { minPlayers, maxPlayers } = table.rules;
  const chooses = offersChoices(table);
  const manners = chooses ? ["plain", "wise"] : ["computer"];
  /** @type {[string, string][]} */
  const kinds = [["", words.t("setup.person")]];
  for (const manner of manners) {
    kinds.push([manner === "wise" ? manner : "plain", words.t(`setup.${manner}`)]);
  }

  /**
   * A class list fills this seat and those after it.
   * @param {ClipboardEvent} event
   * @param {number} at
   */
  function pasteList(event, at) {
    const lines = event.clipboardData?.getData("text").split(/[\r\n]+/) ?? [];
    const names = lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
    if (names.length < 2) return;
    event.preventDefault();
    const filled = seatsFor(Math.min(maxPlayers, Math.max(seats.length, at + names.length)));
    filled.slice(at, at + names.length).forEach((seat, line) => {
      seat.name = firstGraphemes(names[line], LONGEST_NAME);
    });
    change(filled);
    const count = at + names.length - maxPlayers;
    if (count > 0) {
      byId("seats-note").textContent = words.t("setup.too-many", { most: maxPlayers, count });
    }
  }

  /** @type {[string, string][]} */
  const paths = ["", ...SCHOOLS].map((
    school,
  ) => [school, words.t(`paths.${school || "none"}-name`)]);
  const unnamed = {
    ...table,
    setup: { ...table.setup, players: seats.map((each) => ({ ...each, name: "" })) },
  };
  /** @type {HTMLElement[]} */
  const rows = seats.map((seat, at) => {
    const number = at + 1;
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
    name.addEventListener("paste", (event) => pasteList(event, at));
    // Enter goes on to the next name, and starts the game only from the last.
    name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || number === seats.length) return;
      event.preventDefault();
      rows[number].querySelector("input")?.select();
      rows[number].querySelector("input")?.focus();
    });
    const manner = seat.computer && !chooses ? "plain" : seat.computer;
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
    const path = table.rules.paths && select(`path-${at}`, paths, seat.path ?? "", (value) => {
      seat.path = value || undefined;
      change(seats);
    });
    if (path) path.setAttribute("aria-label", words.t("paths.of", { number }));
    const rule = seat.path && h("small", {}, ruleLine(words, pathSentence(table, seat.path)));
    return h(
      "li",
      {},
      tokenOf(words, at, seats.length),
      name,
      kind,
      remove,
      path && h("div", { class: "seat-path" }, path, rule),
    );
  });

  /** @type {[string, string][]} */
  const counts = [];
  for (let n = Math.min(minPlayers, seats.length); n <= maxPlayers; n++) {
    counts.push([String(n), words.number(n)]);
  }
  const add = () => {
    change(seatsFor(seats.length + 1));
    document.getElementsByName(`name-${seats.length}`)[0]?.focus();
  };
  return h(
    "fieldset",
    { class: "seating" },
    h("legend", {}, words.t("setup.players")),
    maxPlayers > minPlayers && field(
      words.t("setup.count"),
      select("count", counts, String(seats.length), (count) => change(seatsFor(Number(count)))),
    ),
    h(
      "p",
      { id: "seats-note", class: "quiet", role: "status" },
      seats.length > FEW && words.t("setup.paste"),
    ),
    h("ol", { class: "seats" }, rows),
    seats.length < maxPlayers &&
      button(
        { class: "button", "data-action": "add-player", "data-key": "add" },
        add,
        words.t("setup.add"),
      ),
  );
}
