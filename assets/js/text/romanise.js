// Hindi in Roman letters, spelt as it is spoken. docs/learning.md gives the scheme.

/** @typedef {Record<string, string>} Exceptions whole words, each with its spelling */

/**
 * @typedef {object} Syllable
 * @property {string[]} onset its consonants, in Devanagari
 * @property {string} vowel in Roman letters; empty where it is silent
 * @property {boolean} inherent whether the vowel is the unwritten a, which alone can fall silent
 * @property {string} mark a nasal sign or the visarga
 */

export const HINDI_WORD = /[\u0900-\u0963][\u0900-\u0963\u200c\u200d]*/g;

const [VIRAMA, ANUSVARA, VISARGA, TILDE] = ["\u094d", "\u0902", "\u0903", "\u0303"];
const CONSONANTS = table(
  "क k ख kh ग g घ gh ङ n च ch छ chh ज j झ jh ञ n ट ṭ ठ ṭh ड ḍ ढ ḍh ण ṇ त t थ th द d ध dh न n " +
    "प p फ ph ब b भ bh म m य y र r ल l ळ l व v श sh ष sh स s ह h क़ q ज़ z झ़ zh फ़ f ड़ ṛ ढ़ ṛh",
);
const VOWELS = table("अ a आ ā इ i ई ī उ u ऊ ū ऋ ri ॠ rī ऌ li ए e ऐ ai ओ o औ au ऑ o ऍ e");
const SIGNS = table("ा ā ि i ी ī ु u ू ū ृ ri ॄ rī ॢ li े e ै ai ो o ौ au ॉ o ॅ e");

/** The second member of a compound is spoken as if it stood alone, and so is the first. */
const LAST_MEMBER = /^(.{3,}?)(वाल[ाेी]|वालों|वादी|शाला)$/;
/** After these, a word keeps the first vowel that it has alone. */
const PREFIX = /^(?:अनु|अभि|प्रति|परि|महा|प्र)(?=[क-ह].)/;
/** A verb that echoes itself is two halves: jag-magānā. With त or न it is an ending: utar-tā. */
const ECHO = /^[क-ह]([^\P{L}तन]\u093c?)[क-ह]\1ा/u;
/** A plural keeps the shape of its singular: jānvar, jānvarõ. (The ordinals' -वें is none.) */
const PLURAL = /^(.+?)(ों|ें|ओं|एँ)$/;

/**
 * Every Hindi word and digit of a text in Roman letters, with the rest left as it is.
 * @param {string} text
 * @param {Exceptions} [exceptions]
 */
export function romanise(text, exceptions = {}) {
  return text
    .replace(HINDI_WORD, (word) => spell(word.normalize().replace(/\p{Cf}/gu, ""), exceptions))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[।॥]/g, ".");
}

/**
 * @param {string} word
 * @param {Exceptions} exceptions
 * @returns {string}
 */
function spell(word, exceptions) {
  if (exceptions[word]) return exceptions[word];
  if (word === "ॐ") return "om";
  const [, singular, ending] = PLURAL.exec(word) ?? [];
  if (exceptions[singular]) {
    return exceptions[singular].replace(/a$/, "") + (/[ेए]/.test(ending) ? "e" : "o") + TILDE;
  }
  const [, first, last] = LAST_MEMBER.exec(word) ?? [];
  if (first) return spell(first, exceptions) + spell(last, exceptions);
  const syllables = syllablesOf(word);
  silence(syllables, word);
  return syllables.map((syllable, at) => write(syllable, syllables[at + 1])).join("");
}

/** @param {string} word */
function syllablesOf(word) {
  /** @type {Syllable[]} */
  const syllables = [];
  for (const letter of word.match(/.\u093c?/g) ?? []) {
    const last = syllables[syllables.length - 1];
    if (CONSONANTS[letter[0]]) {
      const syllable = { onset: [letter], vowel: "a", inherent: true, mark: "" };
      if (last && !last.vowel) Object.assign(last, syllable, { onset: [...last.onset, letter] });
      else syllables.push(syllable);
    } else if (VOWELS[letter]) {
      syllables.push({ onset: [], vowel: VOWELS[letter], inherent: false, mark: "" });
    } else if (last && (SIGNS[letter] || letter === VIRAMA)) {
      Object.assign(last, { vowel: SIGNS[letter] ?? "", inherent: false });
    } else if (last && letter <= VISARGA) {
      Object.assign(last, { mark: letter, inherent: false });
    }
  }
  return syllables;
}

