import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pytest

from torreluz import LimitReached
from torreluz.tables import Row, Table, sweep
from torreluz.translation import Text


def test_any_executor_gives_the_same_rows_in_order():
    table, numbers = Table("nullity"), range(1, 500)
    with ThreadPoolExecutor(3) as pool:
        rows = list(chain(*sweep(table, numbers, executor=pool, workers=lambda: 3)))
    assert rows == list(chain(*sweep(table, numbers))) == [table.row(n) for n in numbers]


def test_a_row_that_finishes_early_is_held_before_its_turn(monkeypatch):
    held, released = [], threading.Event()

    def row(_table, n, **_settings):
        assert n != 1 or released.wait(30)
        return Row(n, n)

    def hold(rows):
        held.extend(rows)
        released.set()

    monkeypatch.setattr(Table, "row", row)
    with ThreadPoolExecutor(2) as pool:
        rows = list(chain(*sweep(Table("nullity"), range(1, 3), executor=pool, hold=hold)))
    assert (held, rows) == ([Row(2, 2)], [Row(1, 1), Row(2, 2)])


def test_rows_before_one_that_does_not_fit_are_kept(monkeypatch):
    def row(_table, n, **_settings):
        if n == 4:
            raise LimitReached("out-of-memory", Text("no room"))
        return Row(n, n)

    monkeypatch.setattr(Table, "row", row)
    rows = []
    with pytest.raises(LimitReached):
        for batch in sweep(Table("nullity"), range(1, 9)):
            rows += batch
    assert [row.n for row in rows] == [1, 2, 3]
