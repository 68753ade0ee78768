import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { romanise } from "../../assets/js/text/romanise.js";

const RULES = {
  "the last a is silent, unless it is the only vowel": "कमल kamal घर ghar न na धर्म dharm",
  "an inner a falls silent from the right":
    "समझना samajhnā समझा samjhā समझकर samajhkar लड़की laṛkī बचपन bachpan उतरता utartā",
  "an a stays beside a cluster, and before य": "नमस्ते namaste पत्थरों pattharõ विषयों vishayõ",
  "some last clusters need their a":
    "मित्र mitra सत्य satya तत्त्व tattva रत्न ratna प्रिय priya गर्व garv जन्म janm दोस्त dost",
  "the dot takes the place of the consonant after it":
    "हिंदी hindī लंबा lambā ठंडा ṭhaṇḍā संवाद samvād संयम sanyam केंद्र kendra स्वयं svayam",
  "a nasal vowel has a tilde": "माँ mā̃ हँसना hãsnā में mẽ हैं haĩ नींद nī̃d निकलेंगे niklẽge",
  "a nukta changes its letter": "ज़रा zarā फ़र्क़ farq पढ़ना paṛhnā ख़ुश khush ग़लत galat",
  "conjuncts and the visarga are as spoken":
    "ज्ञान gyān यज्ञ yagya मोक्ष moksh ऋषि rishi प्रायः prāyah अंतःकरण antahkaraṇ ओम् om ॐ om",
  "a plural keeps the shape of its singular": "जानवरों jānvarõ अड़चनें aṛchanẽ बारहवें bārahvẽ",
  "the parts of a compound keep their own vowels":
    "प्रचलित prachalit अनुभवी anubhavī सड़कवाला saṛakvālā जगमगाते jagmagāte खटखटाया khaṭkhaṭāyā",
  "Sanskrit endings keep the a before them": "प्रजापति prajāpati व्याकरण vyākaraṇ परंपरा paramparā",
};

for (const [rule, examples] of Object.entries(RULES)) {
  test(rule, () => {
    for (const [, word, spoken] of examples.matchAll(/(\S+) (\S+)/g)) {
      assert.equal(romanise(word).normalize(), spoken.normalize());
    }
  });
}

test("a word is the same however it was typed", () => {
  assert.equal(romanise("\u095bरा क्\u200dषमा"), "zarā kshamā");
});

test("digits and stops are romanised, and other text is left alone", () => {
  assert.equal(romanise("“राम-राम”, <b> ६.८ है।"), "“rām-rām”, <b> 6.8 hai.");
});

test("stray signs do not throw", () => {
  assert.equal(romanise("ा ् ं ़ ऽ").trim(), "");
});

test("an exception wins, and covers its plurals", () => {
  const exceptions = { दोपहर: "dopahar", लोककथा: "lokkathā" };
  assert.equal(romanise("दोपहर"), "dophar");
  assert.equal(
    romanise("दोपहर दोपहरों लोककथाएँ", exceptions).normalize(),
    "dopahar dopaharõ lokkathāẽ".normalize(),
  );
});

test("every built-in exception is one that the rules would misspell", () => {
  const file = new URL("../../content/romanised.json", import.meta.url);
  const exceptions = Object.entries(JSON.parse(readFileSync(file, "utf8")));
  assert.ok(exceptions.length);
  for (const [word, spoken] of exceptions) {
    assert.equal(romanise(word, { [word]: spoken }), spoken);
    assert.notEqual(romanise(word).normalize(), spoken.normalize(), `${word} needs no exception`);
  }
});
