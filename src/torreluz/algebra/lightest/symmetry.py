"""The symmetries that keep a coset, and the vectors that they leave in place."""

from collections.abc import Callable
from functools import partial

from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.methods import Structure, Symmetry
from torreluz.algebra.lightest.spaces import Space
from torreluz.limits import Budget

Action = Callable[[int], int]
"""A symmetry, acting on packed vectors."""


def symmetries_of(coset: Coset, structure: Structure, budget: Budget) -> list[Action]:
    """Those of the structure's symmetries that do take the coset to itself."""
    space = coset.space
    pivots, _ = space.echelon(coset.rows, space.support(*coset.rows), budget)

    def keeps(action: Action) -> bool:
        for vector in (coset.vector, *coset.rows):
            budget.check()
            if space.reduce(action(vector), pivots) != space.reduce(vector, pivots):
                return False
        return True

    actions = (partial(_moved, space, symmetry) for symmetry in structure.symmetries())
    return [action for action in actions if keeps(action)]


def fixed_by(coset: Coset, action: Action, budget: Budget) -> Coset | None:
    """The vectors that a symmetry leaves in place, if there are any."""
    space, size = coset.space, coset.space.length * coset.space.width
    double = space.resized(2 * space.length)

    def beside_its_change(vector: int) -> int:
        return space.add(action(vector), space.scale(vector, -1)) << size | vector

    rows = [beside_its_change(row) for row in coset.rows]
    pivots, still = double.echelon(rows, double.support(*rows) >> size << size, budget)
    vector = double.reduce(beside_its_change(coset.vector), pivots)
    return None if vector >> size else Coset.of(space, vector, still, budget)


def _moved(space: Space, symmetry: Symmetry, vector: int) -> int:
    return space.pack(symmetry(space.unpack(vector)))
