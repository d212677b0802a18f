"""Multiplying 64-bit polynomials over GF(2), in one instruction where the processor has it."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic


def by_shifting(p: Any, a: Any, q: Any, b: Any) -> tuple[Any, Any]:
    """The low and high words of p a + q b, on any processor."""
    low = high = zero = np.uint64(0)
    one = np.uint64(1)
    for bit in range(64):
        shift = np.uint64(bit)
        term = a & (zero - (p >> shift & one)) ^ b & (zero - (q >> shift & one))
        low ^= term << shift
        high ^= term >> one >> np.uint64(63 - bit)
    return low, high


def _generate(context: Any, code: Any, signature: Any, args: Any) -> Any:
    _triple, _processor, features = context.codegen().magic_tuple()
    if "+pclmul" not in features.split(","):
        return context.compile_internal(code, by_shifting, signature, args)
    pair, byte, lane = ir.VectorType(ir.IntType(64), 2), ir.IntType(8), ir.IntType(32)
    multiply = get_or_insert_function(
        code.module, ir.FunctionType(pair, [pair, pair, byte]), "llvm.x86.pclmulqdq"
    )
    p, a, q, b = (code.insert_element(pair(None), word, lane(0)) for word in args)
    total = code.xor(code.call(multiply, [p, a, byte(0)]), code.call(multiply, [q, b, byte(0)]))
    words = [code.extract_element(total, lane(index)) for index in (0, 1)]
    return context.make_tuple(code, signature.return_type, words)


def _typed(_typing: Any, p: Any, a: Any, q: Any, b: Any) -> Any:
    return numba.types.UniTuple(numba.uint64, 2)(*[numba.uint64] * 4), _generate


product_sum: Callable[[Any, Any, Any, Any], tuple[Any, Any]] = intrinsic(_typed)
"""`by_shifting`, for use inside kernels."""
