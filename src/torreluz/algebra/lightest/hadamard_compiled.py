"""The transform of `hadamard`, a tile of keys at a time, keeping only the light ones."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from torreluz.algebra.lightest.arrays import Array, as_array, lane_type
from torreluz.algebra.lightest.hadamard import TILE_BITS, Spectrum
from torreluz.algebra.lightest.methods import COMPARING, Best
from torreluz.algebra.lightest.simd import LANES, add_scaled, butterflies, under
from torreluz.compiled import in_parallel, kernel, popcount, trailing_zeros
from torreluz.limits import Budget

_TILE = 1 << TILE_BITS
_CACHED = LANES * 8**3  # values that go through three passes while in the fastest cache


def term_arrays(spectrum: Spectrum) -> tuple[Array, Array]:
    """The columns and their terms, in the order that they lie in a tile."""
    columns = np.fromiter(spectrum.terms, np.int64)
    order = np.argsort(columns % _TILE)
    return columns[order], np.fromiter(spectrum.terms.values(), np.int64)[order]


def lightest_keys(spectrum: Spectrum, best: Best, budget: Budget) -> Iterator[int]:
    for keys, _ in _scan(spectrum, 2 * best.weight, True, budget):
        yield from keys[-1:].tolist()


def keys_under(spectrum: Spectrum, cut: int, band: int, budget: Budget) -> dict[int, Array]:
    """A counting sort of the light keys."""
    found, counts = [], np.zeros(max(min(cut, spectrum.largest // 2 // band + 1), 0), np.int64)
    for keys, doubled in _scan(spectrum, 2 * band * cut, False, budget):
        if len(keys):
            found.append((keys, levels := doubled // (2 * band)))
            np.add.at(counts, levels, 1)
            if len(found) % 16 == 0:
                budget.require(10 * int(counts.sum()))
    ends, ordered = np.cumsum(counts) - counts, np.empty(counts.sum(), np.int64)
    while found:
        _deal(*found.pop(0), ends, ordered)
    return {at: ordered[ends[at] - counts[at] : ends[at]] for at in np.flatnonzero(counts).tolist()}


def count_columns(rows: list[bytes]) -> dict[int, int]:
    size = 4 if len(rows) <= 32 else 8
    table = np.zeros((8 * len(rows[0]), size), np.uint8)
    for first in range(0, len(rows), 8):
        plane = np.zeros(len(table), np.uint8)
        for row in reversed(rows[first : first + 8]):
            plane += plane
            plane |= np.unpackbits(as_array(row))
        table[:, first // 8] = plane
    columns, counts = np.unique(table.view(f"<u{size}"), return_counts=True)
    return dict(zip(columns.tolist(), counts.tolist(), strict=True))


def _scan(
    spectrum: Spectrum, limit: int, falling: bool, budget: Budget
) -> Iterator[tuple[Array, Array]]:
    """The keys whose doubled weight is under the limit, which falls to each if so asked."""
    lane = np.arange(LANES)
    signs = (1 - 2 * (np.bitwise_count(lane[:, None] & lane) & 1).astype(np.int64)).ravel()
    arrays = (*term_arrays(spectrum), signs.astype(lane_type(spectrum.largest)))
    limit = min(max(limit, 0), spectrum.largest + 1)
    keys = 1 << spectrum.rank
    share = min(_TILE << max(8 - (len(spectrum.terms) >> 15).bit_length(), 0), keys)
    batch = 8 * share * budget.threads
    for first in range(0, keys, batch):
        budget.report(COMPARING, first, keys)
        work = partial(_light_keys, arrays, share, limit, falling)
        for found in in_parallel(work, range(first, min(first + batch, keys), share), budget):
            yield found
            if falling and len(found[1]):
                limit = min(limit, int(found[1][-1]))


def _light_keys(
    arrays: tuple[Array, Array, Array], share: int, limit: int, falling: bool, first: int
) -> tuple[Array, Array]:
    kind = arrays[2].dtype
    memory = np.empty(_TILE + 64, kind)
    tile = memory[-memory.ctypes.data % 64 // kind.itemsize :][:_TILE]  # on a cache line
    room = share >> 7
    while True:
        keys, doubled = np.empty(room, np.int64), np.empty(room, kind)
        count = _sweep(*arrays, tile, first, first + share, limit, falling, keys, doubled)
        if count <= room:
            return keys[:count].copy(), doubled[:count].copy()
        room = count


@kernel
def _deal(keys: Array, levels: Array, ends: Array, ordered: Array) -> None:
    for index in range(len(keys)):
        ordered[ends[levels[index]]] = keys[index]
        ends[levels[index]] += 1


@kernel
def _sweep(
    columns: Array,
    terms: Array,
    signs: Array,
    tile: Array,
    first: int,
    last: int,
    limit: int,
    falling: bool,
    keys: Array,
    doubled: Array,
) -> int:
    """Store the light keys while there is room, and count them all."""
    count = 0
    for block in range(first, last, _TILE):
        _fill_tile(columns, terms, signs, tile, block)
        for at in range(0, _TILE, 64):
            flags = under(tile, at, limit)
            while flags:
                index = at + trailing_zeros(flags)
                flags &= flags - np.uint64(1)
                if tile[index] < limit:
                    if count < len(keys):
                        keys[count], doubled[count] = block + index, tile[index]
                    count += 1
                    if falling:
                        limit = tile[index]
    return count


@kernel
def _fill_tile(columns: Array, terms: Array, signs: Array, tile: Array, block: int) -> None:
    """The doubled weights of the keys from `block`. Sums may wrap, but not the final ones."""
    index = 0
    for start in range(0, _TILE, _CACHED):
        for at in range(start, start + _CACHED):
            tile[np.uint64(at)] = 0
        while index < len(columns) and columns[index] & (_TILE - 1) < start + _CACHED:
            column = columns[index]
            term = terms[index] * (1 - 2 * (popcount(np.uint64(column & block)) & 1))
            add_scaled(tile, column & (_TILE - LANES), signs, (column & (LANES - 1)) * LANES, term)
            index += 1
        _pass(tile, start, start + _CACHED, LANES)
        _pass(tile, start, start + _CACHED, LANES * 8)
        _pass(tile, start, start + _CACHED, LANES * 64)
    _pass(tile, 0, _TILE, _CACHED)


@kernel
def _pass(tile: Array, start: int, stop: int, stride: int) -> None:
    for group in range(start, stop, 8 * stride):
        for at in range(group, group + stride, LANES):
            butterflies(tile, at, stride)
