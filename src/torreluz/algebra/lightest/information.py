"""An information set: coordinates whose values fix all the others.

Its level w is the vectors whose values there add up to w. A set that falls short of fixing
everything leaves some rows free, and every level then takes in all their combinations too.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, prod

from torreluz.algebra.lightest import subsets, trees
from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.methods import Best, Steps, roughly
from torreluz.algebra.lightest.spaces import Pivots, Space, mask_of
from torreluz.limits import Budget

Shape = tuple[tuple[int, ...], int]
"""The orders of a set's rows, and the number of combinations of the free ones."""


class InformationSet:
    """Made from an echelon form whose rows carry, below their values, how they were combined."""

    def __init__(
        self, coset: Coset, tags: Pivots, start: int, free: Coset, orders: Sequence[int]
    ) -> None:
        self.level = 0
        """The first level not yet searched."""
        self.coordinates = mask_of(tags)
        self.shape: Shape = tuple(sorted(orders)), free.size
        self._coset, self._tags = coset, tags
        self._rows: Pivots = {}
        self._free = free._replace(vector=coset.space.combine(coset.vector, coset.rows, start))

    def advance(self, best: Best, budget: Budget, *, compiled: bool) -> None:
        """Search the next level."""
        space = self._coset.space
        pivots = self._pivots(budget) if self.level else {}
        compiled = compiled and size(space, self.shape, self.level) * space.seconds > 0.002
        search = subsets.search if space.width == 1 else trees.search
        for vector in search(self._free, pivots, self.level, budget, compiled=compiled):
            best.offer(vector)
        self.level += 1

    def _pivots(self, budget: Budget) -> Pivots:
        for pivot, tag in self._tags.items():
            if pivot not in self._rows:
                budget.check()
                self._rows[pivot] = self._coset.space.combine(0, self._coset.rows, tag)
        return self._rows


def size(space: Space, shape: Shape, level: int) -> float:
    """About how many vectors a level has."""
    orders, free = shape
    if space.width == 1 or not level:
        return roughly(comb(len(orders), level) * free)
    return roughly(_ways(orders, space.modulus, 1 << level.bit_length())[level] * free)


def last_level(space: Space, shape: Shape) -> int:
    return (space.modulus - 1) * len(shape[0])


def building_seconds(coset: Coset, window: int) -> float:
    """The time to find a set within so many coordinates, and its lightest vector."""
    rank, space = len(coset.rows), coset.space
    steps = rank**2 * (2 if space.width > 1 else 0.5)
    return (
        3e-5
        + steps * space.resized(min(window, space.length) + rank).seconds
        + rank * space.seconds
    )


def find(
    coset: Coset, among: int, budget: Budget, found: Callable[[InformationSet], None]
) -> Steps:
    """Find a set among some coordinates, as full as they allow.

    Long rows are cut down to a window, which widens only if it holds no full set.
    """
    space, rank = coset.space, len(coset.rows)
    below, end = rank * space.width, (among.bit_length() - 1) // space.width + 1
    for window in _windows(2 * rank + 256, end):
        yield building_seconds(coset, window)
        small, low = space.resized(window + rank), (end - window) * space.width
        lanes = space.lanes(among >> low)
        rows = [
            (row >> low & lanes) << below | 1 << index * space.width
            for index, row in enumerate(coset.rows)
        ]
        pivots, vanishing = small.echelon(rows, among >> low << below, budget)
        orders = small.orders(pivots)
        if prod(orders) == coset.size:
            vanishing = []
            break
    tag = (1 << below) - 1
    if vanishing:
        yield len(vanishing) * rank * space.seconds
    free = Coset.of(space, 0, [space.combine(0, coset.rows, row) for row in vanishing], budget)
    start = small.reduce((coset.vector >> low & lanes) << below, pivots) & tag
    tags = {pivot - below + low: row & tag for pivot, row in pivots.items()}
    found(InformationSet(coset, tags, start, free, orders))


def _windows(window: int, end: int) -> Iterator[int]:
    while window < end:
        yield window
        window *= 4
    yield end


@lru_cache(maxsize=64)
def _ways(orders: tuple[int, ...], modulus: int, levels: int) -> list[int]:
    """For each level, the ways to give the pivots values with that sum.

    A pivot of low order takes only some values, and which they are depends on the others, so the
    search also meets dead ends. With such pivots all the ways up to that sum are counted.
    """
    ways = [1] + [0] * (levels - 1)
    for order in orders:
        step = modulus // order
        for level in range(step, levels):  # times 1 / (1 - z^step)
            ways[level] += ways[level - step]
        for level in reversed(range(modulus, levels)):  # times 1 - z^modulus
            ways[level] -= ways[level - modulus]
    return ways if min(orders, default=modulus) == modulus else list(accumulate(ways))
