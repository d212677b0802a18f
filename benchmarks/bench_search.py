"""The Hanoi search against a breadth-first search in C."""

import json
import re
from collections.abc import Iterator
from random import Random

from benchmarks.harness import TORRELUZ, Row, baseline, build, median_run, solve_time
from torreluz import hanoi
from torreluz.hanoi import Position, Puzzle

PAIRS, PAIR_DISCS = 20, 14
WORST_DEAL = "1,9,8/6,3,2/7,5,4"


def rows() -> Iterator[Row]:
    program = build("four_peg_bfs.c")
    full = baseline(program, "full", 15)

    ours = median_run(TORRELUZ, "table", "hanoi-eccentricity", "15..15", "--pegs", 4)
    assert ours.output.split()[-1] == str(_depth(full.output)) == "130"
    yield Row("All 4^15 four-peg positions, whole command", ours.seconds, full.seconds, 1 / 4)
    yield Row("The same, peak memory", ours.megabytes, 2000, 1, unit="MB")

    yield _pairs(program)

    for discs, pegs, length in [(18, 4, 225), (15, 5, 71)]:
        seconds = _solving(length, discs, "--pegs", pegs, "--method", "search")
        job = f"Frame-Stewart by search, {discs} discs on {pegs} pegs, whole command"
        yield Row(job, seconds, full.seconds, 1)

    seconds = _solving(350, "--rules", "solitaire", "--start", WORST_DEAL)
    yield Row("The worst solitaire deal, whole command", seconds, full.seconds, 1 / 2)


def _pairs(program: str) -> Row:
    """The baseline gives only the distance, and reports its own processor time."""
    random = Random(3)
    puzzles, depths, theirs = [], [], 0.0
    for _ in range(PAIRS):
        codes = [random.randrange(4**PAIR_DISCS) for _ in range(2)]
        output = baseline(program, "pair", PAIR_DISCS, *codes).output
        theirs += float(re.search(r"cpu=(\S+)", output)[1])
        depths.append(_depth(output))
        start, goal = map(_notation, codes)
        puzzles.append(Puzzle.parse(start, goal=goal))

    def solve_all() -> None:
        assert [len(list(hanoi.solve(puzzle).moves)) for puzzle in puzzles] == depths

    job = f"{PAIRS} random four-peg pairs of {PAIR_DISCS} discs, with the moves, solve time"
    return Row(job, solve_time(solve_all), theirs, 1.2)


def _solving(length: int, *options: object) -> float:
    done = median_run(TORRELUZ, "hanoi", "solve", *options, "--json")
    record = json.loads(done.output)
    assert (len(record["moves"]), record["optimality"]) == (length, "proved")
    return done.seconds


def _notation(code: int) -> str:
    sizes = range(PAIR_DISCS, 0, -1)
    return str(Position.of(((size, code >> 2 * (size - 1) & 3, "") for size in sizes), 4))


def _depth(output: str) -> int:
    return int(re.search(r"depth=(\d+)", output)[1])
