"""Fit the sound model, write it, and print its cross-validated agreement with each set of ratings.

python -m benchmarks.fit_sounds DATA

DATA holds rated/fm_timbre, rated/music, rated/horror and libraries/game_sounds.
"""

import argparse
import csv
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml

from benchmarks.fitting import Evidence, Scaler, cross_validate, knots, ridge, write_model
from voice_search.library.analysis import sounds

CORPUS = Path(__file__).parents[1] / "corpus" / "sounds"
PRIORS = yaml.safe_load(Path(__file__).with_name("sound_priors.yaml").read_bytes())

# (set, column, sign) of people's ratings, by axis.
RATED = {
    "complex": [("fm_timbre", "complex", 1)],
    "bright": [("fm_timbre", "bright", 1)],
    "soft": [("fm_timbre", "hard", -1)],
    "warm": [("fm_timbre", "warm", 1)],
    "light": [("fm_timbre", "thick", -1)],
    "strong": [("music", "power", 1)],
    "energetic": [("horror", "arousal", 1)],
    "delight": [("music", "joyful_activation", 1)],
    "sadness": [("music", "sadness", 1)],
    "terror": [("music", "tension", 1), ("horror", "tension", 1)],
    "stability": [("music", "calmness", 1)],
}
# (weight of an item, levels that a standard deviation of its ratings stands for). A neighbouring word
# and the model-labelled corpus count for less than people's ratings of the axis itself.
SET_SCALES = {"fm_timbre": (1.0, 1.0), "music": (1.5, 0.7), "horror": (0.5, 0.7)}
NEIGHBOURING_WORDS = {"thick", "power", "arousal"}
NEIGHBOUR_WEIGHT, CORPUS_WEIGHT = 0.2, 0.4
PRIOR_STRENGTH = 60
# The corpus has one loudness and the rated sets are normalised, so none can say what gain does.
FIXED_FEATURES = {"level"}
# Most sounds are not sad, frightening, angry or eerie at all.
MEAN_LEVELS = {"sadness": 2.4, "terror": 2.4, "anger": 2.4, "eerie": 2.4, "delight": 2.8, "refreshing": 2.8}

Features = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Source:
    label: str
    evidence: Evidence
    groups: list[str]  # items that share a file must share a fold


def measure_folder(folder: Path) -> Features:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in sounds.SUFFIXES)
    return {path.relative_to(folder).as_posix(): sounds.file_features(path)[0] for path in paths}


def read_sheet(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def sources_of(axis: str, data: Path, sets: dict[str, Features], scaler: Scaler) -> list[Source]:
    sources = []
    for name, column, sign in RATED.get(axis, []):
        rows = read_sheet(data / "rated" / name / "ratings.csv")
        features = scaler.standardise([sets[name][row["file"]] for row in rows])
        if "reference" in rows[0]:
            features -= scaler.standardise([sets[name][row["reference"]] for row in rows])
        weight, deviation = SET_SCALES[name]
        weight = NEIGHBOUR_WEIGHT if column in NEIGHBOURING_WORDS else weight
        evidence = Evidence(
            features, sign * np.array([float(row[column]) for row in rows]), weight, deviation
        )
        sources.append(
            Source(f"{name} {column}", evidence, [row.get("reference", row["file"]) for row in rows])
        )
    rows = read_sheet(CORPUS / "ratings.csv")
    features = scaler.standardise([sets["corpus"][f"{row['name']}.ogg"] for row in rows])
    evidence = Evidence(features, np.array([float(row[axis]) for row in rows]), CORPUS_WEIGHT)
    return [*sources, Source("corpus (model-labelled)", evidence, [row["name"] for row in rows])]


def fit(axis: str, sources: list[Source], scaler: Scaler) -> np.ndarray:
    free = np.isin(scaler.names, list(PRIORS[axis].keys() - FIXED_FEATURES))
    return ridge([source.evidence for source in sources], scaler.vector(PRIORS[axis]), PRIOR_STRENGTH, free)


def held_out_score(axis: str, tested: Source, sources: list[Source], scaler: Scaler) -> float:
    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        kept = [replace(s, evidence=s.evidence.rows(train)) if s is tested else s for s in sources]
        return tested.evidence.features[test] @ fit(axis, kept, scaler)

    return cross_validate(tested.evidence.ratings, predict, tested.groups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    folders = {name: data / "rated" / name / "files" for name in SET_SCALES}
    folders |= {"corpus": CORPUS, "library": data / "libraries" / "game_sounds"}
    sets = {name: measure_folder(folder) for name, folder in folders.items()}
    everything = [features for files in sets.values() for features in files.values()]
    scaler = Scaler.of(everything)

    axes = {}
    for axis in PRIORS:
        sources = sources_of(axis, data, sets, scaler)
        scores = [held_out_score(axis, source, sources, scaler) for source in sources]
        print(
            f"{axis:11}",
            "; ".join(f"{s.label} {score:.2f}" for s, score in zip(sources, scores, strict=True)),
        )
        weights = fit(axis, sources, scaler)
        curve = knots(scaler.standardise(everything) @ weights, MEAN_LEVELS.get(axis, 3.0))
        # The share of the ratings' deviation that stays unexplained; more where no person rated the axis.
        checked = any(column not in NEIGHBOURING_WORDS for _, column, _ in RATED.get(axis, []))
        spread = np.sqrt(1 - scores[0] ** 2) if checked else 0.9
        axes[axis] = (weights, curve, spread)
    write_model(Path(sounds.__file__).with_name("sounds.json"), scaler, axes)


if __name__ == "__main__":
    main()
