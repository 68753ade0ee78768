"""The geometry of an arm: where its elbow falls, and its outline from shoulder to wrist."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass

UPPER_ARM, FOREARM = 27, 25
SHOULDER_RADIUS = 5.9
WRIST_HALF_WIDTH = 2.8
SLEEVE_ENDS = {"short": 0.52, "elbow": 0.9}
SQUARE = 1j


def heading(degrees: float) -> complex:
    """A step of length one. Points here are complex numbers, x + yj, with y downward."""
    return cmath.rect(1, math.radians(degrees))


def bearing(step: complex) -> float:
    return math.degrees(cmath.phase(step))


def bend_elbow(shoulder: complex, wrist: complex, length: float, outward: int) -> complex:
    """The elbow that hangs lower, or else lies outward. A short arm stretches to its wrist."""
    along = heading(bearing(wrist - shoulder))
    span = abs(wrist - shoulder)
    # A hand close to the shoulder means a forearm that comes towards the viewer, and looks short.
    upper, fore = UPPER_ARM * length, min(FOREARM * length, 14 * length + span / 2)
    stretch = max(1, span / (upper + fore) * 1.02)
    upper, fore = upper * stretch, fore * stretch
    base = min(upper, (upper**2 - fore**2 + span**2) / (2 * max(span, 1)))
    rise = math.sqrt(upper**2 - base**2)
    elbows = [shoulder + along * complex(base, side * rise) for side in (1, -1)]
    return max(elbows, key=lambda elbow: elbow.imag + 0.4 * outward * elbow.real)


@dataclass(frozen=True)
class Arm:
    shoulder: complex
    elbow: complex
    wrist: complex
    angle: float
    """The way the hand points."""
    girth: float
    hand_size: float
    outward: int
    """-1 for the near arm, on the left of the picture; 1 for the far one."""

    @property
    def upper(self) -> complex:
        return heading(bearing(self.elbow - self.shoulder))

    @property
    def fore(self) -> complex:
        return heading(bearing(self.wrist - self.elbow))

    @property
    def cuff_angle(self) -> float:
        return bearing(self.fore * 2 + heading(self.angle))

    def along_upper(self, share: float) -> complex:
        return self.shoulder + (self.elbow - self.shoulder) * share

    def outline(self) -> str:
        """A curve left open where the arm meets the chest, so that no joint shows."""
        outer, inner = self._edge(-self.outward), self._edge(self.outward)
        return " ".join([*self._cap(0), *outer, *reversed(inner)])

    def sleeve(self, share: float) -> str:
        """The cloth over the first `share` of the upper arm."""
        across = self.upper * SQUARE * -self.outward * self.girth
        end, armpit = self.along_upper(share), self.along_upper(0.24)
        outer = [_point(armpit + across * 6.4), _point(end + across * 5.8, corner=True)]
        inner = [_point(end - across * 5.8, corner=True), _point(armpit - across * 6)]
        return " ".join([*self._cap(0.4), *outer, *inner])

    def _cap(self, ease: float) -> list[str]:
        """The round of the shoulder, from the neck's side over the top to the outer edge."""
        turning = self.outward
        start = -90 - 8 * turning
        sweep = ((bearing(self.upper) - 90 * turning - start) * turning + 100) % 360 - 100
        radius = SHOULDER_RADIUS * (0.3 + 0.7 * self.girth) + ease
        if sweep < 20:
            return [_point(self.shoulder + self.upper * SQUARE * -turning * radius)]
        steps = math.ceil(sweep / 60)
        angles = (start + turning * sweep * step / steps for step in range(steps + 1))
        return [_point(self.shoulder + heading(angle) * radius) for angle in angles]

    def _edge(self, side: int) -> list[str]:
        """One edge, from the upper arm to the wrist."""
        upper, fore = (step * SQUARE * side * self.girth for step in (self.upper, self.fore))
        bend = bearing(self.fore / self.upper)
        middle = self.upper * heading(bend / 2) * SQUARE * side * self.girth
        forearm = self.wrist - self.elbow
        biceps = _point(self.along_upper(0.42) + upper * 5.4)
        swell = [_point(self.elbow + forearm * 0.36 + fore * 4.3)]
        if bend * side > 25:
            depth = min(4.2 / math.cos(math.radians(bend / 2)), 10)
            joint = [_point(self.elbow + middle * depth, corner=True)]
            swell = swell if abs(bend) < 85 else []
        elif bend * side < -50:
            joint = [_point(self.elbow + step * 4.2) for step in (upper, fore)]
        else:
            joint = [_point(self.elbow + middle * 4.2)]
        if bearing(heading(self.angle) / self.fore) * side < -35:
            # Without this the outside of a bent wrist would cut the corner, and pinch it.
            swell.append(_point(self.wrist + self.fore * complex(-2.5, side * 3) * self.hand_size))
        armpit = [_point(self.along_upper(0.26) + upper * 5.5)]
        # The hand is painted over the arm's end, and hides the line across it.
        hand = heading(self.angle) * self.hand_size
        wrist = _point(self.wrist + hand * complex(-0.4, side * WRIST_HALF_WIDTH), corner=True)
        return [*(armpit if side == self.outward else [biceps]), *joint, *swell, wrist]


def _point(at: complex, corner: bool = False) -> str:
    return f"{at.real:.1f},{at.imag:.1f}{'!' if corner else ''}"
