"""What the search is asked, and which search answers."""

from collections.abc import Iterator
from contextlib import contextmanager

from torreluz.hanoi.plan import Plan
from torreluz.hanoi.position import Move, Position
from torreluz.hanoi.puzzle import Puzzle
from torreluz.hanoi.rules import Rules
from torreluz.hanoi.search import deals, engines, towers
from torreluz.hanoi.search.ball import PlainBall
from torreluz.hanoi.search.engines import NewBall
from torreluz.hanoi.search.graph import Graph, Piles, piles_of
from torreluz.hanoi.search.kept import meet_again
from torreluz.hanoi.search.layout import spare_pegs
from torreluz.hanoi.search.meter import Meter, too_large
from torreluz.hanoi.search.routes import Routes, exhaust, go_halfway, meet
from torreluz.limits import Budget


def shortest(puzzle: Puzzle, budget: Budget) -> Plan | None:
    """The moves of a shortest solution, or None when there is no solution."""
    with _within_memory():
        routes = _routes(*_ends(puzzle), budget, reuse=False)
        return Plan(puzzle.rules, puzzle.start, routes.chain()) if routes else None


def distance(puzzle: Puzzle, budget: Budget) -> int | None:
    """The length of a shortest solution, or None when there is no solution."""
    with _within_memory():
        routes = _routes(*_ends(puzzle), budget, reuse=True)
        return routes.length if routes else None


def first_moves(puzzle: Puzzle, budget: Budget) -> tuple[int, list[Move]] | None:
    """The length of the shortest solutions, and every move that begins one, by source and target."""
    graph, goals = _ends(puzzle)
    with _within_memory():
        routes = _routes(graph, goals, budget, reuse=True)
        if not routes:
            return None
        moves = routes.first_moves() if routes.length else set()
    # A search may have followed only one of several pegs that are all alike.
    spare = spare_pegs(graph, [graph.start, *goals])
    moves |= {move._replace(target=peg) for move in moves if move.target in spare for peg in spare}
    return routes.length, sorted(moves, key=lambda move: (move.source, move.target))


def layer_sizes(rules: Rules, position: Position, budget: Budget) -> list[int]:
    """How many positions are 0, 1, 2... moves from `position`, as far as any can be reached."""
    graph = Graph(rules, piles_of(position))

    def search(new_ball: NewBall, meter: Meter) -> list[int]:
        return exhaust(new_ball([graph.start], False), meter)

    with _within_memory():
        return engines.run(search, graph, [[graph.start]], budget)


def _ends(puzzle: Puzzle) -> tuple[Graph, tuple[Piles, ...]]:
    """The graph, and the goals that are not ruled out by a disc lying on a smaller one."""
    graph = Graph(puzzle.rules, piles_of(puzzle.start))
    return graph, tuple(filter(graph.holds, map(piles_of, puzzle.goals())))


def _routes(graph: Graph, goals: tuple[Piles, ...], budget: Budget, reuse: bool) -> Routes | None:
    """With `reuse`, build on earlier searches, which may change which shortest route is found."""
    if not goals:
        return None
    if deals.applies(graph, goals):
        return deals.deal_routes(graph, goals, Meter(budget))
    if towers.applies(graph):
        return towers.tower_routes(graph, goals, Meter(budget))
    if largest := _mirrored_move(graph, goals):
        rest = Graph(graph.rules, tuple(pile[1:] for pile in graph.start))

        def halve(new_ball: NewBall, meter: Meter) -> Routes:
            return go_halfway(rest, new_ball([rest.start], False), largest, meter)

        return engines.run(halve, rest, [[rest.start]], budget)

    def search(new_ball: NewBall, meter: Meter) -> Routes | None:
        ahead = new_ball([graph.start], False)
        if reuse and isinstance(ahead, PlainBall):
            return meet_again(ahead, goals, meter)
        return meet(graph, ahead, new_ball(goals, True), meter)

    return engines.run(search, graph, [[graph.start], goals], budget)


def _mirrored_move(graph: Graph, goals: tuple[Piles, ...]) -> Move | None:
    """The largest disc's move, if a tower is to go to another peg and every move is allowed."""
    tower = max(graph.start)
    if not (graph.ordinary and graph.rules.complete and len(tower) == graph.discs):
        return None
    if len(goals) > 1 or tower not in goals[0] or graph.start in goals:
        return None
    return Move(graph.discs, graph.start.index(tower), goals[0].index(tower))


@contextmanager
def _within_memory() -> Iterator[None]:
    """The system may refuse memory sooner than it promised, as a browser does."""
    try:
        yield
    except MemoryError:
        raise too_large() from None
