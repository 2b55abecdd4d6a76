"""What a word that imitates a sound says of its kind and shape. An unlisted one borrows from its neighbours."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.attributes import Attribute
from voice_search.lexicon.kana import MORA, with_long_marks, without_marks
from voice_search.lexicon.sound_alikes import SoundAlikes
from voice_search.lexicon.terms import key_of

_NEIGHBOURS = 4
# Further than this, a word is no imitation that we know. English spelling has more near misses than kana.
_FURTHEST = {"kana": 2.2, "latin": 0.8}
# A neighbour counts e times less for each this much distance, and another form is this far.
_FALLOFF, _OTHER_FORM = 0.3, 0.25
# Each kind of an entry counts this share of the one before.
_NEXT_KIND = 0.4


class Imitation(NamedTuple):
    """`kinds` are shares of 1; a key names one kind, or several that a sound is at once.

    `shape` leans each attribute from -1 to 1. It is `like` these listed words, at a `distance` that is 0 for a form
    of one of them.
    """

    kinds: dict[tuple[str, ...], float]
    shape: dict[str, float]
    like: tuple[str, ...]
    distance: float = 0.0


class Form(NamedTuple):
    """ドーンドーン is どん, repeated and long; ピコッ is ぴこ, clipped."""

    root: str
    is_repeated: bool
    is_long: bool
    is_clipped: bool

    @classmethod
    def of(cls, word: str) -> "Form":
        key = key_of(word)
        if key.isascii():
            marked = re.sub(r"(.)\1\1+", r"\1\1ー", key)
        else:
            marked = re.sub("(?<=[っんーり])と$", "", with_long_marks(key))
        plain = without_marks(marked)
        repeated = re.fullmatch(r"(.+?)\1+", plain)
        return cls(repeated[1] if repeated else plain, bool(repeated), "ー" in marked, marked.endswith("っ"))

    def distance(self, other: "Form") -> float:
        differences = (self.is_repeated != other.is_repeated) + (self.is_long != other.is_long)
        return _OTHER_FORM * (differences + 0.25 * (self.is_clipped != other.is_clipped))

    @property
    def shape(self) -> dict[str, float]:
        if self.is_repeated:
            return {"repeats": 1.0, "seconds": 0.3}
        if self.is_long:
            return {"repeats": -0.3, "tail": 0.6, "seconds": 0.6}
        return {"repeats": -0.6, "seconds": -0.6 if self.is_clipped else -0.2}


def _without_run_up(form: Form, may_borrow: bool) -> Iterator[str]:
    """ジャジャジャーン, グガオー, "baaang" and "kersplat" lead up to a listed word."""
    plain = re.sub(rf"({MORA}|.)\1+", r"\1", form.root)
    yield re.sub("^(?:ka|ker)(?=...)", "", plain)
    if may_borrow and form.is_long:
        yield re.sub(f"^[ぐずど](?={MORA}{MORA})", "", plain)


class Onomatopoeia:
    def __init__(self, path: Path, attributes: Mapping[str, Attribute]) -> None:
        leans = {word: {a.name: 1.0} for a in attributes.values() for word in a.more}
        leans |= {word: {a.name: -1.0} for a in attributes.values() for word in a.less}
        self.entries: list[Imitation] = []
        self._listed: dict[str, list[tuple[Form, Imitation]]] = {}
        for meaning, words in read_mapping(path).items():
            kinds, _, shape = (part.split() for part in meaning.partition("/"))
            total = sum(_NEXT_KIND**rank for rank in range(len(kinds)))
            shares = {tuple(kind.split("+")): _NEXT_KIND**rank / total for rank, kind in enumerate(kinds)}
            shaped = {name: lean for word in shape for name, lean in leans[word].items()}
            self.entries.append(imitation := Imitation(shares, shaped, tuple(words.split())))
            for form in map(Form.of, imitation.like):
                self._listed.setdefault(form.root, []).append((form, imitation))

    def imitation(self, word: str, *, may_borrow: bool) -> Imitation | None:
        """None for a word that is no form of a listed one, unless it may borrow and sounds like one."""
        form = Form.of(word)
        if form.root not in self._listed and (may_borrow or not form.root.isascii()):
            form = form._replace(root=next(filter(self._listed.get, _without_run_up(form, may_borrow)), form.root))
        near = self._nearest(form, may_borrow)
        # ブブー and ブーブー have one form, but are a buzzer and a pig.
        near = [pair for pair in near if key_of(word) in pair[1].like] or near
        if not (near and near[0][1].kinds):
            return None
        weights = [math.exp(-distance / _FALLOFF) for distance, _ in near]
        kinds: Counter = Counter()
        shape: Counter = Counter()
        for weight, (_, neighbour) in zip(weights, near, strict=True):
            kinds.update({kind: share * weight / sum(weights) for kind, share in neighbour.kinds.items()})
            shape.update({name: lean * weight / sum(weights) for name, lean in neighbour.shape.items()})
        # ザーザー goes on; it does not strike again and again.
        goes_on = shape["sustain"] > 0.5
        distance = 0.0 if form.root in self._listed else near[0][0]
        return Imitation(dict(kinds), ({} if goes_on else form.shape) | dict(shape), near[0][1].like, distance)

    def _nearest(self, form: Form, may_borrow: bool) -> list[tuple[float, Imitation]]:
        if form.root in self._listed:
            forms = [(form.distance(other), imitation) for other, imitation in self._listed[form.root]]
            return [near for near in forms if near[0] == min(distance for distance, _ in forms)]
        if not (may_borrow and form.root):
            return []
        script = "latin" if form.root.isascii() else "kana"
        roots, alikes = self._alikes[script]
        near = [
            (distance + form.distance(other), imitation)
            for at, distance in alikes.nearest(form.root, _NEIGHBOURS, _FURTHEST[script])
            for other, imitation in self._listed[roots[at]]
        ]
        return sorted(near, key=lambda pair: pair[0])[:_NEIGHBOURS]

    @cached_property
    def _alikes(self) -> dict[str, tuple[list[str], SoundAlikes]]:
        roots = {script: [r for r in self._listed if r.isascii() == (script == "latin")] for script in _FURTHEST}
        return {script: (listed, SoundAlikes(listed, "meaning")) for script, listed in roots.items()}
