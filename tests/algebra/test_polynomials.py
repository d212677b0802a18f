import random

import pytest

from torreluz.algebra import polynomials as poly

SIZES = [(1, 1), (3, 9), (64, 64), (200, 30), (9000, 5), (9000, 2500)]


def product(a, b):
    result = 0
    for bit in range(b.bit_length()):
        result ^= a << bit if b >> bit & 1 else 0
    return result


def pair(sizes):
    chance = random.Random(sum(sizes))
    return [chance.getrandbits(size) | 1 for size in sizes]


@pytest.mark.parametrize("sizes", SIZES)
def test_arithmetic(sizes):
    a, b = pair(sizes)
    assert poly.multiply(a, b) == product(a, b)
    assert poly.square(b) == product(b, b)
    quotient, rest = poly.divide(a, b)
    assert product(quotient, b) ^ rest == a
    assert poly.degree(rest) < poly.degree(b)


@pytest.mark.parametrize("sizes", SIZES)
def test_euclid(sizes):
    a, b = (product(one, 0b1011) for one in pair(sizes))
    common, s = poly.extended_gcd(a, b)
    assert poly.divide(a, common)[1] == poly.divide(b, common)[1] == 0
    assert poly.divide(product(s, a) ^ common, b)[1] == 0


@pytest.mark.parametrize("x", [0b10, 0b11])
def test_path_polynomials_follow_their_recurrence(x):
    before, current = 0, 1
    for k in range(140):
        assert poly.path_polynomial(k, x) == current
        before, current = current, product(current, x) ^ before


@pytest.mark.parametrize("size", [0, 1, 2, 7, 8, 9, 64, 300])
def test_the_path_basis(size):
    cells, expected = random.Random(size).getrandbits(size), 0
    for j in range(size):
        expected ^= poly.path_polynomial(j) if cells >> j & 1 else 0
    assert poly.from_path_basis(cells) == expected
    assert poly.to_path_basis(expected) == cells
