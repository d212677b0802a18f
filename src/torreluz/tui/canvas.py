"""Coloured characters at fixed places, and what a click on each place means."""

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text as Styled

from torreluz.pictures.themes import palette

COLOURS = palette("dark")


def ink(role: str, on: str | None = None, *, bold: bool = False) -> Style:
    """Characters in one of the pictures' colours."""
    return Style(color=COLOURS[role], bgcolor=on and COLOURS[on], bold=bold)


def solid(role: str, lettering: str) -> Style:
    """Characters cut out of a block, which stays a block in a terminal without colour."""
    return ink(role, lettering, bold=True) + Style(reverse=True)


class Canvas:
    """A drawing of `width` by `height` cells."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.spots: dict[tuple[int, int], int] = {}
        """The peg or button under each (x, y)."""
        self._cells = [[(" ", Style.null())] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        """Text from (x, y) rightwards, cut at the edges."""
        for character in text:
            cells = cell_len(character)
            if cells and 0 <= x <= self.width - cells:
                self._cells[y][x : x + cells] = [(character, style), ("", style)][:cells]
            x += cells

    def centre(self, x: int, y: int, text: str, style: Style) -> None:
        self.write(x - cell_len(text) // 2, y, text, style)

    def claim(self, spot: int, columns: range, rows: range) -> None:
        self.spots |= {(x, y): spot for x in columns for y in rows}

    def styled(self) -> Styled:
        lines = (Styled.assemble(*row) for row in self._cells)
        return Styled("\n", no_wrap=True).join(lines)
