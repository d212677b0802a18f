"""Dense linear systems: by elimination modulo 2, and by the Howell form modulo any k up to 255.

Modulo a composite a pivot may have no inverse. The Howell form is an echelon form that still
decides membership: each pivot divides k, and the multiple of a row that kills its pivot is a
combination of the rows below it.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from math import gcd

from torreluz.algebra.lanes import pack, unpack
from torreluz.algebra.polynomials import Tick

_RUN = 32  # lanes dealt with before they are cut off, which costs a pass over the row


class BinarySpan:
    """The sums of `count` vectors over GF(2), each a Python integer, in echelon form.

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


class ModularSpan:
    """The combinations of `count` vectors of `length` numbers, modulo k.

    A row is one integer of lanes, wide enough that they need reducing only when a row is stored.
    Its low lanes record the combination that made it, so rows with nothing else are the kernel.
    """

    def __init__(
        self, vectors: Iterable[bytes], count: int, length: int, modulus: int, tick: Tick
    ) -> None:
        self._count, self._modulus = count, modulus
        peak = (count + length + 2) * modulus**2
        self._code = next(code for code in "HIQ" if peak < 256 ** array(code).itemsize)
        self._width = 8 * array(self._code).itemsize
        # Lane i has the pivot `_pivots[i]`, followed by the lower lanes `_tails[i]`.
        self._pivots = [modulus] * (count + length)
        self._tails = [0] * (count + length)
        for index, vector in enumerate(vectors):
            tick()
            self._insert(
                pack(bytes(index) + b"\1" + bytes(count - index - 1) + vector, self._width)
            )
        self._kernel = [lane for lane in range(count) if self._pivots[lane] < modulus]
        self.orders = [modulus // self._pivots[lane] for lane in self._kernel]
        """Taking generator i fewer than `orders[i]` times gives all of the kernel, once each."""

    def kernel_vector(self, index: int) -> bytes:
        """One generator of the combinations that give zero. For a prime k they are a basis."""
        return self._row(self._kernel[index], self._count)

    def combination(self, target: bytes) -> bytes | None:
        """How many of each vector add up to `target`, or None if no choice does."""
        count, modulus = self._count, self._modulus
        opposite = bytes(-value % modulus for value in target)
        lane, value, rest = self._reduce(pack(bytes(count) + opposite, self._width))
        if lane >= count:
            return None
        row = rest | value << lane * self._width if value else 0
        return unpack(self._tidy(row), count, self._width)

    def echelon(self) -> Iterator[bytes]:
        """Generators of the span, each ending earlier than the next."""
        size = len(self._pivots)
        lanes = (lane for lane in range(self._count, size) if self._pivots[lane] < self._modulus)
        return (self._row(lane, size)[self._count :] for lane in lanes)

    def _row(self, lane: int, size: int) -> bytes:
        row = self._pivots[lane] << lane * self._width | self._tails[lane]
        return unpack(row, size, self._width)

    def _reduce(self, row: int) -> tuple[int, int, int]:
        """Clear a row from the top. Returns the first lane that resists, its value and the rest."""
        width, modulus, pivots, tails = self._width, self._modulus, self._pivots, self._tails
        mask = (1 << width) - 1
        while row:
            top = (row.bit_length() - 1) // width
            for lane in range(top, max(top - _RUN, -1), -1):
                if value := (row >> lane * width & mask) % modulus:
                    if value % pivots[lane]:
                        return lane, value, row & (1 << lane * width) - 1
                    times = modulus - value // pivots[lane]
                    row += tails[lane] * times if times > 1 else tails[lane]
            row &= (1 << lane * width) - 1
        return -1, 0, 0

    def _insert(self, row: int) -> None:
        while row:
            lane, value, rest = self._reduce(row)
            if not value:
                return
            # Swap the two rows for one that starts with the gcd and one that starts with 0.
            pivot, tail, modulus = self._pivots[lane], self._tails[lane], self._modulus
            common, mine, theirs = _bezout(value, pivot)
            rest = self._tidy(rest)
            self._pivots[lane] = common
            self._tails[lane] = self._tidy(mine * rest + theirs % modulus * tail)
            row = pivot // common % modulus * rest + (modulus - value // common) * tail

    def _tidy(self, row: int) -> int:
        """Every lane modulo k."""
        size, modulus = -(-row.bit_length() // self._width) * self._width // 8, self._modulus
        lanes = array(self._code, row.to_bytes(size, sys.byteorder))
        return int.from_bytes(array(self._code, [n % modulus for n in lanes]), sys.byteorder)


@cache
def _bezout(a: int, b: int) -> tuple[int, int, int]:
    """g = gcd(a, b), and s >= 0 and t with s a + t b = g."""
    common = gcd(a, b)
    s = pow(a // common, -1, b // common)
    return common, s, (common - s * a) // b
