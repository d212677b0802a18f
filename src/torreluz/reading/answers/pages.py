"""A region of a text, read line by line."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from torreluz.reading.answers.answer import Batch, Item, Place
from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.lists import Listing
from torreluz.reading.answers.replies import WRAP


@dataclass
class Page:
    texts: list[str]
    lines: list[Line]
    unusual: list[int]
    """The indices of the lines that are not routine."""
    first_line: int
    unclosed: bool
    """Whether the tag or brace that opens it never closes."""

    @cached_property
    def kinds(self) -> list[Kind]:
        return [line.kind for line in self.lines]

    def count(self, kind: Kind) -> int:
        """The lines of a kind other than items."""
        return sum([self.lines[index].kind is kind for index in self.unusual])

    def place(self, index: int) -> Place:
        return place_in(self.texts, self.first_line, index)

    def batch(self, listing: Listing, items: list[Item]) -> Batch[Item]:
        """The items of a list, each able to say where it was written."""

        def place(at: int) -> Place:
            ends = list(accumulate([len(line.items) for line in listing.lines]))
            return self.place(listing.indices[bisect_right(ends, at)])

        return Batch(items, place)

    def depth(self, listing: Listing) -> int:
        """How many of a list's square brackets are still open at the end of the page."""
        start = listing.indices[0]
        while start and self.lines[start - 1].kind is Kind.QUIET:
            start -= 1
        start -= start > 0 and self.lines[start - 1].depth > 0
        return sum([self.lines[index].depth for index in self.unusual if index >= start])


def place_in(texts: Sequence[str], first_line: int, index: int) -> Place:
    """Where a line is in the text as it was written, before any wrapping."""
    wraps = "\n".join([*texts[:index], ""]).count(WRAP + "\n")
    return Place(first_line + index - wraps, texts[index])
