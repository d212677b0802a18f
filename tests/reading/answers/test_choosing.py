"""Texts with more than one thing that could be the answer. All are model-written."""

import json

import pytest

from tests.reading.answers.corpus import MOVES, NESTED, PLAIN, block, solution
from torreluz import hanoi, lights, tasks

TOWER = hanoi.Puzzle.tower(3)
CORNERS = lights.Puzzle.parse("110/101/011")  # A1 and C3
UNSOLVABLE = lights.Puzzle.parse("10000/00000/00000/00000/00000")
GRID, EFFECT = "1 0 0\n0 0 0\n0 0 1", "1 1 0\n1 0 1\n0 1 1"
FIVE = "1 0 0 0 0\n" * 5
ON_B = block(names="ACB")
LINES = PLAIN.split("\n")
THIRDS = LINES[:3], LINES[3:4], LINES[4:]
PLAN = ["d1 d2 peg3", "d2 d3 peg2", "d1 peg3 d2", "d3 peg1 peg3"]
PLAN += ["d1 d2 peg1", "d2 peg2 d3", "d1 peg1 d2"]


def verdict(puzzle, text):
    return tasks.check(puzzle, text).verdict.value


def in_thirds(*titles):
    return "\n\n".join("\n".join([t, *lines]) for t, lines in zip(titles, THIRDS, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN}\n\nIt cannot be done in six moves.",
        f"{PLAIN}\n\nNo hay solución más rápida.",
        f"Thinking...\n{ON_B}\n...done thinking.\n\n{PLAIN}",
        f"{LINES[0]}\n{LINES[1]}\n\nHere are the moves in the expected format:\n```\n{NESTED}\n```",
        "Solution for 3 disks: " + block("{s} -> {t}"),
        "\n\n".join(f"{n} disks:\n{block(moves=solution(n))}" for n in (2, 3, 4)),
        "\n".join(
            f"Scheibe {d} von {'ABC'[s]} über {'ABC'[3 - s - t]} nach {'ABC'[t]}"
            for d, s, t in MOVES
        ),
        block("dst={t} src={s}"),
        f"{ON_B}\n\nWait, I skipped a move.\n\n{PLAIN}",
        f"{ON_B}\n\nI left out some moves. Let me redo it.\n\n{PLAIN}",
    ],
)
def test_the_right_list_is_found(text):
    assert verdict(TOWER, text) == "optimal"


