import re
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pictures.parsing import of_class, parse, words
from torreluz import InputError, hanoi, pictures
from torreluz.pictures.diagrams import spot

NUMBERS = st.one_of(
    st.integers(-(10**400), 10**400),
    st.integers(-5, 50),
    st.fractions(),
    st.floats(allow_nan=False, allow_infinity=False),
)


def points(svg):
    outline = of_class(parse(svg), "stroke-series0")[0].get("d")
    return [(float(x), float(y)) for x, y in re.findall(r"([\d.-]+),([\d.-]+)", outline)]


@given(st.lists(NUMBERS, min_size=1, max_size=6), st.booleans())
def test_any_numbers_fit_the_frame(values, log):
    drawn = points(pictures.plot({"": list(enumerate([1, *values]))}, log=log))
    assert drawn and all(0 < x < 760 and 0 < y < 440 for x, y in drawn)


def test_exponential_growth_is_straight_on_a_logarithmic_scale():
    drawn = points(pictures.plot({"": [(n, 2**n) for n in range(0, 10_001, 1000)]}, log=True))
    rises = [before[1] - after[1] for before, after in pairwise(drawn)]
    assert len(rises) == 10 and min(rises) > 0 and max(rises) - min(rises) <= 1


def test_ticks_are_round_and_names_stay_text():
    series = {"<a>": [(1, Fraction(1, 3)), (7, 29)], "b": [(2, 5)]}
    shown = words(parse(pictures.plot(series, title="x & y", joined=False)))
    assert {"0", "5", "30", "7", "<a>", "x & y"} <= set(shown)


@pytest.mark.parametrize("values", [[], [(1, 0)], [(1, float("inf"))]])
def test_nothing_to_plot(values):
    with pytest.raises(InputError):
        pictures.plot({"": values}, log=True)


def test_a_move_is_one_step_on_the_map_and_no_dots_are_closer():
    rules = hanoi.Puzzle.tower(4).rules
    spots = {
        hanoi.Position.of(((4 - i, peg, "") for i, peg in enumerate(places)), 3): spot(places)
        for places in product(range(3), repeat=4)
    }
    edge = abs(spot([0, 0, 0, 0]) - spot([0, 0, 0, 2]))
    for position, here in spots.items():
        joined = {rules.after(position, move) for move in rules.moves(position)}
        assert all(abs(here - spots[other]) == pytest.approx(edge, rel=0.01) for other in joined)
        assert all(abs(here - there) > 0.99 * edge for p, there in spots.items() if p != position)
