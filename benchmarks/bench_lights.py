"""Lights Out: huge grids, the variants, and how soon a small command answers."""

import random
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.harness import TORRELUZ, Row, baseline, build, median_run, run, solve_time
from torreluz import lights
from torreluz.lights import equations, pbm

EXAMPLE = "11100/01010/10111/11011/10011"


def rows() -> Iterator[Row]:
    yield from _start_up()
    yield from _huge_grids()
    yield from _variants()


def _start_up() -> Iterator[Row]:
    solve = (TORRELUZ, "lights", "solve")
    lines = {"click": (sys.executable, "-c", "import click"), "5x5": (*solve, EXAMPLE)}
    for game in lights.GAMES:
        puzzle = _scrambled(game=game)
        lines[game] = (*solve, puzzle.notation(puzzle.start), "--game", game)
    # In turns, so that a busy moment slows them all alike.
    rounds = [[run(*line).seconds for line in lines.values()] for _ in range(15)]
    times = dict(zip(lines, map(median, zip(*rounds, strict=True)), strict=True))
    yield Row("A 5x5 command, against `import click`", times["5x5"], times["click"], 2)
    slowest = max(lights.GAMES, key=times.__getitem__)
    yield Row(f"The slowest named game ({slowest}), against 5x5", times[slowest], times["5x5"], 3)


def _huge_grids() -> Iterator[Row]:
    yield Row("Any solution, 10,000 x 10,000", _any(size=10_000), _m4ri("chaserec", 10_000), 1 / 2)
    with tempfile.TemporaryDirectory() as folder:
        runs = {
            side: median_run(*_pbm_to_pbm(Path(folder), side)) for side in (3_000, 20_000, 30_000)
        }
    job = "Any solution, 20,000 x 20,000, PBM to PBM"
    yield Row(job, runs[20_000].seconds, _m4ri("chaserec", 20_000), 1 / 2)
    job = "30,000 x 30,000, against 100 times 3,000 x 3,000"
    yield Row(f"{job}: solve time", _any(size=30_000), 100 * _any(size=3_000), 1.5)
    yield Row(f"{job}: memory", runs[30_000].megabytes, 100 * runs[3_000].megabytes, 1, "MB")


def _variants() -> Iterator[Row]:
    full = _m4ri("lo", 200, times=1)
    chance = random.Random(5)
    holed = [[None if chance.random() < 0.05 else 0 for _ in range(200)] for _ in range(200)]
    for job, options in {
        "200 x 200 torus": {"size": 200, "shape": "torus"},
        "200 x 200, 5% of cells missing": {"board": holed},
        "Hexagon of side 100": {"size": 100, "shape": "hex"},
        **{f"200 x 200, {k} states": {"size": 200, "states": k} for k in (3, 4, 6)},
    }.items():
        yield Row(job, _any(**options), full, 1 / 10)
    yield Row("1,000 x 1,000 torus", _any(size=1_000, shape="torus"), full, 1)
    line = (TORRELUZ, "lights", "solve", "--size", 1_000, "--shape", "torus", "--any", "--count")
    yield Row("1,000 x 1,000 torus: memory", run(*line).megabytes, 1_000, 1, "MB")


def _m4ri(method: str, side: int, times: int = 3) -> float:
    """The time that the C program reports for solving alone."""
    output = baseline(build("grid_m4ri.c", "-lm4ri"), method, side, times=times).output
    return float(re.findall(r"(?:total|solve)=([\d.]+)", output)[0])


def _scrambled(**options: object) -> lights.Puzzle:
    """A seeded random puzzle that has a solution."""
    puzzle, chance = lights.Puzzle.parse(**options), random.Random(1)
    board, layout = puzzle.board, puzzle.board.layout
    if board.is_packed:
        rows = tuple(chance.getrandbits(layout.columns) for _ in range(layout.rows))
        presses = lights.Bitmap(rows, layout.columns)
    else:
        presses = chance.choices(range(board.states), k=board.buttons)
    return puzzle.starting_from(puzzle.starting_from(puzzle.goal).after(presses))


def _any(**options: object) -> float:
    """The time to find any solution, with nothing kept from an earlier call."""
    puzzle = _scrambled(**options)

    def solve() -> None:
        equations._kept.cache_clear()
        vars(puzzle.board.layout).pop("table", None)
        assert isinstance(lights.solve(puzzle, fewest=False), lights.Solution)

    return solve_time(solve)


def _pbm_to_pbm(folder: Path, side: int) -> tuple[object, ...]:
    board = folder / "board.pbm"
    with board.open("wb") as file:
        pbm.write(file, _scrambled(size=side).start)
    return TORRELUZ, "lights", "solve", board, "--any", "--output", folder / "presses.pbm"
