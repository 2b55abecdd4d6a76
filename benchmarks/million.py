"""Whole turns among 100,000 and a million pictures, beside FAISS's exact search of the same vectors.

    python -m benchmarks.million [FOLDER...] [--items N]... [--cpu-time]

The pictures are blends of the built-in patterns and of those in the indexed FOLDERs. Each turn is timed from text to
ten results, and FAISS's `IndexFlatIP` on that turn's content vector alone. They take turns, on the same cores; to
give both fewer, use `taskset`. A turn's ten results are compared with those of weighing every item in full and, where
content is the only evidence, with FAISS's. Free phrases need the picture model, and their time includes it.

`Collection.search` is timed beside two exact peers that are each built beforehand on the query's axes alone.
"""

import argparse
import os
import platform
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.features_timing import peak_megabytes, print_row
from benchmarks.mixed_pictures import Mixed, mixed_part
from voice_search import Collection, Session, cache
from voice_search.cores import usable_cores
from voice_search.engine.sketch import Sketch
from voice_search.library.examples import example_at
from voice_search.library.parts import SKETCHED_FROM, Part
from voice_search.ranking.evidence.picture_words import model_folder, shipped_vector

TOP = 10
SUBJECT, EXAMPLE, STEP, PHRASE = "a subject", "an example", "a step", "a free phrase"
# The last utterance of each is timed. A number is the row of an example.
TURNS: dict[str, list[list]] = {
    SUBJECT: [[word] for word in (
        "cat", "tree", "star", "heart", "flower", "car", "skull", "moon", "fish", "key", "crown", "bird", "house",
    )],
    "known words": [[text] for text in (
        "ふわふわ", "ギザギザした星", "green tree", "赤い花", "dark heavy sword", "キラキラしたハート", "a cute bird",
        "ぐるぐる", "door", "blue", "暗くて重い", "soft cloud",
    )],
    EXAMPLE: [[row] for row in range(1, 9)],
    STEP: [
        ["star", "softer"], ["tree", "もっと明るく"], ["ふわふわ", "もっと複雑に"], ["sword", "more sinister"],
        ["flower", "redder"], ["bird", "no blue"], [1, "brighter"], ["soft", "warmer"],
    ],
    PHRASE: [[text] for text in (
        "something for an ice spell", "和風で上品な柄", "a cute animal with big ears", "雪が積もった冬の木",
        "an old wooden treasure chest", "a mysterious glowing portal",
    )],
}  # fmt: skip
LEVELS = [
    {"bright": 5},
    {"soft": 1.2, "complex": 3.8, "strong": 4.1},
    dict.fromkeys(("warm", "light", "vague", "soft", "bright"), 2),
]

Clock = Callable[[], float]


def timed(clock: Clock, call: Callable, *arguments: object) -> tuple[float, object]:
    start, answer = clock(), call(*arguments)
    return 1000 * (clock() - start), answer


def last_turn(collection: Collection, turns: list, clock: Clock) -> tuple[float, set[int]]:
    session = Session(collection, TOP)
    for turn in turns:
        call = (session.like, example_at(collection, turn)) if isinstance(turn, int) else (session.say, turn)
        milliseconds, reply = timed(clock, *call)
    if not reply.results:
        raise SystemExit(f"{turns} found nothing: {reply.notice}")
    return milliseconds, {result.row for result in reply.results}


def build(folders: list[Path], items: int) -> None:
    part = mixed_part(Collection.open(["patterns", *folders], "pictures"), items)
    cache.keep("benchmark vectors", "", part.content)
    cache.keep("benchmark", "", replace(part, content=Sketch(part.content)) if items >= SKETCHED_FROM else part)


