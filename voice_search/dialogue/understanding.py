"""From a recogniser's result to what was heard: in which language, and whether to listen to it again."""

import math
from functools import partial

from voice_search.hearing.choice import CLOSE, Hearing
from voice_search.hearing.heard import Heard
from voice_search.lexicon.lexicon import Lexicon
from voice_search.parsing.request import Names
from voice_search.speech.recogniser import Recognition

# The other language is tried from this chance up.
POSSIBLE = 0.02
# Whisper writes an English word in katakana readily, but seldom a Japanese one in English.
ALLOWANCES = {"ja": 0.0, "en": 1.3}


def heard_in(recognition: Recognition, lexicon: Lexicon, names: Names) -> Heard:
    weigh = partial(_hearing, lexicon=lexicon, names=names)
    hearing, rival = weigh(recognition), None
    if recognition.in_other_language and recognition.other_chance >= POSSIBLE:
        other = recognition.in_other_language()
        other_hearing = weigh(other)
        # Each language's chance is told by the decoding in the other.
        lead = hearing.merit - other_hearing.merit + _log(other.other_chance) - _log(recognition.other_chance)
        lead += ALLOWANCES[recognition.language] - ALLOWANCES[other.language]
        if not lead >= 0:
            recognition, hearing, other_hearing = other, other_hearing, hearing
        rival = other_hearing if abs(lead) < CLOSE else None
    if recognition.again and not hearing.is_clear:
        hearing = weigh(recognition.again())
    heard = hearing.heard()
    if rival and not heard.alternative and (text := rival.heard().text):
        return heard._replace(alternative=text, is_unsure=True)
    return heard


def _hearing(recognition: Recognition, lexicon: Lexicon, names: Names) -> Hearing:
    return Hearing(recognition.hypotheses, recognition.language, lexicon, names, recognition.score)


def _log(chance: float) -> float:
    return math.log(max(chance, 1e-9))
