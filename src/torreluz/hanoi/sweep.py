"""A tower's walk through every position on a line with an odd number of pegs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from torreluz.hanoi.chain import EMPTY, Part, Transfer
from torreluz.hanoi.position import Move


def sweep(sizes: Sequence[int], line: tuple[int, ...]) -> Part:
    """From one end of `line` to the other. On three pegs in a row there is no shorter way."""
    if not sizes:
        return EMPTY
    return Transfer(_expand, sizes, line[0], line[-1], len(line) ** len(sizes) - 1, line)


def _expand(tower: Transfer) -> Iterator[Part]:
    """The smaller discs sweep to and fro, and the largest takes a step between sweeps."""
    forth = sweep(tower.sizes[:-1], tower.setting)
    back = sweep(tower.sizes[:-1], tower.setting[::-1])
    yield forth
    for count, (here, there) in enumerate(pairwise(tower.setting)):
        yield Move(tower.sizes[-1], here, there)
        yield forth if count % 2 else back
