"""Search and refinement among a million items through `Session.say`, beside FAISS's exact indexes.

    python -m benchmarks.million [--items 1000000] [--rounds 3] [--cpu-time]

Each utterance is timed from text to results, and FAISS on the same request as a vector: `IndexFlatL2` on the
8 means for a search, `IndexFlatIP` on the 40 values for a refinement. The goals are for each running a group of
requests by itself. The rows "cold" let the two take turns instead, so that each utterance starts with the
processor's cache emptied by FAISS. Answers are then checked against a float64 pass over every item. The exit
status is 1 if an answer is wrong or a goal is missed.
"""

import argparse
import platform
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from unittest.mock import patch

import faiss
import numpy as np

from benchmarks.simulated import AXES, collection_of, simulated_distributions
from voice_search import Collection, Session
from voice_search.dialogue.reply import Reply
from voice_search.engine.distributions import EVEN, around
from voice_search.engine.kd_tree import Limit, Target
from voice_search.engine.vectors import Vectors

TOP, MOST_MEGABYTES = 5, 500
COLD = "all, cold"
GOALS = {"search": 5, "refine": 3}
SEARCHES = {
    "one word": [
        "明るい", "柔らかい", "複雑", "重い", "冷たい", "穏やか", "soft", "dark", "vague", "gentle", "bright=5",
    ],
    "several words": [
        "明るくて柔らかい形", "暗くて重い感じ", "とても複雑で冷たい模様", "あまり強くない暖かいもの",
        "静かで落ち着いた雰囲気", "soft and not bright", "something warm, light and very simple",
        "strong dark complex energetic",
    ],
    "mimetic": [
        "ギザギザ", "ふわふわ", "キラキラした形", "ごちゃごちゃ", "ギザギザした強い形", "もやもやでどんより",
        "ぽよぽよ",
    ],
}  # fmt: skip
# Each is a dialogue: a search, then its refinements.
CHAINS = {
    "axis words": [
        ["ふわふわ", "もっと明るく", "もっと複雑に", "もっと強く", "もっと軽く", "もっと暖かく", "もっと曖昧に"],
        ["soft and not bright", "more warm", "less complex", "more energetic", "less light", "more vague", "less soft"],
    ],
    "other words": [
        ["明るい", "もっとギザギザ", "もっと", "もっとキラキラ", "もっと穏やかに", "もっとふわふわ", "もっと激しく"],
        ["dark", "more gentle", "more jagged", "less hazy", "brighter and softer", "more"],
    ],
    "back and forth": [["ギザギザ", *["もっと明るく", "もっと暗く"] * 7]],
    "at the extremes": [["明るい", *["もっと明るく"] * 8], ["simple", *["softer"] * 6, *["heavier"] * 6, "warmer"]],
}


class Race:
    """`times` holds pairs of seconds, ours and FAISS's, by action and group."""

    def __init__(self, collection: Collection, clock: Callable[[], float]) -> None:
        self.collection, self.clock = collection, clock
        self.times: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
        values = collection.vectors.distributions.reshape(len(collection), -1).copy()
        faiss.normalize_L2(values)
        self.indexes = {"search": faiss.IndexFlatL2(len(AXES)), "refine": faiss.IndexFlatIP(values.shape[1])}
        self.indexes["search"].add(np.ascontiguousarray(collection.vectors.means.T))
        self.indexes["refine"].add(values)

    def run(self) -> None:
        searches = {group: [[text] for text in texts] for group, texts in SEARCHES.items()}
        for action, groups in {"search": searches, "refine": CHAINS}.items():
            for group, dialogues in groups.items():
                answered = list(self._ours(dialogues, action))
                self.times[action, group] += [(ours, self._faiss(reply)) for ours, reply in answered]
                self.times[action, COLD] += [
                    (ours, self._faiss(reply)) for ours, reply in self._ours(dialogues, action)
                ]

    def _ours(self, dialogues: list[list[str]], action: str) -> Iterator[tuple[float, Reply]]:
        for texts in dialogues:
            session = Session(self.collection, TOP)
            for turn, text in enumerate(texts):
                start = self.clock()
                reply = session.say(text)
                seconds = self.clock() - start
                if reply.action != ("refine" if turn else "search") or not reply.results:
                    sys.exit(f"“{text}” was not understood as meant: {reply.action} ({reply.notice}).")
                if reply.action == action:
                    yield seconds, reply

    def _faiss(self, reply: Reply) -> float:
        means = np.array([reply.levels.get(axis, EVEN) for axis in AXES])
        vector = (means if reply.action == "search" else around(means)).reshape(1, -1).astype(np.float32)
        start = self.clock()
        self.indexes[reply.action].search(vector, TOP)
        return self.clock() - start


