"""One layer of the compiled search, in two passes that many threads may share.

Indexes are unsigned, which spares Numba's test for a negative one.

Block b has two words in `marks`: at 2b the positions seen, at 2b + 1 those just found.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from torreluz.compiled import kernel, popcount, trailing_zeros
from torreluz.hanoi.search.tables import Array, Tables

_BATCH = 64  # blocks whose neighbours are looked up, and then marked while still in the cache


def _fetch_or(_typing: Any, words: Any, index: Any, bits: Any) -> Any:
    def generate(context: Any, code: Any, _type: Any, args: Any) -> Any:
        start = context.make_array(words)(context, code, args[0]).data
        return code.atomic_rmw("or", code.gep(start, [args[1]]), args[2], "monotonic")

    return numba.uint64(words, numba.uint64, numba.uint64), generate


fetch_or: Callable[[Array, Any, Any], Any] = intrinsic(_fetch_or)
"""`words[index] |= bits` as one indivisible step, giving the word as it was."""


@kernel
def spread(blocks: Array, words: Array, marks: Array, tables: Tables) -> Array:
    """Mark the unseen positions one move from `words`. Give the blocks first touched here.

    Whether a move finds anything is too random for the processor to predict. So every result is
    written down, and the count goes up only past those worth keeping.
    """
    shifts, first_edge, edge_mask, edge_shape, edge_action, large_after, bit_after = tables[:7]
    degree = tables.degree
    zero, one, two = np.uint64(0), np.uint64(1), np.uint64(2)
    shapes = np.uint64(len(first_edge) - 1)
    touched = np.empty(len(blocks) * degree + 1, blocks.dtype)
    nears, news = np.empty(_BATCH * degree, np.uint64), np.empty(_BATCH * degree, np.uint64)
    count = zero
    for batch in range(0, len(blocks), _BATCH):
        found = zero
        for i in range(np.uint64(batch), np.uint64(min(batch + _BATCH, len(blocks)))):
            block, word = np.uint64(blocks[i]), words[i]
            large, shape = block // shapes, block % shapes

            moved = zero
            for s in range(np.uint64(len(shifts))):
                up, down, shift = shifts[s, 0], shifts[s, 1], shifts[s, 2]
                moved |= (word & up) << shift | (word & down) >> shift
            nears[found], news[found] = block, moved & ~marks[two * block]
            found += np.uint64(news[found] != zero)

            for edge in range(first_edge[shape], first_edge[shape + one]):
                moved, action = word & edge_mask[edge], edge_action[edge]
                near_large = large_after[large, action]
                if near_large < 0:
                    continue
                if 0 < action < len(bit_after):
                    rest, moved = moved, zero
                    while rest:
                        moved |= one << bit_after[action, trailing_zeros(rest)]
                        rest &= rest - one
                near = np.uint64(near_large) * shapes + edge_shape[edge]
                nears[found], news[found] = near, moved & ~marks[two * near]
                found += np.uint64(news[found] != zero)

        for i in range(found):
            touched[count] = nears[i]
            count += np.uint64(fetch_or(marks, two * nears[i] + one, news[i]) == zero)
    return touched[:count].copy()


@kernel
def settle(blocks: Array, words: Array, marks: Array, copies: Array) -> int:
    """Take what was just found into `words` and count it as seen. Give the number of positions."""
    positions = 0
    for i in range(len(blocks)):
        at = 2 * np.int64(blocks[i])
        words[i] = marks[at + 1]
        marks[at] |= words[i]
        marks[at + 1] = 0
        positions += popcount(words[i]) * copies[np.uint64(blocks[i]) % np.uint64(len(copies))]
    return positions
