"""Four ways to move a tower on three pegs. All make the same 2^n - 1 moves.

Pegs are 0, 1 and 2, so the third of any two is 3 minus their sum. Disc 1 is the smallest.
"""

from collections.abc import Iterator

from torreluz.hanoi.position import Move


def recursive(discs: int, source: int = 0, target: int = 2) -> Iterator[Move]:
    """Clear the smaller discs away, move the largest, and put them back on top of it."""
    if discs == 0:
        return
    spare = 3 - source - target
    yield from recursive(discs - 1, source, spare)
    yield Move(discs, source, target)
    yield from recursive(discs - 1, spare, target)


def iterative(discs: int, source: int = 0, target: int = 2) -> Iterator[Move]:
    """Step disc 1 round the pegs; between its steps, make the only other legal move."""
    stacks: list[list[int]] = [[], [], []]
    stacks[source] = list(range(discs, 0, -1))
    step = direction(discs, source, target)
    smallest = source  # the peg that holds disc 1

    def move(here: int, there: int) -> Move:
        disc = stacks[here].pop()
        stacks[there].append(disc)
        return Move(disc, here, there)

    def top(peg: int) -> int:
        return stacks[peg][-1] if stacks[peg] else discs + 1  # anything fits on an empty peg

    while len(stacks[target]) < discs:
        yield move(smallest, (smallest + step) % 3)
        smallest = (smallest + step) % 3
        if len(stacks[target]) < discs:
            lower, higher = sorted([(smallest + 1) % 3, (smallest + 2) % 3], key=top)
            yield move(lower, higher)


def binary(discs: int, source: int = 0, target: int = 2) -> Iterator[Move]:
    """Count from 1, and read each move off the bits of its number. Nothing is remembered."""
    spare = 3 - source - target
    # The formula takes an odd tower to peg 2 and an even one to peg 1.
    pegs = (source, spare, target) if discs % 2 else (source, target, spare)
    for number in range(1, 2**discs):
        lowest_bit = number & -number
        disc = lowest_bit.bit_length()  # one more than the trailing zeros
        yield Move(disc, pegs[(number - lowest_bit) % 3], pegs[(number + lowest_bit) % 3])


def gray(discs: int, source: int = 0, target: int = 2) -> Iterator[Move]:
    """Run through the Gray code. The one bit that changes names the disc to move."""
    places = [source] * (discs + 1)  # places[d] is the peg of disc d
    step = direction(discs, source, target)
    for number in range(1, 2**discs):
        disc = (gray_code(number) ^ gray_code(number - 1)).bit_length()
        here = places[disc]
        # Disc 1 goes round; any other has one peg to go to, the one without disc 1.
        there = (here + step) % 3 if disc == 1 else 3 - here - places[1]
        places[disc] = there
        yield Move(disc, here, there)


def gray_code(number: int) -> int:
    """The reflected binary code, in which neighbours differ in exactly one bit."""
    return number ^ (number >> 1)


def direction(discs: int, source: int, target: int) -> int:
    """What disc 1 adds to its peg, modulo 3: it heads for the target first if the tower is odd."""
    return (target - source if discs % 2 else source - target) % 3


ALGORITHMS = {"recursive": recursive, "iterative": iterative, "binary": binary, "gray": gray}
