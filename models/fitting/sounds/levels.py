"""Fit the sound model, write it, and print its cross-validated agreement with each set of ratings.

    python -m models.fitting.sounds.levels DATA

DATA holds rated/fm_timbre, rated/music, rated/horror and libraries/game_sounds.
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from scipy import stats

from models.fitting.levels import (
    KNOTS,
    Evidence,
    Scaler,
    cross_validate,
    knots,
    numbers,
    read_sheet,
    ridge,
    write_model,
)
from voice_search import paths
from voice_search.analysis.sound import signal
from voice_search.analysis.sound.timbres import TIMBRES, nearness, reach
from voice_search.formats.audio import SUFFIXES

CORPUS = paths.CORPUS / "sounds"
PRIORS = yaml.safe_load(Path(__file__).with_name("priors.yaml").read_bytes())

# (set, column, sign, weight of an item) of people's ratings, by axis.
RATED = {
    "complex": [("fm_timbre", "complex", 1, 0.5)],
    "bright": [("fm_timbre", "bright", 1, 1.0)],
    "soft": [("fm_timbre", "hard", -1, 1.0)],
    "warm": [("fm_timbre", "warm", 1, 1.0)],
    "delight": [("music", "joyful_activation", 1, 1.5)],
    "sadness": [("music", "sadness", 1, 1.5)],
    "terror": [("music", "tension", 1, 1.0), ("horror", "tension", 1, 0.5)],
    "stability": [("music", "calmness", 1, 1.5)],
}
# Ratings of a neighbouring word guide an axis a little, and do not count as a check of it.
NEIGHBOURS = {
    "light": [("fm_timbre", "thick", -1, 0.1)],
    "strong": [("music", "power", 1, 0.2)],
    "energetic": [("horror", "arousal", 1, 0.2)],
}
# The levels that one standard deviation of a set's ratings stands for.
DEVIATIONS = {"fm_timbre": 1.0, "music": 0.7, "horror": 0.7}
CORPUS_WEIGHT = 0.3
# How many items it takes to outweigh the prior, for the features that it names and for the rest.
NAMED_STRENGTH, UNNAMED_STRENGTH = 30, 100
# Most sounds are not sad, frightening, angry or eerie at all.
MEAN_LEVELS = {"sadness": 2.5, "terror": 2.5, "anger": 2.5, "eerie": 2.5}
# People rated differences on these axes, so equal differences should be equal steps of level.
# On the others, the levels are spread over effects, the sounds that users have most of.
STRAIGHT_AXES, STRAIGHT_DEVIATION = {"bright", "soft", "warm"}, 0.85
FACTORS = 3
KERNEL_STRENGTH = 2
UNCHECKED_SPREAD = 0.95

Features = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Source:
    """One column of ratings. A rating may be a difference from a reference sound."""

    label: str
    evidence: Evidence
    references: np.ndarray | None
    groups: list[str]  # items that share a reference share a fold
    others: np.ndarray | None = None  # the same raters' ratings on every word, of shape (items, words)

    def taught(self, chosen: Any = slice(None)) -> Evidence:
        """One rater's word is noisy, so it is mixed with what the main factors of all their words make of it."""
        evidence = self.evidence.rows(chosen)
        if self.others is None:
            return evidence
        others = stats.zscore(self.others[chosen])
        factors = np.linalg.svd(others, full_matrices=False)[0][:, :FACTORS]
        ratings = evidence.ratings - evidence.ratings.mean()
        return replace(evidence, ratings=0.25 * ratings + 0.75 * factors @ (factors.T @ ratings))


