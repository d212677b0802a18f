"""The Tower of Hanoi and its variants: rules, notation, solvers and replay."""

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
