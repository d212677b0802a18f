"""One term of a sequence, and what is known of it."""

from fractions import Fraction
from typing import NamedTuple

from torreluz.results import Optimality

Value = int | Fraction


class Row(NamedTuple):
    """`value` is exact when proved. Otherwise the truth lies between `lower_bound` and it."""

    n: int
    value: Value | None
    optimality: Optimality | None = Optimality.PROVED
    """None if time ran out with no answer. Proved with no value: there is no solution."""
    lower_bound: int | None = None

    @property
    def status(self) -> str:
        """As in the JSON of `solve`: solved, unsolvable or unknown."""
        if self.value is not None:
            return "solved"
        return "unsolvable" if self.optimality else "unknown"
