"""Building the baselines, timing both sides, and stating a ratio against its target."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

BASELINES = Path(__file__).parent / "baselines"
BUILD = Path(__file__).parent.parent / "build" / "benchmarks"
TORRELUZ = str(Path(sys.executable).with_name("torreluz"))
_UNUSUAL = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")  # either would slow only one side
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _UNUSUAL}


@dataclass(frozen=True)
class Row:
    """One target: `ours / baseline` must not exceed `at_most`."""

    job: str
    ours: float
    baseline: float
    at_most: float
    unit: str = "s"

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        return (
            f"| {self.job} | {self.ours:.3g} {self.unit} | {self.baseline:.3g} {self.unit} "
            f"| {ratio:.3g} | {self.at_most:.3g} | {'met' if ratio <= self.at_most else 'MISSED'} |"
        )


@dataclass(frozen=True)
class Finished:
    seconds: float
    megabytes: float
    output: str


@cache
def build(source: str, *flags: str) -> str:
    """Compile a baseline for this machine and return the program's path."""
    BUILD.mkdir(parents=True, exist_ok=True)
    program = BUILD / "".join([Path(source).stem, *flags])
    compiler = "c++" if source.endswith(".cpp") else "cc"
    line = [compiler, "-O3", "-march=native", str(BASELINES / source), "-o", str(program), *flags]
    subprocess.run(line, check=True)
    return str(program)


# A child's peak memory starts at its parent's, so a small process stands between us and it.
_METER = """
import os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:])
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - started, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run(*line: object, stdin: str = "") -> Finished:
    """Run a whole command once, for its wall-clock time, peak memory and standard output."""
    metered = [sys.executable, "-S", "-c", _METER, *map(str, line)]
    done = subprocess.run(metered, input=stdin, capture_output=True, text=True, env=ENVIRONMENT)
    if done.returncode:
        raise RuntimeError(f"{line} failed: {done.stderr}")
    seconds, peak = done.stderr.split()[-2:]
    scale = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return Finished(float(seconds), int(peak) / scale, done.stdout)


def median_run(*line: object, stdin: str = "", times: int = 3) -> Finished:
    """The run of median time, of several."""
    runs = sorted((run(*line, stdin=stdin) for _ in range(times)), key=lambda one: one.seconds)
    return runs[len(runs) // 2]


@cache
def baseline(*line: object, stdin: str = "", times: int = 3) -> Finished:
    """`median_run`, measured once for all the targets that share it."""
    return median_run(*line, stdin=stdin, times=times)


def solve_time(call: Callable[[], object], times: int = 3) -> float:
    """The median time of a library call, after one that imports and compiles."""

    def once() -> float:
        started = time.perf_counter()
        call()
        return time.perf_counter() - started

    once()
    return statistics.median(once() for _ in range(times))
