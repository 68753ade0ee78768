import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moksha_build.art.curves import CurveError, curve_path, number, spine_path


@pytest.mark.parametrize(
    ("points", "path"),
    [
        ("0,0! 10,0! 10,10! z", "M0 0l10 0 0 10z"),
        ("0,0 10, 0; 5,5 5,-5", "M0 0l10 0M5 5l0-10"),
        ("0,0! 10,0! 10,10! 0,0 z", "M0 0l10 0 0 10z"),
        ("0,0 5,-5 10,0", "M0 0c1.1-2.2 2.5-5 5-5 2.5 0 3.9 2.8 5 5"),
        ("0,0 10,-10 20,0", "M0 0c2-4 5-10 10-10 5 0 8 6 10 10"),
    ],
)
def test_points_become_a_compact_relative_path(points, path):
    assert curve_path(points) == path


@given(st.lists(st.tuples(*[st.integers(-30000, 30000)] * 2), min_size=2, unique=True))
def test_rounding_never_drifts_along_a_path(hundredths):
    path = curve_path(" ".join(f"{x / 100},{y / 100}" for x, y in hundredths))
    end = 0j
    for command, text in re.findall(r"([Mlc])([^Mlc]+)", path):
        values = [float(value) for value in re.findall(r"-?[\d.]+", text)]
        step = 6 if command == "c" else 2
        end += complex(sum(values[step - 2 :: step]), sum(values[step - 1 :: step]))
    assert abs(end - complex(*hundredths[-1]) / 100) < 0.08


def test_a_spine_is_offset_both_ways_and_may_end_in_a_point():
    assert spine_path("0,0,2! 10,0,0") == "M0-2l10 2-10 2z"


def test_a_spine_ends_round_unless_marked():
    assert spine_path("0,0,2 10,0,2").startswith("M-2 0c")


@pytest.mark.parametrize("points", ["", "z", "1,2", "1,2 1,2", "1,2 3", "1,2 nan,4", "1,2 1e9,4"])
def test_unreadable_points_are_refused(points):
    with pytest.raises(CurveError):
        curve_path(points)


def test_numbers_are_written_short():
    assert " ".join(number(n) for n in (0, -0.04, 0.5, -0.5, 10, 10.04)) == "0 0 .5 -.5 10 10"
