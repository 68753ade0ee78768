// Playing by keyboard and by ear: each turn is announced once, and keys answer questions.

/** @import { Page } from "./page.js" */
import { ledgerOf } from "../app/debts.js";
import { lessonFor, peopleToPlay, prospectsOf } from "../app/turn.js";
import { squaresAhead } from "../engine/moves.js";
import { sequelOf } from "../text/karma.js";
import { goalLine, offerLine } from "../text/news.js";
import { correctionOf } from "../text/quiz.js";
import { ruleLine } from "../text/rules.js";
import { linkFrom } from "../engine/table.js";
import { describeSquare, linkLine, nameOf, standing, tell, turnLine } from "../text/narration.js";
import { answersOnShow } from "./shared/answers.js";
import { pressMain } from "./shared/controls.js";
import { createDialog } from "./shared/dialog.js";
import { button, byId, byScript, closest, fill, h, isTyping } from "./shared/dom.js";
import { preference } from "./shared/fields.js";

/** @param {Page} page */
export function mountByEar(page) {
  const { controller, reader, preferences } = page;
  const questions = { where: () => whereEveryoneIs(page), next: () => whatLiesAhead(page) };

  let begun = false;

  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    r() {
      const { over, choice } = controller.session.state;
      if (controller.moving === null && (over || choice)) page.announce(whatIsDue(page));
      else if (!over) pressMain(page, reader.leaf !== null);
    },
    ...Object.fromEntries(
      [..."123456789"].map((
        key,
        at,
      ) => [key, () => answersOnShow(page)[at]?.take()]),
    ),
    w: () => page.announce(questions.where()),
    n: () => page.announce(questions.next()),
    c() {
      reader.skipMoment();
      // An open card may be of the snake or ladder just taken, which is the one to read.
      if (reader.reason !== "landing") reader.openCard(asker(page).square || 1);
      byId("card-text").focus({ preventScroll: true });
    },
    s() {
      reader.keep();
      page.announce(storyInView(page));
    },
    m() {
      preferences.set("muted", !preferences.get("muted"));
      page.announce(page.words.t(preferences.get("muted") ? "keys.sound-off" : "keys.sound-on"));
    },
    b: () => peopleToPlay(controller.session).length || page.games.playAgain(),
    "?": () => help.open(),
  };

  const help = createDialog(page, "keys", () => {
    const { words } = page;
    const reply = h("p", { role: "status" });
    const rows = [
      ["R", "roll"],
      [words.number("1–9"), "choose"],
      ["W", "where"],
      ["N", "next"],
      ["C", "card"],
      ["S", "story"],
      ["B", "begin"],
      ["M", "mute"],
      ["+ − 0", "zoom"],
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
    if (closest(event, "dialog:not(#ending)") || !preferences.get("shortcuts")) return;
    // A Hindi keyboard has no Latin letters, so there the key's place decides.
    const byPlace = event.code === "Slash" ? "?" : event.code.replace(/^(Key|Digit)/, "");
    const run = shortcuts[(/^[ -~]$/.test(event.key) ? event.key : byPlace).toLowerCase()];
    if (!run) return;
    event.preventDefault();
    run();
  });

  controller.rested.on((events) => {
    if (!events.length) return;
    const { session } = controller;
    const told = tell(page.words, session.table, events);
    const [entry] = ledgerOf(session, events[0].player).entries.filter(({ turn }) =>
      turn === session.turns.at(-1)
    );
    const sequel = entry ? sequelOf(page.words, page.book(), session, entry) : [];
    const correction = correctionOf(page.words, page.book(), session.table, events);
    page.announce([told, correction, ...sequel, whatIsDue(page)].filter(Boolean).join(" "));
  });
  controller.started.on(() => {
    const { session } = controller;
    if (!begun) return void (begun = true);
    const { words } = page;
    const opening = session.actions.length
      ? ""
      : `${words.t("keys.begun")} ${goalLine(words, session.table)}`;
    page.announce(`${opening} ${session.table.rules.coin ? "" : whereEveryoneIs(page)}`.trim());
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
  if (state.choice?.kind === "quiz") {
    const answers = [...document.querySelectorAll("#quiz [data-die]")].map((answer, at) =>
      words.t("keys.offer", { number: at + 1, move: answer.textContent ?? "" })
    );
    const ask = document.getElementById("quiz-ask")?.textContent ?? "";
    return controller.ready ? `${ask} ${sentences(words, answers)}` : "";
  }
  if (state.choice) {
    const offers = prospectsOf(session).map((prospect, at) => {
      const move = offerLine(words, table, state.players[state.current], prospect);
      return words.t("keys.offer", { number: at + 1, move });
    });
    const scene = [...document.querySelectorAll("#dilemma-text, #dilemma .answer strong")];
    const lesson = lessonFor(session, state.current);
    const [setting, ...answers] = scene.map((part) => part.textContent ?? "");
    const told = offers.map((offer, at) =>
      answers[at] ? `${sentences(words, [offer])} ${answers[at]}` : offer
    );
    const due = [setting ?? "", lesson?.urgent ? ruleLine(words, lesson) : "", ...told];
    return controller.ready ? sentences(words, due) : "";
  }
  const held = controller.waiting && reader.leaf && reader.reason !== "glance";
  const lesson = controller.ready && lessonFor(session, state.current);
  return sentences(words, [
    lesson ? ruleLine(words, lesson) : "",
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
    .querySelectorAll(
      "[role=img], h2, h3, h4, .way, .prose, .life-tallies > *, p:not(.prose *, .romanised)",
    );
  return Array.from(parts, (part) => {
    const text = part.matches(".life-tallies > *") &&
      [...part.children].map((each) => each.textContent).join(" ");
    return sentences(words, [
      (text || (part.getAttribute("aria-label") ?? part.textContent ?? "")).trim(),
    ]);
  }).join(" ");
}

/** @param {Page} page */
function whereEveryoneIs({ words, controller: { session } }) {
  const { table, state } = session;
  const places = state.players.map((player, index) =>
    `${nameOf(words, table, index)}: ${standing(words, table, player)}`
  );
  return sentences(words, [
    ...places,
    state.over && places.length === 1 ? "" : turnLine(words, session),
  ]);
}

/** @param {Page} page */
function whatLiesAhead(page) {
  const { words } = page;
  const { table } = page.controller.session;
  const player = asker(page);
  const ahead = squaresAhead(table, player, table.longestMove)
    .map((square) => describeSquare(words, page.controller.session, square));
  if (player.square + table.longestMove > table.board.squares) {
    ahead.push(words.t(`keys.beyond-${table.setup.top}`));
  }
  // A ladder that waits for a throw is still ahead of whoever stands at its foot.
  const waiting = linkFrom(table.board, player.square)?.on &&
    words.t("keys.from-here", { way: linkLine(words, table, player.square) });
  const held = table.rules.onlyOn?.squares.includes(player.square) &&
    words.t("tip.only-on", { pips: table.rules.onlyOn.throw });
  return sentences(words, [held || "", waiting || "", ...ahead]);
}

/**
 * The person whose turn it is, or is next.
 * @param {Page} page
 */
function asker({ controller: { session } }) {
  return session.state.players[peopleToPlay(session)[0] ?? session.state.current];
}

/**
 * @param {Page["words"]} words
 * @param {string[]} phrases
 */
function sentences(words, phrases) {
  return phrases.filter(Boolean).map((phrase) =>
    /[.?!।۔؟”’]$/.test(phrase) ? phrase : phrase + words.t("site.stop")
  ).join(" ");
}
