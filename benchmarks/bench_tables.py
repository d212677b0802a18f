"""One huge nullity against NTL, and a sweep on two workers against one."""

from collections.abc import Iterator

from benchmarks.harness import TORRELUZ, Row, baseline, build, median_run, solve_time
from torreluz.lights.nullity import grid_nullity


def rows() -> Iterator[Row]:
    ntl = baseline(build("nullity_ntl.cpp", "-lntl"), 10**6)
    assert int(ntl.output.split()[1]) == grid_nullity(10**6)
    ours = solve_time(lambda: grid_nullity(10**6))
    yield Row("Nullity at n = 10^6, solve time, against NTL", ours, ntl.seconds, 1.2)

    one, two = (
        median_run(TORRELUZ, "table", "nullity", "1..100000", "--jobs", jobs, times=1)
        for jobs in (1, 2)
    )
    assert one.output == two.output
    yield Row(
        "`table nullity 1..100000`, two workers against one", two.seconds, one.seconds, 1 / 1.7
    )
