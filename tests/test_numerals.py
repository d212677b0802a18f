import random
import sys

import pytest

from torreluz.numerals import from_digits, to_digits


@pytest.mark.parametrize("bits", [1, 64, 1799, 1801, 9000, 50_000])
def test_any_size_agrees_with_python_without_its_limit(bits):
    number = random.Random(bits).getrandbits(bits)
    digits, negative = to_digits(number), to_digits(-number)
    assert from_digits(digits) == number
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        assert (digits, negative) == (str(number), str(-number))
    finally:
        sys.set_int_max_str_digits(limit)
