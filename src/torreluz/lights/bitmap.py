"""A rectangle of two-state values at a bit each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import xor
from typing import overload

from torreluz.algebra.lanes import TO_DIGITS, TO_VALUES


@dataclass(frozen=True, repr=False)
class Bitmap(Sequence[int]):
    """Zeros and ones in reading order. A row is an integer that reads as the row does: the
    leftmost cell is its highest bit."""

    rows: tuple[int, ...]
    width: int

    @classmethod
    def of(cls, values: Iterable[int], width: int) -> "Bitmap":
        """Zeros and ones in reading order, cut into rows."""
        if isinstance(values, Bitmap) and values.width == width:
            return values
        digits = bytes(values).translate(TO_DIGITS)
        starts = range(0, len(digits), width)
        return cls(tuple(int(digits[at : at + width], 2) for at in starts), width)

    def __len__(self) -> int:
        return len(self.rows) * self.width

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[int, ...]: ...
    def __getitem__(self, index: int | slice) -> int | tuple[int, ...]:
        if isinstance(index, slice):
            return tuple(self[at] for at in range(len(self))[index])
        row, column = divmod(index, self.width)
        return self.rows[row] >> (self.width - 1 - column) & 1

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(line.encode().translate(TO_VALUES) for line in self.lines())

    def __xor__(self, other: "Bitmap") -> "Bitmap":
        if not any(other.rows):
            return self
        return Bitmap(tuple(map(xor, self.rows, other.rows)), self.width)

    def __repr__(self) -> str:
        return f"<Bitmap {len(self.rows)}x{self.width}>"

    def count(self, value: int) -> int:
        ones = sum(map(int.bit_count, self.rows))
        return {0: len(self) - ones, 1: ones}.get(value, 0)

    def lines(self) -> Iterator[str]:
        """Each row as digits."""
        return (f"{row:0{self.width}b}" for row in self.rows)


def total(values: Sequence[int]) -> int:
    """`sum(values)`, without unpacking a bitmap."""
    return values.count(1) if isinstance(values, Bitmap) else sum(values)


def nonzero(values: Sequence[int]) -> Iterator[int]:
    """The indices of the values that are not 0, in order."""
    if not isinstance(values, Bitmap):
        yield from (index for index, value in enumerate(values) if value)
        return
    for row, bits in enumerate(values.rows):
        line, column = f"{bits:0{values.width}b}" if bits else "", -1
        while (column := line.find("1", column + 1)) >= 0:
            yield row * values.width + column


def joined(bitmap: Bitmap) -> int:
    """The rows end to end in one integer, the last cell being its lowest bit."""
    rows, width = (0,) * (-len(bitmap.rows) % 8) + bitmap.rows, bitmap.width
    data = bytearray()
    for first in range(0, len(rows), 8):  # eight rows fill whole bytes
        eight = 0
        for row in rows[first : first + 8]:
            eight = eight << width | row
        data += eight.to_bytes(width)
    return int.from_bytes(data)


def split(bits: int, height: int, width: int) -> Bitmap:
    """The inverse of `joined`."""
    padding, full = -height % 8, (1 << width) - 1
    data = bits.to_bytes((height + padding) // 8 * width)
    eights = (int.from_bytes(data[at : at + width]) for at in range(0, len(data), width))
    shifts = range(7 * width, -1, -width)
    return Bitmap(tuple(eight >> by & full for eight in eights for by in shifts)[padding:], width)
