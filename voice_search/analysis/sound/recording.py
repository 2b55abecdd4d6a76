"""What only the file as it was saved can tell: how wide it is, and whether its end meets its start."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

_TINY = 1e-12
_EDGE_SECONDS = 0.03
_SHORTEST_LOOP = 0.4


@dataclass
class Recording:
    """Takes a file's blocks in turn, and keeps only their sums and the two ends."""

    frames: int = 0
    rate: int = 1
    energy: float = 0.0
    sides: float = 0.0
    start: np.ndarray | None = None
    end: np.ndarray | None = None

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def add(self, channels: np.ndarray, mixed: np.ndarray, rate: int) -> None:
        edge = round(_EDGE_SECONDS * rate)
        self.frames, self.rate = self.frames + len(mixed), rate
        self.energy += float(np.einsum("t,t", mixed, mixed))
        if channels.shape[1] > 1:
            side = channels[:, 0] - channels[:, 1]
            self.sides += float(np.einsum("t,t", side, side))
        self.start = mixed[:edge] if self.start is None else self.start
        self.end = mixed[-edge:] if self.end is None else np.concatenate([self.end, mixed[-edge:]])[-edge:]

    def attributes(self) -> dict[str, float]:
        return {"stereo": min(1.0, sqrt(self.sides / (self.energy + _TINY))), "loop": self._loop()}

    def _loop(self) -> float:
        """1 where both ends are as loud as the whole and join with no click; 0 where either fades out."""
        if self.start is None or self.end is None or self.seconds < _SHORTEST_LOOP:
            return 0.0
        usual = self.energy / self.frames + _TINY
        quieter = min(self.start @ self.start, self.end @ self.end) / len(self.end)
        steps = np.abs(np.diff(np.concatenate([self.end, self.start])))
        click = steps[len(self.end) - 1] / (steps.mean() + _TINY)
        return float(np.interp(sqrt(quieter / usual), (0.1, 0.5), (0, 1)) * np.interp(click, (4, 10), (1, 0)))
