"""A board as a linear system, eliminated once and kept for the next puzzle of the same game."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar, overload

from torreluz.lights.board import Board
from torreluz.limits import Budget

Item = TypeVar("Item")


class Equations(Protocol):
    """Presses commute, so what they add to the lights is linear, modulo the number of states."""

    method: str
    orders: list[int]
    """One number for each generator of the quiet patterns. Their product is how many solutions a
    solvable board has."""

    def solve(self, change: Sequence[int], budget: Budget) -> Sequence[int] | None:
        """Presses that add `change` to the lights, or None if none do."""

    def quiet_pattern(self, index: int, budget: Budget) -> Sequence[int]:
        """One generator of the presses that change nothing."""

    def witnesses(self, change: Sequence[int], budget: Budget) -> Iterator[Sequence[int]]:
        """Weights whose sum `change` alters and no press does: at least one, if `solve` fails."""


def equations_of(board: Board, budget: Budget) -> Equations:
    """The board's system."""
    kept = _kept(board)
    if not kept and board.is_plain:
        from torreluz.lights.grid import GridEquations

        kept.append(GridEquations(board, budget))
    elif not kept:
        from torreluz.lights.chased import ChasedEquations

        kept.append(ChasedEquations(board, budget))
    return kept[0]


@lru_cache(maxsize=4)
def _kept(board: Board) -> list[Equations]:
    """A place for the board's system, so that the budget is no part of the cache's key."""
    return []


class OnDemand(Sequence[Item]):
    """A sequence whose items are made when asked for, since all together may not fit in memory."""

    def __init__(self, size: int, make: Callable[[int], Item]) -> None:
        self._indices, self._make = range(size), make

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [*map(self._make, self._indices[index])]
        return self._make(self._indices[index])
