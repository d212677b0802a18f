"""What every Numba kernel shares. Importing this loads Numba, so only large jobs may do it."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from torreluz.limits import Budget

Function = TypeVar("Function", bound=Callable[..., Any])
Part = TypeVar("Part")
Result = TypeVar("Result")


def kernel(function: Function) -> Function:
    """Compile on first use, keep the result on disk, and run without the interpreter lock."""
    options = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # no folder can be written
        return cast(Function, numba.njit(**options)(function))


def in_parallel(
    work: Callable[[Part], Result], parts: Iterable[Part], budget: Budget
) -> list[Result]:
    """`work` on every part, on the budget's threads, in order.

    A kernel cannot be interrupted, so keep parts short: the deadline and Ctrl-C act between them.
    """

    def checked(part: Part) -> Result:
        budget.check()
        return work(part)

    parts = list(parts)
    if budget.threads == 1 or len(parts) < 2:
        return [checked(part) for part in parts]
    pool = ThreadPoolExecutor(budget.threads)
    try:
        return list(pool.map(checked, parts))
    finally:
        pool.shutdown(cancel_futures=True)


def _bit_count(instruction: str, *flags: bool) -> Callable[[Any], int]:
    def generate(context: Any, code: Any, _signature: Any, args: Any) -> Any:
        constants = [context.get_constant(numba.boolean, flag) for flag in flags]
        return getattr(code, instruction)(args[0], *constants)

    def typed(_typing: Any, word: Any) -> Any:
        return numba.int64(numba.uint64), generate

    return cast(Callable[[Any], int], intrinsic(typed))


# Single instructions on a 64-bit word, for use inside kernels. A zero word has 64 zeros.
popcount = _bit_count("ctpop")
trailing_zeros = _bit_count("cttz", False)
leading_zeros = _bit_count("ctlz", False)
