"""Every weight of a coset modulo k, by a transform that needs only whole numbers.

A table says what the coordinates under each distinct column weigh, for every amount that might yet
be added to them. Choosing the multiple of one row turns each entry round by some places, and
columns that differed only in that row then merge. So the table shrinks as the choices multiply.
The first few rows are chosen in every way at once, in the lanes of long integers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import prod
from operator import add

from torreluz.algebra.lightest.abreast import Lanes
from torreluz.algebra.lightest.cosets import Coset
from torreluz.algebra.lightest.search import COMPARING, Best, Method
from torreluz.limits import Budget

Table = dict[bytes, list[int]]


def method(coset: Coset, budget: Budget) -> Method:
    modulus, length, rank = coset.space.modulus, coset.space.length, len(coset.rows)
    seconds = length * (2e-7 + 5e-9 * rank) + min(length, coset.size) * modulus * 1e-7
    abreast, lanes, tables = _abreast(coset), 1, 1
    for index, order in enumerate(coset.orders):
        columns = min(length, prod(coset.orders[index:]))
        seconds += tables * order * columns * (8e-7 + modulus * (6e-8 + lanes * 1e-9))
        lanes, tables = (lanes * order, 1) if index < abreast else (lanes, tables * order)
    return Method(seconds, partial(_search, coset, budget))


def _abreast(coset: Coset) -> int:
    """How many rows go in the lanes: enough for long additions, few enough for a small table."""
    entries = min(coset.space.length, coset.size) * coset.space.modulus
    room = min(max((1 << 24) // entries, 1), 4096, coset.size // coset.orders[-1])
    return max(n for n in range(len(coset.rows)) if prod(coset.orders[:n]) <= room)


def _search(coset: Coset, budget: Budget, best: Best) -> None:
    space, abreast = coset.space, _abreast(coset)
    lanes = Lanes(prod(coset.orders[:abreast]), space.length * space.modulus)
    table, shift = _first_table(coset, budget), lanes.width
    for order in coset.orders[:abreast]:
        table = _fold_abreast(table, order, shift, budget)
        shift *= order
    leaves = prod(coset.orders[abreast:])
    for done, (choices, packed) in enumerate(_leaves(table, coset.orders[abreast:], budget)):
        if (lane := lanes.least(packed, best.weight)) is not None:
            multiples = bytes([*_digits(lane, coset.orders[:abreast]), *choices])
            best.offer(space.combine(coset.vector, coset.rows, space.pack(multiples)))
        if done & 1023 == 1023:
            budget.report(COMPARING, done, leaves)
    best.exhausted("transform")


def _first_table(coset: Coset, budget: Budget) -> Table:
    modulus = coset.space.modulus
    table: Table = {}
    tally = Counter(coset.space.columns([coset.vector, *coset.rows]))
    for entry, count in tally.items():
        budget.check()
        weights = [count * ((entry[0] + amount) % modulus) for amount in range(modulus)]
        _merge(table, entry[1:], weights)
    return table


def _merge(table: Table, column: bytes, weights: list[int]) -> None:
    table[column] = list(map(add, table[column], weights)) if column in table else weights


def _fold(table: Table, times: int, budget: Budget) -> Table:
    """The table for the other rows, once the first is added so many times."""
    budget.check()
    folded: Table = {}
    for column, weights in table.items():
        turn = column[0] * times % len(weights)
        _merge(folded, column[1:], weights[turn:] + weights[:turn])
    return folded


def _fold_abreast(table: Table, order: int, shift: int, budget: Budget) -> Table:
    joined: Table = {}
    for times in range(order):
        for column, weights in _fold(table, times, budget).items():
            _merge(joined, column, [weight << times * shift for weight in weights])
    return joined


def _leaves(
    table: Table, orders: Sequence[int], budget: Budget
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each choice of multiples for the rows that are left, with the weights in its lanes."""
    for times in range(orders[0]):
        if len(orders) == 1:
            yield (times,), sum(ws[column[0] * times % len(ws)] for column, ws in table.items())
            continue
        for choices, packed in _leaves(_fold(table, times, budget), orders[1:], budget):
            yield (times, *choices), packed


def _digits(number: int, bases: Sequence[int]) -> Iterator[int]:
    for base in bases:
        number, digit = divmod(number, base)
        yield digit
