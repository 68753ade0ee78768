"""Turns a scene's figure layer into a drawing: pose, lean, gestures and things held."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lxml import etree

from moksha_build.art.cast import LOOK_FIELDS, Cast
from moksha_build.art.figure_arm import (
    FOREARM,
    SLEEVE_ENDS,
    UPPER_ARM,
    Arm,
    bearing,
    bend_elbow,
    heading,
)
from moksha_build.art.figure_dress import Dresser, Element, add, transform
from moksha_build.art.figure_kit import GESTURES, LYING, POSES, SPEAKING, Reach
from moksha_build.art.figure_leg import HIPS, Leg
from moksha_build.art.model import Part
from moksha_build.art.vocabulary import OUTLINE_WIDTH
from moksha_build.model.shapes import Choice, Field, Flag, Id, ListOf, Number, Record, Schema
from moksha_build.problems import Place, Problems, did_you_mean

ARMS = ("near", "far", "near2", "far2")
MAX_STRETCH = 1.3
CLOSE_UP = 1.2
"""Above this scale the outline thickens more slowly than the figure grows."""
HELD_COLORS = {"fill": "ochre", "color": "red"}
POINT = ListOf(Number(-1000, 1000, whole=False), 2, 2)
ANGLE = Number(-360, 360, whole=False)


@dataclass(frozen=True)
class OneOrMore:
    """A record, or a list of them. Either is read as a list."""

    item: Record

    def read(self, value: object, place: Place, problems: Problems) -> list[Any] | None:
        if isinstance(value, list):
            return ListOf(self.item, most=8).read(value, place, problems)
        one = self.item.read(value, place, problems)
        return None if one is None else [one]

    def schema(self) -> Schema:
        return {"anyOf": [self.item.schema(), ListOf(self.item, most=8).schema()]}


ARM = Record(
    {
        "gesture": Field(Choice([*GESTURES, "none"]), "The named gesture to start from."),
        "to": Field(POINT, "Where the palm goes, measured like the figure's own at."),
        "wrist": Field(POINT, "Where the wrist goes, from the waist of a figure facing right."),
        "elbow": Field(POINT, "Where the elbow goes, measured like the wrist."),
        "hand": Field(Id(), "A hand- part."),
        "angle": Field(ANGLE, "The way the fingers point: 0 forward, -90 up."),
        "turn": Field(Flag(), "Whether the thumb is on the other side."),
    },
    shorthand="gesture",
)
HELD = Record(
    {
        "part": Field(Id(), "The part to hold.", required=True),
        "hand": Field(Choice(ARMS), "The hand that holds it: far, if not given."),
        "grip": Field(POINT, "The point of the part that lies in the hand."),
        "rotate": Field(ANGLE, "Its tilt from upright, towards the way the figure faces."),
        "scale": Field(Number(0.05, 10, whole=False), "Its size."),
        "flip": Field(Flag(), "Whether it is mirrored."),
        "fill": Field(Id(), "Its main colour."),
        "color": Field(Id(), "Its accent."),
    },
    shorthand="part",
)
FIGURE_FIELDS = {
    "figure": Field(Id(), "Who this is: a file of assets/art/cast/.", required=True),
    "pose": Field(Choice(list(POSES)), "What the legs do: stand, if not given."),
    "feet": Field(ListOf(POINT, 2, 2), "Where the near and far soles go, measured like at."),
    "shadow": Field(Flag(), "Whether a shadow lies under someone who stands, walks or sits."),
    "near": Field(ARM, "The arm at the figure's back, which crosses the chest."),
    "far": Field(ARM, "The arm on the side that the figure faces."),
    "near2": Field(ARM, "A deity's second near arm."),
    "far2": Field(ARM, "A deity's second far arm."),
    "holds": Field(OneOrMore(HELD), "What is in the hands."),
    "lean": Field(Number(-45, 75, whole=False), "Degrees forward from the waist."),
    "nod": Field(Number(-40, 40, whole=False), "Degrees that the head bows."),
    "look": Field(Choice(["ahead", "back"]), "Back turns the head over the shoulder."),
    "blanket": Field(Id(), "The colour of a blanket over a lying figure."),
    **LOOK_FIELDS,
}


def draw_figure(
    layer: Mapping[str, Any],
    cast: Cast,
    parts: Mapping[str, Part],
    palette: Mapping[str, str],
    place: Place,
    problems: Problems,
) -> Element:
    """A group with its origin at the waist, facing right, written like a part's source."""
    name = layer["figure"]
    if name not in cast:
        message = f'No one in the cast is called "{name}".'
        problems.add(place / "figure", "unknown-figure", message, did_you_mean(name, cast))
        return etree.Element("g")
    dresser = Dresser(cast[name].changed(layer, place), parts, palette, place, problems)
    return _Figure(layer, dresser).draw()