/**
 * Drops the unwritten a at the word's end and then, from right to left, wherever it stands
 * between two single consonants that each have a vowel on their other side.
 * @param {Syllable[]} syllables
 * @param {string} word that they spell
 */
function silence(syllables, word) {
  const stem = syllablesOf(PREFIX.exec(word)?.[0] ?? "").length;
  const end = syllables.length - 1;
  if (end < 1) return;
  const last = syllables[end];
  if (last.inherent && !needsLastVowel(last, syllables[end - 1])) last.vowel = "";
  const drop = (/** @type {number} */ at) => {
    if (at > 0 && at !== stem && mayFallSilent(syllables, at)) syllables[at].vowel = "";
  };
  if (ECHO.test(word)) drop(1);
  if (PLURAL.test(word) && !word.endsWith("वें")) drop(end - 2);
  // Sanskrit's endings in a short i or u, and in -raṇ, keep the vowel before them: sahmati.
  const from = /^[iu]$/.test(last.vowel) ? end - 2 : end - 1;
  const inRan = !last.vowel && last.onset[0] === "ण" && syllables[end - 1].onset[0] === "र";
  for (let at = inRan ? end - 3 : from; at > 0; at--) drop(at);
}

/**
 * @param {Syllable[]} syllables
 * @param {number} at neither the first nor the last
 */
function mayFallSilent(syllables, at) {
  const [before, here, next] = syllables.slice(at - 1);
  const open = before.vowel && ["", TILDE].includes(soundOfMark(before, here));
  const single = here.onset.length === 1 && next.onset.length === 1;
  return here.inherent && open && single && next.vowel && next.onset[0] !== "य";
}

/**
 * Some endings cannot be said without it: mitra, satya, yagya, ratna, priya.
 * @param {Syllable} last
 * @param {Syllable} before
 */
function needsLastVowel({ onset }, before) {
  const [final, inner] = [...onset].reverse();
  if (!inner) return final === "य" && /^[iīū]$/.test(before.vowel);
  if (final === "य") return true;
  return "रलवञणनम".includes(final) && !"रलनम".includes(inner);
}

/**
 * @param {Syllable} syllable
 * @param {Syllable | undefined} next
 */
function write(syllable, next) {
  const { onset, vowel } = syllable;
  const consonants = onset.map((letter, at) => {
    if (letter === "ज" && onset[at + 1] === "ञ") return "g";
    if (letter === "ञ" && onset[at - 1] === "ज") return "y";
    return CONSONANTS[letter] ?? CONSONANTS[letter[0]];
  });
  return consonants.join("") + vowel + soundOfMark(syllable, next);
}

/**
 * @param {Syllable} syllable
 * @param {Syllable | undefined} next
 */
function soundOfMark({ mark, vowel }, next) {
  if (mark !== ANUSVARA) return mark && (mark === VISARGA ? "h" : TILDE);
  const following = next?.onset[0];
  if (!following) return vowel === "a" ? "m" : TILDE;
  // Over a long vowel whose sign fills the headline, the dot stands for the moon-dot: nī̃d.
  if (/^(ī|e|ai|o|au)$/.test(vowel) && next.onset.length === 1) return TILDE;
  return "पफबभमव".includes(following) ? "m" : "टठडढ".includes(following) ? "ṇ" : "n";
}

/**
 * @param {string} pairs each letter followed by its spelling
 * @returns {Record<string, string>}
 */
function table(pairs) {
  return Object.fromEntries(Array.from(pairs.matchAll(/(\S+) (\S+)/g), (pair) => pair.slice(1)));
}
