"""Fits the picture model and prints its cross-validated agreement with people.

    python -m models.fitting.fit_pictures DATA [--write]

DATA holds rated/{materials,textures,pixel_patterns} and libraries/{game_icons,game_sprites}.
"""

import argparse
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from models.fitting.levels import (
    Evidence,
    Scaler,
    Sheet,
    cross_validate,
    knots,
    numbers,
    read_sheet,
    ridge,
    write_model,
)
from voice_search import paths
from voice_search.analysis.picture import signal as pictures
from voice_search.analysis.picture.features import SURFACE_FEATURES
from voice_search.formats.pictures import SUFFIXES

PATTERNS = paths.CORPUS / "patterns"
BUILT_IN = "built-in"
RATED = ("materials", "textures", "pixel_patterns")
LIBRARIES = ("game_icons", "game_sprites")
# The pull of a prior, in items: firm where the rated sets are unlike users' pictures, loose for surfaces.
PRIOR_STRENGTH, SURFACE_STRENGTH = 400, 30
# The textures are few, and range further than the materials, from mist to brick.
EMPHASIS = {"textures": {"weight": 3.0, "deviation": 1.2}}


@dataclass(frozen=True)
class Axis:
    """Prior weights are in levels a standard deviation. A feature that is not listed has no say."""

    prior: dict[str, float]
    spread: float
    mean: float = 3.0
    # Columns of people's ratings by set; a minus sign reverses one.
    rated: dict[str, str] = field(default_factory=dict)
    # Weights that fitting must leave alone, because shape words may not depend on colour.
    fixed: tuple[str, ...] = ()
    tactile: bool = False


AXES = {
    "complex": Axis(
        {"fine_edges": 0.3, "coarse_edges": 0.15, "information": 0.3, "regions": 0.15, "turning": 0.2,
         "asymmetry": 0.05},
        spread=0.5,
        rated={"pixel_patterns": "complexity", "materials": "pattern_complexity"},
    ),
    "bright": Axis(
        {"lightness": 0.5, "value": 0.4, "figure_lightness": 0.15, "chroma": 0.05},
        spread=0.45,
        rated={"materials": "brightness"},
    ),
    "soft": Axis(
        {"angular": -0.35, "curved": 0.45, "spikes": -0.3, "sharpness": -0.2, "surface_roughness": -0.5},
        spread=0.7,
        rated={"materials": "-hardness", "textures": "soft"},
        # The patterns' ratings mix in colour, which would wash out the plain difference of star and disc.
        fixed=("angular", "spikes"),
        tactile=True,
    ),
    "warm": Axis(
        {"warm_hue": 0.7, "curved": 0.06, "angular": -0.06, "coverage": 0.05, "surface_hue": 0.3},
        spread=0.65,
        rated={"materials": "warmth"},
        tactile=True,
    ),
    "light": Axis(
        {"coverage": -0.45, "thickness": -0.35, "hollow": 0.15, "halftone": 0.1, "figure_lightness": 0.08,
         "surface_lightness": 0.5},
        spread=0.85,
        fixed=("figure_lightness", "surface_lightness"),
    ),
    "vague": Axis(
        {"sharpness": -0.6, "halftone": 0.3, "contrast": -0.3, "information": 0.1, "thickness": -0.05},
        spread=0.85,
        mean=2.5,
    ),
    "strong": Axis(
        {"coverage": 0.45, "thickness": 0.3, "hollow": -0.1, "halftone": -0.1, "angular": 0.12,
         "sharpness": 0.15, "contrast": 0.12, "chroma": 0.05, "surface_roughness": 0.3},
        spread=0.85,
        fixed=("contrast", "chroma", "surface_roughness"),
    ),
    "energetic": Axis(
        {"chroma": 0.4, "value": 0.15, "contrast": 0.2, "information": 0.25, "spikes": 0.25, "slant": 0.25,
         "warm_hue": 0.1, "sharpness": 0.1},
        spread=0.9,
    ),
}  # fmt: skip


