"""The geometry of a leg whose foot is placed by hand: its knee, and the cloth on its thigh."""

from __future__ import annotations

import math
from dataclasses import dataclass

from moksha_build.art.figure_arm import SQUARE, bearing, heading

THIGH, SHIN = 36, 34
HIPS = {"near": -5 + 11j, "far": 5 + 11j}
SOLE = 4 + 5j
"""The middle of the sole, from the ankle."""
TOE = 16 + 5j
MAX_STRETCH = 1.15
FOLD = ((-0.2, -6), (0, 0), (0.04, 7))
"""A crease in the cloth: each point's share along the thigh, and its step across."""


@dataclass(frozen=True)
class Leg:
    hip: complex
    ankle: complex
    length: float

    @classmethod
    def standing(cls, hip: complex, sole: complex, length: float) -> Leg:
        """A lifted heel raises the ankle, so that the toes stay on the ground."""
        leg = cls(hip, sole - SOLE, length)
        for _ in range(3):
            sunk = (TOE * heading(max(0, leg.foot_angle)) - TOE).imag
            leg = cls(hip, sole - SOLE - sunk * 1j, length)
        return leg

    @property
    def shortfall(self) -> float:
        return abs(self.ankle - self.hip) - (THIGH + SHIN) * self.length * MAX_STRETCH

    @property
    def knee(self) -> complex:
        """Bent forward. A short leg stretches to its ankle."""
        span = max(abs(self.ankle - self.hip), 1)
        stretch = max(self.length, span / (THIGH + SHIN) * 1.004)
        thigh, shin = THIGH * stretch, SHIN * stretch
        base = min(thigh, (thigh**2 - shin**2 + span**2) / (2 * span))
        rise = math.sqrt(thigh**2 - base**2)
        return self.hip + heading(bearing(self.ankle - self.hip)) * complex(base, -rise)

    @property
    def foot_angle(self) -> float:
        """A foot lies flat until its shin leans too far, and then the heel lifts."""
        lean = (bearing(self.ankle - self.knee) + 90) % 360 - 180
        return math.copysign(max(0, abs(lean) - 35), lean)

    def shin(self) -> str:
        step = self.ankle - self.knee
        calf = self.knee + step * 0.35 + heading(bearing(step)) * SQUARE
        points = (self.knee, calf, self.knee + step * 0.76, self.knee + step * 0.93)
        return _spine(points, (5.8, 6.1, 3.7, 3.3))

    def thigh(self) -> str:
        return _spine((self.hip, (self.hip + self.knee) / 2, self.knee), (11, 10.4, 7.6))

    def folds(self) -> str:
        step = self.knee - self.hip
        across = heading(bearing(step)) * SQUARE
        folds = (
            [self.hip + step * (share + slip) + across * side for slip, side in FOLD]
            for share in (0.4, 0.65, 0.9)
        )
        return ";".join(" ".join(f"{at.real:.0f},{at.imag:.0f}" for at in fold) for fold in folds)


def _spine(points: tuple[complex, ...], widths: tuple[float, ...]) -> str:
    pairs = zip(points, widths, strict=True)
    return " ".join(f"{at.real:.1f},{at.imag:.1f},{width}" for at, width in pairs)
