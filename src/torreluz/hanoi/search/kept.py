"""Balls round recent goals, kept so that each hint in a game adds to the work of the last."""

from collections.abc import Iterator
from contextlib import contextmanager

from torreluz.hanoi.rules import Rules
from torreluz.hanoi.search.ball import PlainBall
from torreluz.hanoi.search.graph import Graph, Piles
from torreluz.hanoi.search.growing import Meeting, Routes, meet
from torreluz.hanoi.search.meter import Meter

KEPT_BALLS = 4
KEPT_BYTES = 64 << 20
"""A ball larger than this is not kept."""

_balls: dict[tuple[Rules, tuple[Piles, ...], bool], PlainBall] = {}


@contextmanager
def goal_ball(graph: Graph) -> Iterator[PlainBall]:
    """The ball round the goals, as far as it has been grown before.

    It is out of the store during the block, so no other thread grows it and an error discards it.
    A ball made for one start serves any other that its graph `holds`, with all that it can reach.
    """
    key = (graph.rules, graph.goals, graph.ordinary)
    ball = _balls.pop(key, None)
    if ball is None or not ball.graph.holds(graph.start):
        ball = PlainBall(graph, graph.goals, backward=True)
    yield ball
    if ball.memory <= KEPT_BYTES:
        _balls[key] = ball
    for old in list(_balls)[:-KEPT_BALLS]:
        _balls.pop(old, None)


def meet_again(ahead: PlainBall, meter: Meter) -> Routes | None:
    """`meet`, starting from what is already known about the goals."""
    graph = ahead.graph
    with goal_ball(graph) as behind:
        remaining = behind.depth_of(graph.start)
        if remaining is None:
            return meet(ahead, behind, meter)
        return Meeting(ahead, behind, remaining, meter)
