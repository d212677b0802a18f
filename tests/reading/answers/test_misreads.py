"""Layouts and remarks that could pass for something else. All are model-written."""

import json

import pytest

from tests.reading.answers import press_corpus
from tests.reading.answers.corpus import (
    DRAFT,
    MOVES,
    NESTED,
    NUMBERED,
    PLAIN,
    POSITIONS,
    WRONG,
    block,
    part,
    shown,
)
from torreluz import hanoi, lights, tasks
from torreluz.reading.puzzles import describe, read_hanoi, read_puzzle

TOWER = hanoi.Puzzle.tower(3)
BOARD = lights.Puzzle.parse(press_corpus.BOARD)
SENTENCE, ARROW = "Move disk {d} from {s} to {t}", "{s} -> {t}"
LISTS = [list(move) for move in MOVES]
STACKS = [[[*map(int, peg.split(","))] if peg else [] for peg in p.split("/")] for p in POSITIONS]
TRACE = list(enumerate(zip(LISTS, STACKS[1:], strict=True), 1))
OBJECTS = [{"disk": d, "from": s, "to": t, "state": stacks} for _, ((d, s, t), stacks) in TRACE]
SLIP = part(0, 7).replace("A to C", "A to B", 1)
PRESSES = press_corpus.block("Press ({r}, {c})").split("\n")


def read(puzzle, text):
    verdict = tasks.check(puzzle, text)
    return verdict.verdict.value, verdict.length


@pytest.mark.parametrize(
    "text",
    [
        f"{part(0, 2, SENTENCE)}\n~~Move disk 3 from A to B~~\n{part(2, 7, SENTENCE)}",
        f"{part(0, 4)}\n\n(continued)\n\n{part(4, 7)}",
        f"{part(0, 4, SENTENCE)}\n\nThe remaining moves are:\n{part(4, 7, SENTENCE)}",
        f"Start by moving disk 1 from A to C. Then:\n{part(1, 7, SENTENCE)}",
        f"{DRAFT}\n\nApologies. The right order is:\n\n{PLAIN}",
        f"{NUMBERED}\n\nIf you wanted it on B, the moves would be:\n{block(names='ACB')}",
        f"{NUMBERED}\n\nA common mistake is this:\n{block('{n}. ' + SENTENCE, WRONG)}",
        f"moves = {LISTS[:3]} + {LISTS[3:]}",
        f"<|channel|>analysis<|message|>{DRAFT}<|channel|>final<|message|>{NESTED}<|return|>",
        f">>> hanoi(3, 'A', 'C', 'B')\n{PLAIN}\n>>> ",
        f"hanoi(3, A, C, B)\n  hanoi(2, A, B, C)\n{PLAIN}",
        "| Disk | From | To |\n|-|-|-|\n" + block("| {d} | {s} | {t} |") + "\n\nTotal: **7 moves**",
        f"Moves 1–3: {block(ARROW, MOVES[:3], between=', ')}\n"
        f"Moves 4–7: {block(ARROW, MOVES[3:], between=', ')}",
        block("Peg {t} receives disk {d} from peg {s}"),
        block(SENTENCE + "\n```\nA: [3]\nB: [2]\nC: [1]\n```"),
        "\n".join(f"{n}) {move} -> {stacks}" for n, (move, stacks) in TRACE),
        f"moves = {NESTED}\n\nVerification:\n"
        + "\n".join(f"After move {n} {move}: {stacks}" for n, (move, stacks) in TRACE),
        f"Initial: A=[3,2,1], B=[], C=[]\n{PLAIN}",
        json.dumps({"moves": OBJECTS}, indent=2),
        json.dumps({"total_moves": 7, "plan": LISTS}),
        json.dumps(
            [one | {"state": dict(zip("ABC", one["state"], strict=True))} for one in OBJECTS]
        ),
        f"moves = {LISTS[:3]}\nmoves += {LISTS[3:4]}\nmoves += {LISTS[4:]}",
        f"Example:\n{PLAIN}\n\n### How it works\nBase case: move it from source to target.",
        f"Example output:\n{PLAIN}\n\nTo check, the first two are:\n{part(0, 2)}",
        f"{PLAIN}\n\nThe largest disk moves once, from A to C.",
        f"{PLAIN}\n\n**Tip:** A common mistake is to start with A → B.",
        block("将盘子 {d} 从 {s} 移到 {t}") + "\n\n这样所有盘子都从 A 移到了 C。",
        block(SENTENCE + ", where it fits"),
        block("{n}. " + SENTENCE + "\n  (`[{d}, {s}, {t}]`)", names="012"),
        f"Primera parte:\n{part(0, 3)}\n\nSegunda parte:\n{block('{n}. ' + ARROW, MOVES[3:])}",
        f"?- move(3,a,c,b).\n{PLAIN}\n\n¡Y listo! La torre completa está en C.",
        block(SENTENCE + "\n→ A: [3], B: [2], C: [1]"),
        block(SENTENCE + "\n  Result: A(3, 2) B(—) C(1)"),
        block(SENTENCE).replace("disk 2", "the middle disk"),
        block("DEBUG n={d} src={s} dst={t}\n" + SENTENCE),
        block(f"{SENTENCE}\n{ARROW}"),
        "moves:\n" + block("  - disc: {d}\n    from: {s}\n    to: {t}"),
        block('{{"destination":"{t}","disk":{d},"source":"{s}"}}'),
        block("Flip pancake {d} from plate {s} onto plate {t}"),
        block("[{n}/7] #{d} {s}>{t}"),
        block(SENTENCE + " (freeing disk 2)."),
        block("Coloca el disco {d} de {s} en {t}"),
        block("hanoi(n={d}, from={s}, to={t})\n" + SENTENCE),
        f"Then T(n)=2T(n-1)+1 with T(1)=1, so T(3)=7.\n{block(ARROW)}",
        f"{PLAIN}\nIt can't be done in 6 moves.",
        f"{PLAIN}\n\nThe same recursive idea works for any number of discs.",
        f"{part(0, 3)}\nContinued:\n{part(3, 7)}",
        f"### Stage one\n{part(0, 3, '1. ' + ARROW)}\n### Stage two\n{part(3, 7, '1. ' + ARROW)}",
        f"**Example with 2 disks**\nA -> B\nA -> C\nB -> C\n\n**Yours**\n{block(ARROW)}",
        "\n".join(["Torre A\tTorre B\tTorre C", *shown("{a}\t{b}\t{c}")]),
    ],
)
def test_moves_are_read_as_meant(text):
    assert read(TOWER, text) == ("optimal", 7)