@pytest.mark.parametrize(
    "line",
    [
        "{n}. (move {})",
        "- (move {})",
        "`(move {})`",
        "(move {}) ; the next disk moves",
        "move {} (1)",
        "(move-disk {})",
    ],
)
def test_a_plan_may_be_decorated(line):
    text = "\n".join(line.format(step, n=n) for n, step in enumerate(PLAN, 1))
    assert verdict(TOWER, text) == "optimal"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Thinking...\nThe answer:\n{PLAIN}\n...done thinking.\n\n{ON_B}", "unfinished"),
        (f"{PLAIN}\n\nIn the expected format:\n```\n{json.dumps(MOVES[:-1])}\n```", "unfinished"),
        (f"{PLAIN}\nThere is no solution.", "unfinished"),
        (block("dst={s} src={t}"), "illegal"),
        ("\n".join([*LINES[:3], "(I skipped one move here)", *LINES[4:]]), "unfinished"),
        ("\n".join([*LINES[:3], "... (sorry, too long)", *LINES[5:]]), "unfinished"),
        (f"<answer>\n{PLAIN}\n</answer>\n<answer>\n{ON_B}\n</answer>", "unfinished"),
        (f"<answer>{LINES[0]}</answer>\n<answer>{LINES[2]}</answer>", "illegal"),
        (f"<answer>Move disk q from A to B\n{PLAIN}</answer><answer>{ON_B}</answer>", "unfinished"),
    ],
)
def test_the_wrong_list_is_found(text, expected):
    assert verdict(TOWER, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN}\n\nIt cannot be done by a monk.",
        "\n\n".join(f"Number of disks: {n}\n{block(moves=solution(n))}" for n in (2, 3, 4)),
        "\n".join([*LINES[:2], "Move disk 1 from C to A", "Wait, that is wrong.", *LINES[2:]]),
        in_thirds("Opening sequence:", "The big one:", "Final sequence:"),
        "\n".join(f"Move {' from '.join(step.split()[:2])} to {step.split()[2]}" for step in PLAN),
        f"<answer>\n{NESTED}\n</answer>\nWait, let me check.\n{LINES[0]}\n{LINES[1]}\nAll good.",
        "To solve this, we need to move disk 3 from A to C. But first the two smaller",
        "We must move disk 3 from A to C.\n```python\ndef hanoi(n):\n    pass\n```",
        "\nand then\n".join("<answer>\n" + "\n".join(part) + "\n</answer>" for part in THIRDS),
        "\n".join(f"<answer>{line}</answer>" for line in LINES),
        f"\\boxed{{A->C, A->B, C->B}}\n{'That frees it. ' * 9}\n\\boxed{{A->C, B->A, B->C, A->C}}",
        json.dumps({"phases": [{"moves": MOVES[:3]}, {"moves": MOVES[3:]}]}),
        f"{PLAIN}\n\nThe last move is \\boxed{{A -> C}}\n\nWait, let me check. Yes.",
        f"{PLAIN}\n\n\\boxed{{B -> C, A -> C}}\n\nHmm, that is all.",
        "moves = [[1, 0",
        '{"moves": [[1, 0,',
        f"{ON_B}\n\nFinal answer:\nmoves = [[1, 0",
    ],
)
def test_what_may_be_right_is_not_called_wrong(text):
    assert verdict(TOWER, text) == "unreadable"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("There is no solution.\n<answer>[]</answer>", "impossible"),
        ('{"solvable": false, "presses": []}', "impossible"),
        ("\\boxed{(1,1),(2,2)}\n\nThat fails to clear it. So it is unsolvable.", "impossible"),
        ("Press (1,1)\nPress (2,2)\n\nThe board is not solved.", "unfinished"),
        ("No solution exists.\n\nFinal answer: (1,1), (2,2)", "unfinished"),
        ("No solution exists.\n\nThe closest you can get:\nPress (1,1)\nPress (2,2)", "unreadable"),
        ("A board is unsolvable when its overlap is odd. Let me compute the", "unreadable"),
        ("Timeout: no solution found", "unreadable"),
        ("There is no solution because a press works only when the overlap is even.", "impossible"),
        ("No hay solución porque cuando pulsas cambia un número par de luces.", "impossible"),
        ("This board is unsolvable: whatever you press, some lights stay on.", "impossible"),
        ("It has no solution, since one more light always stays on.", "impossible"),
        ("It is impossible because the other lights come back.", "impossible"),
        ("Some lights remain in the last row, so there is no solution.", "impossible"),
        ("No existe ninguna combinación de pulsaciones que lo apague.", "impossible"),
        ("Keine Lösung gefunden", "impossible"),
        ("No solution.\nElapsed time 3 ms\n", "impossible"),
        (
            "Case 1: it stays lit, so no solution.\n\nCase 2: top row 1000. Chasing gives",
            "unreadable",
        ),
        ('Either I find them or I answer "no solution". Let me start with', "unreadable"),
        ("My claim that there is no solution was wrong.", "unreadable"),
        ("Press (1,1)\nPress (2,2)\n\nAfter some tries I see that it is unsolvable.", "unreadable"),
        (f"Presses:\n{FIVE}\nSome light stays, which leaves no solution.", "unreadable"),
        ("There is no solution. Sorry!", "impossible"),
        ("No solution.\n\nWait, let me check again.\n\nYes, there is no solution.", "impossible"),
        ("<answer>No sequence of presses turns all the lights off.</answer>", "impossible"),
        ("There's no way to turn off all the lights.", "impossible"),
        ("A solution does not exist for this board.", "impossible"),
        ("Este tablero carece de solución.", "impossible"),
        ("No es posible apagar todas las luces.", "impossible"),
        (f"Take the quiet pattern\n{FIVE}\nSo the lights can never all be off.", "impossible"),
        (f"Take the quiet pattern\n{FIVE}\nIts overlap is odd.", "unreadable"),
        ("It is unsolvable.\n\nWait, the presses (1, 1), (2, 2) clear the board.", "unreadable"),
        (f"No solution.\n\nSorry, I made a mistake. It can be solved:\n{FIVE}", "unreadable"),
        (f"No solution.\n\nFinal answer:\n{FIVE}", "unfinished"),
        ("There is no solution.\n\nI apologize for any inconvenience.", "impossible"),
        ("There is no solution.\n\nPlease check the board and try again.", "impossible"),
        ("There is no solution.\n\nWait, I made a mistake.", "unreadable"),
        ("The puzzle is unsolvable no matter how many presses you make.", "impossible"),
        ("We apply elimination and find that the system has no solution.", "impossible"),
        ("After all 65536 press combinations, there is no solution.", "impossible"),
        ("Minimum presses: impossible", "impossible"),
        ("Like most boards, it has no solution.", "impossible"),
        ("No hay solución. Lo comprobé con eliminación gaussiana", "impossible"),
        ("Final answer: no solution.\n\nLet me know if you need anything else", "impossible"),
        ("No solution.\n\nAnswer:\n" + FIVE.replace("1", "0"), "impossible"),
        ("I have no way to solve this, as I cannot run code.", "unreadable"),
        ("No es posible resolver el problema sin ver el tablero.", "unreadable"),
        ("Top row 00000 leaves 01001. No solution.\nTop row 10000: row 2 becomes", "unreadable"),
        ("Three quarters of them are unsolvable. To check this one, we compute", "unreadable"),
        ("Some boards have no solution, because the matrix is singular.", "unreadable"),
        ("Note: there is no solution if the overlap is odd.", "unreadable"),
        ("It is unsolvable, since the overlap seems to be odd.", "unreadable"),
    ],
)
def test_only_a_claim_earns_impossible(text, expected):
    assert verdict(UNSOLVABLE, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Apply these presses:\n1 0 0\n0 0 0\n0 0 1", "optimal"),
        ("O = press\nO . .\n. . .\n. . O", "optimal"),
        ("Boards can be unsolvable.\n\nPress (1,1)\nPress (3,3)", "optimal"),
        ("Press (1,1)\nPress (3,3)\n\nIt cannot be done by luck.", "unreadable"),
        ("<answer>(1,1)</answer>\n<answer>(3,3)</answer>", "unreadable"),
        (f"Solution:\n{GRID}\n\nVerification (toggles per cell):\n{EFFECT}", "optimal"),
        (f"Solution:\n{GRID}\n\nThe combined effect of these presses is\n{EFFECT}", "optimal"),
        (f"Solution:\n{GRID}\n\nWhat those presses do:\n{EFFECT}", "unreadable"),
        (f"Press (1,1)\nPress (3,3)\n\nWhat those presses do:\n{EFFECT}", "unreadable"),
        (f"Solution:\n{GRID}\n\nFinal answer:\n{EFFECT}", "unfinished"),
        ("Press (1,1)\nPress (3,3)\n\nThe other thing that I tried gave no solution.", "optimal"),
        ("Press (1,1)\nPress (3,3)\n\nThe thing that I tried next gave no solution.", "unreadable"),
        (f"No solution.\n\nSorry, I made a mistake. It can be solved:\n{GRID}", "optimal"),
        ("Press these cells (order doesn't matter):\n\n(1, 1)\n(3, 3)", "optimal"),
        ("(1, 1), (3, 3)\n\nSo this is not one of the unsolvable ones.", "optimal"),
        (
            "**First pass**\nRow 2: press (2,1), (2,2)\nRow 3: press (3,1)\n\nA row is left.\n\n"
            "**Second pass**\nRow 1: press (1,1)\nRow 3: press (3,3)",
            "unreadable",
        ),
        (f"Solution (verified):\n{GRID}\n\nThis gives\n0 0 0\n0 0 0\n0 0 0", "optimal"),
        (f"Buttons to press (1 = pressed, 0 = not pressed):\n{GRID}", "optimal"),
        (f"The null space is trivial, so the solution is:\n{GRID}", "optimal"),
        (f"Solution:\n{GRID}\n\nThere is no way to solve it in a single press.", "optimal"),
        (f"Solution:\n{GRID}\n\nIt cannot be done by luck.", "unreadable"),
        ("Lit cells:\n(1,2), (2,1), (2,3)\n\nPress:\n(1,1), (3,3)", "unreadable"),
        ("So we need to toggle (1,1), (3,3). I cannot work out the presses.", "unreadable"),
    ],
)
def test_presses_among_other_things(text, expected):
    assert verdict(CORNERS, text) == expected


