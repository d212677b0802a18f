"""The lightest vector of a coset."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from torreluz.limits import Budget
from torreluz.translation import Text

Vector = TypeVar("Vector")


@dataclass(frozen=True)
class Lightest(Generic[Vector]):
    vector: Vector
    weight: int
    lower_bound: int
    method: str
    reason: Text


def lightest_binary(vector: int, basis: Sequence[int], budget: Budget) -> Lightest[int]:
    best = vector
    for step in range(1, 1 << len(basis)):
        vector ^= basis[(step & -step).bit_length() - 1]
        best = min(best, vector, key=int.bit_count)
        if step >> 22 or budget.expired:
            return Lightest(best, best.bit_count(), 0, "walk", Text("The best found."))
    return Lightest(best, best.bit_count(), best.bit_count(), "walk", Text("All were compared."))


def lightest_modular(
    vector: Sequence[int], generators: Sequence[Sequence[int]], modulus: int, budget: Budget
) -> Lightest[Sequence[int]]:
    seen = {bytes(vector)}
    for row in generators:
        layer = seen
        while layer and len(seen) < 1 << 18 and not budget.expired:
            layer = {bytes((a + b) % modulus for a, b in zip(x, row, strict=True)) for x in layer}
            layer -= seen
            seen |= layer
        if layer:
            best = min(seen, key=sum)
            return Lightest(best, sum(best), 0, "walk", Text("The best found."))
    best = min(sorted(seen), key=sum)
    return Lightest(best, sum(best), sum(best), "walk", Text("All were compared."))
