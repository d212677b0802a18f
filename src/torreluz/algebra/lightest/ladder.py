"""Disjoint information sets, searched level by level, after Brouwer and Zimmermann.

Once a set's first w levels are done, every vector not yet seen weighs at least w on that set.
The sets are disjoint, so each level of any set raises the lower bound by one: always take the
cheapest, until the bound meets the best.
"""

from collections import Counter
from functools import partial
from heapq import heapify, heappush, heapreplace
from math import ceil, inf, log

from torreluz.algebra.lightest import information, subsets, trees
from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.information import InformationSet, Shape
from torreluz.algebra.lightest.methods import LOADING, RAISING, Best, Method, Steps, quickest
from torreluz.limits import Budget

_METHOD = "information-sets"
_NEVER = 1e12  # seconds of plain Python at which a forecast gives up


class Ladder:
    def __init__(self, coset: Coset, best: Best, effort: float, budget: Budget) -> None:
        self._coset, self._best, self._budget = coset, best, budget
        self._queue: list[tuple[float, int, InformationSet]] = []
        self._unused = coset.space.support(*coset.rows)
        self._reached = 0
        self._compiled = self._failed = False
        self._typical = _typical_least(coset)
        self.building = information.building_seconds(coset, 2 * len(coset.rows))
        """The seconds that it takes to find a set."""
        self._first: Shape | None = None
        self.steps = self._climb(effort)

    def method(self, *, hopeful: bool = False) -> Method:
        """The rest of the climb. It stops now and then, since the forecast may have changed.

        The best so far may be far from the lightest. A hopeful forecast supposes that the climb
        will itself find a vector as light as a random coset would have.
        """
        target = self._best.weight - self._best.spacing + 1
        if hopeful and self._reached < self._typical:
            target = min(target, self._typical)
        seconds, compiled = quickest(*self._forecast(target), self._budget)
        if compiled and self._compiled:
            seconds -= LOADING
        return Method(inf if self._failed else seconds, partial(self._go_on, compiled))

    def _go_on(self, compiled: bool, best: Best) -> None:
        self._compiled |= compiled
        self._failed, spent = True, 0.0
        for seconds in self.steps:
            self._budget.check()
            self._budget.report(RAISING, self._reached, best.weight)
            if best.proved or (spent := spent + seconds) > 0.2:
                self._failed = False
                return

    def _climb(self, effort: float) -> Steps:
        space, queue = self._coset.space, self._queue
        merging = space.length * (6e-7 + 5e-9 * len(self._coset.rows))
        if merging < effort / 4:
            yield merging
            yield from self._merge()
        while self._unused or queue:
            if self._unused and (not queue or self.building <= queue[0][0]):
                yield from information.find(self._coset, self._unused, self._budget, self._add)
                continue
            seconds, serial, one = queue[0]
            yield seconds
            one.advance(self._best, self._budget, compiled=self._compiled)
            self._reached += 1
            if one.level > information.last_level(space, one.shape):
                self._best.exhausted(_METHOD)
                return
            self._best.raise_bound(self._reached, _METHOD)
            heapreplace(queue, (self._seconds(one.shape, one.level)[0], serial, one))

    def _merge(self) -> Steps:
        """Modulo 2, set aside the opposite pairs, which weigh 1 each whatever is added."""
        coset, space = self._coset, self._coset.space
        floor, others = _merge_equal_columns(coset)
        self._best.raise_bound(floor, "bound")
        if space.width == 1 and others != self._unused:
            yield len(coset.rows) ** 2 * space.seconds / 2
            rows = list(space.echelon(coset.rows, others, self._budget)[0].values())
            self._coset = coset._replace(rows=rows, orders=[2] * len(rows))
            self._reached, self._unused = floor, others

    def _add(self, one: InformationSet) -> None:
        self._first = self._first or one.shape
        self._unused ^= one.coordinates
        heappush(self._queue, (self._seconds(one.shape, 0)[0], len(self._queue), one))
        if one.shape[1] >> 40:  # the sets only get emptier, and this one is already of no use
            self._unused = 0

    def _seconds(self, shape: Shape, level: int) -> tuple[float, float]:
        """The time of a level: in plain Python, and compiled."""
        space = self._coset.space
        size = information.size(space, shape, level)
        rows = len(self._coset.rows) ** 2 * space.seconds / 3 if level == 1 else 0.0
        if space.width == 1:
            plain, compiled = size * space.seconds, size * subsets.compiled_seconds(space)
        else:
            plain, compiled = size * (space.seconds + 3e-6), size * trees.compiled_seconds(space)
        return rows + plain + 2e-5, rows + min(plain, compiled + 2e-3)

    def _forecast(self, target: int) -> tuple[float, float]:
        """Climb on paper, supposing that the sets still to be found are like the first."""
        space = self._coset.space
        shape = self._first or (tuple(sorted(self._coset.orders)), 1)
        alike = Counter((one.shape, one.level) for _, _, one in self._queue)
        queue = [(self._seconds(*key)[0], *key, count) for key, count in alike.items()]
        if count := self._unused.bit_count() // max(len(shape[0]), 1):
            queue.append((self.building, shape, -1, count))
        heapify(queue)
        plain = compiled = 0.0
        needed = target - self._reached
        while needed > 0:
            if not queue or plain > _NEVER:
                return inf, inf
            _, shape, level, count = queue[0]
            each = self._seconds(shape, level) if level >= 0 else (self.building,) * 2
            plain += each[0] * min(count, needed)
            compiled += each[1] * min(count, needed)
            needed -= count * (level >= 0)
            if level == information.last_level(space, shape):
                break
            heapreplace(queue, (self._seconds(shape, level + 1)[0], shape, level + 1, count))
        return plain, compiled


def _typical_least(coset: Coset) -> int:
    """The least weight in a random coset of this size, by the Gilbert-Varshamov estimate.

    Tilt the values towards zero until the vectors that they give are one to a coset.
    """
    space = coset.space
    length, values = space.support(*coset.rows).bit_count(), range(space.modulus)
    entropy = log(space.modulus) - log(coset.size) / length
    low, high, mean = 0.0, 1.0, 0.0
    for _ in range(20):
        tilt = (low + high) / 2
        total = sum(tilt**value for value in values)
        mean = sum(value * tilt**value for value in values) / total
        low, high = (tilt, high) if log(total) - mean * log(tilt) < entropy else (low, tilt)
    return ceil(mean * length) + 1


def _merge_equal_columns(coset: Coset) -> tuple[int, int]:
    """The least that each group of equal columns can weigh, added up; and what is left to spare.

    Such coordinates change together, so if their values differ they are never all zero. Modulo 2,
    a group's surplus of its commoner value is all that can add to that weight.
    """
    space, modulus = coset.space, coset.space.modulus
    values = space.unpack(coset.vector)
    groups: dict[bytes, list[int]] = {}
    for index, column in enumerate(space.columns(coset.rows)):
        if any(column):
            groups.setdefault(column, []).append(index)
    floor, surplus = 0, bytearray(space.length)
    for group in groups.values():
        if len(group) > 1 and len(counts := Counter(map(values.__getitem__, group))) > 1:
            weights = {v: sum((w - v) % modulus * n for w, n in counts.items()) for v in counts}
            cleared = min(weights, key=weights.__getitem__)
            floor += weights[cleared]
            group = [index for index in group if values[index] == cleared][weights[cleared] :]
        for index in group:
            surplus[index] = 1
    fixed = coset.vector & ~space.lanes(space.support(*coset.rows))
    return floor + space.weigh(fixed), space.pack(bytes(surplus))
