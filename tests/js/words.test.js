import assert from "node:assert/strict";
import { test } from "node:test";
import { factsOf, languageOfTyped, useLanguages } from "../../assets/js/text/languages.js";
import { Words } from "../../assets/js/text/words.js";

useLanguages({
  offered: ["en", "hi", "mr", "ru", "ur", "gu"],
  controls: { en: "en", hi: "hi", mr: "mr", ru: "ru", ur: "ur", gu: "hi" },
  original: "en",
  facts: { en: { locale: "en-IN" }, hi: { digits: "deva" } },
});
const strings = {
  "left": { en: "{count} throws", hi: "{count} दाँव", ru: "{count} броска" },
  "left-one": { en: "one throw", hi: "एक दाँव", ru: "один бросок" },
  "left#one": { ru: "{count} бросок" },
  "left#many": { ru: "{count} бросков" },
  "threw": { en: "{name} threw {pips}", ur: "{name}: {pips}" },
};
const words = (tag) => new Words(strings, tag);

test("plurals are the language's own, and nought is never one", () => {
  const left = (tag, counts) => counts.map((count) => words(tag).t("left", { count }));
  assert.deepEqual(left("ru", [1, 2, 5, 21]), [
    "один бросок",
    "2 броска",
    "5 бросков",
    "21 бросок",
  ]);
  assert.deepEqual(left("hi", [0, 1]), ["० दाँव", "एक दाँव"]);
});

test("a language with no file has its direction, digits and name from its tag", () => {
  assert.deepEqual(["sd", "sd-Deva"].map((tag) => factsOf(tag).direction), ["rtl", "ltr"]);
  assert.equal(words("mr").number(105), "१०५");
  assert.equal(factsOf("gu").name, "ગુજરાતી");
  assert.equal(words("en").list(["a", "b", "c"]), "a, b and c");
});

test("a reader with no controls of their own still gets their own texts", () => {
  assert.equal(words("gu").t("left", { count: 2 }), "२ दाँव");
  assert.equal(words("gu").pick({ en: "a", hi: "b", gu: "c" }), "c");
  assert.equal(words("gu").langOf({ en: "a", hi: "b" }), "hi");
  assert.equal(words("mr").langOf({ en: "a", hi: "b" }), "en");
});

test("a name that runs against its sentence is fenced off", () => {
  const threw = (tag, name) => words(tag).t("threw", { name, pips: 3 });
  assert.equal(threw("en", "علی"), "\u2068علی\u2069 threw 3");
  assert.equal(threw("ur", "Asha"), "\u2068Asha\u2069: 3");
  assert.equal(threw("en", "आशा"), "आशा threw 3");
});

test("a typed name is in the reader's language if its script allows", () => {
  const guesses = [["आशा", "mr"], ["आशा", "en"], ["Asha", "ur"], ["ஆஷா", "en"]];
  assert.deepEqual(guesses.map((each) => languageOfTyped(...each)), ["mr", "hi", "en", "und"]);
});