def converse(collection: Collection, texts: list[str]) -> list[Reply]:
    session = Session(collection, TOP)
    return [session.say(text) for text in texts]


def wrong_answers(collection: Collection) -> list[str]:
    """`euclidean` against a full sort, and every default turn against the same dialogue with no row passed over."""
    wrong, means = [], collection.vectors.means.astype(float)
    for text in (text for texts in SEARCHES.values() for text in texts):
        reply = Session(collection, TOP, measure="euclidean").say(text)
        distances = np.sqrt(sum((means[AXES.index(axis)] - level) ** 2 for axis, level in reply.levels.items()))
        if not np.allclose(distances[[result.row for result in reply.results]], np.sort(distances)[:TOP], 0, 2e-6):
            wrong.append(text)
    searches = [[text] for texts in SEARCHES.values() for text in texts]
    for texts in searches + [texts for chains in CHAINS.values() for texts in chains]:
        with patch.object(Vectors, "candidates", _every_row):
            expected = converse(collection, texts)
        replies = zip(texts, converse(collection, texts), expected, strict=True)
        wrong += [text for text, ours, full in replies if ours.results != full.results]
    return wrong


def _every_row(
    vectors: Vectors, target: Target, count: int, among: np.ndarray | None = None, limits: Sequence[Limit] = ()
) -> np.ndarray:
    is_wanted = np.ones(len(vectors), bool) if among is None else among.copy()
    for limit in limits:
        is_wanted &= limit.admits(vectors.means[limit.columns])
    return np.flatnonzero(is_wanted)


def build(items: int) -> tuple[Collection, float, float]:
    """The collection, the megabytes that it keeps with its names, and the most while it is built and used."""
    converse(collection_of(simulated_distributions(100, 0)), ["ぽよぽよ", "more"])  # loads the lexicon
    distributions = simulated_distributions(items, 0)
    tracemalloc.start()
    collection = collection_of(distributions)
    for chains in CHAINS.values():
        converse(collection, chains[0])
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return collection, kept / 1e6, peak / 1e6


def report(title: str, times: list[tuple[float, float]]) -> float:
    (ours, theirs), (ours_90, theirs_90) = np.percentile(times, [50, 90], axis=0) * 1000
    figures = " | ".join(f"{figure:.2f}" for figure in (ours, ours_90, theirs, theirs_90))
    print(f"| {title} | {len(times)} | {figures} | {theirs / ours:.1f} |")
    return theirs / ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--items", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine; the default is the wall clock")
    options = parser.parse_args()
    collection, kept, peak = build(options.items)
    race = Race(collection, time.process_time if options.cpu_time else time.perf_counter)
    for _ in range(options.rounds):
        race.run()
    print(f"{len(collection):,} items, {platform.platform()}, NumPy {np.__version__}, FAISS {faiss.__version__}\n")
    print(
        "| Request | Runs | Median, ms | 90th, ms | FAISS median | FAISS 90th | Times faster |\n" + "| --- " * 7 + "|"
    )
    is_met = peak < MOST_MEGABYTES
    for action, goal in GOALS.items():
        groups = {group: times for (kind, group), times in race.times.items() if kind == action}
        overall = [pair for group, times in groups.items() if group != COLD for pair in times]
        is_met &= report(f"**{action}** (goal {goal})", overall) >= goal
        groups[COLD] = groups.pop(COLD)  # goes last
        for group, times in groups.items():
            report(group, times)
    print(f"\nThe collection keeps {kept:.0f} MB, and peaks at {peak:.0f} MB (goal {MOST_MEGABYTES}).")
    wrong = wrong_answers(collection)
    print(f"Not exact: {', '.join(wrong)}" if wrong else "Every answer equals that of a pass over all items.")
    sys.exit(bool(wrong) or not is_met)


if __name__ == "__main__":
    main()
