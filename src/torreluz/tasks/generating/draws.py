"""Seeded choices that are the same on every machine and Python, as `random`'s need not be."""

from collections.abc import Iterator, Sequence
from hashlib import shake_256
from itertools import count, islice
from struct import unpack
from typing import TypeVar

Item = TypeVar("Item")


class Draws:
    """The stream of choices that a key stands for."""

    def __init__(self, key: str) -> None:
        blocks = (shake_256(f"{key}:{block}".encode()).digest(512) for block in count())
        self._words: Iterator[int] = (word for block in blocks for word in unpack(">64Q", block))

    def below(self, bound: int) -> int:
        """One of 0 to `bound - 1`. Thirty-two spare bits leave no bias that could be seen."""
        number = next(self._words)
        if bound >> 32:
            for word in islice(self._words, bound.bit_length() // 64 + 1):
                number = number << 64 | word
        return number % bound

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, size: int) -> Iterator[int]:
        """All of 0 to `size - 1`, once each: a Fisher-Yates shuffle that stores only its swaps."""
        swapped: dict[int, int] = {}
        for last in range(size - 1, -1, -1):
            place = self.below(last + 1)
            yield swapped.get(place, place)
            swapped[place] = swapped.pop(last, last)


def digits(number: int, base: int, length: int) -> list[int]:
    """A drawn number as so many choices among `base`."""
    found = []
    for _ in range(length):
        number, digit = divmod(number, base)
        found.append(digit)
    return found
