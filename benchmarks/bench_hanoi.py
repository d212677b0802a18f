"""Moves through a pipe against tuned C, and start-up against Click's own."""

import sys
from collections.abc import Iterator

from benchmarks.harness import TORRELUZ, Row, baseline, build, median_run

_PIPED = ("sh", "-c", '"$@" | cat > /dev/null', "sh")


def rows() -> Iterator[Row]:
    ours = median_run(*_PIPED, TORRELUZ, "hanoi", "solve", 26, times=5)
    theirs = baseline(*_PIPED, build("hanoi_text.c"), 26, times=5)
    yield Row("26 discs as text through a pipe", ours.seconds, theirs.seconds, 1.25)
    yield Row("26 discs as text, peak memory", ours.megabytes, 100, 1, "MB")
    ours = median_run(TORRELUZ, "hanoi", "solve", 3, times=31)
    click = baseline(sys.executable, "-c", "import click", times=31)
    yield Row("A 3-disc command, against importing Click", ours.seconds, click.seconds, 2)
