"""The figure kit's vocabulary: heads, builds, tops, poses and gestures, as tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]


def _head(face: str, hair: str, **more: str) -> dict[str, str]:
    return {"face": face, "hair": hair, **{k.replace("_", "-"): v for k, v in more.items()}}


# A head is a set of defaults: a cast file or a scene may replace any one of them.
HEADS = {
    "child": _head("child", "curls", earring="hoop"),
    "boy": _head("child", "knot", earring="pearls", mark="tilak"),
    "girl": _head("child", "braid", earring="disc"),
    "pupil": _head("child", "tuft", mark="tilak"),
    "youth": _head("youth", "knot", earring="hoop", mark="tilak"),
    "man": _head("man", "long", beard="moustache", earring="hoop"),
    "turbaned": _head("snub", "short", beard="moustache", hat="turban", earring="pearls"),
    "merchant": _head("plump", "short", beard="curled", hat="turban", earring="pearls"),
    "priest": _head("plump", "tuft", earring="hoop", mark="ash"),
    "prince": _head("youth", "long", hat="plume", earring="pearls", mark="tilak"),
    "king": _head("man", "long", beard="curled", hat="crown", earring="pearls", mark="tilak"),
    "woman": _head("woman", "bun", earring="disc", mark="bindi"),
    "veiled": _head("woman", "short", hat="veil", earring="disc", mark="bindi"),
    "queen": _head("woman", "braid", hat="tiara", earring="disc", mark="bindi"),
    "old-woman": _head("elder", "short", hat="veil", earring="hoop", hair_color="pearl"),
    "old-man": _head("old", "fringe", beard="short", hair_color="pearl"),
    "dark-sage": _head("hawk", "matted", beard="long", earring="hoop", mark="ash"),
    "white-sage": _head("old", "matted", beard="flowing", mark="ash", hair_color="pearl"),
    "renunciate": _head("man", "shaven", mark="ash"),
    "nun": _head("elder", "shaven", hat="hood"),
    "asura": _head("asura", "wild", hat="horns", earring="hoop", eyes="angry"),
    "god": _head("youth", "long", hat="crown", earring="pearls", mark="tilak"),
    "shiva": _head("youth", "matted", hat="crescent", earring="hoop", mark="third-eye"),
    "vishnu": _head("youth", "long", hat="tall", earring="disc", mark="upright"),
    "krishna": _head("youth", "long", hat="peacock", earring="disc", mark="upright"),
    "brahma": _head("man", "short", beard="long", hat="tall", hair_color="pearl", faces="four"),
}
MOUTHS = {
    "smiling": "smile",
    "sly": "smile",
    "laughing": "laugh",
    "angry": "grit",
    "straining": "grit",
    "stern": "frown",
    "sad": "frown",
    "weeping": "cry",
    "afraid": "cry",
    "wide": "gasp",
}
CLOSED_MOUTHS = ("mouth-smile", "mouth-frown")
SPEAKING = ("teach", "ask", "warn", "two", "point", "point-up", "point-down", "refuse")
"""Gestures that go with words, and so part the lips."""


@dataclass(frozen=True)
class Build:
    size: float = 1
    head: float = 1
    cheeks: float = 1
    """How much wider than tall the head is stretched."""
    arm: float = 1
    girth: float = 1
    legs: Point = (1, 1)
    """How the standing legs are stretched. Folded ones keep their shape."""
    stoop: float = 0


BUILDS = {
    "man": Build(head=1.04),
    "youth": Build(size=0.94, head=1.08, arm=0.94, girth=0.86, legs=(0.94, 1)),
    "woman": Build(size=0.96, head=1.04, arm=0.92, girth=0.8),
    "old": Build(size=0.96, head=1.02, arm=0.96, girth=0.8, legs=(0.94, 1), stoop=9),
    "stout": Build(head=1.06, arm=1.02, girth=1.14, legs=(1.16, 1)),
    "child": Build(size=0.74, head=1.24, cheeks=1.07, arm=0.8, girth=0.92, legs=(0.95, 0.72)),
}


@dataclass(frozen=True)
class Top:
    part: str = ""
    sleeve: str = ""
    covers: bool = False
    """Whether the torso itself is painted as cloth."""
    drape: str = ""


TOPS = {
    "none": Top(),
    "blouse": Top("top-blouse", sleeve="short"),
    "sari": Top("top-blouse", sleeve="short", drape="top-drape"),
    "drape": Top("top-drape"),
    "shawl": Top("top-shawl"),
    "coat": Top("top-collar", sleeve="long", covers=True),
    "robe": Top("top-folds", sleeve="elbow", covers=True),
}


@dataclass(frozen=True)
class Pose:
    cloth: str
    legs: str
    near: str = "hang"
    far: str = "hang"
    lean: float = 0
    folded: bool = False
    feet: tuple[tuple[float, float, float], ...] = ()
    """Where feet show under a skirt that hides the legs: x, y and angle."""
    floor: float = 0
    """Where a man's shadow lies, if the pose casts one."""


