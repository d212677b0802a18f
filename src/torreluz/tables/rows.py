"""One term of a sequence, and what is known of it."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

Value = int | Fraction


class Status(StrEnum):
    """An `Optimality`, or the reason why there is no value."""

    PROVED = "proved"
    CONJECTURED = "conjectured"
    UNPROVED = "unproved"
    UNSOLVABLE = "unsolvable"
    UNKNOWN = "unknown"


class Row(NamedTuple):
    """`value` is exact when proved. Otherwise the truth lies between `lower_bound` and it."""

    n: int
    value: Value | None
    status: Status = Status.PROVED
    lower_bound: int | None = None
