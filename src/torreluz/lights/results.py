"""What solving a Lights Out puzzle gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from torreluz import results
from torreluz.lights.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class Solution(results.Solution):
    """How many times to press each button, in any order."""

    puzzle: Puzzle = field(repr=False)
    presses: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class Unsolvable(results.Unsolvable):
    """A weight per light. No press changes the weighted sum of the lights, modulo the number of
    states, and the start and the goal differ in it."""

    puzzle: Puzzle = field(repr=False)
    witness: Sequence[int]


class Hint(NamedTuple):
    """The presses left in the best solution known, and one of them: None at the goal."""

    remaining: int
    button: int | None
    optimality: results.Optimality
    lower_bound: int
