"""Whether a quotation's words make up the quotation."""

import pytest

from moksha_build.checks.sandhi import fit


@pytest.mark.parametrize(
    ("quotation", "words"),
    [
        ("tatas te catvāro 'pi mitra-bhāvam āśritās", "tataḥ te catvāraḥ api mitra-bhāvam āśritāḥ"),
        ("kiṃ kasyacid dhṛdaya-dvayaṃ bhavati", "kim kasyacit hṛdaya-dvayam bhavati"),
        ("so 'dhastāc chakaṭasya", "saḥ adhastāt śakaṭasya"),
        ("datteti na āttheti om iti hovāca", "datta iti naḥ āttha iti om iti ha uvāca"),
        ("kasmin nu khalv āpa otāś ca", "kasmin nu khalu āpaḥ otāḥ ca"),
        ("svādv atty anaśnann anyo abhicākaśīti", "svādu atti anaśnan anyaḥ abhicākaśīti"),
        ("saiṣānandasya", "sā eṣā ānandasya"),
        ("pravrajiṣyan vā are 'ham", "pravrajiṣyan vai are aham"),
        ("nidadhāv etad daheti", "nidadhau etat daha iti"),
        ("vayāṃsy ā pipīlikābhya", "vayāṃsi ā pipīlikābhyaḥ"),
        ("viprarṣabhāṇāṃ saṃśayacchedanāya", "vipra-ṛṣabhāṇām saṃśaya-chedanāya"),
        ("na kañcana, tan na", "na kam cana tat na"),
        ("vidyā sandhiḥ", "vidyā saṃdhiḥ"),
    ],
)
def test_words_are_found_through_their_sandhi(quotation, words):
    assert fit(words.split(), quotation) == (len(words.split()), "")


@pytest.mark.parametrize(
    ("words", "fitting"),
    [
        ("yasya balam tasya", 1),
        ("yasya balam buddhiḥ tasya", 1),
        ("yasya budhiḥ balam tasya", 1),
        ("yasya buddhim balam tasya", 1),
        ("yasya buddhiḥ bālam tasya", 2),
        ("yasya buddhiḥ balam tasyāḥ", 3),
        ("yasya buddhiḥ balam tasya iti", 4),
    ],
)
def test_a_word_left_out_moved_misspelt_or_added_does_not_fit(words, fitting):
    assert fit(words.split(), "yasya buddhir balaṃ tasya")[0] == fitting
