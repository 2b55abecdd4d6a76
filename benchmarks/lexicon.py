"""The lexicon against words that its authors had not seen: python -m benchmarks.lexicon

The lists in labelled/ are model-labelled and were written blind. They stand in for published norms,
so agreement with them is not agreement with people.
"""

import csv
from pathlib import Path

import numpy as np
from scipy.stats import mannwhitneyu, spearmanr

from voice_search import explain

EMOTION_AXES = {"joy": "delight", "sadness": "sadness", "fear": "terror", "anger": "anger", "relief": "stability"}


def labelled_list(name: str) -> list[dict[str, str]]:
    with (Path(__file__).with_name("labelled") / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def print_coverage(label: str, rows: list[dict[str, str]]) -> None:
    sources = [next((term.source for term in explain(row["word"]).terms), None) for row in rows]
    listed, answered = sources.count("lexicon"), len(sources) - sources.count(None)
    print(f"{label}: {listed / len(rows):.1%} of {len(rows)} listed, {answered / len(rows):.1%} answered")


def levels(rows: list[dict[str, str]], axis: str) -> np.ndarray:
    """An axis that a word is silent on counts as 3."""
    return np.array([explain(row["word"]).levels.get(axis, 3) for row in rows])


def is_understood(row: dict[str, str]) -> bool:
    reply = explain(row["text"], is_spoken=True)
    wanted = [
        (term.term, not word.startswith("-"))
        for word in row["terms"].split()
        for term in explain(word.lstrip("-")).terms
    ]
    return reply.action == row["action"] and [(term.term, term.degree > 0) for term in reply.terms] == wanted


def main() -> None:
    print_coverage("Common mimetics", [row for row in labelled_list("mimetics") if row["common"] == "1"])
    print_coverage("All mimetics", labelled_list("mimetics"))
    print_coverage("Japanese adjectives", labelled_list("adjectives"))
    print_coverage("English adjectives of sight, touch and sound", labelled_list("english"))
    rated = labelled_list("ratings")
    for axis in ("soft", "energetic", "strong"):
        correlation = spearmanr(levels(rated, axis), [float(row[axis]) for row in rated]).statistic
        print(f"Spearman on {axis}, {len(rated)} mimetics: {correlation:.2f}")
    emotions = labelled_list("emotions")
    for emotion, axis in EMOTION_AXES.items():
        is_own, scores = np.array([row["emotion"] == emotion for row in emotions]), levels(emotions, axis)
        auc = mannwhitneyu(scores[is_own], scores[~is_own]).statistic / (is_own.sum() * (~is_own).sum())
        print(f"AUC of {axis} for words of {emotion}: {auc:.2f}")
    for language in ("ja", "en"):
        rows = [row for row in labelled_list("wordings") if row["language"] == language]
        print(f"Spoken wordings, {language}: {np.mean([is_understood(row) for row in rows]):.1%} of {len(rows)}")


if __name__ == "__main__":
    main()