def gather(data: Path) -> tuple[dict[str, Sheet], dict[str, list[Path]]]:
    """The ratings of each rated set, and the files of every set."""
    sheets = {name: read_sheet(data / "rated" / name / "ratings.csv") for name in RATED}
    files = {name: [data / "rated" / name / "files" / row["file"] for row in sheets[name]] for name in RATED}
    sheets[BUILT_IN] = read_sheet(PATTERNS / "ratings.csv")
    files[BUILT_IN] = [PATTERNS / f"{row['name']}.svg" for row in sheets[BUILT_IN]]
    for name in LIBRARIES:
        found = sorted((data / "libraries" / name).rglob("*"))
        files[name] = [path for path in found if path.suffix in SUFFIXES]
    return sheets, files


def make_scaler(features: dict[str, list[dict[str, float]]]) -> Scaler:
    """Surface features are scaled on surfaces alone, as they are constant everywhere else."""
    used = dict.fromkeys([*(name for axis in AXES.values() for name in axis.prior), *SURFACE_FEATURES])
    features = {source: [{name: item[name] for name in used} for item in items] for source, items in features.items()}
    everything = Scaler.of([item for items in features.values() for item in items])
    surfaces = Scaler.of(features["materials"] + features["textures"])
    tactile = np.isin(everything.names, list(SURFACE_FEATURES))
    return replace(everything, scales=np.where(tactile, surfaces.scales, everything.scales))


def ratings(sheet: Sheet, column: str) -> np.ndarray:
    sign = -1 if column.startswith("-") else 1
    return sign * numbers(sheet, column.lstrip("-"))


def fit(axis: Axis, scaler: Scaler, evidence: dict[str, Evidence]) -> np.ndarray:
    surface = np.isin(scaler.names, list(SURFACE_FEATURES))
    prior = scaler.vector(axis.prior)
    free = (prior != 0) & ~surface & ~np.isin(scaler.names, axis.fixed)
    general = [evidence[BUILT_IN]] if axis.tactile else list(evidence.values())
    weights = ridge(general, prior, PRIOR_STRENGTH, free)
    # Ratings may weaken a known effect, but not reverse it.
    weights[weights * prior < 0] = 0
    if axis.tactile:
        weights = ridge([evidence[name] for name in axis.rated], weights, SURFACE_STRENGTH, surface)
    return weights


def agreement(axis: Axis, scaler: Scaler, evidence: dict[str, Evidence], name: str) -> float:
    part = evidence[name]

    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        return part.features[test] @ fit(axis, scaler, evidence | {name: part.rows(train)})

    return cross_validate(part.ratings, predict)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the model in the package")
    arguments = parser.parse_args()

    sheets, files = gather(arguments.data)
    features = {name: [pictures.measure(path) for path in found] for name, found in files.items()}
    scaler = make_scaler(features)
    tables = {name: scaler.standardise(items) for name, items in features.items()}
    # The built-in patterns count double: they alone cover the colours and the blur that the icons lack.
    reference = np.vstack([*tables.values(), tables[BUILT_IN]])
    model = {}
    for name, axis in AXES.items():
        evidence = {
            source: Evidence(tables[source], ratings(sheets[source], column), **EMPHASIS.get(source, {}))
            for source, column in (axis.rated | {BUILT_IN: name}).items()
        }
        weights = fit(axis, scaler, evidence)
        curve = knots(reference @ weights, axis.mean)
        model[name] = (weights, curve, axis.spread)
        print(name)
        for source in evidence:
            print(f"  {source:15} Spearman {agreement(axis, scaler, evidence, source):.2f}")
        for source in LIBRARIES:
            levels = np.interp(tables[source] @ weights, curve, np.linspace(1, 5, len(curve)))
            print(f"  {source:15} levels {np.percentile(levels, 5):.1f} to {np.percentile(levels, 95):.1f}")
    if arguments.write:
        write_model(paths.MODELS / "levels" / "pictures.json", scaler, model)


if __name__ == "__main__":
    main()
