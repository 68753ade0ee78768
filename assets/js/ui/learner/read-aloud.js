// Reads the open card aloud, and says why when it cannot.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Sentence } from "./script.js" */
import { canSpeak, say, voiceFor, voicesArriving } from "../../platform/speech.js";
import { withoutAccents } from "../../text/sentences.js";
import { button, fill, h, symbol } from "../shared/dom.js";
import { leaf } from "../card/leaves.js";
import { highlight, sentencesOn, unhighlight } from "./script.js";

/** @typedef {"no-speech" | "no-hindi-voice" | "speech-failed"} Trouble */
/** @typedef {{script: Sentence[], at: number, over: AbortController}} Reading */

const SYSTEMS = ["android", "apple", "windows"];

/**
 * @param {Page} page
 * @param {HTMLElement} body the card's
 */
export function createReadAloud(page, body) {
  const { reader, preferences } = page;
  const toggle = button(
    { class: "button tool", "data-action": "speak" },
    () => (reading ? stop() : read(true)),
  );
  // Shown while the first button is scrolled out of sight.
  const stopper = button({ class: "button tool", "data-action": "stop-speaking" }, stop);
  let { words } = page;
  /** @type {Reading | null} */
  let reading = null;
  /** @type {HTMLElement[]} */
  let marks = [];
  /** @type {Trouble | null} */
  let trouble = null;
  /** @type {Set<Trouble>} Each is told once unasked, and not at every landing. */
  const told = new Set();
  /** Whether a landing waits to be read, which it does until its story has arrived. */
  let due = false;

  /** @param {boolean} asked */
  async function read(asked) {
    reader.keep();
    trouble = null;
    if (!canSpeak()) return explain("no-speech", asked);
    const over = new AbortController();
    const mine = reading = { script: sentencesOn(body), at: 0, over };
    render();
    const arriving = voicesArriving();
    if (arriving) await arriving;
    if (over.signal.aborted) return;
    // An English voice makes noise of Hindi, whereas English may go to any that the device has.
    const sayable = (/** @type {Sentence} */ { lang }) => lang === "en" || voiceFor(lang);
    if (!mine.script.every(sayable)) explain("no-hindi-voice", asked);
    for (; mine.at < mine.script.length; mine.at++) {
      const sentence = mine.script[mine.at];
      if (!sayable(sentence)) continue;
      follow(sentence);
      const outcome = await say(withoutAccents(sentence.text), sentence.lang, over.signal);
      if (over.signal.aborted) return;
      if (outcome === "failed") explain("speech-failed", asked);
      if (outcome !== "spoken") break;
    }
    stop();
  }

  function stop() {
    due = false;
    if (!reading) return;
    reading.over.abort();
    reading = null;
    unhighlight(marks.splice(0));
    render();
  }

  /**
   * Keeps the sentence in view, unless the reader has scrolled away from the last one.
   * @param {Sentence} sentence
   */
  function follow(sentence) {
    const view = body.getBoundingClientRect();
    const last = spanOf(marks);
    const following = !last || (last.bottom > view.top && last.top < view.bottom);
    unhighlight(marks);
    marks = highlight(sentence);
    const next = spanOf(marks);
    if (!following || !next || trouble) return;
    const hidden = next.bottom + 1.5 * toggle.offsetHeight - view.bottom;
    body.scrollBy(0, Math.min(next.top - view.top, Math.max(0, hidden)));
  }

  /**
   * @param {Trouble} kind
   * @param {boolean} asked
   */
  function explain(kind, asked) {
    if (!asked && told.has(kind)) return;
    told.add(kind);
    trouble = kind;
    render();
    body.querySelector(".leaf-speech")?.scrollIntoView({ block: "nearest" });
    page.announce(page.words.t(`learner.${kind}`));
  }

  function render() {
    const label = (/** @type {boolean} */ busy) => [
      busy ? h("span", { class: "stop-sign" }) : speakerIcon(),
      words.t(busy ? "learner.stop" : "learner.listen"),
    ];
    fill(toggle, label(reading !== null));
    if (reading) {
      fill(stopper, label(true));
      if (stopper.parentNode !== body) body.append(stopper);
    } else {
      if (document.activeElement === stopper) body.focus({ preventScroll: true });
      stopper.remove();
    }
    body.querySelector(".leaf-speech")?.remove();
    if (trouble) toggle.closest(".folio-body > *")?.after(troubleLeaf(page.words, trouble));
  }

  new IntersectionObserver((seen) => {
    stopper.hidden = seen[seen.length - 1].isIntersecting && document.activeElement !== stopper;
  }).observe(toggle);
  reader.turned.on(() => reader.leaf || stop());
  preferences.watch(["readAloud"], () => preferences.get("readAloud") || stop());
  // Speech would outlive the page.
  addEventListener("pagehide", stop);

  return {
    toggle,
    /**
     * Call once the leaves are drawn and `toggle` is among them.
     * @param {Words} cardWords
     * @param {boolean} turned
     */
    resume(cardWords, turned) {
      if (turned || cardWords.lang !== words.lang) {
        stop();
        trouble = null;
      }
      words = cardWords;
      if (reading && !findPlace(reading, sentencesOn(body))) stop();
      else if (reading && marks.length) marks = highlight(reading.script[reading.at]);
      render();
      if (turned) due = reader.reason === "landing" && preferences.get("readAloud");
      if (!due || !page.book()) return;
      due = false;
      read(false);
    },
  };
}

/**
 * The card was drawn afresh, as when its schools are unfolded: the reading goes on where it was.
 * @param {Reading} reading
 * @param {Sentence[]} script
 * @returns {boolean} false if its sentence has gone
 */
function findPlace(reading, script) {
  const now = reading.script[reading.at];
  const alike = (/** @type {Sentence} */ { text }) => text === now?.text;
  const twin = script.filter(alike)[reading.script.filter(alike).indexOf(now)];
  Object.assign(reading, { script, at: script.indexOf(twin) });
  return Boolean(twin);
}

/** @param {HTMLElement[]} marks */
function spanOf(marks) {
  const { top } = marks[0]?.getBoundingClientRect() ?? {};
  if (top === undefined) return null;
  return { top, bottom: marks[marks.length - 1].getBoundingClientRect().bottom };
}

function speakerIcon() {
  const icon = symbol("icon", "i-speaker");
  icon.append(...symbol("", "i-waves").children);
  return icon;
}

/**
 * @param {Words} words the page's, since a learner may not yet read the card's language
 * @param {Trouble} trouble
 */
function troubleLeaf(words, trouble) {
  const steps = trouble === "no-hindi-voice" &&
    h("ul", {}, SYSTEMS.map((system) => h("li", {}, words.t(`learner.voice-${system}`))));
  const drawn = leaf("speech", "", h("p", {}, words.t(`learner.${trouble}`)), steps);
  drawn.lang = words.lang;
  return drawn;
}
