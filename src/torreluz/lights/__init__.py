"""Lights Out on any board and with any number of states: the fewest presses, or why none work."""

from torreluz.lights.analysis import Analysis, analyse
from torreluz.lights.bitmap import Bitmap
from torreluz.lights.board import Board
from torreluz.lights.games import GAMES, PATTERNS
from torreluz.lights.layout import Layout
from torreluz.lights.puzzle import Puzzle
from torreluz.lights.results import Hint, Solution, Unsolvable
from torreluz.lights.solving import hint, solve

__all__ = [
    "GAMES",
    "PATTERNS",
    "Analysis",
    "Bitmap",
    "Board",
    "Hint",
    "Layout",
    "Puzzle",
    "Solution",
    "Unsolvable",
    "analyse",
    "hint",
    "solve",
]
