"""Any position to any other on three pegs, under any arcs.

When a disc moves, all the smaller ones stand in a tower on the third peg. So the largest
misplaced disc goes straight to its goal or by way of the third peg, and the rest is three
smaller problems: a position to a tower, a tower to a tower, and a tower to a position.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations

from torreluz.hanoi.chain import EMPTY, Chain, Part, length
from torreluz.hanoi.position import Move
from torreluz.hanoi.rules import Arcs

PEGS = range(3)


class Smaller:
    """The shortest ways for the discs up to some size; None where there is no way."""

    def __init__(self, arcs: Arcs) -> None:
        self.arcs = arcs
        self.discs = 0
        self.gather: Sequence[Chain | None] = [EMPTY] * 3
        """From the start to a tower on each peg."""
        self.scatter: Sequence[Chain | None] = [EMPTY] * 3
        """From a tower on each peg to the goal."""
        self.shift: dict[tuple[int, int], Chain | None] = dict.fromkeys(
            permutations(PEGS, 2), EMPTY
        )
        """From a tower on one peg to a tower on another."""

    def routes(
        self,
        source: int,
        target: int,
        before: Callable[[int], Chain | None],
        after: Callable[[int], Chain | None],
    ) -> Iterator[list[Part]]:
        """The ways for the next disc: in one move, then in two, as far as each is possible."""
        for pegs in ((source, target), (source, 3 - source - target, target)):
            if self.arcs.issuperset(pairwise(pegs)):
                parts: list[Part | None] = [before(3 - pegs[0] - pegs[1])]
                parts.append(Move(self.discs + 1, *pegs[:2]))
                if len(pegs) == 3:
                    parts += [self.shift[target, source], Move(self.discs + 1, *pegs[1:])]
                parts.append(after(3 - pegs[-2] - pegs[-1]))
                if None not in parts:
                    yield [part for part in parts if part is not None]

    def add(self, start: int, goal: int) -> None:
        """Take in the next larger disc, which starts on `start` and belongs on `goal`."""

        def between(source: int, target: int) -> Chain | None:
            return EMPTY if source == target else self.shift[source, target]

        def best(source: int, target: int, *ends: Callable[[int], Chain | None]) -> Chain | None:
            ways = self.routes(source, target, *ends)
            parts = min(ways, key=lambda way: sum(map(length, way)), default=None)
            return None if parts is None else Chain(*parts)

        def leave(source: int) -> Callable[[int], Chain | None]:
            return lambda peg: between(source, peg)

        def reach(target: int) -> Callable[[int], Chain | None]:
            return lambda peg: between(peg, target)

        gather, scatter = self.gather.__getitem__, self.scatter.__getitem__
        self.gather, self.scatter, self.shift = (
            [gather(p) if p == start else best(start, p, gather, reach(p)) for p in PEGS],
            [scatter(p) if p == goal else best(p, goal, leave(p), scatter) for p in PEGS],
            {(a, b): best(a, b, leave(a), reach(b)) for a, b in self.shift},
        )
        self.discs += 1


def shortest(arcs: Arcs, start: Sequence[int], goal: Sequence[int]) -> Chain | None:
    misplaced = [disc for disc in range(len(start)) if start[disc] != goal[disc]]
    if not misplaced:
        return EMPTY
    largest = misplaced[-1]
    smaller = Smaller(arcs)
    for disc in range(largest):
        smaller.add(start[disc], goal[disc])
    ends = smaller.gather.__getitem__, smaller.scatter.__getitem__
    ways = [Chain(*way) for way in smaller.routes(start[largest], goal[largest], *ends)]
    return min(ways, key=length, default=None)
