"""Choosing between plain Python, which starts at once, and the compiled search."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from torreluz.hanoi.search.ball import PlainBall
from torreluz.hanoi.search.graph import Graph, Piles
from torreluz.hanoi.search.layout import layout_of
from torreluz.hanoi.search.meter import Impatient, Meter, too_large
from torreluz.limits import Budget, can_compile

Answer = TypeVar("Answer")
NewBall = Callable[[Collection[Piles], bool], Any]
"""Gives the ball round some positions; going backward if asked."""

SMALL = 4**12
"""Among so many positions or fewer, plain Python will probably finish before Numba could load."""

# Patience is counted in work rather than time, so that a puzzle gets the same moves on every run.
_SECOND = 5_000_000
PATIENCE_WHEN_SMALL = _SECOND * 0.8
PATIENCE_WHEN_LARGE = _SECOND * 0.01
PATIENCE_WHEN_TOO_LARGE = _SECOND * 2.0


def run(
    search: Callable[[NewBall, Meter], Answer],
    graph: Graph,
    budget: Budget,
) -> Answer:
    """Carry out a search that grows a ball round the start, and one round any goals."""
    plain = partial(PlainBall, graph)
    if not graph.ordinary:
        return search(plain, Meter(budget))
    patience = PATIENCE_WHEN_SMALL if graph.pegs**graph.discs <= SMALL else PATIENCE_WHEN_LARGE
    with suppress(Impatient):
        return search(plain, Meter(budget, patience))

    layout = layout_of(graph)
    needed = (2 if graph.goals else 1) * layout.memory
    if needed > budget.memory or graph.pegs**graph.discs >= 1 << 63:
        with suppress(Impatient):  # the goal may yet be near
            return search(plain, Meter(budget, PATIENCE_WHEN_TOO_LARGE))
        Meter(budget).hold(needed)
        raise too_large()
    if not can_compile():
        return search(plain, Meter(budget))

    from torreluz.hanoi.search.compiled_ball import CompiledBall

    meter = Meter(budget)
    meter.hold(needed)
    return search(partial(CompiledBall, graph, layout), meter)
