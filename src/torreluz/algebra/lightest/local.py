"""Light vectors without a proof: three kinds of local search."""

from collections.abc import Callable
from itertools import combinations, count
from random import Random

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.exhaustive import exhaustive
from torreluz.algebra.lightest.methods import Best, Method, Steps, Structure
from torreluz.algebra.lightest.spaces import Space
from torreluz.algebra.lightest.symmetry import fixed_by, symmetries_of
from torreluz.limits import Budget


def descent(coset: Coset, best: Best, budget: Budget) -> Steps:
    """Add any row that does not make the vector heavier, and keep changing the rows.

    Each change is a pivot on a coordinate where the vector is zero, so that the rows come to
    spoil few of its zeros. When nothing has helped for a while, one value is forced to zero.
    """
    space, rows, random = coset.space, list(coset.rows), Random(0)
    vector, changed, stalled = best.vector, list(range(len(rows))), 0
    while True:
        before = weight = space.weigh(vector)
        for index in changed:
            yield 2 * space.modulus * space.seconds
            vector, weight = _best_multiple(space, vector, weight, rows[index])
            if weight < best.weight:
                best.offer(vector)
        yield (len(rows) + 20) * space.seconds / 2
        stalled = (stalled + 1) % (len(rows) + 1) if weight == before else 1
        if not stalled and weight > best.weight:
            vector = best.vector
        chosen = random.randrange(len(rows))
        support, used = space.support(rows[chosen]), space.support(vector)
        pivot = _random_coordinate(support & (~used if stalled else used) or support, random)
        rows[chosen] = row = space.normal(rows[chosen], pivot)
        lane = space.lanes(1 << pivot)
        changed = [index for index, other in enumerate(rows) if other & lane and index != chosen]
        for index in changed:
            budget.check()
            rows[index] = space.clear(rows[index], row, pivot) or rows[index]
        if stalled:
            changed.append(chosen)
        else:
            vector = space.clear(vector, row, pivot)


def _best_multiple(space: Space, vector: int, weight: int, row: int) -> tuple[int, int]:
    found = vector, weight
    for _ in range(space.modulus - 1):
        vector = space.add(vector, row)
        if (weight := space.weigh(vector)) <= found[1]:
            found = vector, weight
    return found


def _random_coordinate(coordinates: int, random: Random) -> int:
    start = random.randrange(coordinates.bit_length())
    above = coordinates >> start
    return start + (above & -above).bit_length() - 1


def subspaces(coset: Coset, best: Best, budget: Budget) -> Steps:
    """Choose some rows at random, and find the very best that they can do."""
    random, rank = Random(0), len(coset.rows)
    longest = 0.1 + 2000 * coset.space.seconds
    for turn in count():
        seconds = min(1e-3 * 4 ** min(turn, 10), longest)
        chosen = random.sample(range(rank), min(rank, 32))
        while True:
            around = coset.with_rows(sorted(chosen), 0)._replace(vector=best.vector)
            method = exhaustive(around, budget)
            if method.seconds <= seconds or len(chosen) == 1:
                break
            chosen.pop()
        yield method.seconds + 1e-3
        _offer_lightest(around, method, best)


def symmetric(
    coset: Coset,
    structure: Structure,
    best: Best,
    budget: Budget,
    exact: Callable[[Coset], Method],
) -> Steps:
    """Search the vectors that one or two symmetries leave in place.

    They are few, but their weights are spread more widely, so the lightest is often among them.
    """
    rank, space = len(coset.rows), coset.space
    each = rank * (1e-8 * space.length + rank * space.seconds)
    yield each
    actions = symmetries_of(coset, structure, budget)
    singles = []
    for action in actions:
        yield each
        singles.append((action, fixed_by(coset, action, budget)))
    parts = [part for _, part in singles]
    for (_, part), (action, _) in combinations(singles, 2):
        yield each / 2
        parts.append(part and fixed_by(part, action, budget))
    distinct = {tuple(part.rows): part for part in parts if part and part.size < coset.size}
    yield len(distinct) * each / 2
    searches = [(exact(part), part) for part in distinct.values()]
    for method, part in sorted(searches, key=lambda search: search[0].seconds):
        yield method.seconds
        _offer_lightest(part, method, best)


def _offer_lightest(part: Coset, method: Method, best: Best) -> None:
    found = Best(part)
    try:
        method.run(found)
    finally:
        best.offer(found.vector)
