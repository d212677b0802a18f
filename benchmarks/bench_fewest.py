"""The fewest presses, against a walk through every solution of the 39 x 39 grid."""

import json
import random
from collections.abc import Iterator
from functools import partial
from statistics import mean

from benchmarks.harness import TORRELUZ, Finished, Row, baseline, build, median_run, solve_time
from torreluz import lights

BOARDS = 3


def rows() -> Iterator[Row]:
    seconds = walk().seconds
    all_on = lights.Puzzle.parse(size=39)
    assert lights.solve(all_on).length == int(walk().output)
    yield Row("Fewest presses, 39 x 39 all on", _solve_time(all_on), seconds, 1 / 50)
    ours = mean(_solve_time(_scrambled(39, seed)) for seed in range(BOARDS))
    yield Row("Fewest presses, 39 x 39 at random", ours, seconds, 1 / 50)
    job = "Fewest presses, 61 x 61 {}, whole command"
    yield Row(job.format("all on"), _command_time(lights.Puzzle.parse(size=61)), seconds, 1 / 2)
    ours = mean(_command_time(_scrambled(61, seed)) for seed in range(BOARDS))
    yield Row(job.format("at random"), ours, seconds, 1 / 2)


def walk() -> Finished:
    """The C walk. It takes as long on one board as on another."""
    puzzle = lights.Puzzle.parse(size=39)
    vectors = [lights.solve(puzzle, fewest=False).presses]
    vectors += lights.analyse(puzzle.board).quiet_patterns
    lines = "".join("".join(map(str, vector)) + "\n" for vector in vectors)
    return baseline(build("coset_walk.c", f"-DBITS={39 * 39}"), stdin=lines, times=1)


def _scrambled(side: int, seed: int) -> lights.Puzzle:
    puzzle = lights.Puzzle.parse(size=side)
    return puzzle.starting_from(puzzle.after(random.Random(seed).choices((0, 1), k=side**2)))


def _solve_time(puzzle: lights.Puzzle) -> float:
    return solve_time(partial(lights.solve, puzzle))


def _command_time(puzzle: lights.Puzzle) -> float:
    done = median_run(
        TORRELUZ, "lights", "solve", "-", "--json", stdin=puzzle.notation(puzzle.start)
    )
    assert json.loads(done.output)["optimality"] == "proved"
    return done.seconds
