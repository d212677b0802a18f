"""Which lights each button advances."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, zip_longest
from typing import Any

from torreluz.lights.bitmap import Bitmap
from torreluz.lights.games import MERLIN, STEPS
from torreluz.lights.layout import Cell, Layout

PACKED_FROM = 10_000
"""Two-state rectangles with more lights than this keep their values in a `Bitmap`."""


@dataclass(frozen=True)
class Board:
    """The rules of a game. Build one with `Puzzle.parse`, which checks them."""

    layout: Layout
    states: int = 2
    pattern: str = "plus"
    """One of `PATTERNS`, "merlin" or "custom". Off a grid or torus, "plus" is the neighbours."""
    no_self: bool = False
    custom: tuple[tuple[int, ...], ...] = field(default=(), repr=False)
    """The lights of each button, when the pattern is "custom"."""

    @property
    def lights(self) -> int:
        return self.layout.lights

    @property
    def buttons(self) -> int:
        return len(self.custom) if self.pattern == "custom" else self.lights

    @property
    def is_plus_grid(self) -> bool:
        """Whether this is a whole rectangle with the plus pattern, which can be chased by rows."""
        return self.layout.shape == "grid" and self.pattern == "plus" and not self.layout.missing

    @property
    def is_plain(self) -> bool:
        """Whether this is such a grid with two states, which the polynomial method solves."""
        return self.is_plus_grid and self.states == 2

    @property
    def is_packed(self) -> bool:
        """Whether this board's lights, presses and witnesses come as a `Bitmap`."""
        layout = self.layout
        regular = layout.shape in ("grid", "torus") and layout.is_rectangle
        return regular and self.states == 2 and self.lights > PACKED_FROM

    def reach(self, button: int) -> Sequence[int]:
        """The lights that a button advances, in rising order."""
        if not 0 <= button < self.buttons:
            raise IndexError(f"there is no button {button}")
        if self.pattern == "custom":
            return self.custom[button]
        if self.layout.shape == "graph":
            others = self._adjacent[button]
        else:
            cells = self._cells_near(*self.layout.cell(button))
            found = (self.layout.light_at(*cell) for cell in cells)
            others = {light for light in found if light is not None} - {button}
        return tuple(sorted(others if self.no_self else {button, *others}))

    def reaches(self) -> Iterator[Sequence[int]]:
        """Every button's `reach`, each in no particular order. Much faster than one at a time."""
        if self.pattern in STEPS and self.layout.shape in ("grid", "torus", "hex"):
            return chain.from_iterable(map(self._reaches_in_row, range(self.layout.rows)))
        return map(self.reach, range(self.buttons))

    @cached_property
    def largest_reach(self) -> int:
        """No button advances more lights than this."""
        if self.pattern in STEPS and self.layout.shape != "graph":
            return len(self._steps(0)) + (not self.no_self)
        if self.pattern == "line":
            return self.layout.rows + self.layout.columns - 1 - self.no_self
        return max(map(len, self.reaches()))

    def vector(self, values: Iterable[int]) -> Sequence[int]:
        """A value per light or button, in the form that this board keeps them."""
        return Bitmap.of(values, self.layout.columns) if self.is_packed else tuple(values)

    def filled(self, value: int) -> Sequence[int]:
        """Every light at one value."""
        if self.is_packed:
            width = self.layout.columns
            return Bitmap((((1 << width) - 1) * value,) * self.layout.rows, width)
        return (value,) * self.lights

    def _cells_near(self, row: int, column: int) -> Iterable[Cell]:
        shape, rows, columns = self.layout.shape, self.layout.rows, self.layout.columns
        if shape == "cube":
            from torreluz.lights import cube

            return cube.neighbours(rows // 3)[row, column]
        if self.pattern == "merlin":
            return (divmod(cell, 3) for cell in MERLIN[3 * row + column])
        if self.pattern == "line":
            return [(row, c) for c in range(columns)] + [(r, column) for r in range(rows)]
        cells = ((row + down, column + across) for down, across in self._steps(row))
        return ((r % rows, c % columns) for r, c in cells) if shape == "torus" else cells

    def _reaches_in_row(self, row: int) -> list[Sequence[int]]:
        """Slide the rows around this one until each neighbour lines up with its button."""
        table, steps = self.layout.table, self._steps(row)
        slid = [] if self.no_self else [table[row]]
        if self.layout.shape == "torus":
            wrapped = {(down % len(table), across % len(table[row])) for down, across in steps}
            for down, across in sorted(wrapped - {(0, 0)}):
                cells = table[(row + down) % len(table)]
                slid.append(cells[across:] + cells[:across])
        else:
            for down, across in steps:
                cells = table[row + down] if 0 <= row + down < len(table) else []
                slid.append([None, None, *cells][2 + across :])
        lined_up: Iterable[tuple[Any, ...]] = zip_longest(table[row], *slid)
        return [
            reach[1:] if None not in reach else [light for light in reach[1:] if light is not None]
            for reach in lined_up
            if reach[0] is not None
        ]

    def _steps(self, row: int) -> tuple[Cell, ...]:
        """From a button in this row to its neighbours, for a hexagon or a pattern of `STEPS`."""
        if self.layout.shape != "hex":
            return STEPS[self.pattern]
        middle = self.layout.rows // 2
        above, below = (-1 if row <= middle else 1), (1 if row < middle else -1)
        return (*STEPS["plus"], (-1, above), (1, below))

    @cached_property
    def _adjacent(self) -> list[set[int]]:
        adjacent: list[set[int]] = [set() for _ in range(self.lights)]
        for one, other in self.layout.edges:
            adjacent[one].add(other)
            adjacent[other].add(one)
        return adjacent
