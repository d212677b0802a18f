"""One layer of the compiled search, in two passes that many threads may share.

Block b has two words in `marks`: at 2b the positions seen, at 2b + 1 those just found.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from torreluz.compiled import kernel, popcount, trailing_zeros
from torreluz.hanoi.search.tables import Array, Tables


def _fetch_or(_typing: Any, words: Any, index: Any, bits: Any) -> Any:
    def generate(context: Any, code: Any, _type: Any, args: Any) -> Any:
        start = context.make_array(words)(context, code, args[0]).data
        return code.atomic_rmw("or", code.gep(start, [args[1]]), args[2], "monotonic")

    return numba.uint64(words, numba.uint64, numba.uint64), generate


fetch_or: Callable[[Array, Any, Any], Any] = intrinsic(_fetch_or)
"""`words[index] |= bits` as one indivisible step, giving the word as it was."""


@kernel
def spread(blocks: Array, words: Array, marks: Array, tables: Tables, touched: Array) -> int:
    """Mark the unseen positions one move from `words`. List the blocks first touched here."""
    shifts, first_edge, edge_mask, edge_shape, edge_action, large_after, bit_after, copies = tables
    one, two = np.uint64(1), np.uint64(2)
    shapes = np.uint64(len(copies))
    count = 0
    for i in range(len(blocks)):
        block, word = np.uint64(blocks[i]), words[i]
        large, shape = block // shapes, block % shapes

        moved = np.uint64(0)
        for s in range(len(shifts)):
            moved |= (word & shifts[s, 0]) << shifts[s, 2] | (word & shifts[s, 1]) >> shifts[s, 2]
        new = moved & ~marks[two * block]
        if new and not fetch_or(marks, two * block + one, new):
            touched[count] = block
            count += 1

        for edge in range(first_edge[shape], first_edge[shape + one]):
            moved, action = word & edge_mask[edge], edge_action[edge]
            if not moved or large_after[large, action] < 0:
                continue
            if 0 < action < len(bit_after):
                rest, moved = moved, np.uint64(0)
                while rest:
                    moved |= one << bit_after[action, trailing_zeros(rest)]
                    rest &= rest - one
            near = np.uint64(large_after[large, action]) * shapes + edge_shape[edge]
            new = moved & ~marks[two * near]
            if new and not fetch_or(marks, two * near + one, new):
                touched[count] = near
                count += 1
    return count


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
