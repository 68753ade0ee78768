"""Points on an outline, or along a spine, to compact SVG path data.

Points come from arithmetic and square roots alone, so every machine writes the same digits.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from math import hypot, sqrt

HANDLE = 0.36
"""The length of a smooth point's handle, as a share of the chord."""
CORNER_PULL = 0.45
"""How far a corner's handle reaches towards the handle at the segment's other end."""
LONG_CHORD = 11
"""From this length, handles are whole numbers: the eye cannot tell, and the page is lighter."""
FARTHEST = 10_000
SPACED_MARK = re.compile(r"\s+(?=[,!])|(?<=,)\s+")

Point = tuple[float, float, bool]
"""x, y, and whether the outline turns a corner there."""


class CurveError(ValueError):
    """The points cannot be read. The message says which, and how to write them."""


@lru_cache(maxsize=4096)
def curve_path(source: str) -> str:
    """`0,0! 5,-3 13,0! z`: `!` marks a corner, `z` closes and `;` starts another subpath."""
    paths = []
    for words in _subpaths(source):
        closed = words[-1] in ("z", "Z")
        rows = _read(words[:-1] if closed else words, "x,y")
        paths.append(_through([(x, y, corner) for (x, y), corner in rows], closed))
    return "".join(paths)


@lru_cache(maxsize=4096)
def spine_path(source: str) -> str:
    """`0,0,4 20,-8,3 30,-30,0`: the outline of a tail or horn. An end is round unless `!`."""
    return "".join(
        _through(_around(_read(words, "x,y,halfwidth")), closed=True) for words in _subpaths(source)
    )


def number(value: float, places: int = 1) -> str:
    """The shortest way to write a number in SVG, such as `-.5`."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    if text in ("0", "-0"):
        return "0"
    return text.replace("0.", ".", 1) if text.startswith(("0.", "-0.")) else text


@cache
def _tenths(count: int) -> str:
    return number(count / 10)


def _subpaths(source: str) -> list[list[str]]:
    if " ," in source or ", " in source or " !" in source:
        source = SPACED_MARK.sub("", source)
    found = [words for piece in source.split(";") if (words := piece.split())]
    if not found:
        raise CurveError("There are no points.")
    return found


def _read(words: list[str], form: str) -> list[tuple[list[float], bool]]:
    size = form.count(",") + 1
    rows: list[tuple[list[float], bool]] = []
    for word in words:
        try:
            values = list(map(float, word.rstrip("!").split(",")))
        except ValueError:
            values = []
        if len(values) != size or not hypot(*values) < FARTHEST:
            raise CurveError(f'"{word[:30]}" is not a point written as {form}.')
        if rows and rows[-1][0][0] == values[0] and rows[-1][0][1] == values[1]:
            rows[-1] = (values, True)
        else:
            rows.append((values, word[-1] == "!"))
    if len(rows) < 2:
        raise CurveError("A line needs at least two different points.")
    return rows


def _chord(dx: float, dy: float) -> tuple[float, float, float]:
    """A direction of length one, and the length."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length > 1e-9 else (0.0, 0.0, 0.0)


def _through(points: list[Point], closed: bool) -> str:
    if closed and points[0][:2] == points[-1][:2]:
        points = [(*points[0][:2], points[0][2] or points[-1][2]), *points[1:-1]]
    ends = points[1:] + points[:1]
    chords = [_chord(b[0] - a[0], b[1] - a[1]) for a, b in zip(points, ends, strict=True)]
    tangents = [
        None if point[2] else _chord(chords[at - 1][0] + ahead[0], chords[at - 1][1] + ahead[1])
        for at, (point, ahead) in enumerate(zip(points, chords, strict=True))
    ]
    if not closed:
        tangents[0] = tangents[-1] = None
    tangents.append(tangents[0])
    # Steps are taken between rounded positions, so that rounding never adds up along a path.
    x, y = round(points[0][0] * 10), round(points[0][1] * 10)
    words = ["M", _tenths(x), _tenths(y)]
    last = ""
    for at in range(len(points) - (not closed)):
        dx, dy = round(ends[at][0] * 10) - x, round(ends[at][1] * 10) - y
        x, y = x + dx, y + dy
        leaving, arriving, reach = tangents[at], tangents[at + 1], chords[at][2] * HANDLE * 10
        command = "c" if leaving or arriving else "l"
        if command == "l" and at == len(points) - 1:
            break
        if command != last:
            words.append(last := command)
        if leaving:
            x1, y1 = leaving[0] * reach, leaving[1] * reach
        if arriving:
            x2, y2 = dx - arriving[0] * reach, dy - arriving[1] * reach
        if command == "c":
            if not leaving:
                x1, y1 = x2 * CORNER_PULL, y2 * CORNER_PULL
            if not arriving:
                x2, y2 = dx + (x1 - dx) * CORNER_PULL, dy + (y1 - dy) * CORNER_PULL
            grain = 10 if chords[at][2] >= LONG_CHORD else 1
            words += [_tenths(round(handle / grain) * grain) for handle in (x1, y1, x2, y2)]
        words += _tenths(dx), _tenths(dy)
    text = " ".join(words).replace(" -", "-").replace(" c", "c").replace(" l", "l")
    return text.replace("M ", "M").replace("c ", "c").replace("l ", "l") + ("z" if closed else "")


def _around(spine: list[tuple[list[float], bool]]) -> list[Point]:
    left: list[Point] = []
    right: list[Point] = []
    last = len(spine) - 1
    for at, ((x, y, half), corner) in enumerate(spine):
        before, after = spine[max(at - 1, 0)][0], spine[min(at + 1, last)][0]
        behind, ahead = _chord(x - before[0], y - before[1]), _chord(after[0] - x, after[1] - y)
        dx, dy, _ = _chord(behind[0] + ahead[0], behind[1] + ahead[1])
        dx, dy = dx * half, dy * half
        if at in (0, last) and half == 0:
            left.append((x, y, True))
            continue
        if at == 0 and not corner:
            left.append((x - dx, y - dy, False))
        left.append((x + dy, y - dx, corner))
        right.append((x - dy, y + dx, corner))
        if at == last and not corner:
            left.append((x + dx, y + dy, False))
    return left + right[::-1]