@pytest.mark.parametrize(
    "text",
    [
        f"{SLIP}\n\nCorrection: step 1 should be Move disk 1 from A to C.",
        f"{SLIP}\n\nEdit: the first move should go to C, not B.",
        f"{SLIP}\n\nReplace step 1 with: move disk 1 from A to C.",
        f"{part(0, 6)}\n\nAll that is left is to move disk 1 from A to C.",
        f"{part(0, 3, SENTENCE)}\nThe hard part: move the big disk over\n{part(4, 7, SENTENCE)}",
        "\n".join(
            f"{part(n, n + 1, '{n}. ' + ARROW)}     {part(n + 4, n + 5, '{n}. ' + ARROW)}"
            for n in range(4)
        ),
        f"Each move is (from, to, disk):\n{[[s, t, d] for d, s, t in MOVES]}",
        "Let disk 1 be the largest.\n" + block(moves=[(4 - d, s, t) for d, s, t in MOVES]),
        f"{SLIP}\n\nThe first move should go to C.",
        block(f"{SENTENCE} - no wait, that blocks it. {SENTENCE}"),
        block(SENTENCE).replace("disk 2", "the middle-sized disk"),
    ],
)
def test_right_moves_that_cannot_be_followed_are_not_called_wrong(text):
    assert read(TOWER, text) == ("unreadable", None)


def test_a_remark_on_a_step_costs_a_right_answer_nothing():
    assert read(TOWER, f"{NUMBERED}\n\nThe last move should be onto C.") == ("optimal", 7)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{press}:\n```\n{press_corpus.LIGHTS}\n```" for press in PRESSES),
        f"Press: {press_corpus.PAIRS}\nLeave alone: (1, 1), (1, 3), (3, 1)",
        "\n".join(f"{press}\n  - Board: {[[0, 1, 0, 0, 1]] * 5}" for press in PRESSES),
        press_corpus.block("Press the top-left light (row {r}, column {c})."),
        f"Cells to press:\n{press_corpus.block()}\n\nCells not to press:\n(1, 1)\n(1, 3)",
    ],
)
def test_presses_are_read_as_meant(text):
    assert read(BOARD, text) == ("optimal", 4)


@pytest.mark.parametrize(
    "text",
    [
        "Press (1,2).\nPressing (1,2) toggles its neighbours.",
        "Pulsa (1,2)\nAl pulsar (1,2) el tablero queda:\n000\n000\n000",
        "Pulsa (1,2)\nLa luz (2,2) queda apagada.",
        "Doy primero la columna y luego la fila:\n(2, 1)",
        "Tap the second light in the first row.",
        "Solution:\n[[0. 1. 0.]\n [0. 0. 0.]\n [0. 0. 0.]]",
        "Solution:\n\\begin{pmatrix}\n0 & 1 & 0 \\\\\n0 & 0 & 0 \\\\\n0 & 0 & 0\n\\end{pmatrix}",
    ],
)
def test_one_press_among_words_about_it(text):
    assert read(lights.Puzzle.parse("111/010/000"), text) == ("optimal", 1)


