"""Look for texts that crash the readers or take more than linear time. Pytest does not run this.

python -m tests.reading.answers.fuzz [SECONDS] [SEED]
"""

import gc
import json
import random
import re
import sys
import time
import traceback

from tests.reading.answers import corpus, press_corpus
from torreluz import hanoi, lights, speaking, tasks
from torreluz.tasks import Verdict

TOWERS = [
    hanoi.Puzzle.tower(3),
    hanoi.Puzzle.tower(3, pegs=5),
    hanoi.Puzzle.tower(2, rules="bicolor"),
    hanoi.Puzzle.tower(3, peg_names="to,2,la torre"),
    hanoi.Puzzle.parse("3/2/1", goal="3/2/1"),
]
BOARDS = [
    lights.Puzzle.parse(press_corpus.BOARD),
    lights.Puzzle.parse("12/01", states=3),
    lights.Puzzle.parse("1_1/010"),
    lights.Puzzle.parse(size=2, shape="hex"),
    lights.Puzzle.parse(graph=[("a", "b"), ("b", "1")]),
    lights.Puzzle.parse("101", buttons=[[0], [1, 2]]),
]
MOVES = [*corpus.PROGRAMS.values(), *corpus.REPLIES.values()]
MOVES += [corpus.block(template, names=names) for template, names in corpus.STYLES]
PRESSES = [*press_corpus.TEXTS.values(), *map(press_corpus.block, press_corpus.STYLES)]
PIECES = sorted({*re.findall(r"\w+|\W", " ".join(MOVES + PRESSES))})
PIECES += [*"\0\r²٣İ\ud800ß", "9" * 5000]


def mutated(text, others, chance):
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 1, 1, 3, 10, 100])
        other = chance.choice(others)
        middle = chance.choice(
            [
                "",
                chance.choice(PIECES),
                other[chance.randrange(len(other)) :][:80],
                text[start:end] * 3,
            ]
        )
        text = text[:start] + middle + text[end:]
    return text


def pumped(text, chance):
    """A text with a short part repeated, which is what makes a careless pattern quadratic."""
    start = chance.randrange(len(text))
    part = chance.choice([text[start : start + chance.randint(1, 12)], chance.choice(PIECES)[:9]])
    return lambda size: text[:start] + part * (size // len(part)) + text[start:]


def seconds_for(puzzle, text, strict=False):
    gc.disable()  # its pauses grow with the whole run, and would pass for a slow pattern
    started = time.process_time()
    verdict = tasks.check(puzzle, text, strict=strict, time_limit=1)
    with speaking("es"):
        str(Verdict.summary(verdict))
    json.dumps(verdict.record())
    assert 0 <= tasks.score(verdict) <= 1
    seconds = time.process_time() - started
    gc.enable()
    return seconds


def main(seconds=60, seed=0):
    chance, deadline = random.Random(seed), time.monotonic() + seconds
    runs, problems = 0, set()
    while time.monotonic() < deadline:
        puzzles, texts = chance.choice([(TOWERS, MOVES), (BOARDS, PRESSES)])
        puzzle, text = chance.choice(puzzles), chance.choice(texts)
        runs += 1
        try:
            if runs % 20:
                text = mutated(text, MOVES + PRESSES, chance)
                seconds_for(puzzle, text, strict=runs % 10 == 1)
                continue
            grown = pumped(text, chance)
            # A long line is wrapped, which costs more once, so a leap must show at both scales.
            for sizes in (1500, 12_000), (20_000, 160_000):
                small, large = (seconds_for(puzzle, text := grown(size)) for size in sizes)
                if large < max(0.08, 20 * small):
                    break
            else:
                problems.add(runs)
                print(f"{small:.3f} s, then {large:.3f} s: {puzzle.options()} {grown(30)[:300]!r}")
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            if (where.filename, where.lineno) not in problems:
                problems.add((where.filename, where.lineno))
                print(f"crash in {where.name}, {error!r:.100}: {puzzle.options()} {text[:300]!r}")
    print(f"{runs} texts, {len(problems)} problems")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