POSES = {
    "stand": Pose("stand", "stand", lean=1, feet=((-9, 80, 0), (10, 80, 0)), floor=85),
    "walk": Pose("walk", "walk", "swing", "swing", 4, feet=((-31, 72, 28), (26, 80, -4)), floor=84),
    "run": Pose("run", "run", "pump", "pump", 16, feet=((-48, 44, 70), (32, 71, 0))),
    "dance": Pose("dance", "dance", "wide", "raise", -6),
    "sit": Pose("sit", "sit", "lap", "lap", 2, folded=True, floor=33),
    "meditate": Pose("sit", "meditate", "meditate", "meditate", folded=True, floor=32),
    "kneel": Pose("kneel", "kneel", "lap", "lap", 5, folded=True, floor=32),
    "throne": Pose("throne", "throne", "lap", "lap", feet=((22, 53, 0), (37, 53, 0))),
    "ride": Pose("ride", "ride", "hold", "hold"),
    "lie": Pose("lie", "lie", "side", "none", feet=((3, 76, 28), (-6, 78, 28))),
    "sleep": Pose("lie", "lie", "side", "none", feet=((3, 76, 28), (-6, 78, 28))),
    "half": Pose("half", "", "heart", "ask", 2, folded=True),
}
LYING = ("lie", "sleep")


class Reach(NamedTuple):
    """One arm of a gesture, measured on a man."""

    elbow: Point
    wrist: Point
    hand: str
    angle: float
    turn: bool = False
    origin: str = "shoulder"
    """What the wrist is measured from: the shoulder, the neck, or the head as it nods."""


def _pair(near: Reach, far: Reach) -> dict[str, Reach]:
    return {"near": near, "far": far}


