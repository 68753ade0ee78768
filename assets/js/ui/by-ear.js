// Playing by keyboard and by ear: each turn is announced once, and keys answer questions.

/** @import { Page } from "./page.js" */
import { describeSquare, nameOf, standing, tell, turnLine } from "../text/narration.js";
import { chooseDie, pressMain, prospect } from "./shared/controls.js";
import { createDialog } from "./shared/dialog.js";
import { button, byId, byScript, closest, fill, h, isTyping } from "./shared/dom.js";
import { preference } from "./shared/fields.js";

const LOOK_AHEAD = 6;

/** @param {Page} page */
export function mountByEar(page) {
  const { controller, reader, preferences } = page;
  const questions = { where: () => whereEveryoneIs(page), next: () => whatLiesAhead(page) };

  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    r() {
      const { over, choosing } = controller.session.state;
      if (controller.moving === null && (over || choosing)) page.announce(whatIsDue(page));
      else if (!over) pressMain(page, reader.leaf !== null);
    },
    1: () => chooseDie(page, 0),
    2: () => chooseDie(page, 1),
    w: () => page.announce(questions.where()),
    n: () => page.announce(questions.next()),
    c() {
      // An open card may be of the snake or ladder just taken, which is the one to read.
      if (reader.reason !== "landing") reader.openCard(askingFrom(page) || 1);
      byId("card-text").focus({ preventScroll: true });
    },
    s: () => page.announce(storyInView(page)),
    m: () => preferences.set("muted", !preferences.get("muted")),
    "?": () => help.open(),
  };

  const help = createDialog(page, "keys", () => {
    const { words } = page;
    const reply = h("p", { role: "status" });
    const rows = [
      ["R", "roll"],
      ["1, 2", "choose"],
      ["W", "where"],
      ["N", "next"],
      ["C", "card"],
      ["S", "story"],
      ["M", "mute"],
      ["?", "help"],
      [words.t("keys.arrow-keys"), "arrows"],
      ["Enter", "open"],
      ["Esc", "close"],
    ].map(([key, name]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("kbd", {}, key)),
        h("td", {}, words.t(`keys.${name}`)),
      )
    );
    const asks = Object.entries(questions).map(([name, ask]) =>
      button(
        { class: "button", "data-ask": name },
        () => fill(reply, byScript(ask())),
        words.t(`keys.${name}`),
      )
    );
    return {
      title: words.t("keys.title"),
      body: [
        h("table", { class: "keys" }, h("tbody", {}, rows)),
        h("p", {}, words.t("keys.screen-readers")),
        h("div", { class: "buttons" }, asks),
        reply,
        preference(words, preferences, "shortcuts"),
      ],
    };
  });

  document.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (modified || event.repeat || event.defaultPrevented || isTyping(event)) return;
    if (closest(event, "dialog") || !preferences.get("shortcuts")) return;
    // A Hindi keyboard has no Latin letters, so there the key's place decides.
    const byPlace = event.code === "Slash" ? "?" : event.code.replace(/^(Key|Digit)/, "");
    const run = shortcuts[(/^[ -~]$/.test(event.key) ? event.key : byPlace).toLowerCase()];
    if (!run) return;
    event.preventDefault();
    run();
  });

  controller.rested.on((events) => {
    if (!events.length) return;
    const told = tell(page.words, controller.session.table, events);
    page.announce(`${told} ${whatIsDue(page)}`.trim());
  });
  return help;
}

/**
 * What the game is waiting for, where a listener could not take it for granted.
 * @param {Page} page
 */
function whatIsDue({ words, controller, reader }) {
  const { session } = controller;
  const { table, state } = session;
  if (state.choosing) {
    const { square } = state.players[state.current];
    const offers = state.choosing.map((pips, at) => {
      const move = words.t("play.choose", { pips, ...prospect(words, table, square, pips) });
      return words.t(at ? "keys.second-die" : "keys.first-die", { move: move.trim() });
    });
    return controller.ready ? sentences(words, offers) : "";
  }
  const held = controller.waiting && reader.leaf && reader.reason !== "glance";
  return sentences(words, [
    state.players.length > 1 ? turnLine(words, session) : "",
    held ? words.t("keys.waiting") : "",
    state.over ? words.t("keys.over") : "",
  ]);
}

/**
 * The open card as it stands, for someone whose screen reader is passing keys to the page.
 * @param {Page} page
 */
function storyInView({ words, reader }) {
  if (!reader.leaf) return words.t("keys.no-card");
  const parts = byId("card-text")
    .querySelectorAll("[role=img], h2, h3, h4, .way, .prose, .leaf-ending > p");
  return Array.from(parts, (part) => {
    const text = (part.getAttribute("aria-label") ?? part.textContent ?? "").trim();
    return /[.?!।”’]$/.test(text) ? text : text + words.t("site.stop");
  }).join(" ");
}

/** @param {Page} page */
function whereEveryoneIs({ words, controller: { session } }) {
  const { table, state } = session;
  const places = state.players.map((player, index) =>
    `${nameOf(words, table, index)}: ${standing(words, table, player)}`
  );
  return sentences(words, [...places, turnLine(words, session)]);
}

/** @param {Page} page */
function whatLiesAhead(page) {
  const { words } = page;
  const { table } = page.controller.session;
  const from = askingFrom(page);
  const ahead = [];
  for (
    let square = from + 1;
    square <= Math.min(from + LOOK_AHEAD, table.board.squares);
    square++
  ) {
    ahead.push(describeSquare(words, page.controller.session, square));
  }
  if (from + LOOK_AHEAD > table.board.squares) {
    ahead.push(words.t(`keys.beyond-${table.setup.top}`));
  }
  return sentences(words, ahead);
}

/**
 * The square of the person whose turn it is, or is next.
 * @param {Page} page
 */
function askingFrom({ controller: { session: { table, state } } }) {
  const order = state.players.map((_, later) => (state.current + later) % state.players.length);
  return state.players[order.find((at) => !table.setup.players[at].computer) ?? state.current]
    .square;
}

/**
 * @param {Page["words"]} words
 * @param {string[]} phrases
 */
function sentences(words, phrases) {
  return phrases.filter(Boolean).map((phrase) => phrase + words.t("site.stop")).join(" ");
}
