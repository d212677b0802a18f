"""The Tower of Hanoi and its variants: rules, notation, solvers and replay.

The game:

    position    moves and positions, and the words used throughout
    rules       what may move where
    puzzle      rules, a start and a goal, from `options` and our `notation`
    replay      playing moves under the rules

Moves in bulk:

    chain       sequences that share their repeated parts
    plan        counting, indexing and writing them; `tracking` finds the positions on the way
    formats     the notations in which moves are written

Solving, which gives `results`:

    solver      start here: a theorem if there is one, else `search`, else `fallback`
    settled     setting aside the large discs that are in place
    theorems    which puzzles need no search; `bounds` has the lower bounds
    classic     the four classic algorithms, for students
    routes      any position to any other, under the classic rules
    between     the same under any arcs and posts, from tower `transfers` and cheapest `paths`
    tours       every position once, by a `sweep` along a line

`frame_stewart` moves a tower on any number of pegs.
"""

from torreluz.hanoi.formats import FORMATS
from torreluz.hanoi.notation import MAX_DISCS, MAX_PEGS
from torreluz.hanoi.plan import Plan
from torreluz.hanoi.position import Move, Position
from torreluz.hanoi.puzzle import Puzzle
from torreluz.hanoi.replay import Replay
from torreluz.hanoi.results import Distance, Hint, Solution, Unsolvable
from torreluz.hanoi.routes import mean_distance
from torreluz.hanoi.rules import RULES, Rules
from torreluz.hanoi.solver import METHODS, distance, hint, solve
from torreluz.hanoi.tours import Tour, tour

__all__ = [
    "FORMATS",
    "MAX_DISCS",
    "MAX_PEGS",
    "METHODS",
    "RULES",
    "Distance",
    "Hint",
    "Move",
    "Plan",
    "Position",
    "Puzzle",
    "Replay",
    "Rules",
    "Solution",
    "Tour",
    "Unsolvable",
    "distance",
    "hint",
    "mean_distance",
    "solve",
    "tour",
]
