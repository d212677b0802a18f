"""Long texts, with the limits made small so that the tests are quick."""

import itertools
import tracemalloc

import pytest

from tests.reading.answers import fuzz
from tests.reading.answers.corpus import block, solution, written
from torreluz import hanoi, lights, tasks
from torreluz.reading.answers import extracting

TOWER = hanoi.Puzzle.tower(11)
MOVES = solution(11)
LAYOUTS = [
    ("Move disk {d} from {s} to {t}", "ABC", "\n"),
    ("Paso {n}: mover disco {d} de {s} a {t}", "ABC", "\r\n\r\n"),
    ("{n} {s} {t}", "123", "\n"),
    ("[{d}, {s}, {t}]", "012", ", "),
    ("{s}->{t}", "ABC", "; "),
]


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(extracting, "_CHUNK", 700)
    monkeypatch.setattr(extracting, "MAX_REPLY", 2000)


@pytest.mark.parametrize(("template", "names", "between"), LAYOUTS)
@pytest.mark.parametrize("change", ["none", "illegal", "detour", "short"])
def test_streaming_gives_the_verdict_of_reading_whole(request, template, names, between, change):
    moves = list(MOVES)
    disc, source, target = moves[1500]
    spare = 3 - source - target
    moves[1500:1501] = {
        "illegal": [(disc, target, source)],
        "detour": [(disc, source, spare), (disc, spare, target)],
    }.get(change, [moves[1500]])
    text = block(template, moves[: 1800 if change == "short" else None], names, between=between)

    def outline(answer):
        verdict = tasks.check(TOWER, answer)
        fault = verdict.error or verdict.detour
        return (
            verdict.verdict,
            verdict.length,
            verdict.remaining,
            fault and (fault.move, fault.line),
        )

    whole = outline(text)
    request.getfixturevalue("small_limits")
    assert outline(text) == whole
    assert outline(text[at : at + 37] for at in range(0, len(text), 37)) == whole
    assert whole[0] == {"none": "optimal", "detour": "solved", "short": "unfinished"}.get(
        change, change
    )
    assert (whole[3] or [None])[0] == {"illegal": 1501, "detour": 1501}.get(change)


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize(
    ("ending", "verdict", "truncated"),
    [
        ("\nTotal: 2047 moves\n2047\n", "optimal", False),
        ("\nMove disk 1 from C to", "unreadable", False),
        ("\nMove disk 1 from C to\nDone", "unreadable", False),
        ("\nWait, that is wrong.\nMove disk 1 from A to B", "unreadable", False),
        ("\nThere is no solution.", "unreadable", False),
        ("\n" + "More words.\n" * 1000, "unreadable", False),
    ],
)
def test_endings_of_a_long_list(ending, verdict, truncated):
    found = tasks.check(TOWER, block(moves=MOVES) + ending)
    assert (found.verdict, found.truncated) == (verdict, truncated)


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize("at", [1000, -1])
def test_a_late_step_in_another_convention_is_declined(at):
    lines = block(moves=MOVES).split("\n")
    lines[at] = "Move disk b from A to C"
    assert tasks.check(TOWER, "\n".join(lines)).error.code == "too-long"


@pytest.mark.usefixtures("small_limits")
def test_long_tables_positions_and_grids():
    assert tasks.check(TOWER, "to,step,from\n" + block("{t},{n},{s}", MOVES)).verdict == "optimal"
    plan = hanoi.solve(hanoi.Puzzle.tower(8)).moves
    positions = "\n".join(str(plan.position_after(count)) for count in range(256))
    assert tasks.check(hanoi.Puzzle.tower(8), positions).verdict == "optimal"
    for puzzle in lights.Puzzle.parse(size=60), lights.Puzzle.parse(size="90x30", states=3):
        presses = puzzle.notation(lights.solve(puzzle).presses).replace("/", "\n")
        assert tasks.check(puzzle, presses).correct
        assert tasks.check(puzzle, presses[:-70]).verdict == "unreadable"


@pytest.mark.usefixtures("small_limits")
def test_memory_does_not_grow_with_the_answer():
    def peak(rounds):
        shuttle = "\n".join(written([(1, 0, 1), (1, 1, 0)] * 10)) + "\n"
        tracemalloc.start()
        verdict = tasks.check(TOWER, itertools.repeat(shuttle, rounds))
        _, size = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert verdict.length == 20 * rounds
        return size

    peak(20)
    assert peak(1000) < 1.5 * peak(100)


@pytest.mark.parametrize("piece", ["nothing to see\n", "x", "<think>"])
def test_endless_text_is_refused(piece):
    verdict = tasks.check(TOWER, itertools.repeat(piece * 10_000))
    assert verdict.error.code in ("too-long", "line-too-long")


def test_deep_nesting_is_refused():
    text = "[" * (extracting.MAX_DEPTH + 1) + "1, 0, 2" + "]" * (extracting.MAX_DEPTH + 1)
    assert tasks.check(TOWER, text).error.code == "too-deep"
    assert tasks.check(TOWER, '{"moves": ' + "[" * 50_000).error.code == "too-deep"


def test_a_counter_too_long_to_convert_is_no_crash():
    assert tasks.check(TOWER, "1. a c\n" + "5" * 5000 + ". a b").length == 2
    assert tasks.check(TOWER, f"Move disk -{'5' * 5000} from A to C").verdict == "unreadable"


def test_mutated_texts_always_get_a_verdict():
    import random

    chance = random.Random(0)
    for puzzles, texts in (fuzz.TOWERS, fuzz.MOVES), (fuzz.BOARDS, fuzz.PRESSES):
        for _ in range(300):
            text = fuzz.mutated(chance.choice(texts), texts, chance)
            verdict = tasks.check(chance.choice(puzzles), text)
            assert (verdict.error is not None) == (verdict.verdict in ("illegal", "unreadable"))


@pytest.mark.parametrize(("first", "verdict"), [(1, "optimal"), (0, "unreadable")])
def test_a_long_plan_names_its_first_peg_only_halfway(small_limits, first, verdict):
    piles = [[f"peg{first + peg}"] for peg in range(3)]
    piles[0] += [f"d{disc}" for disc in range(11, 0, -1)]
    lines = []
    for _, source, target in MOVES:
        disc = piles[source].pop()
        lines.append(f"(move {disc} {piles[source][-1]} {piles[target][-1]})\n")
        piles[target].append(disc)
    assert tasks.check(TOWER, "".join(lines)).verdict == verdict
