"""Fits the levels that come from content vectors, and prints their cross-validated agreement with the ratings.

    python -m models.fitting.picture_experts DATA [--write]

DATA is as for fit_pictures, which is run first.
"""

import argparse
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from models.fitting.fit_pictures import AXES, BUILT_IN, LIBRARIES, gather, ratings
from models.fitting.levels import Evidence, cross_validate, ridge, spearman
from models.fitting.picture_space import DIMENSIONS
from models.fitting.picture_vectors import picture_vectors, text_vectors
from voice_search.analysis.picture import signal
from voice_search.analysis.picture.experts import EXPERTS, Expert
from voice_search.analysis.picture.features import SURFACE_FEATURES
from voice_search.analysis.picture.space import load_space
from voice_search.analysis.result import Analysis

# Texts at the two ends of each axis. Their difference is where fitting starts.
ENDS = {
    "soft": [("soft", "hard"), ("a soft texture", "a hard texture"),
             ("soft, fluffy, silky, gentle", "hard, rough, spiky, rocky")],
    "complex": [("a complex, detailed, intricate drawing", "a simple, plain drawing")],
    "warm": [("warm", "cold"), ("fire, sun and summer", "ice, snow and winter")],
    "light": [("lightweight", "heavy"), ("light and airy, like a feather", "heavy and massive, like a rock")],
    "strong": [("strong", "weak"), ("powerful and fierce", "frail and delicate")],
    "energetic": [("energetic", "calm"), ("lively, fast and explosive", "quiet, still and sleepy")],
}  # fmt: skip
# How hard weights are held to where they start, in items: the vector's, and a standardised feature's.
VECTOR_STRENGTH = {"": 1.0, "surface": 0.08, "grey_surface": 0.08}
FEATURE_STRENGTH = 60
# The mean of each folder of unrated icons and sprites is held to the signal's, so that a style alone moves nothing.
UNRATED_WEIGHT, FEWEST_IN_A_FOLDER = 5, 15


@dataclass(frozen=True)
class Plan:
    """It starts from this share of the signal's level, plus this many levels a deviation of the texts' score."""

    axis: str
    sort: str
    sets: tuple[str, ...]
    signal: float
    texts: float

    @property
    def features(self) -> list[str]:
        return list(SURFACE_FEATURES) if self.sort else []


PLANS = [
    Plan("complex", "", (BUILT_IN, "pixel_patterns"), 0.7, 0.2),
    *(Plan(axis, "", (BUILT_IN,), 0.9, 0.35) for axis in ("soft", "warm", "light", "strong", "energetic")),
    *(Plan(axis, "surface", ("materials",), 0.3, 0.0) for axis in ("complex", "bright", "warm")),
    Plan("soft", "surface", ("materials",), 0.1, 0.0),
    # Without colour, people cannot tell the material, and judge by its look.
    Plan("soft", "grey_surface", ("textures",), 0.0, 0.35),
]


def ends_direction(axis: str) -> np.ndarray:
    return sum(np.subtract(*load_space().of_text(text_vectors(pair))) for pair in ENDS.get(axis, []))


def signal_table(plan: Plan, analyses: list[Analysis]) -> list[list[float]]:
    return [[*(each.features[name] for name in plan.features), each.levels[plan.axis][0]] for each in analyses]


def folder_means(files: list[Path], table: np.ndarray) -> list[np.ndarray]:
    folders = np.array([str(path.parent) for path in files])
    names, counts = np.unique(folders, return_counts=True)
    return [table[folders == name].mean(axis=0) for name in names[counts >= FEWEST_IN_A_FOLDER]]


def fit(plan: Plan, evidence: dict[str, Evidence], unrated: np.ndarray) -> np.ndarray:
    """Weights of the vector, of the features, and last of the signal's level."""
    parts = list(evidence.values())
    if not plan.sort:
        parts.append(Evidence(unrated, unrated[:, -1], UNRATED_WEIGHT, unrated[:, -1].std()))
    prior = np.zeros(unrated.shape[1])
    if plan.texts:
        prior[:DIMENSIONS] = ends_direction(plan.axis)
        prior *= plan.texts / np.std(parts[0].features @ prior)
    prior[-1] = plan.signal
    strengths = FEATURE_STRENGTH * parts[0].features.var(axis=0) + 1e-6
    strengths[:DIMENSIONS] = VECTOR_STRENGTH[plan.sort]
    return ridge(parts, prior, strengths)


def agreement(plan: Plan, evidence: dict[str, Evidence], unrated: np.ndarray, name: str, groups: list | None) -> float:
    part = evidence[name]

    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        weights = fit(plan, evidence | {name: part.rows(train)}, unrated)
        return (part.features[test] - part.features[train].mean(axis=0)) @ weights

    return cross_validate(part.ratings, predict, groups)


def line_art_expert(general: Expert) -> Expert:
    """No ratings of line drawings are at hand. The literature's best simple predictor is the length of their lines."""
    weights = {"edge_length": 1.1, "fine_edges": 3.5, "complex": 0.1}
    usual = {"edge_length": 1.85, "fine_edges": 0.38, "complex": 3.4}
    bias = 3.2 - sum(weights[name] * usual[name] for name in weights)
    return replace(general, sort="line_art", bias=bias, weights=weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the model in the package")
    arguments = parser.parse_args()
    sheets, files = gather(arguments.data)
    vectors = {name: load_space().of_picture(picture_vectors(found)) for name, found in files.items()}
    analyses = {name: [signal.analyse(path) for path in found] for name, found in files.items()}
    # Patterns of one family stay in one fold.
    groups = {BUILT_IN: [row["name"].rpartition("-")[0] for row in sheets[BUILT_IN]]}

    experts = []
    for plan in PLANS:
        tables = {name: np.c_[vectors[name], signal_table(plan, analyses[name])] for name in files}
        columns = AXES[plan.axis].rated | {BUILT_IN: plan.axis}
        evidence = {name: Evidence(tables[name], ratings(sheets[name], columns[name])) for name in plan.sets}
        unrated = np.array([mean for name in LIBRARIES for mean in folder_means(files[name], tables[name])])
        weights = fit(plan, evidence, unrated)
        # On the whole, levels stay where the signal pass puts them.
        usual = np.vstack([tables[name] for name in (*plan.sets, *(() if plan.sort else LIBRARIES))]).mean(axis=0)
        named = dict(zip([*plan.features, plan.axis], weights[DIMENSIONS:].round(4).tolist(), strict=True))
        experts.append(Expert(plan.axis, plan.sort, usual[-1] - usual @ weights, named, weights[:DIMENSIONS]))
        for name, part in evidence.items():
            before, after = (
                spearman(part.features[:, -1], part.ratings),
                agreement(plan, evidence, unrated, name, groups.get(name)),
            )
            print(f"{plan.axis:10} {name:15} Spearman {after:.2f}; the signal alone, as fitted, {before:.2f}")
    experts.append(line_art_expert(experts[0]))

    if arguments.write:
        entries = [asdict(expert) | {"direction": expert.direction.round(3).tolist()} for expert in experts]
        EXPERTS.write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
