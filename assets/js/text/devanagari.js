// Sanskrit in Devanagari, from the one spelling in IAST that a card keeps.

const VIRAMA = "\u094d";
const VOWELS = table("a ā i ī u ū ṛ ṝ ḷ ḹ e ai o au", "अआइईउऊऋॠऌॡएऐओऔ");
const VOWEL_SIGNS = table("ā i ī u ū ṛ ṝ ḷ ḹ e ai o au", "ािीुूृॄॢॣेैोौ").set("a", "");
const CONSONANTS = table(
  "k kh g gh ṅ c ch j jh ñ ṭ ṭh ḍ ḍh ṇ t th d dh n p ph b bh m y r l v ś ṣ s h",
  "कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
);
const SIGNS = table("ṃ ḥ m\u0310 \u0310 ' ’ | . ||", "ंःँँऽऽ।।॥");
const LETTER = /a[iu]|[kgcjṭḍtdpb]h|m\u0310|\|\||./gu;
const OM = /(^| )oṃ(?![\p{L}-])/gu;
/** Stands between two letters that touch but are not one, as in "d h" or "a-i". */
const SEAM = "\u2060";
// A final m before a consonant, or k, ṭ, t or p before a voiced sound, has not been changed by
// sandhi. So a sentence ends there, and the gap stays.
const JOINS = [
  /(m) (?=[aāiīuūṛṝḷḹeo])/g,
  /([kṭtp]) (?=[kcṭtpśṣs])/g,
  /([gṅcjñḍṇdnbyrlvśṣs]) (?=\p{L})/gu,
  /(\S) (?=['’])/g,
  /(\S)-/g,
];

/**
 * A running text as it is printed: compounds are whole, and a final consonant joins the next word.
 * @param {string} iast
 */
export function asPrinted(iast) {
  return spell(JOINS.reduce((text, join) => text.replace(join, `$1${SEAM}`), tidy(iast)));
}

/**
 * Keeps every space and hyphen, as a word taken out of its sandhi should.
 * @param {string} iast
 */
export function letterForLetter(iast) {
  return spell(tidy(iast));
}

/** @param {string} iast */
function spell(iast) {
  let written = "";
  for (const letter of iast.match(LETTER) ?? []) {
    if (CONSONANTS.has(letter)) written += CONSONANTS.get(letter) + VIRAMA;
    else if (VOWELS.has(letter) && written.endsWith(VIRAMA)) {
      written = written.slice(0, -1) + VOWEL_SIGNS.get(letter);
    } else if (letter !== SEAM) written += VOWELS.get(letter) ?? SIGNS.get(letter) ?? letter;
  }
  return written;
}

/** @param {string} iast */
function tidy(iast) {
  return iast.normalize().toLowerCase().trim().replace(/\s+/g, " ").replaceAll("...", "…")
    .replace(OM, "$1ॐ");
}

/**
 * @param {string} roman letters with spaces between
 * @param {string} devanagari one character for each
 */
function table(roman, devanagari) {
  return new Map(roman.split(" ").map((letter, at) => [letter, devanagari[at]]));
}
