"""An item or a file that a search starts from. It is a copy, so it outlasts the item."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from voice_search.analysis.analysers import CONTENT, QUICK, kinds_by_suffix
from voice_search.engine.distributions import HIGHEST, LOWEST, around, mean_of
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.collection import Collection
from voice_search.library.parts import UNKNOWN
from voice_search.library.sources import warn_once


@dataclass(frozen=True, eq=False)
class Example:
    """`identity` is None for a file that is not in the collection."""

    name: str
    kind: str
    distributions: dict[str, np.ndarray]
    attributes: dict[str, float] = field(default_factory=dict)
    vector: np.ndarray | None = None
    identity: int | None = None

    @property
    def levels(self) -> dict[str, float]:
        means = mean_of(np.array(list(self.distributions.values()), float)).tolist()
        return dict(zip(self.distributions, means, strict=True))

    def on_axes(self, axes: tuple[str, ...]) -> np.ndarray:
        """Shape (axes, 5)."""
        return np.array([self.distributions.get(axis, [UNKNOWN] * 5) for axis in axes], np.float32)


def example_at(collection: Collection, row: int) -> Example:
    part, at = collection.place_of(row)
    has_vector = part.content is not None and part.content[at].any()
    return Example(
        part.names[at],
        part.kind,
        dict(zip(part.vectors.axes, part.vectors.distributions[at].copy(), strict=True)),
        {name: float(values[at]) for name, values in part.attributes.items()},
        part.content[at].astype(np.float32) if has_vector and part.content is not None else None,
        int(part.identities[at]),
    )


def example_in(path: str | os.PathLike[str], collection: Collection) -> Example:
    """The file as the collection knows it or, if it is not there, as it is analysed now."""
    path = Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111 (Path raises for an unknown ~user)
    if not os.path.isfile(path):  # noqa: PTH113 (and for a name that is too long)
        raise InputError(f"There is no file at {path}.")
    kind = kind_within(path, collection.kinds)
    for row in collection.rows_of_file(path.name):
        if os.path.realpath(collection.path_of(row) or "") == str(path):
            return example_at(collection, row)
    alike = next(each for _, each in collection.by_kind if each.kind == kind)
    return analysed_example(path, kind, alike.content is not None)


def kind_within(path: Path, kinds: Sequence[str]) -> str:
    if (kind := kinds_by_suffix().get(path.suffix.lower())) is None:
        raise InputError(f"{path.name} is not a sound or a picture of a format that can be read.")
    if kind not in kinds:
        raise InputError(f"{path.name} is a {kind.removesuffix('s')}, and this collection holds none.")
    return kind


def analysed_example(path: Path, kind: str, with_content: bool) -> Example:
    signal = QUICK[kind][0].module.analyse(path)
    means = {axis: np.array([mean]) for axis, (mean, _) in signal.levels.items()}
    vector = _vector_of(path, kind) if with_content else None
    if vector is not None:
        features = {name: np.array([value]) for name, value in signal.features.items()}
        improved = CONTENT[kind].module.levels_with(vector[None], means, features)
        means |= {axis: level.clip(LOWEST, HIGHEST) for axis, level in improved.items() if np.isfinite(level[0])}
    distributions = {axis: around(means[axis][0], spread) for axis, (_, spread) in signal.levels.items()}
    return Example(path.name, kind, distributions, signal.features, vector)


def _vector_of(path: Path, kind: str) -> np.ndarray | None:
    try:
        CONTENT[kind].prepare()
    except VoiceSearchError as error:
        warn_once(f"Searching by levels alone. {error}")
        return None
    vector = CONTENT[kind].module.analyse(path).vector
    return None if vector is None else vector.astype(np.float32)
