import assert from "node:assert/strict";
import { test } from "node:test";
import { sentencesIn, withoutAccents } from "../../assets/js/text/sentences.js";

const split = (text) => sentencesIn(text).map((span) => text.slice(...span));

test("a sentence keeps its closing quotation mark", () => {
  assert.deepEqual(split(" “Salty.” He sips! Why? "), ["“Salty.”", "He sips!", "Why?"]);
});

test("a danda ends a sentence, even with no space after it", () => {
  assert.deepEqual(split("“खारा।” वह बोला।अब चलो॥"), ["“खारा।”", "वह बोला।", "अब चलो॥"]);
});

test("each line of a poem is said apart", () => {
  assert.deepEqual(split("Roses are red\nand so is A.\n\nछत पर"), [
    "Roses are red",
    "and so is A.",
    "छत पर",
  ]);
});

test("verse numbers, initials and a speech tag end nothing", () => {
  for (const whole of ["See 6.8.7 in V. P. Limaye.", "“Why?” he asks.", "डॉ. शर्मा, ६.८.७ में।"]) {
    assert.deepEqual(split(whole), [whole]);
  }
  assert.deepEqual(split("So am I. Go."), ["So am I.", "Go."]);
});

test("punctuation alone is not worth saying", () => {
  assert.deepEqual([split(""), split(" … ")], [[], []]);
});

test("Sanskrit loses its accents, and Hindi none of its signs", () => {
  assert.equal(withoutAccents("ātmā ṛṣi हूँ ज़रा"), "atma rishi हूँ ज़रा");
});
