"""Balls round recent goals, kept so that each hint in a game adds to the work of the last."""

from torreluz.hanoi.rules import Rules
from torreluz.hanoi.search.ball import PlainBall
from torreluz.hanoi.search.graph import Piles
from torreluz.hanoi.search.meter import Meter
from torreluz.hanoi.search.routes import Meeting, Routes, meet

KEPT_BALLS = 4
KEPT_BYTES = 64 << 20
"""A ball larger than this is not kept."""

_balls: dict[tuple[Rules, tuple[Piles, ...], bool], PlainBall] = {}


def meet_again(ahead: PlainBall, goals: tuple[Piles, ...], meter: Meter) -> Routes | None:
    """`meet`, starting from what is already known about the goals."""
    graph = ahead.graph
    key = (graph.rules, goals, graph.ordinary)
    # Out of the store while it grows: no other thread can use it, and an interruption discards it.
    behind = _balls.pop(key, None)
    if behind is None or not behind.graph.holds(graph.start):
        behind = PlainBall(graph, goals, backward=True)
    remaining = behind.depth_of(graph.start)
    if remaining is None:
        routes = meet(graph, ahead, behind, meter)
    else:
        routes = Meeting(graph, ahead, behind, remaining, meter)
    if behind.memory <= KEPT_BYTES:
        _balls[key] = behind
    for old in list(_balls)[:-KEPT_BALLS]:
        _balls.pop(old, None)
    return routes
