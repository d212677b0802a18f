"""The square grid with every light on."""

from torreluz.lights.puzzle import Puzzle
from torreluz.lights.results import Solution
from torreluz.lights.solving import solve
from torreluz.limits import Budget


def solve_all_on(n: int, budget: Budget) -> Solution:
    """The fewest presses that turn off the n x n grid. The search finds its symmetry by itself."""
    found = solve(Puzzle.parse(size=n), time_limit=budget)
    assert isinstance(found, Solution)  # Sutner's theorem
    return found
