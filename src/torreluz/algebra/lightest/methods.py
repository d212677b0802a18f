"""What every method shares: the best vector so far, and estimates of time.

Methods are chosen by estimated seconds and never by the clock, so that the same input gives the
same vector each time, unless the time limit cuts a search short.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Generic, NamedTuple, TypeVar

from torreluz.algebra.lightest.cosets import Coset
from torreluz.limits import Budget, can_compile
from torreluz.translation import Text

Vector = TypeVar("Vector")

Steps = Iterator[float]
"""Work that can be left at any point. It yields the estimated seconds of the step it takes next."""

Symmetry = Callable[[bytes], bytes]
"""A rearrangement of a vector's values."""

LOADING = 0.8
"""The seconds that it takes to load Numba and a kernel."""

COMPARING = Text("Comparing solutions")
RAISING = Text("Raising the lower bound")


@dataclass(frozen=True)
class Lightest(Generic[Vector]):
    """The lightest vector found. It is proved lightest when its weight is the lower bound."""

    vector: Vector
    weight: int
    lower_bound: int
    method: str
    reason: Text


class Structure:
    """Guesses at how the coordinates hang together. A poor one costs time, and never a proof.

    All that is taken on trust is that the classes are disjoint and leave out no coordinate.
    """

    def classes(self) -> Sequence[int]:
        """Four disjoint masks over all the coordinates, each seeing half of a binary kernel."""
        return ()

    def partitions(self) -> Sequence[Callable[[int], Hashable]]:
        """Ways to label coordinates, coarsest first, so that each label sees a small kernel."""
        return ()

    def symmetries(self) -> Sequence[Symmetry]:
        """Rearrangements, of which some may keep the coset."""
        return ()


class Best:
    """The lightest vector seen so far in a coset, and a weight that no vector is under."""

    def __init__(self, coset: Coset) -> None:
        self._weigh = coset.space.weigh
        self.vector = coset.vector
        self.weight = self._weigh(coset.vector)
        self.spacing = gcd(coset.space.modulus, *map(self._weigh, coset.rows))
        """All the weights in the coset differ by multiples of this."""
        self.bound = self.weight % self.spacing
        self.method = "bound"
        """What raised the bound last."""

    @property
    def proved(self) -> bool:
        return self.bound >= self.weight

    def offer(self, vector: int) -> None:
        if (weight := self._weigh(vector)) < self.weight:
            self.vector, self.weight = vector, weight

    def raise_bound(self, bound: int, method: str) -> None:
        """Note that every vector under `bound` has been offered, or is no lighter than the best."""
        bound = min(bound + (self.weight - bound) % self.spacing, self.weight)
        if bound > self.bound:
            self.bound, self.method = bound, method

    def exhausted(self, method: str) -> None:
        """Note that no vector is left to see."""
        self.bound, self.method = self.weight, method


class Method(NamedTuple):
    """An exact search. It leaves the best unproved if it finds that it would take too long."""

    seconds: float
    run: Callable[[Best], None]


def quickest(plain: float, compiled: float, budget: Budget) -> tuple[float, bool]:
    """The lesser time, given each on one core, and whether it is the compiled one."""
    compiled = LOADING + compiled / budget.threads
    return (compiled, True) if compiled < plain and can_compile() else (plain, False)


def patience(budget: Budget) -> float:
    """The longest estimate worth trying. It allows for a faster machine, and stops at a month."""
    return min(1.5 * budget.seconds_left, 30 * 86400)


def roughly(count: int) -> float:
    """A count for use in an estimate, where all the astronomical ones are alike."""
    return float(min(count, 10**60))