@pytest.mark.parametrize("words", ["Rows are numbered 0 to 2.", "Cuento desde cero.", "(0-based)"])
def test_a_stated_origin_is_followed(words):
    assert read(lights.Puzzle.parse("010/111/010"), f"{words}\n(1, 1)") == ("optimal", 1)


def test_a_table_of_presses_may_name_its_rows_and_columns():
    rows = "| Row 1 | 0 | 0 | 0 |\n| Row 2 | 0 | 1 | 0 |\n| Row 3 | 0 | 0 | 0 |"
    text = f"| | Col 1 | Col 2 | Col 3 |\n|---|---|---|---|\n{rows}"
    assert read(lights.Puzzle.parse("010/111/010"), text) == ("optimal", 1)


def test_a_picture_of_presses_must_have_the_shape_of_the_board():
    cross = lights.Puzzle.parse("010/111/010")
    assert read(cross, "P1 3 3 000010000") == ("optimal", 1)
    assert read(cross, "P1 9 1 000010000") == ("unreadable", None)


def test_a_last_button_of_one_letter_is_not_cut_short():
    puzzle = lights.Puzzle.parse("11", buttons={"ab": [0], "b": [1]})
    assert read(puzzle, "Press button ab\nPress button b") == ("optimal", 2)


def test_the_plan_that_a_planner_prints():
    plan = "step    0: MOVE D1 D2 PEG2\n        1: MOVE D2 PEG1 PEG3\n        2: MOVE D1 PEG2 D2"
    assert read(hanoi.Puzzle.tower(2), plan) == ("optimal", 3)


def test_a_row_with_two_columns_is_not_dropped():
    text = "Row 1: press column 2\nRow 2: press column 1 and column 3\nRow 3: press column 3"
    assert read(lights.Puzzle.parse("010/110/110"), text) == ("optimal", 4)


@pytest.mark.parametrize(
    "text",
    [
        "| Row | Col | Press? |\n|-|-|-|\n| 1 | 1 | no |\n| 1 | 2 | yes |",
        "{(1, 1): False, (1, 2): True}",
        f"{press_corpus.block()}\n(1, 1)\n\nOn second thought, drop (1, 1) from the list.",
        "\n".join([*PRESSES[:3], "", "You also need to press (5, 5)."]),
        "Label the rows A–E.\nPress A2, C4, D1, E5",
        "Rows are counted from the bottom.\n(5, 2)\n(3, 4)\n(2, 1)\n(1, 5)",
    ],
)
def test_right_presses_that_cannot_be_followed_are_not_called_wrong(text):
    assert read(BOARD, text) == ("unreadable", None)


@pytest.mark.parametrize(("small", "big"), [("d1", "d2"), ("d2", "d1"), ("small", "big"), "yx"])
def test_an_answer_uses_the_names_that_its_problem_gives_the_discs(small, big):
    fits = " ".join(
        f"(smaller {peg} {disc})" for peg in ("p1", "p2", "p3") for disc in (small, big)
    )
    problem = (
        f"(define (problem p) (:domain hanoi) (:objects p1 p2 p3 {small} {big})"
        f"(:init {fits} (smaller {big} {small}) (on {big} p1) (on {small} {big})"
        f"(clear {small}) (clear p2) (clear p3)) (:goal (and (on {big} p3) (on {small} {big}))))"
    )
    puzzle = read_puzzle(describe(read_hanoi({"start": problem})))  # as a task or a page has it
    plan = "(move {0} {1} p2)\n(move {1} p1 p3)\n(move {0} p2 {1})"
    words = "Move {0} from p1 to p2\nMove {1} from p1 to p3\nMove {0} from p2 to p3"
    for text in plan, words:
        assert read(puzzle, text.format(small, big)) == ("optimal", 3)
    assert read(puzzle, words.format(big, small)) == ("illegal", 0)


def test_a_lone_number_is_the_button_that_was_asked_for():
    task = {"puzzle": "lights", "board": "7", "goal": "8", "states": 9, "buttons": [[], [0]]}
    assert tasks.grade(task | {"format": "buttons", "origin": 0}, "1").score == 1


@pytest.mark.parametrize(("written", "checked"), [("es", "en"), ("en", "es")])
def test_dials_at_their_goal_read_back_in_the_other_language(cli, written, checked):
    dials = "000 --shape row --states 4"
    printed = cli(f"lights solve {dials} --lang {written}").out
    run = cli(f"lights check - --board {dials} --lang {checked} --json", stdin=printed)
    assert (run.record["verdict"], run.record["length"]) == ("optimal", 0)
