"""What the compiled searches share."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from torreluz.compiled import Part, Result, in_parallel
from torreluz.limits import Budget

Array = NDArray[Any]


def as_array(values: bytes) -> Array:
    return np.frombuffer(values, np.uint8)


def lane_type(largest: int) -> type[np.signedinteger[Any]]:
    """The narrowest integer that holds one more than `largest`."""
    return next(kind for kind in (np.int16, np.int32, np.int64) if largest < np.iinfo(kind).max)


def each(work: Callable[[Part], Result], parts: Iterator[Part], budget: Budget) -> Iterator[Result]:
    """`in_parallel`, for more parts than memory would hold."""
    while batch := list(islice(parts, 16 * budget.threads)):
        yield from in_parallel(work, batch, budget)
