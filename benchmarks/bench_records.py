"""The table of fewest presses for the all-on grid, to its published end and one row past it."""

from collections.abc import Iterator

from benchmarks.bench_fewest import walk
from benchmarks.harness import TORRELUZ, Finished, Row, median_run


def rows() -> Iterator[Row]:
    seconds = walk().seconds
    yield Row("`table all-on 1..78`", _table(1, 78).seconds, seconds, 2)
    record = _table(79, 79)
    yield Row("`table all-on 79..79`", record.seconds, seconds, 60)
    yield Row("`table all-on 79..79`: memory", record.megabytes, 8000, 1, "MB")


def _table(first: int, last: int) -> Finished:
    done = median_run(TORRELUZ, "table", "all-on", f"{first}..{last}")
    proved = [line.split()[0] for line in done.output.splitlines() if line[:1].isdigit()]
    assert proved == [str(n) for n in range(first, last + 1)]  # a bound would be a comment
    return done
