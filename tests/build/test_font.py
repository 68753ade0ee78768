"""No text in Latin or Devanagari depends on the reader's own fonts."""

import re
import unicodedata

from fontTools.ttLib import TTFont

IAST = "āīūṛṝḷḹṃḥṅñṭḍṇśṣ"
# Emoji, and Urdu's punctuation.
NOT_SET_IN_IT = '"emoji": "[^"]*"|[\U0001f000-\U0001faff⬜⬛،؟۔]'


def test_the_font_has_every_letter_that_the_game_writes(root):
    font = TTFont(root / "assets/fonts/tiro-regular.woff2")
    held = set(map(chr, font.getBestCmap())) | {"\n"}
    files = [*root.glob("content/**/*.json"), *root.glob("assets/js/**/*.js")]
    # Other scripts are left to the system's fonts.
    files = [file for file in files if file.parent.name != "languages"]
    files += root.glob("content/languages/mr.*")
    written = {file: file.read_text(encoding="utf-8") for file in files}
    written |= {"IAST": IAST + IAST.upper(), "Devanagari": "".join(map(chr, range(0x900, 0x980)))}
    missing = {
        (name, letter)
        for name, text in written.items()
        for letter in set(re.sub(NOT_SET_IN_IT, "", text)) - held
        # A browser builds a letter from its base and marks.
        if not set(unicodedata.normalize("NFD", letter)) <= held
    }
    assert missing == set()
    features = {record.FeatureTag for record in font["GSUB"].table.FeatureList.FeatureRecord}
    assert {"akhn", "half", "rphf", "pres"} <= features
