import assert from "node:assert/strict";
import { test } from "node:test";
import { Glossary } from "../../assets/js/text/glossary.js";

const CODEX = {
  karma: { kind: "words", name: { en: "karma", hi: "कर्म" }, aliases: { hi: ["कर्मों"] } },
  yoga: { kind: "words", name: { en: "karma yoga" } },
  nyaya: { kind: "schools", name: { en: "Nyaya", hi: "न्याय" } },
};
const found = (lang, text) =>
  new Glossary(CODEX, lang).find(text).map(({ id, start, end }) => [id, text.slice(start, end)]);

test("whole words match in any letter case, and the longest name wins", () => {
  assert.deepEqual(found("en", "Karma’s law, karmas, Nyaya and karma-yoga. Karma"), [
    ["karma", "Karma"],
    ["yoga", "karma-yoga"],
    ["karma", "Karma"],
  ]);
});

test("a vowel sign belongs to its word, and a danda does not", () => {
  assert.deepEqual(found("hi", "कर्मी कर्मों का कर्म।"), [["karma", "कर्मों"], ["karma", "कर्म"]]);
});
