"""The inner loops of chasing a sparse system of zeros and ones.

Each runs as it stands on lists of Python integers, and compiled on NumPy arrays when the system
is large. So none allocates, and none calls another. Line i of a matrix is
`entries[starts[i] : starts[i + 1]]`. Step s sets unknown `targets[s]`, which must still be 0,
from equation `sources[s]`.
"""

from typing import Any

Numbers = Any
"""A list, or a NumPy array."""


def transpose(starts: Numbers, entries: Numbers, new_starts: Numbers, new_entries: Numbers) -> None:
    """Fill in the transposed matrix; `new_starts` begins as zeros."""
    for entry in entries:
        new_starts[entry] += 1
    for line in range(1, len(new_starts)):
        new_starts[line] += new_starts[line - 1]
    for line in range(len(starts) - 2, -1, -1):
        for entry in entries[starts[line] : starts[line + 1]]:
            new_starts[entry] -= 1
            new_entries[new_starts[entry]] = line


def schedule(
    row_starts: Numbers,
    rows: Numbers,
    column_starts: Numbers,
    columns: Numbers,
    waiting: Numbers,
    passed: Numbers,
    known: Numbers,
    queue: Numbers,
    targets: Numbers,
    sources: Numbers,
) -> int:
    """Order the steps, and return how many there are. The last six arguments begin as zeros.

    An equation with one unknown left forces it. When none has, an unknown is chosen freely: from
    the equation that came down to two longest ago, so that what is known stays compact, or else
    from the first that has any. `sources` doubles as the queue of equations down to one.
    """
    steps = forced = forcing = paired = pairing = first = 0
    for row in range(len(waiting)):
        waiting[row] = row_starts[row + 1] - row_starts[row]
        if waiting[row] == 1:
            sources[forcing] = row
            forcing += 1
    while first < len(waiting):
        if forced < forcing:
            row = sources[forced]
            forced += 1
        elif paired < pairing:
            row = queue[paired]
            paired += 1
        else:
            row = first
            first += waiting[row] == 0
        if waiting[row] == 0:
            continue
        while known[rows[row_starts[row] + passed[row]]]:
            passed[row] += 1
        column = rows[row_starts[row] + passed[row]]
        known[column] = 1
        if waiting[row] == 1:
            targets[steps], sources[steps] = column, row
            steps += 1
        for other in columns[column_starts[column] : column_starts[column + 1]]:
            left = waiting[other] = waiting[other] - 1
            if left == 1:
                sources[forcing] = other
                forcing += 1
            elif left == 2:
                queue[pairing] = other
                pairing += 1
    return steps


def chase_numbers(
    targets: Numbers,
    sources: Numbers,
    starts: Numbers,
    entries: Numbers,
    values: Numbers,
    wanted: Numbers,
    modulus: int,
) -> None:
    """Make each step's equation add up to what is wanted of it."""
    for step in range(len(targets)):
        line = sources[step]
        missing = wanted[line]
        for entry in entries[starts[line] : starts[line + 1]]:
            missing -= values[entry]
        values[targets[step]] = missing % modulus


def chase_bits(
    targets: Numbers, sources: Numbers, starts: Numbers, entries: Numbers, values: Numbers
) -> None:
    """Make each step's equation add up to 0 modulo 2, in every bit of the values at once."""
    for step in range(len(targets)):
        line, missing = sources[step], values[targets[step]]
        for at in range(starts[line], starts[line + 1]):
            missing ^= values[entries[at]]
        values[targets[step]] = missing


def chase_lanes(
    targets: Numbers,
    sources: Numbers,
    starts: Numbers,
    entries: Numbers,
    values: Numbers,
    constants: Numbers,
) -> None:
    """The same modulo k, in every lane at once. Adding `bias` sets the top bit of the lanes that
    have reached k."""
    modulus, top, ones, moduli, bias = constants
    for step in range(len(targets)):
        line, missing = sources[step], values[targets[step]]
        for at in range(starts[line], starts[line + 1]):
            value = values[entries[at]]
            if value:
                missing += moduli - value
                missing -= ((missing + bias) >> top & ones) * modulus
        values[targets[step]] = missing