class _Figure:
    def __init__(self, layer: Mapping[str, Any], dresser: Dresser) -> None:
        self.layer, self.dresser, self.build = layer, dresser, dresser.build
        self.pose_name = layer.get("pose", "stand")
        self.pose = POSES[self.pose_name]
        lying = self.pose_name in LYING
        stoop = 0 if lying or self.pose_name == "meditate" else self.build.stoop
        self.tilt = -90 if lying else 0
        self.lean = layer.get("lean", self.pose.lean) + stoop
        self.nod = layer.get("nod", 0) - stoop * 0.7
        self.facing = -1 if layer.get("look") == "back" else 1
        self.neck = dresser.anchor(dresser.torso, "head")

    def draw(self) -> Element:
        dresser, size = self.dresser, self.build.head
        root = etree.Element("g", color=dresser.color("skin", "skin"))
        if whole := transform(0, self.tilt, self.build.size):
            root.set("transform", whole)
        if (enlarged := abs(self.layer.get("scale", (1, 1))[0]) * self.build.size) > CLOSE_UP:
            root.set("stroke-width", f"{OUTLINE_WIDTH * (CLOSE_UP / enlarged) ** 0.7:.2f}")
        wide = size * self.build.cheeks * self.facing
        head = transform(self.neck, self.nod * self.facing, wide, size)
        self._paint_shadow(root)
        back = add(root, "g", transform=transform(0, self.lean))
        dresser.paint_behind(back, head)
        self._paint_arms(back, "near2", "far2")
        dresser.paint_torso(back, bool(self.layer.get("flip")))
        if "feet" in self.layer:
            dresser.paint_placed_legs(root, self._leg("far"), self._leg("near"))
        else:
            dresser.paint_legs(root, self.pose)
        front = add(root, "g", transform=transform(0, self.lean))
        dresser.paint_over_waist(front)
        far = self._reach("far")
        at_face = far is not None and far.origin == "head"
        self._paint_arms(front, *([] if at_face else ["far"]))
        shut = self.pose_name in ("sleep", "meditate")
        speaking = self.layer.get("far", {}).get("gesture") in SPEAKING
        dresser.paint_head(front, head, "closed" if shut else "open", speaking)
        self._paint_arms(front, *(["far"] if at_face else []), "near")
        if blanket := dresser.known_color(self.layer.get("blanket", ""), dresser.place / "blanket"):
            fit = transform(0, 0, 1.1, dresser.leg_stretch(self.pose)[1] * 1.04)
            dresser.use_cloth(root, "figure-blanket", fit, blanket, "p-dot")
        return root

    def _paint_shadow(self, root: Element) -> None:
        layer, floor = self.layer, self.pose.floor
        grounded = not (layer.get("rotate") or "feet" in layer or self.dresser.get("halo"))
        if floor and layer.get("shadow", grounded):
            wide, tall = self.dresser.leg_stretch(self.pose)
            spread = wide * (1 if self.pose_name == "stand" else 1.35)
            self.dresser.use(root, "figure-shadow", transform(floor * tall * 1j, 0, spread, 1))

    def _leg(self, side: str) -> Leg:
        sole = self._from_scene(self.layer["feet"][side == "far"]) * heading(self.lean + self.tilt)
        leg = Leg.standing(HIPS[side], sole, self.build.legs[1])
        if leg.shortfall > 0:
            gap = leg.shortfall * self.build.size * abs(self.layer.get("scale", (1, 1))[0])
            cure = f"Bring the {side} foot or the figure at least {gap + 1:.0f} closer."
            place = self.dresser.place / "feet"
            self.dresser.problems.add(place, "out-of-reach", "The leg cannot reach so far.", cure)
        return leg

    def _held(self, name: str) -> list[Mapping[str, Any]]:
        return [held for held in self.layer.get("holds", []) if held.get("hand", "far") == name]

    def _reach(self, name: str) -> Reach | None:
        side, given = name.removesuffix("2"), self.layer.get(name, {})
        if name != side:
            usual = "raise" if given or self._held(name) else "none"
        elif self._held(name):
            usual = "hold"
        elif given:
            usual = "ask"
        else:
            usual = self.pose.near if side == "near" else self.pose.far
        gesture = given.get("gesture", usual)
        return None if gesture == "none" else GESTURES[gesture][side]

    def _paint_arms(self, parent: Element, *names: str) -> None:
        for name in names:
            if reach := self._reach(name):
                given, place = self.layer.get(name, {}), self.dresser.place / name
                hand = self.dresser.known_part("hand-", given.get("hand", reach.hand), place)
                turn = given.get("turn", reach.turn)
                grip = self.dresser.anchor(hand, "grip")
                grip = grip.conjugate() if turn else grip
                arm = self._place_arm(name, reach, grip)
                palm = arm.wrist + grip * heading(arm.angle) * arm.hand_size
                for held in self._held(name):
                    self._paint_held(parent, held, palm)
                self._paint_arm(parent, arm, hand, turn)

    def _place_arm(self, name: str, reach: Reach, grip: complex) -> Arm:
        side, given, build = name.removesuffix("2"), self.layer.get(name, {}), self.build
        outward, hand_size = (1 if side == "far" else -1), (build.arm + build.girth) / 2 + 0.04
        shoulder = self.dresser.anchor(self.dresser.torso, side)
        wrist, angle = self._gesture_wrist(reach, shoulder)
        elbow = shoulder + complex(*reach.elbow) * build.arm
        fixed = given["angle"] - self.lean - self.tilt if "angle" in given else None
        if "to" in given or "wrist" in given:
            palm = self._from_scene(given["to"]) if "to" in given else None
            wrist = self._from_waist(given["wrist"]) if palm is None else palm
            # The hand follows the forearm, whose angle depends on the wrist: a few rounds settle.
            for _ in range(4):
                elbow = bend_elbow(shoulder, wrist, build.arm, outward)
                elbow = self._from_waist(given["elbow"]) if "elbow" in given else elbow
                angle = bearing(wrist - elbow) if fixed is None else fixed
                wrist = wrist if palm is None else palm - grip * heading(angle) * hand_size
            self._check_reach(name, abs(wrist - shoulder))
        elif "elbow" in given:
            elbow = self._from_waist(given["elbow"])
        angle = angle if fixed is None else fixed
        return Arm(shoulder, elbow, wrist, angle, build.girth, hand_size, outward)

    def _gesture_wrist(self, reach: Reach, shoulder: complex) -> tuple[complex, float]:
        step = complex(*reach.wrist)
        if reach.origin == "shoulder":
            return shoulder + step * self.build.arm, reach.angle
        if reach.origin == "neck":
            # Joined hands keep pointing upward while their owner bows.
            return self.neck + step * self.build.arm, reach.angle - self.lean * 0.5
        step = complex(step.real * self.build.cheeks, step.imag) * self.build.head
        step, angle = step * heading(self.nod), reach.angle + self.nod
        if self.facing < 0:
            step, angle = -step.conjugate(), 180 - angle
        return self.neck + step, angle

    def _from_waist(self, point: list[float]) -> complex:
        return complex(*point) / heading(self.lean + self.tilt) / self.build.size

    def _from_scene(self, point: list[float]) -> complex:
        first = self.layer.get("at", [(0, 0)])[0]
        wide, tall = (factor or 1 for factor in self.layer.get("scale", (1, 1)))
        step = (complex(*point) - complex(*first)) / heading(self.layer.get("rotate", 0))
        wide = -wide if self.layer.get("flip") else wide
        return self._from_waist([step.real / wide, step.imag / tall])

    def _check_reach(self, name: str, span: float) -> None:
        over = span - (UPPER_ARM + FOREARM) * self.build.arm * MAX_STRETCH
        if over > 0:
            gap = over * self.build.size * abs(self.layer.get("scale", (1, 1))[0])
            cure = f"Bring the hand or the figure at least {gap + 1:.0f} closer, or lean further."
            place = self.dresser.place / name
            self.dresser.problems.add(place, "out-of-reach", "The arm cannot reach so far.", cure)

    def _paint_arm(self, parent: Element, arm: Arm, hand: str, turn: bool) -> None:
        dresser = self.dresser
        sleeve, bangles = dresser.top.sleeve, dresser.get("bangles")
        fill = dresser.top_color if sleeve == "long" else "currentColor"
        add(parent, "path", data_curve=arm.outline(), fill=fill)
        if sleeve in SLEEVE_ENDS:
            add(parent, "path", data_curve=arm.sleeve(SLEEVE_ENDS[sleeve]), fill=dresser.top_color)
        size = arm.hand_size
        dresser.use(parent, hand, transform(arm.wrist, arm.angle, size, -size if turn else size))
        if bangles and sleeve in ("", "short"):
            band = transform(arm.along_upper(0.5), bearing(arm.upper), arm.girth)
            dresser.use(parent, f"armlet-{bangles}", band)
        if cuff := bangles or ("gold" if sleeve == "long" else ""):
            dresser.use(parent, f"wrist-{cuff}", transform(arm.wrist, arm.cuff_angle, size))

    def _paint_held(self, parent: Element, held: Mapping[str, Any], palm: complex) -> None:
        dresser, place = self.dresser, self.dresser.place / "holds"
        part = dresser.known_part("", held["part"], place)
        grip = complex(*held["grip"]) if "grip" in held else dresser.anchor(part, "grip")
        size = held.get("scale", 1) / self.build.size
        angle = held.get("rotate", 0) - self.lean - self.tilt
        where = transform(palm, angle, -size if held.get("flip") else size, size) + transform(-grip)
        colors = {**HELD_COLORS, **(dresser.parts[part].defaults if part else {}), **held}
        fill, accent = (dresser.known_color(colors[key], place) for key in HELD_COLORS)
        dresser.use(parent, part, where, fill=fill, color=accent)
