"""How often a simulated user reaches one hidden item among 10,000, through `Session.say`.

    python -m benchmarks.dialogue [--targets 300] [--seeds 0 1 2] [--language en]

The user opens with the target's two most marked axes ("soft and not bright") and sees five results. Up to six
times they ask for more or less of the axis on which the top result is furthest from the target or, three times in
ten, the second furthest. The target is found when it is among the five.
"""

import argparse
from dataclasses import dataclass

import numpy as np

from benchmarks.simulated import AXES, collection_of, simulated_distributions
from voice_search import Collection, Session
from voice_search.lexicon.axes import load_axes

ITEMS, TURNS, SECOND_FURTHEST = 10_000, 6, 0.3
METHODS = {"paging": "Paging down the first list", "paper": "The paper's stepping", "noticeable": "voice-search"}


@dataclass
class Tally:
    targets: int = 0
    found: int = 0
    steps: int = 0
    steps_as_asked: int = 0


def opening(leans: dict[str, float], language: str) -> str:
    if language == "en":
        return " and ".join(axis if lean > 0 else f"not {axis}" for axis, lean in leans.items())
    return "、".join(_japanese(axis) if lean > 0 else _japanese_not(axis) for axis, lean in leans.items())


def request(axis: str, is_more: bool, language: str) -> str:
    if language == "en":
        return f"{'more' if is_more else 'less'} {axis}"
    return f"もっと{_japanese(axis) if is_more else _japanese_not(axis)}"


def _japanese(axis: str) -> str:
    return load_axes()[axis].ja


def _japanese_not(axis: str) -> str:
    word = _japanese(axis)
    return word[:-1] + "くない" if word.endswith("い") else word + "じゃない"


def converse(session: Session, target: int, is_paging: bool, language: str, tally: Tally) -> None:
    random = np.random.default_rng(target)
    wanted = session.collection.vectors.means[:, target]
    marked = np.argsort(-np.abs(wanted - 3))[:2]
    results = session.say(opening({AXES[at]: wanted[at] - 3 for at in marked}, language)).results
    for _ in range(TURNS):
        if any(result.row == target for result in results):
            break
        if is_paging:
            results = session.say("next").results
            continue
        before = results[0].levels
        gaps = wanted - np.array([before[axis] for axis in AXES])
        at = np.argsort(-np.abs(gaps))[int(random.random() < SECOND_FURTHEST)]
        results = session.say(request(AXES[at], gaps[at] > 0, language)).results
        tally.steps += 1
        tally.steps_as_asked += bool((results[0].levels[AXES[at]] - before[AXES[at]]) * gaps[at] > 0)
    tally.targets += 1
    tally.found += any(result.row == target for result in results)


def simulate(collection: Collection, method: str, targets: int, seed: int, language: str = "en") -> Tally:
    tally = Tally()
    for target in np.random.default_rng(seed).choice(len(collection), targets, replace=False).tolist():
        session = Session(collection, stepping="paper" if method == "paper" else "noticeable")
        converse(session, target, method == "paging", language, tally)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--targets", type=int, default=300)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2], help="each makes its own collection")
    parser.add_argument("--language", choices=["en", "ja"], default="en")
    options = parser.parse_args()
    collections = {seed: collection_of(simulated_distributions(ITEMS, seed)) for seed in options.seeds}
    print("| Method | Steps that go the asked way | Target found | By seed |\n| --- | --- | --- | --- |")
    for method, title in METHODS.items():
        tallies = [
            simulate(items, method, options.targets, seed, options.language) for seed, items in collections.items()
        ]
        steps, as_asked = sum(tally.steps for tally in tallies), sum(tally.steps_as_asked for tally in tallies)
        went = f"{as_asked / steps:.1%} ({as_asked} of {steps})" if steps else ""
        found = [tally.found / tally.targets for tally in tallies]
        print(f"| {title} | {went} | {np.mean(found):.1%} | {', '.join(f'{share:.0%}' for share in found)} |")


if __name__ == "__main__":
    main()
