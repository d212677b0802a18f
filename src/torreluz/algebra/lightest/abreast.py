"""Finding the small weights among many that lie side by side in one Python integer."""

import struct
from collections.abc import Iterator

_CODES = {16: "H", 32: "I", 64: "Q"}


class Lanes:
    """`count` numbers from 0 to `largest`, each with a spare bit on top for comparing."""

    def __init__(self, count: int, largest: int) -> None:
        self.width = next(width for width in _CODES if largest + 1 < 1 << width - 1)
        self.ones = ((1 << count * self.width) - 1) // ((1 << self.width) - 1)
        self._size = count * self.width // 8
        self._layout = struct.Struct(f"<{count}{_CODES[self.width]}")
        self._tops = self.ones << self.width - 1
        self._largest = largest
        self._limit, self._ceiling = 0, self._tops - self.ones

    def least(self, packed: int, limit: int) -> int | None:
        """The lane of the least number, if that is under the limit."""
        if not self._flags(packed, limit):
            return None
        numbers = self._layout.unpack(packed.to_bytes(self._size, "little"))
        return numbers.index(min(numbers))

    def under(self, packed: int, limit: int) -> Iterator[tuple[int, int]]:
        """The lane and value of every number under the limit."""
        if flags := self._flags(packed, limit):
            size, lane = self.width // 8, -1
            find = flags.to_bytes(self._size, "little")[size - 1 :: size].find
            data = packed.to_bytes(self._size, "little")
            while (lane := find(0x80, lane + 1)) >= 0:
                yield lane, int.from_bytes(data[lane * size : (lane + 1) * size], "little")

    def _flags(self, packed: int, limit: int) -> int:
        if limit != self._limit:
            allowed = min(max(limit - 1, -1), self._largest)
            self._limit, self._ceiling = limit, self._tops + allowed * self.ones
        return (self._ceiling - packed) & self._tops
