"""Exhaustive search, for the puzzles that no theorem answers."""

from torreluz.hanoi.search.questions import distance, first_moves, layer_sizes, shortest

__all__ = ["distance", "first_moves", "layer_sizes", "shortest"]
