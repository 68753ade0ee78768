// The device's voices, which may arrive late or never, and may fall silent without an event.

/** @import { Language } from "../engine/types.js" */

/** @typedef {"spoken" | "stopped" | "failed"} Outcome */

const VOICES_MS = 1500;
const CHECK_MS = 500;
const START_MS = 8000;
/** Several times what the slowest voice needs. */
const LETTER_MS = 250;

export function canSpeak() {
  return Boolean(globalThis.speechSynthesis && globalThis.SpeechSynthesisUtterance);
}

/**
 * One that works offline if there is one, and of those one of the region asked for.
 * @param {Language} lang
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function voiceFor(lang) {
  const wanted = new Intl.Locale(lang);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (voice.localService ? 4 : 0) + (localeOf(voice)?.region === wanted.region ? 2 : 0) +
    (voice.default ? 1 : 0);
  return speechSynthesis.getVoices()
    .filter((voice) => localeOf(voice)?.language === wanted.language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** @param {SpeechSynthesisVoice} voice which Android may tag by three letters, or with "_" */
function localeOf(voice) {
  const [language, region] = voice.lang.split(/[-_]/);
  try {
    return new Intl.Locale(/^[a-z]{2}$/i.test(region ?? "") ? `${language}-${region}` : language);
  } catch {
    return null;
  }
}

/** An iPhone ignores speech until one call has come from a tap, so call this from one. */
export function unlockSpeech() {
  if (canSpeak() && !speechSynthesis.speaking) {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
}

/** @returns {Promise<void> | null} null if there is no need to wait, which keeps a tap's leave to speak */
export function voicesArriving() {
  if (speechSynthesis.getVoices().length) return null;
  return new Promise((resolve) => {
    speechSynthesis.addEventListener?.("voiceschanged", () => resolve(), { once: true });
    setTimeout(resolve, VOICES_MS);
  });
}

/**
 * Says one sentence. It always settles, whatever the voice does.
 * @param {string} text
 * @param {Language} lang
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export function say(text, lang, signal) {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    const voice = voiceFor(lang);
    let started = false;
    let waited = 0;
    /** @param {Outcome} outcome */
    const settle = (outcome) => {
      clearInterval(watch);
      signal.removeEventListener("abort", stop);
      utterance.onend = utterance.onerror = null;
      resolve(outcome);
    };
    /** @param {Outcome} outcome */
    const cut = (outcome) => {
      settle(outcome);
      speechSynthesis.cancel();
    };
    const stop = () => cut("stopped");
    const watch = setInterval(() => {
      waited += CHECK_MS;
      const overdue = waited > START_MS + text.length * LETTER_MS;
      if (started && !speechSynthesis.speaking) settle("spoken");
      else if (overdue) cut(started ? "spoken" : "failed");
      else if (!started && !speechSynthesis.speaking && waited > START_MS) cut("failed");
    }, CHECK_MS);
    signal.addEventListener("abort", stop);
    utterance.onstart = () => started = true;
    utterance.onend = () => settle("spoken");
    utterance.onerror = ({ error }) =>
      settle(error === "interrupted" || error === "canceled" ? "stopped" : "failed");
    try {
      utterance.lang = (voice && localeOf(voice)?.baseName) ?? lang;
      if (voice) utterance.voice = voice;
      speechSynthesis.speak(utterance);
    } catch {
      settle("failed");
    }
  });
}