def race(clock: Clock) -> None:
    """Opens the pictures from the cache, as a search does."""
    part = cache.recall("benchmark", "")
    cache.discard("benchmark")
    collection, peaks = Collection.of([Mixed(part)]), []
    groups = {name: turns for name, turns in TURNS.items() if name != PHRASE or model_folder()}
    for name, dialogues in groups.items():
        # One phrase loads the model. The others must stay new, since a phrase's vector is remembered.
        for turns in [["a first phrase to read"]] if name == PHRASE else dialogues:
            last_turn(collection, turns, clock)
        peaks.append(peak_megabytes())
    print(
        f"\n{len(collection):,} pictures. Peak memory: {peaks[3]:.0f} MB, or with the text model {peaks[-1]:.0f} MB.\n"
    )
    race_turns(collection, part, groups, clock)
    race_levels(collection, clock)


def race_turns(collection: Collection, part: Part, groups: dict[str, list[list]], clock: Clock) -> None:
    import faiss

    in_full = Collection.of([Mixed(replace(part, content=cache.recall("benchmark vectors", "")))])
    cache.discard("benchmark vectors")
    index = faiss.IndexFlatIP(part.content.shape[1])
    index.add(in_full.content)
    # For one query at a time, FAISS can be slower on several threads than on one. It gets whichever is faster.
    faiss.omp_set_num_threads(min({1, usable_cores()}, key=partial(faiss_milliseconds, index, in_full.content[:1])))
    print_row("Turn", "Median, ms", "Longest", "FAISS, ms", "Times faster", "Of the full top ten", "Of FAISS's")
    print_row("---", *["--:"] * 6)
    for name, dialogues in groups.items():
        figures = []
        for turns in dialogues:
            ours, found = last_turn(collection, turns, clock)
            vector = shipped_vector(turns[0]) if name == SUBJECT else in_full.content[len(figures)]
            theirs, (_, rows) = timed(clock, index.search, vector[None].astype(np.float32), TOP)
            exact = last_turn(in_full, turns, clock)[1]
            figures.append((ours, theirs, len(found & exact) / len(exact), len(found & set(rows[0].tolist())) / TOP))
        (ours, theirs), (of_full, of_faiss) = np.median(figures, axis=0)[:2], np.mean(figures, axis=0)[2:]
        times = (f"{figure:.1f}" for figure in (ours, max(figures)[0], theirs, theirs / ours))
        print_row(name, *times, f"{of_full:.1%}", f"{of_faiss:.1%}" * (name == SUBJECT))


def race_levels(collection: Collection, clock: Clock) -> None:
    import faiss
    from scipy.spatial import KDTree

    print()
    print_row("`Collection.search`", "Median, ms", "FAISS `IndexFlatL2`", "SciPy `KDTree`", "Same distances")
    print_row("---", *["--:"] * 4)
    for levels in LEVELS:
        means = np.ascontiguousarray(collection.vectors.means[collection.vectors.columns(levels)].T)
        index, tree = faiss.IndexFlatL2(len(levels)), KDTree(means, balanced_tree=False)
        index.add(means)
        point = np.array([list(levels.values())], np.float32)
        calls = (collection.search, levels, "euclidean", TOP), (index.search, point, TOP), (tree.query, point, TOP)
        runs = [[timed(clock, *call) for _ in range(9)] for call in calls]
        is_same = np.allclose([result.score for result in runs[0][0][1]], runs[2][0][1][0], atol=1e-5)
        medians = (f"{np.median([milliseconds for milliseconds, _ in each]):.2f}" for each in runs)
        print_row(", ".join(levels), *medians, "yes" if is_same else "NO")


def faiss_milliseconds(index: Any, query: np.ndarray, threads: int) -> float:
    import faiss

    faiss.omp_set_num_threads(threads)
    return min(timed(time.perf_counter, index.search, query, TOP)[0] for _ in range(3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--items", type=int, action="append")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine; the default is the wall clock")
    options = parser.parse_args()
    print(f"{platform.platform()}, {usable_cores()} of {os.cpu_count()} cores.", flush=True)
    # FAISS's idle threads would otherwise spin through our turn.
    os.environ["OMP_WAIT_POLICY"] = "PASSIVE"
    # Each step has a process of its own, so that its peak memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for items in options.items or (100_000, 1_000_000):
            pool.submit(build, options.folders, items).result()
            pool.submit(race, time.process_time if options.cpu_time else time.perf_counter).result()


if __name__ == "__main__":
    main()