@dataclass(frozen=True)
class Fitter:
    data: Path
    sets: dict[str, Features]
    scaler: Scaler
    everything: np.ndarray
    effects: np.ndarray

    @classmethod
    def of(cls, data: Path) -> "Fitter":
        folders = {name: data / "rated" / name / "files" for name in DEVIATIONS}
        folders |= {"corpus": CORPUS, "library": data / "libraries" / "game_sounds"}
        sets = {name: measure_folder(folder) for name, folder in folders.items()}
        everything = [features for files in sets.values() for features in files.values()]
        effects = [*sets["corpus"].values(), *sets["library"].values()]
        scaler = Scaler.of(everything)
        return cls(data, sets, scaler, scaler.standardise(everything), scaler.standardise(effects))

    def sources(self, axis: str) -> list[Source]:
        rated = [self._rated(*column) for column in (RATED | NEIGHBOURS).get(axis, [])]
        rows = read_sheet(CORPUS / "ratings.csv")
        files = [f"{row['name']}.ogg" for row in rows]
        evidence = Evidence(self._features("corpus", files), numbers(rows, axis), CORPUS_WEIGHT)
        return [*rated, Source("corpus (model-labelled)", evidence, None, files)]

    def fit(self, axis: str, evidence: list[Evidence]) -> tuple[np.ndarray, np.ndarray]:
        """(weights, knots)"""
        start, held = PRIORS[axis]["start"], {"level": 0} | PRIORS[axis].get("held", {})
        named = np.isin(self.scaler.names, list(start))
        weights = ridge(
            evidence,
            self.scaler.vector(start | held),
            np.where(named, NAMED_STRENGTH, UNNAMED_STRENGTH),
            (named | (axis in RATED)) & ~np.isin(self.scaler.names, list(held)),
        )
        sums = self.everything @ weights
        if axis in STRAIGHT_AXES:
            curve = sums.mean() + sums.std() * (np.linspace(1, 5, KNOTS) - 3) / STRAIGHT_DEVIATION
        else:
            curve = knots(self.effects @ weights, MEAN_LEVELS.get(axis, 3.0))
        # The ends leave room for every kind of sound, so that the extremes do not tie.
        lowest, *_, highest = knots(sums)
        curve[0], curve[-1] = min(curve[0], lowest), max(curve[-1], highest)
        return weights, curve

    def missed(self, source: Source, weights: np.ndarray, curve: np.ndarray, chosen: Any) -> tuple[np.ndarray, ...]:
        """(rated sounds, their weights): kernel ridge regression of the rated differences that the levels miss."""
        references = source.references[chosen]
        sounds = np.concatenate([source.evidence.features[chosen] + references, references])
        differences = np.hstack([np.eye(len(references)), -np.eye(len(references))])
        estimated = differences @ levels_of(sounds, weights, curve)
        left = stats.zscore(source.taught(chosen).ratings) - (estimated - estimated.mean())
        kernel = differences @ nearness(sounds, sounds) @ differences.T
        return sounds, differences.T @ np.linalg.solve(kernel + KERNEL_STRENGTH * np.eye(len(kernel)), left)

    def held_out_score(self, axis: str, tested: Source, sources: list[Source]) -> float:
        def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
            kept = [source.taught(train) if source is tested else source.taught() for source in sources]
            weights, curve = self.fit(axis, kept)

            def levels(features: np.ndarray) -> np.ndarray:
                return levels_of(features, weights, curve)

            if tested.references is None:
                return levels(tested.evidence.features[test])
            rated, missed = self.missed(tested, weights, curve, train)
            sounds, references = (tested.evidence.features + tested.references)[test], tested.references[test]
            correction = (reach(sounds, rated) - reach(references, rated)) @ missed
            return levels(sounds) - levels(references) + correction * (axis in STRAIGHT_AXES)

        return cross_validate(tested.evidence.ratings, predict, tested.groups)

    def _rated(self, name: str, column: str, sign: int, weight: float) -> Source:
        rows = read_sheet(self.data / "rated" / name / "ratings.csv")
        features = self._features(name, [row["file"] for row in rows])
        groups = [row.get("reference", row["file"]) for row in rows]
        references = self._features(name, groups) if "reference" in rows[0] else None
        if references is not None:
            features -= references
        evidence = Evidence(features, sign * numbers(rows, column), weight, DEVIATIONS[name])
        words = [word for word in rows[0] if word not in ("file", "reference")]
        others = np.array([numbers(rows, word) for word in words]).T if name == "fm_timbre" else None
        return Source(f"{name} {column}", evidence, references, groups, others)

    def _features(self, name: str, files: list[str]) -> np.ndarray:
        return self.scaler.standardise([self.sets[name][file] for file in files])


def levels_of(features: np.ndarray, weights: np.ndarray, curve: np.ndarray) -> np.ndarray:
    return np.interp(features @ weights, curve, np.linspace(1, 5, KNOTS))


def measure_folder(folder: Path) -> Features:
    files = sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES)
    if not files:
        raise SystemExit(f"{folder} holds no sounds.")
    return {path.relative_to(folder).as_posix(): signal.file_features(path)[0] for path in files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    fitter = Fitter.of(parser.parse_args().data)
    axes = {}
    for axis in PRIORS:
        sources = fitter.sources(axis)
        scores = {source.label: fitter.held_out_score(axis, source, sources) for source in sources}
        print(f"{axis:11}", "; ".join(f"{label} {score:.2f}" for label, score in scores.items()))
        # The share of people's deviation that the model leaves unexplained.
        spread = np.sqrt(1 - scores[sources[0].label] ** 2) if axis in RATED else UNCHECKED_SPREAD
        axes[axis] = (*fitter.fit(axis, [source.taught() for source in sources]), spread)
    write_model(paths.MODELS / "levels" / "sounds.json", fitter.scaler, axes)
    missed = {
        axis: fitter.missed(fitter.sources(axis)[0], *axes[axis][:2], slice(None)) for axis in sorted(STRAIGHT_AXES)
    }
    rated, weights = np.float32(missed["bright"][0]), np.float32([each for _, each in missed.values()]).T
    np.savez_compressed(TIMBRES, axes=list(missed), features=rated, weights=weights)


if __name__ == "__main__":
    main()
