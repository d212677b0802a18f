"""The Tower of Hanoi and its variants: rules, notation, solvers and replay."""

from torreluz.hanoi.notation import MAX_DISCS, MAX_PEGS
from torreluz.hanoi.plan import Plan
from torreluz.hanoi.position import Move, Position
from torreluz.hanoi.puzzle import Puzzle
from torreluz.hanoi.replay import Replay
from torreluz.hanoi.results import Hint, Solution, Unsolvable
from torreluz.hanoi.rules import RULES, Rules
from torreluz.hanoi.solver import hint, solve

__all__ = [
    "MAX_DISCS",
    "MAX_PEGS",
    "RULES",
    "Hint",
    "Move",
    "Plan",
    "Position",
    "Puzzle",
    "Replay",
    "Rules",
    "Solution",
    "Unsolvable",
    "hint",
    "solve",
]
