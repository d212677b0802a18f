"""Vector instructions for the compiled transform, which Numba does not find by itself.

They are written in LLVM's portable vector types, so they suit any processor.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

LANES = 16


def _place(context: Any, code: Any, kind: Any, array: Any, index: Any, lanes: int = LANES) -> Any:
    """A pointer to `array[index : index + lanes]`, as one vector."""
    data = context.make_array(kind)(context, code, array).data
    vector = ir.VectorType(ir.IntType(kind.dtype.bitwidth), lanes)
    return code.bitcast(code.gep(data, [index]), vector.as_pointer())


def _broadcast(code: Any, number: Any, vector: Any) -> Any:
    first = code.insert_element(vector(None), code.trunc(number, vector.element), ir.IntType(32)(0))
    return code.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), vector.count)(None))


def _add_scaled(_typing: Any, tile: Any, at: Any, signs: Any, start: Any, term: Any) -> Any:
    def generate(context: Any, code: Any, _signature: Any, args: Any) -> None:
        place = _place(context, code, tile, args[0], args[1])
        row = code.load(_place(context, code, signs, args[2], args[3]), align=1)
        scaled = code.mul(row, _broadcast(code, args[4], row.type))
        code.store(code.add(code.load(place, align=1), scaled), place, align=1)

    return numba.void(tile, numba.int64, signs, numba.int64, numba.int64), generate


def _butterflies(_typing: Any, tile: Any, at: Any, stride: Any) -> Any:
    def generate(context: Any, code: Any, _signature: Any, args: Any) -> None:
        starts = [code.add(args[1], code.mul(args[2], args[2].type(i))) for i in range(8)]
        places = [_place(context, code, tile, args[0], start) for start in starts]
        rows = [code.load(place, align=1) for place in places]
        for _ in range(3):
            evens, odds = rows[::2], rows[1::2]
            rows = [*map(code.add, evens, odds), *map(code.sub, evens, odds)]
        for row, place in zip(rows, places, strict=True):
            code.store(row, place, align=1)

    return numba.void(tile, numba.int64, numba.int64), generate


def _under(_typing: Any, tile: Any, at: Any, limit: Any) -> Any:
    def generate(context: Any, code: Any, _signature: Any, args: Any) -> Any:
        values = code.load(_place(context, code, tile, args[0], args[1], 64), align=1)
        flags = code.icmp_signed("<", values, _broadcast(code, args[2], values.type))
        return code.bitcast(flags, ir.IntType(64))

    return numba.uint64(tile, numba.int64, numba.int64), generate


add_scaled = cast(Callable[[Any, int, Any, int, int], None], intrinsic(_add_scaled))
"""`tile[at : at + LANES] += term * signs[start : start + LANES]`."""

butterflies = cast(Callable[[Any, int, int], None], intrinsic(_butterflies))
"""Three rounds of the transform on eight vectors, `stride` apart from `at`."""

under = cast(Callable[[Any, int, int], Any], intrinsic(_under))
"""A bit for each of the 64 values from `at` that is under the limit."""
