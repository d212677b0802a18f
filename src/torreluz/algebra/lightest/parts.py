"""A lower bound: share out the coordinates, and add up the least that each part can weigh."""

from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.exhaustive import exhaustive
from torreluz.algebra.lightest.search import Best, Steps, Structure
from torreluz.limits import Budget


def bound(coset: Coset, structure: Structure, best: Best, effort: float, budget: Budget) -> Steps:
    """Use the coarsest partition that the effort allows, since it gives the highest bound."""
    space, labellings = coset.space, structure.partitions()
    cutting = space.length * len(coset.rows) * 3e-8
    if not labellings or cutting > 4 * effort:
        return
    yield cutting / 4
    values = [space.unpack(vector) for vector in (coset.vector, *coset.rows)]
    coordinates = [i for i, used in enumerate(space.unpack(space.support(*coset.rows))) if used]
    for label in labellings:
        yield 3e-7 * len(coordinates)
        parts = _grouped(coordinates, label)
        each = cutting / len(parts) + len(coset.rows) * 30 * space.resized(len(parts[0])).seconds
        if each * len(parts) > 4 * effort:
            return
        yield each
        sample = _restricted(coset, values, max(parts, key=len), budget)
        if exhaustive(sample, budget).seconds * len(parts) > effort / 2:
            continue
        total = 0
        for part in parts:
            yield each
            restricted = _restricted(coset, values, part, budget)
            method, found = exhaustive(restricted, budget), Best(restricted)
            if method.seconds < effort:
                yield method.seconds
                method.run(found)
            total += found.bound
            best.raise_bound(total, "bound")
        return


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
