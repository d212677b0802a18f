"""A vector and the rows that may be added to it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import prod
from typing import NamedTuple

from torreluz.algebra.lightest.spaces import Space
from torreluz.limits import Budget


class Coset(NamedTuple):
    """`vector` plus t times each row, for every t below the row's order."""

    space: Space
    vector: int
    rows: Sequence[int]
    orders: Sequence[int]

    @classmethod
    def of(cls, space: Space, vector: int, generators: Sequence[int], budget: Budget) -> "Coset":
        """The coset with its rows in echelon form, so that each vector comes up once."""
        pivots, _ = space.echelon(generators, space.support(*generators), budget)
        return cls(space, vector, list(pivots.values()), space.orders(pivots))

    @property
    def size(self) -> int:
        return prod(self.orders)

    def vectors(self) -> Iterator[int]:
        """Every vector, in Gray code order: each is the one before plus a single row."""
        return accumulate(_steps(self.rows, self.orders), self.space.add, initial=self.vector)

    def components(self) -> list["Coset"]:
        """Cosets on disjoint coordinates, which can be made light one at a time."""
        space, seen = self.space, 0
        groups: list[tuple[int, list[int]]] = []
        for index, row in enumerate(self.rows):
            support, members = space.support(row), [index]
            if support & seen:
                touched = [group for group in groups if group[0] & support]
                groups = [group for group in groups if not group[0] & support]
                for more, others in touched:
                    support, members = support | more, others + members
            seen |= support
            groups.append((support, members))
        return [self.with_rows(sorted(members), support) for support, members in groups]

    def with_rows(self, indices: Sequence[int], support: int) -> "Coset":
        """Only some of the rows, and of the vector only its values on `support`."""
        rows, orders = [self.rows[i] for i in indices], [self.orders[i] for i in indices]
        return Coset(self.space, self.vector & self.space.lanes(support), rows, orders)


def _steps(rows: Sequence[int], orders: Sequence[int]) -> Iterator[int]:
    if prod(orders) > 4096:
        for turn in range(orders[0]):
            if turn:
                yield rows[0]
            yield from _steps(rows[1:], orders[1:])
        return
    steps: list[int] = []
    for row, order in zip(reversed(rows), reversed(orders), strict=True):
        steps = [*steps, row] * (order - 1) + steps
    yield from steps
