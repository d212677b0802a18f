"""Seeded choices that are the same on every machine and Python, as `random`'s need not be."""

from collections.abc import Iterator, Sequence
from hashlib import shake_256
from typing import TypeVar

Item = TypeVar("Item")


class Draws:
    """The stream of choices that a key stands for."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._count = 0

    def branch(self, label: object) -> "Draws":
        """A separate stream, which does not depend on how much of this one has been used."""
        return Draws(f"{self._key}/{label}")

    def below(self, bound: int) -> int:
        """One of 0 to `bound - 1`. Eight spare bytes leave no bias that could be seen."""
        self._count += 1
        noise = shake_256(f"{self._key}:{self._count}".encode())
        return int.from_bytes(noise.digest(bound.bit_length() // 8 + 9), "big") % bound

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, count: int) -> Iterator[int]:
        """All of 0 to `count - 1`, once each: a Fisher-Yates shuffle that stores only its swaps."""
        swapped: dict[int, int] = {}
        for last in range(count - 1, -1, -1):
            place = self.below(last + 1)
            yield swapped.get(place, place)
            swapped[place] = swapped.pop(last, last)
