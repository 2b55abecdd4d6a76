"""Fit the classifiers that read a sentence as a follow-up: python -m models.fitting.follow_ups [--check]

The sentences in follow_up_sentences/ are model-written and model-labelled. A line is `on` if it goes on with the
standing request, and otherwise `new`. In the first kind, [+word] is wanted, [-word] unwanted and [=word] to be held.
`--check` leaves out each file in turn, and compares the fit on the others with the grammar alone.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from models.fitting.talk import drawn_sentences
from voice_search.lexicon.lexicon import Lexicon, build_lexicon
from voice_search.lexicon.roles import Role
from voice_search.parsing import follow_up
from voice_search.parsing.follow_up import GOES_ON, Stance, Weights
from voice_search.parsing.parser import parse
from voice_search.parsing.request import Action, Request
from voice_search.parsing.talk import features_of

SENTENCES = Path(__file__).with_name("follow_up_sentences")
MARKS = {"+": Stance.WANTED, "-": Stance.UNWANTED, "=": Stance.HELD}
LEAST_WEIGHT = 0.07


class Sentence(NamedTuple):
    """`stances` has that of each character of the text."""

    file: str
    goes_on: bool
    request: Request
    stances: list[Stance]

    def stance_at(self, place: int) -> Stance:
        word = self.request.words[place]
        return next((each for each in self.stances[word.start : word.end] if each is not Stance.ASIDE), Stance.ASIDE)


def read_sentences(lexicon: Lexicon) -> list[Sentence]:
    sentences = []
    for path in sorted(SENTENCES.glob("*.tsv")):
        for label, marked in (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()):
            pieces = re.findall(r"\[([-+=])(.*?)\]|(.)", marked)
            text = "".join(word or other for _, word, other in pieces)
            stances = [MARKS.get(mark, Stance.ASIDE) for mark, word, other in pieces for _ in word or other]
            sentences.append(Sentence(path.stem, label == "on", parse(text, lexicon), stances))
    return [each for each in sentences if follow_up.has_frame(each.request)]


def regression(examples: list[tuple[set[str], object]], strength: float) -> dict[object, dict[str, float]]:
    """Weights for each class or, of two, for the second. A feature that only one sentence has is left out."""
    counts = Counter(feature for features, _ in examples for feature in features)
    vectoriser = DictVectorizer()
    inputs = vectoriser.fit_transform([{each: 1 for each in features if counts[each] > 1} for features, _ in examples])
    model = LogisticRegression(C=strength, max_iter=1000).fit(inputs, [label for _, label in examples])
    fitted = {}
    for label, row, bias in zip(model.classes_[-len(model.coef_) :], model.coef_, model.intercept_, strict=True):
        row[vectoriser.vocabulary_["bias"]] += bias
        kept = np.flatnonzero(np.abs(row) >= LEAST_WEIGHT)
        fitted[label.item()] = {vectoriser.feature_names_[at]: round(row[at].item(), 2) for at in kept}
    return fitted


def fit(sentences: list[Sentence], plain: list[Request]) -> Weights:
    wholes = [(features_of(each.request), each.goes_on) for each in sentences]
    words = [
        (follow_up.stance_features(each.request.words, at, given), each.stance_at(at).value)
        for each in sentences
        if each.goes_on
        for at, given in follow_up.stances_by_grammar(each.request).items()
    ]
    # A request that the grammar reads rightly must stay as it is.
    words += [
        (follow_up.stance_features(request.words, at, given), given.value)
        for request in (*plain, *(each.request for each in sentences if not each.goes_on))
        for at, given in follow_up.stances_by_grammar(request).items()
        if request.words[at].role is Role.TERM
    ]
    return {GOES_ON: regression(wholes, 1.5)[True], **regression(words, 1.0)}


def check(sentences: list[Sentence], plain: list[Request], lexicon: Lexicon) -> None:
    right: dict[str, list[tuple[bool, bool]]] = {}
    for file in sorted({each.file for each in sentences}):
        weights = fit([each for each in sentences if each.file != file], plain)
        for each in (each for each in sentences if each.file == file):
            readings = each.request, follow_up.as_follow_up(each.request, lexicon, weights)
            goes_on = [one.action is not Action.SEARCH or one.may_steer for one in readings]
            name = "Follow-ups that go on" if each.goes_on else "New requests that start afresh"
            right.setdefault(name, []).append(tuple(one == each.goes_on for one in goes_on))
            stances = [follow_up.stances_by_grammar(one) for one in readings]
            for at in stances[0] if each.goes_on else ():
                verdicts = tuple(one.get(at, Stance.ASIDE) is each.stance_at(at) for one in stances)
                right.setdefault(f"Words read as {each.stance_at(at)}", []).append(verdicts)
    print("| Rightly read | Count | By the grammar alone | With the classifiers |\n| --- | --: | --: | --: |")
    for name, pairs in sorted(right.items()):
        print(f"| {name} | {len(pairs):,} | {' | '.join(f'{share:.0%}' for share in np.mean(pairs, axis=0))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    lexicon = build_lexicon("")
    sentences = read_sentences(lexicon)
    plain = [parse(each.text, lexicon) for each in drawn_sentences(lexicon)[::3] if each.is_request]
    if parser.parse_args().check:
        check(sentences, plain, lexicon)
    else:
        weights = json.dumps(fit(sentences, plain), ensure_ascii=False, indent=0)
        follow_up.WEIGHTS.write_text(weights + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
