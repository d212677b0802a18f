import pytest

from torreluz.results import Optimality
from torreluz.tables import Row
from torreluz.tables.formats import FORMATS, Format

ROWS = [
    (Row(1, 0), "solved"),
    (Row(2, 9, Optimality.CONJECTURED, 7), "solved"),
    (Row(3, None), "unsolvable"),
    (Row(4, None, None), "unknown"),
]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("row", "status"), ROWS)
def test_every_kind_of_row_reads_back(name, row, status):
    form = Format(name, "signature")
    assert form.row(form.line(row)) == row
    assert row.status == status
