import pytest

from tests.hanoi import oracle
from torreluz import InputError, hanoi


def reflected(digits, base):
    if digits == 0:
        return [""]
    rest = reflected(digits - 1, base)
    return [f"{d}{word}" for d in range(base) for word in (rest[::-1] if d % 2 else rest)]


@pytest.mark.parametrize(("discs", "pegs"), [(1, 3), (5, 3), (1, 5), (4, 5), (2, 7)])
def test_a_tour_is_the_reflected_gray_code(discs, pegs):
    tour = hanoi.tour(discs, pegs)
    assert oracle.solves(tour.puzzle, tour.moves)
    assert list(tour.words()) == reflected(discs, pegs)


def test_a_huge_tour_has_random_access():
    tour = hanoi.tour(1000, 5)
    assert tour.length == 5**1000 - 1
    middle = tour.moves.position_after(tour.length // 2)
    assert middle.tower_peg() == 2
    assert tour.moves.locate(middle) == tour.length // 2


def test_an_even_row_has_no_tour():
    with pytest.raises(InputError, match="odd"):
        hanoi.tour(2, 4)
