"""Choosing between plain Python, which starts at once, and the compiled search."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, TypeVar

from torreluz.hanoi.search.ball import PlainBall
from torreluz.hanoi.search.graph import Graph, Piles
from torreluz.hanoi.search.meter import SECOND, Impatient, Meter
from torreluz.hanoi.search.numbering import numbering_of
from torreluz.limits import Budget, can_compile

Answer = TypeVar("Answer")
NewBall = Callable[[Collection[Piles], bool], Any]
"""Gives the ball round some positions; going backward if asked."""

SMALL = 4**12
"""Among so many positions or fewer, plain Python will probably finish before Numba could load."""

# Patience is counted in work rather than time, so that a puzzle gets the same moves on every run.
PATIENCE_WHEN_SMALL = SECOND * 0.8
PATIENCE_WHEN_LARGE = SECOND * 0.003
PATIENCE_WHEN_TOO_LARGE = SECOND * 1.0
_COMPILED_LAYER = SECOND // 10_000
"""What even the thinnest layer costs when compiled: plain Python keeps those it does sooner."""


def run(search: Callable[[NewBall, Meter], Answer], graph: Graph, budget: Budget) -> Answer:
    """Carry out a search that grows a ball round the start, and one round any goals."""

    def in_python(patience: float = inf, per_layer: int = 0) -> Answer:
        meter = Meter(budget, patience, per_layer)
        answer = search(partial(PlainBall, graph), meter)
        meter.patience = inf  # the routes have still to be read back
        return answer

    if not graph.ordinary:
        return in_python()
    positions = graph.pegs**graph.discs
    with suppress(Impatient):
        if positions <= SMALL:
            return in_python(PATIENCE_WHEN_SMALL, _COMPILED_LAYER)
        return in_python(PATIENCE_WHEN_LARGE)

    balls = 2 if graph.goals else 1
    needed = balls * numbering_of(graph).memory if positions < 1 << 63 else positions
    if needed > budget.memory:
        with suppress(Impatient):  # the goal may yet be near
            return in_python(PATIENCE_WHEN_TOO_LARGE)
    elif not can_compile():
        return in_python()
    meter = Meter(budget)
    meter.hold(needed)
    budget.require_compiler()
    from torreluz.hanoi.search.compiled_ball import CompiledBall

    return search(partial(CompiledBall, graph), meter)
