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
from torreluz.algebra.lightest.methods import COMPARING, Best, Method, quickest
from torreluz.limits import Budget

Table = dict[bytes, list[int]]

Choice = tuple[int, Sequence[int]]
"""A lane, and the multiples of the rows that are not in the lanes."""


def method(coset: Coset, budget: Budget) -> Method:
    modulus, length = coset.space.modulus, coset.space.length
    columns = min(length, coset.size)
    room = min((1 << 24) // (columns * modulus), 4096)
    plain = (
        length * (2e-7 + 5e-9 * len(coset.rows)) + min(length, columns * modulus) * modulus * 1e-7
    )
    for lanes, folds, amounts in _folds(coset, _abreast(coset, room)):
        plain += folds * (8e-7 + amounts * (6e-8 + lanes * 1e-9))
    abreast = _abreast(coset, 512 if modulus < 16 else 256)
    compiled = length * (3e-6 * len(coset.rows) + 5e-6 * modulus)
    for lanes, folds, amounts in _folds(coset, abreast)[abreast:]:
        rate = 6e-11 if length * modulus < 1 << 15 else 1.5e-10
        compiled += folds * amounts * (1e-8 + lanes * rate * (1 + modulus / 128))
    seconds, fast = quickest(plain, compiled, budget)
    abreast = abreast if fast else _abreast(coset, room)
    return Method(seconds, partial(search, coset, abreast, budget, compiled=fast))


def _abreast(coset: Coset, room: int) -> int:
    """How many rows fit in so many lanes. The last row never goes in them."""
    return max(n for n in range(len(coset.rows)) if prod(coset.orders[:n]) <= max(room, 1))


def _folds(coset: Coset, abreast: int) -> list[tuple[int, int, int]]:
    """For each row: the lanes, how many columns are folded in all, and the amounts in each."""
    orders, folds = coset.orders, []
    for index, order in enumerate(orders):
        columns = min(coset.space.length, prod(orders[index:]))
        amounts = coset.space.modulus if index < len(orders) - 1 else 1
        tables = prod(orders[abreast:index])
        folds.append((prod(orders[: min(index, abreast)]), tables * order * columns, amounts))
    return folds


def search(coset: Coset, abreast: int, budget: Budget, best: Best, *, compiled: bool) -> None:
    if compiled:
        from torreluz.algebra.lightest.folding_compiled import lightest_choices

        choices = lightest_choices(coset, abreast, budget)
    else:
        choices = _lighter_choices(coset, abreast, best, budget)
    for lane, others in choices:
        multiples = coset.space.pack(bytes([*_digits(lane, coset.orders[:abreast]), *others]))
        best.offer(coset.space.combine(coset.vector, coset.rows, multiples))
    best.exhausted("transform")


def _lighter_choices(coset: Coset, abreast: int, best: Best, budget: Budget) -> Iterator[Choice]:
    lanes = Lanes(prod(coset.orders[:abreast]), coset.space.length * coset.space.modulus)
    table, shift = _first_table(coset, budget), lanes.width
    for order in coset.orders[:abreast]:
        table = _fold_abreast(table, order, shift, budget)
        shift *= order
    leaves = prod(coset.orders[abreast:])
    for done, (choices, packed) in enumerate(_leaves(table, coset.orders[abreast:], budget)):
        if (lane := lanes.least(packed, best.weight)) is not None:
            yield lane, choices
        if done & 1023 == 1023:
            budget.report(COMPARING, done, leaves)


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
