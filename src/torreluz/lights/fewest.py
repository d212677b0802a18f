"""The fewest presses, from one solution and the quiet patterns."""

from collections.abc import Sequence
from typing import Any

from torreluz.algebra.lightest import Lightest, lightest_binary, lightest_modular
from torreluz.limits import Budget


def fewest_binary(board: Any, solution: int, quiet: Sequence[int], budget: Budget) -> Lightest[int]:
    return lightest_binary(solution, quiet, budget)


def fewest_modular(
    board: Any, solution: Sequence[int], quiet: Sequence[Sequence[int]], budget: Budget
) -> Lightest[Sequence[int]]:
    return lightest_modular(solution, quiet, board.states, budget)
