"""The inner loops of `subsets` and `trees`, compiled."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from torreluz.algebra.lightest.spaces import Space
from torreluz.algebra.lightest.subsets import Head
from torreluz.algebra.lightest.trees import Node, Tree
from torreluz.compiled import in_parallel, kernel, popcount
from torreluz.limits import Budget

Array = NDArray[Any]
Job = TypeVar("Job")

_WORDS = 1 << 25  # added and counted in one call of the kernel
_STRETCH = 256  # tails that stay in the cache while all the heads pass
_HEAVY = 1 << 62


def lightest_sums(
    space: Space, heads: Iterator[Head], tails: Sequence[int], budget: Budget
) -> Iterator[int]:
    words = -(-space.length // 64)

    def packed(vectors: Iterable[int]) -> Array:
        data = b"".join([vector.to_bytes(8 * words, "little") for vector in vectors])
        return np.frombuffer(data, np.uint64).reshape(-1, words)

    table = packed(tails).T.copy()

    def work(batch: list[Head]) -> int:
        vectors, counts = zip(*batch, strict=True)
        weights = np.empty(_STRETCH, np.int64)
        head, tail = _lightest_sum(packed(vectors), np.array(counts), table, weights)
        return int(vectors[head] ^ tails[tail])

    size = min(8 * _WORDS // table.size + 1, _WORDS // 32 // words + 1, 1 << 14)
    return _each(work, iter(lambda: list(islice(heads, size)), []), budget)


def lightest_leaves(tree: Tree, nodes: Iterator[Node], budget: Budget) -> Iterator[int]:
    space, count = tree.space, len(tree.rows)
    length = -(-space.length // 64) * 64  # whole vectors of the processor

    def values(vector: int) -> Array:
        return np.frombuffer(space.unpack(vector).ljust(length, b"\0"), np.uint8)

    budget.require(count * space.modulus * length)
    negatives = np.empty((count, space.modulus, length), np.uint8)
    for index, row in enumerate(tree.rows):
        for times in range(space.modulus):
            negatives[index, times] = values(space.scale(row, -times))
    places, steps = np.array(tree.pivots) // space.width, np.array(tree.steps)

    def work(node: Node) -> int:
        depth, vector, left = node
        if depth == count:
            return vector
        vectors = np.empty((count + 2, length), np.uint8)
        vectors[0] = vectors[-1] = values(vector)
        stack = np.full((count + 1, 3), -1)
        stack[0, :2] = depth, left
        _lightest_leaf(negatives, places, steps, tree.free, tree.units_end, vectors, stack)
        return space.pack(vectors[-1].tobytes())

    return _each(work, nodes, budget)


def _each(work: Callable[[Job], int], jobs: Iterator[Job], budget: Budget) -> Iterator[int]:
    """`in_parallel`, for more jobs than memory would hold."""
    while batch := list(islice(jobs, 16 * budget.threads)):
        yield from in_parallel(work, batch, budget)


@kernel
def _lightest_sum(heads: Array, counts: Array, tails: Array, weights: Array) -> tuple[int, int]:
    least, found = _HEAVY, (0, 0)
    for start in range(0, tails.shape[1], _STRETCH):
        for head in range(len(heads)):
            size = min(counts[head] - start, _STRETCH)
            if size <= 0:
                continue
            for index in range(size):
                weights[index] = 0
            for place in range(len(tails)):
                word, stretch = heads[head, place], tails[place, start:]
                for index in range(size):
                    weights[index] += popcount(word ^ stretch[index])
            for index in range(size):
                if weights[index] < least:
                    least, found = weights[index], (head, start + index)
    return found


@kernel
def _lightest_leaf(
    negatives: Array,
    places: Array,
    steps: Array,
    free: int,
    units_end: int,
    vectors: Array,
    stack: Array,
) -> None:
    """Search below `vectors[0]` as `Tree.nodes` does, and leave the lightest in `vectors[-1]`.

    A frame of the stack holds a depth, what is left to spend, and the next value (-1 at first).
    """
    count, modulus, length = negatives.shape
    least, top = _HEAVY, 0
    while top >= 0:
        depth, left, value = stack[top, 0], stack[top, 1], stack[top, 2]
        step, counted = steps[depth], depth >= free
        have = np.int64(vectors[top, places[depth]]) if counted else 0
        if value < 0:
            value = max(left - (modulus - 1) * (count - depth - 1), 0) if counted else 0
            value += (have - value) % step if step > 1 else 0
        if value >= modulus or (counted and value > left):
            top -= 1
            continue
        stack[top, 2] = value + step
        times = value - have + (modulus if value < have else 0)
        times = times // step if step > 1 else times
        weight = _subtract(vectors, top, negatives, depth, times)
        left -= value if counted else 0
        depth = units_end if left == 0 and free <= depth + 1 < units_end else depth + 1
        if depth < count:
            top += 1
            stack[top, 0], stack[top, 1], stack[top, 2] = depth, left, -1
        elif weight < least:
            least = weight
            for index in range(length):
                vectors[-1, index] = vectors[top + 1, index]


@kernel
def _subtract(vectors: Array, top: int, negatives: Array, depth: int, times: int) -> int:
    """Put the next vector above the top one, and weigh it."""
    modulus, weight = np.uint8(negatives.shape[1]), np.uint32(0)
    for index in range(vectors.shape[1]):
        value, less = vectors[top, index], negatives[depth, times, index]
        value = np.uint8(value - less + (modulus if value < less else np.uint8(0)))
        vectors[top + 1, index] = value
        weight = np.uint32(weight + value)
    return int(weight)
