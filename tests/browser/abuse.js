// Runs in the page before its own scripts, for test_abuse.py.

const HASTE = 8;
const CONTROLS =
  "button, a[href], input, select, summary, label, [data-square], [data-move], .term";

// Pauses are shortened, so that a run of animated play gets somewhere.
const { setTimeout: later } = globalThis;
globalThis.setTimeout = (run, ms = 0, ...rest) => later(run, ms / HASTE, ...rest);

// The dice of each new game follow from the run's seed.
let luck = Number(sessionStorage.luck ?? globalThis.LUCK);
Math.random = () => (luck = (Math.imul(luck, 69069) + 1) >>> 0) / 2 ** 32;
addEventListener("pagehide", () => sessionStorage.luck = luck);

// These links lead away from the page under test.
addEventListener("click", (event) => {
  if (event.target.closest?.("a[href^=http], a[href*='?game='], [data-action=link]")) event.preventDefault();
}, { capture: true });

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** One dialog can lie over another, and the backdrop of the upper one covers the screen. */
const topDialog = () => document.elementFromPoint(1, 1)?.closest("dialog");

/** Where a finger could touch an element, scrolling to it first. */
function reach(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getClientRects()[0];
  const point = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...point)) ? point : null;
}

function kindOf(element) {
  const { action, square } = element.dataset;
  return action || (square && "square") || element.id || element.name ||
    element.querySelector("input")?.name || element.classList[0] || element.localName;
}

function savedThrows({ game, seed }) {
  return Object.keys(localStorage).filter((key) => /:game\//.test(key))
    .map((key) => JSON.parse(localStorage[key]))
    .filter(({ setup }) => setup.game === game && setup.seed === seed)
    .map(({ moves }) => moves.split(" ").filter((move) => /^\d/.test(move)).join(" "));
}

globalThis.abuse = {
  /** Picks a kind of control and then one of that kind, or 110 squares would crowd out the rest. */
  aim([selector, kindLuck, luck]) {
    const within = topDialog() ?? document;
    const shown = all(selector || CONTROLS, within)
      .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const kinds = [...new Set(shown.map(kindOf))];
    const first = Math.floor(kindLuck * kinds.length);
    for (const kind of [...kinds.slice(first), ...kinds.slice(0, first)]) {
      const ofKind = shown.filter((each) => kindOf(each) === kind);
      const point = reach(ofKind[Math.floor(luck * ofKind.length)]);
      if (point) return { kind, point };
    }
    return null;
  },

  look() {
    const state = mp.state();
    const events = mp.turns().flat();
    const throws = events.filter(({ type }) => type === "rolled").map(({ dice }) => dice.join(""));
    return {
      ...state,
      throws: throws.join(" "),
      events: events.length,
      saved: savedThrows(state),
      dialog: topDialog()?.id ?? null,
      card: mp.sheet().open,
      mode: document.documentElement.dataset.mode,
      projector: "projector" in document.documentElement.dataset,
      counting: all(".count-cover").length > 0,
    };
  },

  /** Whether the log is up to date, and every token lies on the square where the game has it. */
  screenAgrees() {
    const onItsSquare = ({ square, ending }, player) => {
      const [token] = all(`[data-token="${player}"]`);
      if (token.dataset.at !== String(square)) return false;
      const [drawn] = all(`[data-square="${square}"]`);
      if (!drawn || ending === "fall" || !token.checkVisibility()) return true;
      const { x, y, width, height } = token.getBoundingClientRect();
      const cell = drawn.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      return across > cell.left && across < cell.right && down > cell.top && down < cell.bottom;
    };
    return all("#log > li").length === mp.turns().length && mp.state().players.every(onItsSquare);
  },
};
