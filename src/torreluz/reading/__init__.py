"""Other people's text into positions, boards and answers."""

from torreluz.reading.puzzles import describe, read_puzzle

__all__ = ["describe", "read_puzzle"]
