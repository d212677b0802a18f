"""A table's rows as b-file, CSV or JSON lines, and back again to resume a run."""

import csv
import io
import json
import re
from dataclasses import dataclass
from fractions import Fraction

from torreluz.numerals import from_digits, to_digits
from torreluz.results import Optimality
from torreluz.tables.rows import Row, Value

FORMATS = ("bfile", "csv", "json")
_COLUMNS = ("n", "value", "status", "optimality", "lower_bound", "table")
_BOUND = re.compile(r"# (\d+) (\w+)(?:: between (\d+) and (\d+))?")


@dataclass(frozen=True)
class Format:
    """One of `FORMATS`, for the table with this `signature`."""

    name: str
    signature: str

    @property
    def header(self) -> str:
        """What a file starts with. CSV and JSON have no comments, so each row is signed instead."""
        headers = {"bfile": f"# {self.signature}\n", "csv": ",".join(_COLUMNS) + "\n", "json": ""}
        return headers[self.name]

    def line(self, row: Row) -> str:
        value, bound = _written(row.value), _written(row.lower_bound)
        fields = (row.n, value, row.status, row.optimality, bound, self.signature)
        if self.name == "json":
            return json.dumps(dict(zip(_COLUMNS, fields, strict=True))) + "\n"
        if self.name == "csv":
            buffer = io.StringIO()
            csv.writer(buffer, lineterminator="\n").writerow(fields)
            return buffer.getvalue()
        if value is None:
            return f"# {row.n} {row.status}\n"
        if row.optimality is Optimality.PROVED:
            return f"{row.n} {value}\n"
        return f"# {row.n} {row.optimality}: between {bound} and {value}\n"

    def row(self, line: str) -> Row | None:
        """The row that `line` is, or None if this table would not have written it."""
        try:
            n, value, _, label, bound = self._fields(line.removesuffix("\n"))
            optimality = Optimality(label) if label else None
            row = Row(int(n), _read(value), optimality, from_digits(bound) if bound else None)
        except (
            ValueError,
            TypeError,
            LookupError,
            ArithmeticError,
            AttributeError,
            RecursionError,
        ):
            return None
        return row if self.line(row) == line else None

    def _fields(self, line: str) -> list[str]:
        if self.name == "json":
            record = json.loads(line)
            return [record[column] for column in _COLUMNS[:5]]
        if self.name == "csv":
            return line.split(",")[:5]
        if found := _BOUND.fullmatch(line):
            label = {"unsolvable": "proved", "unknown": ""}.get(found[2], found[2])
            return [found[1], found[4], "", label, found[3]]
        return [*line.split(" "), "", "proved", ""]


def _written(value: Value | None) -> str | None:
    if value is None:
        return None
    denominator = f"/{to_digits(value.denominator)}" if value.denominator > 1 else ""
    return to_digits(value.numerator) + denominator


def _read(text: str | None) -> Value | None:
    if not text:
        return None
    top, _, bottom = text.partition("/")
    return Fraction(from_digits(top), from_digits(bottom)) if bottom else from_digits(top)
