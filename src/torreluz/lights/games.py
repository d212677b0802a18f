"""The press patterns and the named games, as data."""

from typing import NamedTuple

from torreluz.lights.layout import Cell

_PLUS = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CROSS = ((-1, -1), (-1, 1), (1, -1), (1, 1))

STEPS: dict[str, tuple[Cell, ...]] = {
    "plus": _PLUS,
    "cross": _CROSS,
    "king": _PLUS + _CROSS,
    "knight": ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
}
"""From a button to the other lights that it reaches, in rows and columns."""

PATTERNS = (*STEPS, "line")

# A corner reaches its 2x2 block, an edge its side, and the centre a plus.
MERLIN = (
    (0, 1, 3, 4), (0, 1, 2), (1, 2, 4, 5),
    (0, 3, 6), (1, 3, 4, 5, 7), (2, 5, 8),
    (3, 4, 6, 7), (6, 7, 8), (4, 5, 7, 8),
)  # fmt: skip


class Game(NamedTuple):
    """The options that a name stands for."""

    size: int = 5
    shape: str = "grid"
    pattern: str = "plus"
    states: int = 2
    goal: str = "off"


GAMES = {
    "classic": Game(),
    "2000": Game(states=3),
    "deluxe": Game(6),
    "mini": Game(4, shape="torus"),
    "cube": Game(3, shape="cube"),
    "merlin": Game(3, pattern="merlin", goal="111/101/111"),
    "xl25": Game(pattern="knight", goal="on"),
    "alien-tiles": Game(7, pattern="line", states=4),
}
