"""Choosing a method for a puzzle."""

from torreluz.hanoi import three_pegs
from torreluz.hanoi.plan import Plan
from torreluz.hanoi.puzzle import Puzzle
from torreluz.hanoi.results import Hint, Solution, Unsolvable
from torreluz.limits import TIME_LIMIT, Budget
from torreluz.results import Optimality
from torreluz.translation import Text


def solve(
    puzzle: Puzzle, *, method: str | None = None, time_limit: float | Budget = TIME_LIMIT
) -> Solution | Unsolvable:
    """The shortest solution."""
    rules, start = puzzle.rules, puzzle.start
    if rules.pegs == 3 and start.ordered and not start.colours:
        ways = [three_pegs.shortest(rules.arcs, start.places(), g.places()) for g in puzzle.goals()]
        root = min((way for way in ways if way), key=lambda way: way.length, default=None)
        plan = None if root is None else Plan(rules, start, root)
    else:
        from torreluz.hanoi import search

        moves = search.shortest(puzzle, Budget.of(time_limit))
        plan = None if moves is None else Plan.of(rules, start, moves)
    if plan is None:
        return Unsolvable(method="recursive", reason=Text("There is no solution."), puzzle=puzzle)
    return Solution(
        length=plan.length,
        optimality=Optimality.PROVED,
        lower_bound=plan.length,
        method="recursive",
        reason=Text("No solution is shorter."),
        puzzle=puzzle,
        moves=plan,
    )


def hint(puzzle: Puzzle, *, time_limit: float | Budget = TIME_LIMIT) -> Hint | Unsolvable:
    """The first move of a shortest solution."""
    found = solve(puzzle, time_limit=time_limit)
    if isinstance(found, Unsolvable):
        return found
    return Hint(found.length, tuple(found.moves[:1]), found.optimality)
