// Reads the open card aloud, and says why when it cannot.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Sentence } from "./script.js" */
import { iosMode } from "../../platform/device.js";
import { canSpeak, say, voiceFor, voicesArriving } from "../../platform/speech.js";
import { factsOf } from "../../text/languages.js";
import { withoutAccents } from "../../text/sentences.js";
import { button, fill, h, setLanguage, symbol } from "../shared/dom.js";
import { leaf } from "../shared/leaves.js";
import { highlight, sentencesOn, unhighlight } from "./script.js";

/** @typedef {"no-speech" | "no-voice" | "speech-failed"} Trouble */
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
  /** The language that the device has no voice for. */
  let voiceless = "";
  const lacking = () => ({ language: voiceless && page.words.nameOf(voiceless) });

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
    // A voice makes noise of another's language, even in its own script.
    const sayable = (/** @type {Sentence} */ { lang }) =>
      factsOf(lang).anyVoice || voiceFor(voiceOf(lang));
    voiceless = mine.script.find((sentence) => !sayable(sentence))?.lang ?? "";
    if (voiceless) explain("no-voice", asked);
    for (; mine.at < mine.script.length; mine.at++) {
      const sentence = mine.script[mine.at];
      if (!sayable(sentence)) continue;
      follow(sentence);
      const outcome = await say(spoken(sentence), voiceOf(sentence.lang), over.signal);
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
    page.announce(page.words.t(`learner.${kind}`, lacking()));
  }

  function render() {
    const label = (/** @type {boolean} */ busy) => [
      busy ? h("span", { class: "stop-sign" }) : speakerIcon(),
      page.words.t(busy ? "learner.stop" : "learner.listen"),
    ];
    for (const each of [toggle, stopper]) setLanguage(each, page.words.lang);
    fill(toggle, label(reading !== null));
    if (reading) {
      fill(stopper, label(true));
      if (stopper.parentNode !== body) body.append(stopper);
    } else {
      if (document.activeElement === stopper) body.focus({ preventScroll: true });
      stopper.remove();
    }
    body.querySelector(".leaf-speech")?.remove();
    const help = trouble
      ? troubleLeaf(page.words, trouble, lacking())
      : reading && onPhone() && doubtLeaf(page.words);
    if (help) toggle.closest(".folio-body > *")?.after(help);
  }

  new IntersectionObserver((seen) => {
    stopper.hidden = seen[seen.length - 1].isIntersecting && document.activeElement !== stopper;
  }).observe(toggle);
  reader.addressed.on(() => body.id === "card-text" && (!reader.leaf || reader.away) && stop());
  body.closest("dialog")?.addEventListener("close", stop);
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
      if (turned || cardWords.chosen !== words.chosen) {
        stop();
        trouble = null;
      }
      words = cardWords;
      if (reading && !findPlace(reading, sentencesOn(body))) stop();
      else if (reading && marks.length) marks = highlight(reading.script[reading.at]);
      render();
      if (turned) {
        due = body.id === "card-text" && reader.reason === "landing" &&
          preferences.get("readAloud");
      }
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

/** @param {string} lang */
function voiceOf(lang) {
  return factsOf(lang).voice ?? lang;
}

/** @param {Sentence} sentence in whose language an accent may be part of the spelling */
function spoken({ text, lang }) {
  return factsOf(lang).anyVoice ? withoutAccents(text) : text;
}

function speakerIcon() {
  const icon = symbol("icon", "i-speaker");
  icon.append(...symbol("", "i-waves").children);
  return icon;
}

const onPhone = () => iosMode() !== null || /Android/.test(navigator.userAgent);

/**
 * A silenced iPhone, and an Android voice that is listed but absent, both say that all went well.
 * @param {Words} words
 */
function doubtLeaf(words) {
  const steps = iosMode() ? ["silent-switch"] : ["voice-absent", "voice-android"];
  const summary = h("summary", {}, words.t("learner.cannot-hear"));
  const drawn = leaf(
    "speech",
    "",
    h("details", {}, summary, steps.map((step) => h("p", {}, words.t(`learner.${step}`)))),
  );
  setLanguage(drawn, words.lang);
  return drawn;
}

/**
 * @param {Words} words the page's, since a learner may not yet read the card's language
 * @param {Trouble} trouble
 * @param {{language: string}} lacking
 */
function troubleLeaf(words, trouble, lacking) {
  const steps = trouble === "no-voice" &&
    h("ul", {}, SYSTEMS.map((system) => h("li", {}, words.t(`learner.voice-${system}`, lacking))));
  const drawn = leaf("speech", "", h("p", {}, words.t(`learner.${trouble}`, lacking)), steps);
  setLanguage(drawn, words.lang);
  return drawn;
}
