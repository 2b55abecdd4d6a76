"""Both errors in telling spoken requests from other talk: python -m benchmarks.talk [--synthetic]

The sentences in labelled/talk.csv are model-written, and took no part in the classifier's fit or in any choice. With
--synthetic a synthetic voice says each to the installed recogniser; otherwise they are taken as heard rightly.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import soundfile

from benchmarks.lexicon import labelled_list
from voice_search import explain
from voice_search.models.recognisers import LANGUAGES
from voice_search.speech.recogniser import RATE


def hearer(language: str, folder: Path) -> Callable[[str], str]:
    from corpus.generators.voices import english_voices, japanese_voices
    from voice_search.dialogue.listener import open_listener

    voice, *_ = (japanese_voices() if language == "ja" else english_voices()).values()
    listener = open_listener(None, language)

    def heard(text: str) -> str:
        soundfile.write(folder / "sentence.wav", voice(text, 1, 0), RATE)
        return listener.hear(folder / "sentence.wav").text

    return heard


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--synthetic", action="store_true")
    options = parser.parse_args()
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            hear = hearer(language, Path(folder)) if options.synthetic else str
            for kind, label in (("talk", "talk taken as a request"), ("request", "requests missed")):
                rows = [row for row in labelled_list("talk") if (row["language"], row["kind"]) == (language, kind)]
                heard = [hear(row["text"]) for row in rows]
                wrong = [text for text in heard if (explain(text, is_spoken=True).action == "none") != (kind == "talk")]
                print(f"{language}, {label}: {len(wrong)} of {len(rows)}", *wrong, sep="\n  ")


if __name__ == "__main__":
    main()
