"""One level of a binary information set: the sums of so many of its rows."""

from collections.abc import Iterator, Sequence
from math import comb

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.spaces import Pivots, Space
from torreluz.limits import Budget

Head = tuple[int, int]
"""A vector, and how many of the tails are to be added to it in turn."""


def compiled_seconds(space: Space) -> float:
    """The time that the compiled search takes over each vector."""
    return 1e-9 + space.length * 9e-12


def search(
    free: Coset, pivots: Pivots, level: int, budget: Budget, *, compiled: bool
) -> Iterator[int]:
    """Vectors of the level, its lightest among them.

    The last few rows of each sum come from a table, ordered so that the tails that may follow
    any head are the first so many.
    """
    rows, room = (
        list(pivots.values()),
        (1 << 27 if compiled else 1 << 23) // (free.space.length + 512),
    )
    room = min(room, comb(len(rows), level) * free.size // 16)
    last = min(level, 1)
    while last < min(level, len(rows) // 2) and comb(len(rows), last + 1) <= room:
        last += 1
    tails = [tail for tail, _ in _sums(0, rows, last, 0)]
    heads = (
        (head, comb(before, last))
        for vector in free.vectors()
        for head, before in _sums(vector, rows, level - last, last)
    )
    if compiled:
        from torreluz.algebra.lightest.ladder_compiled import lightest_sums

        yield from lightest_sums(free.space, heads, tails, budget)
        return
    for head, count in heads:
        budget.check()
        yield min(map(head.__xor__, tails[:count]), key=int.bit_count)


def _sums(vector: int, rows: Sequence[int], count: int, spare: int) -> Iterator[Head]:
    """`vector` plus each choice of `count` rows after the first `spare`, with its first index.

    All the choices within the first n rows come before any other.
    """
    stack = [(vector, count, len(rows))]
    while stack:
        vector, count, before = stack.pop()
        if count > 1:
            firsts = range(before - 1, spare + count - 2, -1)
            stack += [(vector ^ rows[first], count - 1, first) for first in firsts]
        elif count:
            yield from [(vector ^ rows[first], first) for first in range(spare, before)]
        else:
            yield vector, before
