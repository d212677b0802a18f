"""Where to put the vertices of a graph."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import cos, dist, pi, sin

from torreluz.pictures.markup import Point

Edges = tuple[tuple[int, int], ...]

_RELAXED = 150  # larger graphs keep the first, rough placing


@lru_cache(maxsize=16)
def arrange(count: int, edges: Edges) -> Sequence[Point]:
    """Points at least 1 apart, whose distances follow the graph's as well as a plane allows."""
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    radius = max(count / (2 * pi), 0.6)
    angles = [2 * pi * vertex / count for vertex in range(count)]
    ring = [(radius * sin(angle), -radius * cos(angle)) for angle in angles]
    if count > _RELAXED:
        side = int(count**0.5) + 1
        return [(vertex % side + vertex // side % 2 / 2, vertex // side) for vertex in range(count)]
    steps = [_steps(neighbours, vertex) for vertex in range(count)]
    # Relaxing can stop at a fold, so try a second start: distances from far-apart vertices.
    west = max(range(count), key=steps[0].__getitem__)
    east = max(range(count), key=steps[west].__getitem__)
    north = max(
        range(count),
        key=lambda v: min(steps[west][v], steps[east][v]) + steps[west][v] + steps[east][v],
    )
    spread = [
        ((steps[east][v] - steps[west][v]) / 2 + x / count, steps[north][v] + y / count)
        for v, (x, y) in enumerate(ring)
    ]
    best = min((_relax(start, steps) for start in (ring, spread)), key=lambda p: _stress(p, steps))
    closest = min((dist(a, b) for a, b in combinations(best, 2)), default=1)
    if closest < 0.2:
        return ring
    return [(x / closest, y / closest) for x, y in best]


def _steps(neighbours: Sequence[Sequence[int]], source: int) -> list[int]:
    """The edges between `source` and each vertex; one more than the most, when there is no way."""
    found = {source: 0}
    queue = [source]
    for vertex in queue:
        for other in neighbours[vertex]:
            if other not in found:
                found[other] = found[vertex] + 1
                queue.append(other)
    return [found.get(vertex, found[queue[-1]] + 1) for vertex in range(len(neighbours))]


def _relax(start: Sequence[Point], steps: Sequence[Sequence[int]]) -> list[Point]:
    """Stress majorisation: move each vertex to where the others would have it, on average."""
    points = [complex(*point) for point in start]
    for _ in range(min(200, 300_000 // len(points) ** 2) * (len(points) > 1)):
        for vertex, wanted in enumerate(steps):
            total, weight = 0j, 0.0
            for other, length in zip(points, wanted, strict=True):
                if length:
                    away = points[vertex] - other or 1
                    total += (other + length * away / abs(away)) / length**2
                    weight += 1 / length**2
            points[vertex] = total / weight
    return [(point.real, point.imag) for point in points]


def _stress(points: Sequence[Point], steps: Sequence[Sequence[int]]) -> float:
    pairs = combinations(range(len(points)), 2)
    return round(sum((dist(points[a], points[b]) / steps[a][b] - 1) ** 2 for a, b in pairs), 3)
