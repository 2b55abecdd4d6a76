import pytest

from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.terms import key_of
from voice_search.library.names.ucs import ucs_words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("FEETHmn_Gravel walk_AB_Lib.wav", ["footstep"]),
        ("se/EXPLReal_0012", ["explosion"]),
        ("FEETHors-TROT_x.wav", ["footstep", "horse"]),
        ("feethmn_shoe1.ogg", ["footstep"]),
        ("GLASBrk", ["glass", "break"]),
        ("DOORGate_1.wav", ["door", "gate"]),
        ("EQUIPTact_1.wav", ["equipment", "military"]),
        ("WATRFall_1.wav", ["waterfall"]),
        ("THUN_far.wav", ["thunder"]),
        ("UIClick_1.wav", ["ui", "click"]),
    ],
)
def test_a_catid_gives_words_that_the_subjects_know(name, words):
    assert ucs_words(name) == words
    assert key_of(words[-1]) in load_lexicon().subjects.groups or load_lexicon().listed(words[-1])


@pytest.mark.parametrize(
    "name", ["", "magic_1.wav", "MAGIC_1.wav", "airship_1.wav", "Window_1.wav", "MAG_reload", "FEETHmn/a.wav", "足音"]
)
def test_an_ordinary_name_gives_none(name):
    assert ucs_words(name) == []