R = Reach
GESTURES = {
    "hang": _pair(R((-5, 26), (-2, 49), "loose", 80), R((4, 26), (9, 48), "loose", 74)),
    "side": _pair(R((2, 26), (9, 48), "loose", 76), R((0, 26), (-2, 49), "loose", 90)),
    "rest": _pair(R((1, 26), (19, 22), "rest", -14), R((3, 25), (-14, 31), "rest", 165, True)),
    "swing": _pair(R((-12, 23), (-15, 46), "loose", 88), R((7, 25), (24, 40), "loose", 34)),
    "pump": _pair(R((-21, 13), (-15, 35), "hold", 66), R((13, 21), (34, 11), "hold", -32)),
    "lap": _pair(R((-6, 26), (11, 41), "rest", 24), R((6, 25), (16, 44), "rest", 44)),
    "meditate": _pair(R((-7, 26), (4, 45), "cup", 14), R((7, 26), (-3, 44), "cup", 168, True)),
    "hip": _pair(R((-17, 19), (-3, 34), "rest", 30), R((17, 19), (4, 34), "rest", 150, True)),
    "heart": _pair(R((-5, 26), (11, 20), "loose", -40), R((8, 25), (-7, 20), "loose", -140, True)),
    "teach": _pair(R((-4, 26), (15, 19), "teach", -42), R((9, 23), (27, 9), "teach", -72, True)),
    "bless": _pair(R((-9, 25), (-20, 6), "open", -100, True), R((9, 23), (28, 9), "open", -76)),
    "touch": _pair(R((22, 17), (46, 14), "rest", -4), R((19, 15), (42, 9), "rest", -8)),
    "refuse": _pair(R((19, 20), (43, 12), "open", -66), R((19, 15), (39, 4), "open", -78)),
    "point": _pair(R((23, 15), (48, 11), "point", -8), R((22, 12), (45, 6), "point", -12)),
    "point-up": _pair(
        R((-20, 13), (-27, -10), "point", -98, True), R((21, 8), (33, -13), "point", -64)
    ),
    "point-down": _pair(R((14, 23), (35, 37), "point", 40), R((13, 22), (31, 36), "point", 42)),
    "point-back": _pair(
        R((-20, 16), (-42, 9), "point", -165, True), R((0, 24), (-23, 20), "point", -172, True)
    ),
    "warn": _pair(R((-3, 26), (16, 17), "point", -66), R((10, 23), (26, 7), "point", -82)),
    "two": _pair(R((-3, 26), (16, 17), "two", -62), R((10, 23), (26, 6), "two", -78)),
    "ask": _pair(R((3, 27), (27, 28), "open", -6), R((7, 25), (28, 17), "open", -22)),
    "offer": _pair(R((17, 24), (44, 24), "cup", -2), R((10, 24), (33, 19), "cup", -4)),
    "hold": _pair(R((-6, 26), (14, 30), "hold", 0), R((9, 24), (30, 15), "hold", -12)),
    "pull": _pair(R((14, 23), (39, 25), "hold", 0), R((18, 18), (41, 24), "hold", 8)),
    "raise": _pair(R((-23, 4), (-27, -20), "hold", -88, True), R((23, -1), (31, -24), "hold", -72)),
    "wide": _pair(R((-18, 18), (-39, 8), "open", -150, True), R((18, 18), (39, 8), "open", -30)),
    "reach": _pair(R((25, 9), (50, 3), "open", -14), R((23, -6), (42, -20), "open", -38)),
    "shoulder": _pair(R((-8, 25), (-12, 7), "hold", -95, True), R((11, 23), (15, 4), "hold", -85)),
    "cradle": _pair(R((1, 27), (25, 33), "cup", -4), R((14, 21), (4, 37), "cup", 160, True)),
    "joined": _pair(
        R((11, 26), (24, 25), "joined", -54, origin="neck"),
        R((1, 25), (26, 22), "joined", -58, origin="neck"),
    ),
    "chin": _pair(
        R((13, 27), (6, 13), "hold", -68, origin="head"),
        R((9, 27), (17, 8), "hold", -112, origin="head"),
    ),
    "weep": _pair(
        R((15, 20), (7, -2), "loose", -76, False, "head"),
        R((15, 19), (23, -5), "loose", -112, False, "head"),
    ),
    "lips": _pair(
        R((16, 26), (13, 9), "point", -72, origin="head"),
        R((11, 26), (24, 7), "point", -98, origin="head"),
    ),
    "ear": _pair(
        R((4, 25), (-5, 7), "point", -84, False, "head"),
        R((6, 26), (4, 4), "point", -108, origin="head"),
    ),
    "eye": _pair(
        R((15, 22), (3, -1), "point", -74, origin="head"),
        R((18, 16), (29, -10), "point", -128, origin="head"),
    ),
    "sip": _pair(
        R((15, 23), (11, 2), "cup", -26, origin="head"),
        R((17, 22), (31, 1), "cup", -146, True, "head"),
    ),
}
