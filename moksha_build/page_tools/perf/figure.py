"""One measured figure, and what every measure is handed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass(frozen=True)
class Figure:
    id: str
    what: str
    value: float
    unit: str
    most: float | None
    """The target, if it has one."""
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.most is None or self.value <= self.most


@dataclass(frozen=True)
class Bench:
    project: Path
    scratch: Path
    runs: int
    against: Path | None = None

    @property
    def page(self) -> Path:
        return self.scratch / "index.html"

    def medians(self, *trials: Callable[[], Sequence[float]]) -> list[float]:
        """The median of each number that the trials give. They take turns, to share any noise."""
        rows = [[number for trial in trials for number in trial()] for _ in range(self.runs)]
        return [median(column) for column in zip(*rows, strict=True)]
