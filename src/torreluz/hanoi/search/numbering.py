"""How the compiled search numbers positions, and so how much memory it needs."""

from collections import Counter
from dataclasses import dataclass

from torreluz.hanoi.search.graph import Graph
from torreluz.hanoi.search.words import discs_in

BYTES_PER_BLOCK = 16


@dataclass(frozen=True)
class Numbering:
    """The discs in three groups: the small in a word, then the middle ones, then the large.

    Positions that differ only by an exchange of `spare` pegs are equally far from the centre, so
    only those are kept whose middle discs take up the spare pegs in order, the largest disc first.
    Each such arrangement of the middle discs is a *shape*. Block `large * shapes + shape` has the
    large discs where the digits of `large` say.
    """

    pegs: int
    spare: tuple[int, ...]
    small: int
    middle: int
    large: int
    shapes: int

    @property
    def blocks(self) -> int:
        return int(self.pegs**self.large * self.shapes)

    @property
    def memory(self) -> int:
        """The bytes of one ball's blocks and tables. Its layers come on top as they are found."""
        rows = self.shapes + self.pegs**self.large
        return int(BYTES_PER_BLOCK * self.blocks + 64 * rows * self.pegs**2)


def numbering_of(graph: Graph) -> Numbering:
    """The split that makes the two tables of moves about as long as each other."""
    small, spare = discs_in(64, graph), graph.spare
    middle, large = 0, graph.discs - small
    shapes = Counter({0: 1})  # by how many spare pegs they use
    while large and shapes.total() < graph.pegs**large:
        middle, large = middle + 1, large - 1
        shapes = Counter(
            {
                used: shapes[used] * (graph.pegs - len(spare) + used) + shapes[used - 1]
                for used in range(len(spare) + 1)
            }
        )
    return Numbering(graph.pegs, spare, small, middle, large, shapes.total())
