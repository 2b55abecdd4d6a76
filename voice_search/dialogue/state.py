"""Where a dialogue stands. States never change, so undo is going back. They know items by identity, never by row."""

from dataclasses import dataclass, field
from typing import NamedTuple

from voice_search.parsing.request import Wish
from voice_search.ranking.stepping import Move
from voice_search.ranking.wanted import Wanted


class Shown(NamedTuple):
    identity: int
    score: float
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Focus:
    """What a bare "more" asks for more of. `last_sign` is -1 if the last step went against it."""

    wishes: tuple[Wish, ...] = ()
    is_less: bool = False
    last_sign: float = 1


@dataclass(frozen=True, eq=False)
class State:
    """With a `move`, the order is that of a step. `listed` were in this order's pages so far, and `seen` in any."""

    heard: str = ""
    wanted: Wanted = field(default_factory=Wanted)
    focus: Focus = field(default_factory=Focus)
    move: Move | None = None
    results: tuple[Shown, ...] = ()
    page_before: "State | None" = None
    has_more: bool = False
    listed: frozenset[int] = frozenset()
    seen: frozenset[int] = frozenset()

    @property
    def has_begun(self) -> bool:
        return bool(self.wanted.asks)
