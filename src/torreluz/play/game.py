"""A game in progress: the steps made and taken back, whatever the puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from torreluz import hanoi, lights
from torreluz.errors import LimitReached
from torreluz.limits import TIME_LIMIT, Budget
from torreluz.results import Optimality, Unsolvable
from torreluz.translation import Text

Puzzle = TypeVar("Puzzle", hanoi.Puzzle, lights.Puzzle)
Step = TypeVar("Step")


@dataclass(frozen=True)
class Advice(Generic[Step]):
    """What a solver says of a position. With no `remaining`, `obstacle` says why."""

    remaining: int | None = None
    optimality: Optimality | None = None
    step: Step | None = None
    """The first step of the best solution known; None at the goal."""
    obstacle: Text | None = None
    unsolvable: bool = False
    """Proved to have no solution, which running out of time never is."""


@dataclass(frozen=True)
class Game(ABC, Generic[Puzzle, Step]):
    """A puzzle part-way played. Each action gives a new game, so a solver can keep the old one."""

    puzzle: Puzzle
    now: Puzzle
    """The puzzle that is left: `now.start` is what the player sees."""
    history: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    """The steps that `redo` would make, the next one last."""

    @property
    @abstractmethod
    def won(self) -> bool:
        """Whether the goal stands on the table."""

    @abstractmethod
    def solution(self, time_limit: float | Budget = TIME_LIMIT) -> Iterator[Step]:
        """The best way known from here, or no steps when there is none."""

    @abstractmethod
    def _after(self, steps: Iterable[Step]) -> tuple[Puzzle, tuple[Step, ...]]:
        """What is left after these steps, and the steps in full. Raises `IllegalMove`."""

    @abstractmethod
    def _hint(self, time_limit: float | Budget) -> Advice[Step] | Unsolvable: ...

    def play(self, *steps: Step) -> Self:
        """The game after these steps. Raises `IllegalMove` with the reason for a refusal."""
        now, made = self._after(steps)
        return replace(self, now=now, history=self.history + made, undone=())

    def undo(self) -> Self:
        """Take the last step back, if there is one."""
        # Replayed from the start, since one-way moves have no move that undoes them.
        earlier = self.restart().play(*self.history[:-1])
        return replace(earlier, undone=self.undone + self.history[-1:])

    def redo(self) -> Self:
        """Make the last step taken back again, if there is one."""
        return replace(self.play(*self.undone[-1:]), undone=self.undone[:-1])

    def restart(self) -> Self:
        """The same puzzle with nothing played."""
        return replace(self, now=self.puzzle, history=(), undone=())

    def advice(self, time_limit: float | Budget = TIME_LIMIT) -> Advice[Step]:
        """The distance left and a hint. It may search, so keep it away from drawing and moving."""
        try:
            found = self._hint(time_limit)
        except LimitReached as limit:
            return Advice(obstacle=limit.text)
        if isinstance(found, Unsolvable):
            return Advice(obstacle=found.reason, unsolvable=True)
        return found

    def minimum(self, time_limit: float | Budget = TIME_LIMIT) -> Advice[Step]:
        """The advice for the start: its `remaining` is the count to beat."""
        return self.restart().advice(time_limit)
