"""A lower bound: share out the coordinates, and add up the least that each part can weigh."""

from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.exhaustive import exhaustive
from torreluz.algebra.lightest.methods import Best, Steps, Structure
from torreluz.limits import Budget


def bound(coset: Coset, structure: Structure, best: Best, effort: float, budget: Budget) -> Steps:
    """Large parts give the highest bound, so a part is divided only if it is too slow to search."""
    space, labellings = coset.space, structure.partitions()
    cutting = 3e-7 + 2e-8 * len(coset.rows)  # for each coordinate
    if not labellings or 2 * cutting * space.length > effort:
        return
    yield cutting * space.length / 4
    values = [space.unpack(vector) for vector in (coset.vector, *coset.rows)]
    used = [i for i, flag in enumerate(space.unpack(space.support(*coset.rows))) if flag]
    pending = [(1, part, values) for part in _grouped(used, labellings[0])]
    total = 0
    while pending:
        depth, part, values = pending.pop()
        rank = len(values)
        yield len(part) * (3e-7 + 2e-8 * rank) + rank * 16 * space.resized(len(part)).seconds
        restricted = _restricted(coset, values, part, budget)
        method, found = exhaustive(restricted, budget), Best(restricted)
        if method.seconds <= effort * len(part) / len(used):
            yield method.seconds
            method.run(found)
            total += found.bound
            best.raise_bound(total, "bound")
        elif depth < len(labellings):
            pending += [
                (depth + 1, smaller, values) for smaller in _grouped(part, labellings[depth])
            ]


def _grouped(coordinates: Sequence[int], label: Callable[[int], Hashable]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for coordinate in coordinates:
        groups.setdefault(label(coordinate), []).append(coordinate)
    return list(groups.values())


def _restricted(coset: Coset, values: Sequence[bytes], part: list[int], budget: Budget) -> Coset:
    """What the coset looks like on some coordinates alone."""
    space = coset.space.resized(len(part))
    pick = itemgetter(*part, 0)  # one spare, or a part of one would not give a tuple
    vector, *rows = (space.pack(bytes(pick(row))[:-1]) for row in values)
    return Coset.of(space, vector, rows, budget)
