"""No text depends on the reader's own fonts."""

import re
import unicodedata

from fontTools.ttLib import TTFont

IAST = "āīūṛṝḷḹṃḥṅñṭḍṇśṣ"


def test_the_font_has_every_letter_that_the_game_writes(root):
    font = TTFont(root / "assets/fonts/tiro-regular.woff2")
    held = set(map(chr, font.getBestCmap())) | {"\n"}
    files = [*root.glob("content/**/*.json"), *root.glob("assets/js/**/*.js")]
    written = {file: file.read_text(encoding="utf-8") for file in files}
    written |= {"IAST": IAST + IAST.upper(), "Devanagari": "".join(map(chr, range(0x900, 0x980)))}
    missing = {
        (name, letter)
        for name, text in written.items()
        for letter in set(re.sub('"emoji": "[^"]*"', "", text)) - held
        # A browser builds a letter from its base and marks.
        if not set(unicodedata.normalize("NFD", letter)) <= held
    }
    assert missing == set()
    features = {record.FeatureTag for record in font["GSUB"].table.FeatureList.FeatureRecord}
    assert {"akhn", "half", "rphf", "pres"} <= features
