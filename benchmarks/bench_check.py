"""Checking and grading, against the time that a textbook program takes to print 22 discs."""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import BASELINES, TORRELUZ, Finished, Row, median_run, solve_time
from torreluz import hanoi, tasks

DISCS = 22
ANSWERS = 10_000

# Each is repeated to the size wanted.
HOSTILE = [
    "[",
    "[1,",
    "A ",
    "1 ",
    "from A ",
    "Move disk ",
    "A -> ",
    "<think>",
    "</answer>",
    "\\boxed{",
    "...",
    "1\n",
    "é",
]


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        textbook = _textbook(folder / "sentences.txt")
        yield from _checking(folder, textbook)
        yield from _grading(folder / "answers.jsonl", textbook)
    yield _hostile()


def _textbook(path: Path) -> float:
    """The baseline's time, printing to the file that is then checked."""
    line = f'exec "{sys.executable}" "{BASELINES / "hanoi_textbook.py"}" {DISCS} > "{path}"'
    return median_run("sh", "-c", line).seconds


def _check(path: Path, discs: int = DISCS) -> Finished:
    run = median_run(TORRELUZ, "hanoi", "check", path, "--discs", discs, "--json")
    if json.loads(run.output)["verdict"] != "optimal":
        raise RuntimeError(f"{path} was misread: {run.output}")
    return run


def _solved(path: Path, discs: int, *options: str) -> Path:
    with path.open("wb") as file:
        line = [TORRELUZ, "hanoi", "solve", str(discs), *options]
        subprocess.run(line, stdout=file, stderr=subprocess.DEVNULL, check=True)
    return path


def _checking(folder: Path, textbook: float) -> Iterator[Row]:
    plain, other = folder / "sentences.txt", folder / "other.txt"
    large = _check(plain)
    yield Row("check, 22 discs", large.seconds, textbook, 1)
    small = _check(_solved(other, 19), 19)
    yield Row("check, memory for 22 discs against 19", large.megabytes, small.megabytes, 1.1, "MB")
    with plain.open() as lines, other.open("w") as numbered:
        numbered.writelines(f"{step}. {line}" for step, line in enumerate(lines, 1))
    yield Row("check, 22 discs, numbered lines", _check(other).seconds, textbook, 1)
    for format in ("pairs", "lists", "csv"):
        run = _check(_solved(other, DISCS, "--format", format))
        yield Row(f"check, 22 discs, {format}", run.seconds, textbook, 1)


def _grading(path: Path, textbook: float) -> Iterator[Row]:
    for job, answer in ("all the same", _optimal), ("all different", _varied):
        chance = random.Random(1)
        with path.open("w") as file:
            for number in range(ANSWERS):
                task = {"puzzle": "hanoi", "discs": 7}
                print(json.dumps({"id": number, "task": task, "answer": answer(chance)}), file=file)
        run = median_run(TORRELUZ, "grade", path)
        if '"unreadable"' in run.output:
            raise RuntimeError("an answer was not read")
        yield Row(f"grade, 10,000 7-disc answers, {job}", run.seconds, textbook, 1)
    run = median_run("taskset", "--cpu-list", "0", TORRELUZ, "grade", path)
    yield Row("grade, 10,000 7-disc answers, all different, on one core", run.seconds, textbook, 1)


_MOVES = [tuple(move) for move in hanoi.solve(hanoi.Puzzle.tower(7)).moves]
_SPELLINGS: list[Callable[[int, int, int, int], str]] = [
    lambda _, disc, s, t: f"Move disk {disc} from {'ABC'[s]} to {'ABC'[t]}",
    lambda step, disc, s, t: f"{step}. Move disk {disc} from peg {s + 1} to peg {t + 1}",
    lambda _, disc, s, t: f"{'ABC'[s]} -> {'ABC'[t]}",
]


def _optimal(_: random.Random) -> str:
    return "\n".join(_SPELLINGS[0](0, *move) for move in _MOVES)


def _varied(chance: random.Random) -> str:
    """A reply with its own words, in one of four notations, with a detour or a mistake."""
    moves = list(_MOVES)
    at = chance.randrange(0, len(moves), 2)
    disc, source, target = moves[at]
    spare = 3 - source - target
    moves[at : at + 1] = chance.choice(
        [[(disc, source, spare), (disc, spare, target)], [(disc, source, spare)], [moves[at]]]
    )
    moves = moves[: chance.choice([len(moves), chance.randrange(100, len(moves))])]
    if spell := chance.choice([*_SPELLINGS, None]):
        listed = "\n".join(spell(step, *move) for step, move in enumerate(moves, 1))
    else:
        listed = f"moves = {json.dumps(moves)}"
    seed = chance.getrandbits(32)
    return f"<think>Attempt {seed}.</think>\nHere is solution {seed:x}:\n\n{listed}\n\nDone."


def _hostile() -> Row:
    """Ten times the text may take ten times as long, with a margin for noise."""
    puzzle = hanoi.Puzzle.tower(3)

    def seconds(size: int) -> float:
        texts = [piece * (size // len(piece)) for piece in HOSTILE]
        return solve_time(lambda: [tasks.check(puzzle, text) for text in texts])

    return Row(
        "hostile text, 150,000 characters against 15,000", seconds(150_000), seconds(15_000), 13
    )
