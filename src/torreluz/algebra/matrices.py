"""Elimination over GF(2), with a vector in each Python integer."""

from collections.abc import Iterable

from torreluz.algebra.lanes import pack, unpack
from torreluz.algebra.polynomials import Tick


class BinarySpan:
    """The sums of `count` vectors, in echelon form. It reads like `systems.ModularSpan`.

    Below its own bits each row carries a record of the vectors that were added to make it.
    """

    def __init__(self, vectors: Iterable[int], count: int, length: int, tick: Tick) -> None:
        self._count = count
        self._rows = [0] * (count + length + 1)  # by bit length
        self._kernel: list[int] = []
        for index, vector in enumerate(vectors):
            tick()
            row = self._reduce(vector << count | 1 << index)
            if row.bit_length() > count:
                self._rows[row.bit_length()] = row
            else:
                self._kernel.append(row)
        self.orders = [2] * len(self._kernel)

    def kernel_vector(self, index: int) -> bytes:
        """One of a basis of the choices of vectors that sum to zero."""
        return unpack(self._kernel[index], self._count, 1)

    def combination(self, target: bytes) -> bytes | None:
        """Which vectors sum to `target`, or None if no choice does."""
        row = self._reduce(pack(target, 1) << self._count)
        return None if row >> self._count else unpack(row, self._count, 1)

    def _reduce(self, row: int) -> int:
        rows = self._rows
        while pivot := rows[row.bit_length()]:
            row ^= pivot
        return row
