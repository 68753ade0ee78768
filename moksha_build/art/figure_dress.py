"""Paints a person's head, torso and legs from parts, in the colours of their look."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from lxml import etree

from moksha_build.art.cast import Look
from moksha_build.art.figure_kit import BUILDS, CLOSED_MOUTHS, MOUTHS, TOPS, Build, Pose, Top
from moksha_build.art.figure_leg import Leg
from moksha_build.art.model import Part
from moksha_build.art.palette import shade_of
from moksha_build.problems import Place, Problems, did_you_mean

Element = etree._Element
STRAND_COLORS = {"ink": "slate", "lac": "tawny", "slate": "pearl", "pearl": "slate"}
MAN_SHOULDER, MAN_NECK = 15, -48
EYE_CORNER = 13 - 26j


def transform(at: complex = 0, angle: float = 0, wide: float = 1, tall: float | None = None) -> str:
    """The shortest transform that scales, then turns, then moves."""
    wide, tall = round(wide, 2), round(wide if tall is None else tall, 2)
    move = f"translate({round(at.real, 1):g} {round(at.imag, 1):g})" if at else ""
    turn = f"rotate({round(angle)})" if round(angle) else ""
    size = f"scale({wide:g} {tall:g})" if wide != tall else f"scale({wide:g})" * (wide != 1)
    return move + turn + size


def add(parent: Element, tag: str, **attributes: str) -> Element:
    written = {name.replace("_", "-"): value for name, value in attributes.items() if value}
    return etree.SubElement(parent, tag, written)


@dataclass(frozen=True)
class Dresser:
    """One figure's look, with what is needed to check its names and report a wrong one."""

    look: Look
    parts: Mapping[str, Part]
    palette: Mapping[str, str]
    place: Place
    problems: Problems

    @property
    def build(self) -> Build:
        return BUILDS[self.get("build")]

    @property
    def top(self) -> Top:
        return TOPS[self.get("top", "none")]

    @property
    def torso(self) -> str:
        return f"torso-{self.get('build')}"

    @property
    def top_color(self) -> str:
        return self.color("top-color", self.color("cloth"))

    def get(self, field: str, default: str = "") -> str:
        value = self.look.values.get(field, default)
        return default if value == "none" else str(value)

    def color(self, field: str, default: str = "") -> str:
        return self.known_color(self.get(field), self._place_of(field)) or default

    def known_color(self, name: str, place: Place) -> str:
        if name and name not in self.palette:
            message = f'"{name}" is not a colour of the palette.'
            self.problems.add(place, "unknown-colour", message, did_you_mean(name, self.palette))
            return ""
        return name

    def known_part(self, prefix: str, name: str, place: Place) -> str:
        if name and prefix + name not in self.parts:
            choices = [part.removeprefix(prefix) for part in self.parts if part.startswith(prefix)]
            message = f'There is no part "{prefix}{name}".'
            self.problems.add(place, "unknown-part", message, did_you_mean(name, choices))
            return ""
        return name and prefix + name

    def chosen(self, field: str, prefix: str | None = None, default: str = "") -> str:
        """The part that a field names: `hair: knot` is the part hair-knot."""
        prefix = f"{field}-" if prefix is None else prefix
        return self.known_part(prefix, self.get(field, default), self._place_of(field))

    def anchor(self, part: str, name: str) -> complex:
        point = self.parts[part].anchors.get(name, (0, 0)) if part in self.parts else (0, 0)
        return complex(point[0], point[1])

    def use(self, parent: Element, part: str, where: str = "", **paint: str) -> None:
        if self.known_part("", part, self.place):
            add(parent, "use", href=f"#{part}", transform=where, **paint)

    def use_cloth(self, parent: Element, part: str, where: str, fill: str, pattern: str) -> None:
        cloth = add(parent, "g", transform=where, color=self.color("trim"))
        self.use(cloth, part, fill=fill)
        if f"shade-{part}" in self.parts:
            self.use(cloth, f"shade-{part}", fill=shade_of(fill, self.palette))
        if pattern:
            self.use(cloth, part, fill=f"url(#{pattern})")

    def paint_behind(self, parent: Element, head: str) -> None:
        if halo := self.color("halo"):
            centre = -1 - 28j if self.get("faces") != "four" else -30j
            size = 1 if self.get("faces") != "four" else 1.3
            self.use(parent, "figure-halo", head + transform(centre, 0, size), fill=halo)
        if scarf := self.color("scarf"):
            self.use_cloth(parent, "figure-scarf", self._fit(), scarf, "p-dot")
        if self.get("hat") == "veil":
            self.use_cloth(parent, "figure-veil", self._fit(), self._hat_color(), "p-dot")

    def paint_torso(self, parent: Element, flipped: bool) -> None:
        top, fit = self.top, self._fit()
        fill = self.top_color if top.covers else self.color("skin")
        # The chest's inner lines take the accent, so cloth hides them.
        self.use(parent, self.torso, fill=fill, color=fill if top.covers else "ink")
        self.use(parent, f"shade-{self.get('build')}", fill=shade_of(fill, self.palette))
        if self.look.values.get("thread") and not top.covers:
            # The thread lies on the left shoulder, whichever way its wearer faces.
            self.use(parent, "sacred-thread", fit + ("scale(-1 1)" if flipped else ""))
        if top.covers:
            shift = self.anchor(self.torso, "neck") - complex(1, MAN_NECK)
            self.use(parent, top.part, transform(shift))
        elif top.part == "top-blouse":
            self.use(parent, top.part, self._fit(12.3), fill=self.top_color)
        elif top.part == "top-drape":
            self.use_cloth(parent, top.part, fit, self.top_color, "")
        if top.drape:
            self.use_cloth(parent, top.drape, fit, self.color("cloth"), self.chosen("pattern", ""))

    def paint_over_waist(self, parent: Element) -> None:
        """What hangs from the shoulders, in front of the lower garment."""
        if self.top.part == "top-shawl":
            self.use_cloth(parent, self.top.part, self._fit(), self.top_color, "")
        self.use(parent, self.chosen("necklace"), self._fit(self._shoulder_width()))

    def paint_legs(self, parent: Element, pose: Pose) -> None:
        wide, tall = self.leg_stretch(pose)
        legs = add(parent, "g", transform=transform(0, 0, wide, tall))
        cloth = f"{self.get('lower', 'dhoti')}-{pose.cloth}"
        # A skirt is tucked up like a dhoti for dancing and riding.
        cloth = cloth if cloth in self.parts else f"dhoti-{pose.cloth}"
        skirted, on_top = cloth.startswith("skirt"), pose.cloth == "sit"
        limbs = pose.legs and f"legs-{pose.legs}"
        if skirted and pose.feet:
            for x, y, angle in pose.feet:
                self.use(legs, "figure-foot", transform(complex(x, y), angle))
        elif not on_top:
            self.use(legs, limbs)
        self.use_cloth(legs, cloth, "", self.color("cloth"), self.chosen("pattern", ""))
        if on_top and not skirted:
            self.use(legs, limbs)

    def paint_placed_legs(self, parent: Element, far: Leg, near: Leg) -> None:
        """The garment is tucked up above the knee, as for work."""
        cloth = {"fill": self.color("cloth"), "data_pattern": self.chosen("pattern", "")}
        for leg in (far, near):
            add(parent, "path", data_spine=leg.shin(), fill="currentColor")
            self.use(parent, "figure-foot", transform(leg.ankle, leg.foot_angle))
            add(parent, "path", data_spine=leg.thigh(), **cloth)
            add(parent, "path", data_curve=leg.folds(), fill="none", stroke_width=".35")
            if leg is far:
                self.use_cloth(parent, "dress-hips", "", cloth["fill"], cloth["data_pattern"])
        self.use(parent, "dress-pleat", color=self.color("trim"))

    def leg_stretch(self, pose: Pose) -> tuple[float, float]:
        wide, tall = self.build.legs
        if pose.folded or pose.cloth in ("throne", "ride"):
            return (min(wide, 1.1), 1) if tall == 1 else (0.86, 0.86)
        return wide, tall

    def paint_head(self, parent: Element, where: str, eyes: str, speaking: bool) -> None:
        head = add(parent, "g", transform=where)
        if self.get("faces") != "four":
            self._paint_profile(head, eyes, speaking)
            return
        # Three faces show. The fourth looks away, and only its crown is seen.
        self.use(head, self.chosen("hat"), transform(4 - 15j, 8, 0.9), fill=self._hat_color())
        for side in (-1, 1):
            place = transform(complex(10 * side, -3), 0, 0.88 * side, 0.88)
            self._paint_profile(add(head, "g", transform=place), eyes, speaking)
        self.use(head, "face-front")
        if self.get("beard"):
            self.use(head, "face-front-beard", fill=self.color("hair-color", "ink"))
        self.use(head, self.chosen("hat"), transform(-3.5 + 3j, 12), fill=self._hat_color())

    def _paint_profile(self, head: Element, mood: str, speaking: bool) -> None:
        face, eye = self.chosen("face"), self.chosen("eyes", "eye-", mood)
        hair = self.color("hair-color", "ink")
        beard = self.color("beard-color", hair)
        blindfold = eye == "eye-blindfold"
        shade, mouth = shade_of(self.color("skin"), self.palette), self._mouth(eye, speaking)
        lips = transform(self.anchor(face, "mouth"))
        self.use(head, face, fill=shade)
        if not blindfold:
            size = self._measure(face, "eye-size", 1)
            where = transform(self.anchor(face, "eye") + EYE_CORNER * (1 - size), 0, size)
            brow = f"{self._measure(face, 'brow', 0.2):g}"
            self.use(head, eye, where, fill=hair, color=shade, stroke_width=brow)
        # A beard hides closed lips, and parts for open ones.
        self.use(head, mouth if mouth in CLOSED_MOUTHS else "", lips)
        self.use(head, self.chosen("hair"), fill=hair, color=STRAND_COLORS.get(hair, "ink"))
        self.use(head, self.chosen("beard"), fill=beard, color=STRAND_COLORS.get(beard, "ink"))
        self.use(head, "" if mouth in CLOSED_MOUTHS else mouth, lips)
        self.use(head, "figure-ear")
        self.use(head, self.chosen("earring"))
        self.use(head, self.chosen("mark"))
        if blindfold:
            self.use(head, eye)
        if hat := self.chosen("hat"):
            self.use_cloth(head, hat, "", self._hat_color(), "p-dot" if hat == "hat-veil" else "")

    def _mouth(self, eye: str, speaking: bool) -> str:
        # An asura's face has its own open jaws.
        if self.look.values.get("mouth", "none" if self.get("face") == "asura" else "") == "none":
            return ""
        usual = MOUTHS.get(eye.removeprefix("eye-"), "speak" if speaking else "")
        return self.chosen("mouth", default=usual)

    def _measure(self, part: str, name: str, usual: float) -> float:
        return self.parts[part].anchors.get(name, (usual,))[0] if part in self.parts else usual

    def _hat_color(self) -> str:
        return self.color("hat-color", "red")

    def _shoulder_width(self) -> float:
        return self.anchor(self.torso, "far").real

    def _fit(self, drawn_for: float = MAN_SHOULDER) -> str:
        """Stretches a garment from the shoulders it was drawn for to this torso."""
        tall = self.anchor(self.torso, "neck").imag / MAN_NECK
        return transform(0, 0, self._shoulder_width() / drawn_for, 1 if tall > 0.98 else tall)

    def _place_of(self, field: str) -> Place:
        return self.look.places.get(field, self.place)
