"""One line before, within or after a right list. All are model-written."""

import pytest

from tests.reading.answers import press_corpus
from tests.reading.answers.corpus import block
from torreluz import hanoi, lights, tasks

TOWER, BOARD = hanoi.Puzzle.tower(3), lights.Puzzle.parse(press_corpus.BOARD)
MOVES = [(TOWER, block(template)) for template in ("Move disk {d} from {s} to {t}", "{s} -> {t}")]
PRESSES = [(BOARD, press_corpus.block(template)) for template in ("({r}, {c})", "Press {x}{r}")]
NUMBERED = [(TOWER, block("{n}. {s} -> {t}")), (BOARD, press_corpus.block("{n}. ({r}, {c})"))]


def verdicts(line, lists):
    """Those of each list with the line first, third and last."""
    found = set()
    for puzzle, text in lists:
        lines = text.split("\n")
        for at in 0, 2, len(lines):
            talkative = "\n".join([*lines[:at], line, *lines[at:]]) + "\n"
            found.add(tasks.check(puzzle, talkative).verdict.value)
    return found


@pytest.mark.parametrize(
    "line",
    [
        *("Actually, one of these is wrong.", "I am not sure about the third one."),
        *("(or possibly the other way round)", "You may need another go at it."),
        *("Oops, I meant the other one.", "This is only a guess:", "Skip the next line."),
        "Wait, I miscounted.",
        *("Quizá sobre alguno.", "Creo que me confundí.", "Faltan un par de pasos."),
        *("Cancel the previous one.", "Meanwhile, nudge it along.", "And the big one too."),
        *("Finish by tidying up.", "Quita el último.", "A few more steps here."),
    ],
)
def test_a_line_that_wavers_adds_or_orders_is_declined(line):
    assert verdicts(line, MOVES + PRESSES + NUMBERED) == {"unreadable"}


@pytest.mark.parametrize(
    ("line", "lists"),
    [
        ("The little disc heads over to B.", MOVES),
        ("Afterwards B gets disk 2.", MOVES),
        ("El aro de arriba salta hacia B", MOVES),
        ("Upper left gets a click now.", PRESSES),
    ],
)
def test_a_vague_step_is_declined_at_either_end_too(line, lists):
    assert verdicts(line, lists) == {"unreadable"}


@pytest.mark.parametrize(
    "line",
    [
        *("And that's it!", "Hope this helps!", "Let me know if this is wrong.", "Y ya está."),
        *("Enter the size: 3", "Press any key to exit.", "No further steps are needed."),
        *("Notice the symmetry.", "Solved in 0.003 s", "Ya falta poco.", "Anzahl der Züge: 7"),
        *("Remember that the rules may never be broken.", "Nothing illegal has happened."),
        *("The same pattern works for any size.", "Three more moves to go.", "And voilà!"),
        "Grid loaded: 5 rows, 5 columns",
    ],
)
def test_a_remark_changes_nothing(line):
    assert verdicts(line, PRESSES + NUMBERED[1:]) == {"optimal"}
    assert "rows" in line or verdicts(line, MOVES + NUMBERED[:1]) == {"optimal"}


@pytest.mark.parametrize(
    "words", ["Correction: swap two of them.", "Move 3 should go to A.", "The last move is wrong."]
)
def test_a_list_is_not_right_if_a_later_paragraph_amends_it(words):
    for puzzle, text in MOVES + PRESSES:
        assert tasks.check(puzzle, f"{text}\n\n{words}").verdict == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        press_corpus.block("Press R{r}C{c} -> 000/010/111"),
        press_corpus.block("[INFO] step {n}/4 press row={r} col={c}"),
        press_corpus.block("Jogada {n} -> linha {r}, coluna {c}"),
        press_corpus.block("Bước {n}: nhấn hàng {r}, cột {c}"),
        press_corpus.block("Pulsa ({r},{c})") + "\nY ya no hay que pulsar nada más.",
    ],
)
def test_presses_among_other_words(text):
    assert tasks.check(BOARD, text).verdict == "optimal"


def test_a_stated_origin_may_be_followed_by_a_comma():
    text = "I count rows and columns from 0, as usual.\n\n(1, 1)"
    assert tasks.check(lights.Puzzle.parse("010/111/010"), text).verdict == "optimal"


def test_pairs_in_a_loop_of_a_program_are_no_presses():
    text = "Try this:\n```python\nfor dr, dc in [(0,0),(0,1),(1,0)]:\n    flip(dr, dc)\n```"
    assert tasks.check(BOARD, text).error.code == "source-code"


def test_plans_on_offer_are_each_followed():
    plan = "(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)"
    text, two = f"Option 1:\n{plan}\n\nOption 2:\n{plan}", hanoi.Puzzle.tower(2)
    assert tasks.check(two, text).verdict == "optimal"
    assert tasks.check(two, text.replace("d2 peg2", "d2 peg3", 1)).verdict == "unreadable"


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_pair_after_a_grid_is_not_its_size(end):
    puzzle = lights.Puzzle.parse("010/111/010")
    assert tasks.check(puzzle, f"000\n010\n000\n3 3{end}").verdict == "unreadable"
