"""Integers of any size to and from decimal text.

`str` and `int` refuse more than 4,300 digits. Lifting that limit would change it for the whole
program that imports us, so long numbers go through `decimal`, which has none.
"""

from typing import TypeVar

Value = TypeVar("Value")

_SHORT = 600  # digits that Python converts under its lowest possible setting


def unboxed(value: Value) -> Value:
    """A NumPy number or array as Python's own; anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def to_digits(number: int) -> str:
    """`str(number)`, at any size."""
    if number.bit_length() < 3 * _SHORT:
        return str(number)
    import decimal

    exact = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)

    def convert(part: int) -> decimal.Decimal:
        # Halving uses decimal's fast multiplication; converting directly is quadratic.
        half = part.bit_length() // 2
        if half < 4096:
            return decimal.Decimal(part)
        high, low = part >> half, part & ((1 << half) - 1)
        return exact.fma(convert(high), exact.power(2, half), convert(low))

    return f"{convert(number):f}"


def from_digits(digits: str) -> int:
    """`int(digits)` for a run of decimal digits, at any size."""
    if len(digits) < _SHORT:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return from_digits(digits[:-half]) * scale + from_digits(digits[-half:])
