"""How much of what may be said would come through Vosk's word list: python -m benchmarks.vosk_simulation WORDS

No audio is involved. voice_search/reports/oov/simulation.py says what is simulated.
"""

import argparse
from pathlib import Path

from benchmarks.speech_sentences import wordings
from models.fitting.whisper.split import CHOICE, REPORT, half_of
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.terms import language_of
from voice_search.parsing.meaning import gist_of
from voice_search.parsing.parser import parse
from voice_search.reports.oov.dictionaries import read_dictionary
from voice_search.reports.oov.simulation import Simulation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="graph/words.txt of the Japanese model")
    parser.add_argument("--part", choices=(CHOICE, REPORT), default=REPORT)
    parser.add_argument("--mistakes", action="store_true")
    options, lexicon = parser.parse_args(), load_lexicon()
    simulation = Simulation(read_dictionary(options.words), lexicon)
    terms = [term for term in lexicon.terms.values() if term.language == "ja"]
    commands = [text for text in lexicon.phrases.command_texts if language_of(text) == "ja" and text.isalpha()]
    groups = {
        "Terms": {term.name: simulation.written(term.name, term.reading) for term in terms},
        "Commands": {text: simulation.sentence(text) for text in commands},
        "Sentences": {text: simulation.sentence(text) for text in wordings("ja")},
    }

    def gist(text: str | None) -> object:
        return gist_of(parse(text or "", lexicon, is_spoken=True), lexicon)

    for label, written in groups.items():
        heard = {text: simulation.heard(pieces) for text, pieces in written.items() if half_of(text) == options.part}
        missed = [text for text in heard if gist(heard[text].text) != gist(text)]
        offered = sum(gist(heard[text].alternative) == gist(text) for text in missed)
        through = len(heard) - len(missed)
        print(f"{label}: {through} of {len(heard)} ({through / len(heard):.1%}), and {offered} more are offered")
        for text in missed if options.mistakes else ():
            print(f"  {text}: {' '.join(written[text])} → {heard[text].text}")


if __name__ == "__main__":
    main()
