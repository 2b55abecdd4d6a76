"""Fit the classifier that tells spoken requests from other talk: python -m models.fitting.talk

The sentences in talk_sentences/ are model-written. `python -m benchmarks.talk` measures the result on others.
"""

import json
import random
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.lexicon import Lexicon, build_lexicon
from voice_search.lexicon.terms import language_of
from voice_search.parsing import talk
from voice_search.parsing.commands import command_in
from voice_search.parsing.context import in_context
from voice_search.parsing.parser import as_request
from voice_search.parsing.request import NO_NAMES, Action, Request
from voice_search.parsing.utterance import read_words

SENTENCES = Path(__file__).with_name("talk_sentences")
# Talk that replaces a search costs the user more than having to say a request again.
MARGIN = 0.2
LEAST_WEIGHT = 0.04
DRAWN_WEIGHT = 0.2
DRAWS = 3000


class Sentence(NamedTuple):
    text: str
    language: str
    is_request: bool


def read_sentences(folder: Path) -> list[Sentence]:
    return [
        Sentence(line, path.stem[:2], path.stem.endswith("requests"))
        for path in sorted(folder.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]


def drawn_sentences(lexicon: Lexicon) -> list[Sentence]:
    choose, sentences = random.Random(0).choice, []
    for language, lists in read_mapping(SENTENCES / "frames.yaml").items():
        terms = [term for term in lexicon.terms.values() if term.language == language]
        lists["term"] = [term.name for term in terms]
        lists["any_mimetic"] = [term.name for term in terms if term.is_mimetic]
        lists["subject"] = [word for word in lexicon.subjects.spellings.values() if language_of(word) == language]
        for kind in ("requests", "talk"):
            texts = dict.fromkeys(_filled_in(choose(lists[kind]), lists, choose) for _ in range(DRAWS))
            sentences += [Sentence(text, language, kind == "requests") for text in texts]
    return sentences


def _filled_in(frame: str, lists: dict[str, list[str]], choose: Callable[[list[str]], str]) -> str:
    return re.sub(r"{(\w+)}", lambda name: _filled_in(choose(lists[name[1]]), lists, choose), frame)


def features(text: str, lexicon: Lexicon) -> set[str] | None:
    """None for a sentence that never reaches the classifier."""
    words = read_words(text, lexicon)
    request = as_request(Request(Action.NONE, in_context(words, lexicon, NO_NAMES)), lexicon)
    is_settled = command_in(words, lexicon) or request.action is Action.NONE or talk.plain_verdict(request) is not None
    return None if is_settled else talk.features_of(request)


def fit(written: list[Sentence], drawn: list[Sentence], lexicon: Lexicon) -> dict[str, float]:
    weighted = [(one, 1.0) for one in written] + [(one, DRAWN_WEIGHT) for one in drawn]
    examples = [(found, one.is_request, weight) for one, weight in weighted if (found := features(one.text, lexicon))]
    found, is_request, weights = zip(*examples, strict=True)
    vectoriser = DictVectorizer()
    inputs = vectoriser.fit_transform([dict.fromkeys(one, 1) for one in found])
    # Each feature is scaled by how one-sided it is, as in naive Bayes, which halves the errors.
    counts = [1 + inputs.T @ (np.array(weights) * (np.array(is_request) == side)) for side in (True, False)]
    scales = np.abs(np.log(counts[0] / counts[0].sum()) - np.log(counts[1] / counts[1].sum()))
    model = LogisticRegression(C=0.6, max_iter=1000).fit(inputs.multiply(scales).tocsr(), is_request, weights)
    fitted = dict(zip(vectoriser.feature_names_, (model.coef_[0] * scales).tolist(), strict=True))
    fitted["bias"] += model.intercept_[0] - MARGIN
    return {name: round(weight, 2) for name, weight in fitted.items() if abs(weight) >= LEAST_WEIGHT}


def save(weights: dict[str, float]) -> None:
    talk.WEIGHTS.write_text(json.dumps(weights, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


def main() -> None:
    lexicon, sentences = build_lexicon(""), read_sentences(SENTENCES)
    written = {one.text for one in sentences}
    save(fit(sentences, [one for one in drawn_sentences(lexicon) if one.text not in written], lexicon))


if __name__ == "__main__":
    main()