@pytest.mark.parametrize(
    "remark",
    [
        'Had the last row stayed lit, the answer would have been "no solution".',
        "I tried every 1-press option and found no solution.",
        'So the answer is not "no solution".',
        "Fun fact: most larger boards have no solution.",
        "Con las demás filas no hay solución.",
        "There is no solution with 1 press, so 2 is minimal.",
        "Without the first of them, the puzzle cannot be solved.",
    ],
)
@pytest.mark.parametrize("answer", ["<answer>(1,1) (3,3)</answer>", "Press (1,1)\nPress (3,3)"])
def test_a_mention_of_no_solution_withdraws_nothing(answer, remark):
    assert verdict(CORNERS, f"{answer}\n\n{remark}") == "optimal"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f"{label}(1,1), (3,3)", "optimal") for label in ("Q4: ", "Q2. ", "Q12\n")),
        ("Number the buttons 1-9.\nPress buttons 1, 9.", "optimal"),
        ("array([[1, 0, 0],\n       [0, 0, 0],\n       [0, 0, 1]])", "optimal"),
        ("A1: (1,1), (3,3)", "unreadable"),
        ("Do NOT press these: (1,1), (3,3)", "unreadable"),
        ("(1,1)\n(3,3)\nplus whichever corner is still lit", "unreadable"),
        ("(1,1)\n(3,3)\n\nAfter that, keep chasing the lights down.", "unreadable"),
    ],
)
def test_what_stands_round_the_presses(text, expected):
    assert verdict(CORNERS, text) == expected


@pytest.mark.parametrize(
    "claim",
    [
        "It is impossible to turn off all the lights.",
        "The lights cannot all be turned off.",
        "Es imposible apagar todas las luces.",
    ],
)
def test_other_ways_to_say_that_there_is_no_solution(claim):
    assert verdict(UNSOLVABLE, f"Press (1,1)\nPress (2,2)\n\n{claim}") == "impossible"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Q2.\n{PLAIN}", "optimal"),
        (f"{PLAIN} (done!).", "optimal"),
        (f"my answer is {block('{s}-{t}', between=', ')} (7 moves)", "optimal"),
        (f"{PLAIN}\n\nOn reflection, swap the last two moves.", "unreadable"),
        (
            "Final Answer: [" + block("('{s}', '{t}')", names="ACB", between=", ") + "]",
            "unfinished",
        ),
    ],
)
def test_what_stands_round_the_moves(text, expected):
    assert verdict(TOWER, text) == expected


def test_discs_that_happen_to_count_up_are_no_step_numbers():
    steps = "113", "212", "313", "121", "223", "113"
    text = "\n".join("Sposta il disco {} dal piolo {} al piolo {}".format(*one) for one in steps)
    assert tasks.check(TOWER, text).error.move == 3
