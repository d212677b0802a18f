"""Labels, columns and asides that change what a list means. All are model-written."""

import json
from itertools import permutations

import pytest

from tests.reading.answers.corpus import MOVES, PLAIN, POSITIONS, block
from torreluz import hanoi, lights, tasks

TOWER = hanoi.Puzzle.tower(3)
CORNERS = lights.Puzzle.parse("110/101/011")  # A1 and C3
STACKS = [[peg.replace(",", " ") for peg in position.split("/")] for position in POSITIONS]
LABELS = ["A,B,C", "Peg 1,Peg 2,Peg 3", "Source,Aux,Target", "Origen,Auxiliar,Destino"]


def read(puzzle, text, **options):
    verdict = tasks.check(puzzle, text, **options)
    return verdict.verdict.value, verdict.length


def in_lines(labels, rows):
    pegs = (zip(labels, row, strict=True) for row in rows)
    return "\n\n".join("\n".join(f"{label}: [{stack}]" for label, stack in one) for one in pegs)


def in_a_table(labels, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [labels, *rows])


@pytest.mark.parametrize("layout", [in_lines, in_a_table])
@pytest.mark.parametrize("names", LABELS)
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_position_s_pegs_are_known_by_their_labels(layout, names, order):
    labels = [names.split(",")[peg] for peg in order]
    right = [[row[peg] for peg in order] for row in STACKS]
    on_the_spare = [[row[(0, 2, 1)[peg]] for peg in order] for row in STACKS]
    assert read(TOWER, layout(labels, right)) == ("optimal", 7)
    assert read(TOWER, layout(labels, on_the_spare)) == ("unfinished", 7)


def test_moves_under_the_three_roles_are_no_positions():
    rows = [[str(s + 1), str(t + 1), str(4 - s - t)] for _, s, t in MOVES]
    assert read(TOWER, in_a_table(["Source", "Target", "Aux"], rows)) == ("optimal", 7)


@pytest.mark.parametrize("names", [("fromPole", "withPole", "toPole"), ("zig", "central", "zag")])
def test_a_name_that_says_which_peg_it_is_counts(names):
    source, spare, target = names
    assert read(TOWER, block("{s} -> {t}", names=names)) == ("optimal", 7)
    assert not tasks.check(TOWER, block("{s} -> {t}", names=(source, target, spare))).correct


def test_keys_are_no_names_of_pegs():
    text = "\n".join(json.dumps({"from": s, "to": t}) for _, s, t in MOVES)
    assert read(hanoi.Puzzle.tower(3, goal="B"), text) == ("unfinished", 7)


@pytest.mark.parametrize(
    "text",
    [
        block("({n}, '{s}', '{t}')"),
        block("{n}º {s} a {t}"),
        block("{n}º el <{d}> de {s} a {t}")
        .replace("<1>", "pequeño")
        .replace("<2>", "mediano")
        .replace("<3>", "grande"),
        block("{t} ⟵ {s}"),
        block("{t} \\gets {s}"),
        "Q2) " + block("{s} to {t}", between=", "),
        "Moves 1-7 (three disks to C):\n" + PLAIN,
        "Step,From,To,Note(s),Time\n" + block("{n},{s},{t},ok,0"),
        "Paso;Disco;Origen;Destino\n" + block("{n};{d};{s};{t}") + "\nTotal;7;;",
        "[\n" + block('{{"action": "Move disk {d} from {s} to {t}"}},') + "\n]",
    ],
)
def test_a_right_list_is_read(text):
    assert read(TOWER, text) == ("optimal", 7)


def test_numbers_that_count_up_are_discs_where_discs_were_asked_for():
    text = json.dumps([[n, s, t] for n, (_, s, t) in enumerate(MOVES, 1)])
    assert read(TOWER, text, format="lists") == ("illegal", 2)


def test_two_discs_may_be_named_by_size():
    text = "Move the {0} disk from A to B\nMove the {1} disk from A to C\nMove the {0} disk to C"
    assert read(hanoi.Puzzle.tower(2), text.format("small", "big")) == ("optimal", 3)
    assert read(hanoi.Puzzle.tower(2), text.format("big", "small")) == ("illegal", 0)


def test_a_size_does_not_say_where_a_bicolor_disc_is():
    text = "Move blue disc 1 to C\nMove red disc 1 to B\nMove blue disc 1 to A"
    assert read(hanoi.Puzzle.tower(1, rules="bicolor"), text) == ("unreadable", None)


@pytest.mark.parametrize("line", ["B -> A (2 discs)", "A -/-> C", "A ↔ C"])
def test_a_line_that_is_nearly_a_move_is_not_dropped(line):
    lines = block("{s} -> {t}").split("\n")
    assert read(TOWER, "\n".join([*lines[:3], line, *lines[3:]])) == ("unreadable", None)


@pytest.mark.parametrize(
    "words",
    [
        *("PS: in step 3 I meant A", "PD: en el paso 3 quise poner A", "Ignora lo de arriba."),
        *("Profe, está mal.", "Essa sequência está errada.", "Ignore everything above."),
        *("It is wrong.", "The list is wrong.", "Sorry. Ignore it.", "La lista está mal."),
    ],
)
def test_a_later_paragraph_may_take_a_list_back(words):
    assert read(TOWER, f"{PLAIN}\n\n{words}") == ("unreadable", None)


def test_a_list_that_is_added_up_is_not_judged_on_its_last_part():
    text = "one = [[1,0,2], [2,0,1]]\ntwo = [[1,2,1], [3,0,1]]\nmoves = one + two"
    assert read(TOWER, text) == ("unreadable", None)


@pytest.mark.parametrize("name", ["go", "move", "hanoi_moves"])
def test_the_arguments_of_a_call_are_no_moves(name):
    code = f"def {name}(n, s, t, a):\n    {name}(n-1, aux, target, source)\n{name}(3, 0, 2, 1)"
    assert tasks.check(TOWER, f"Try this:\n```python\n{code}\n```").error.code == "source-code"


@pytest.mark.parametrize(
    "text",
    [
        *(f"row,col,{word}\n1,1,2\n3,3,1" for word in ("repeat", "clicks", "n", "pulsaciones")),
        "| row | col | press? | why |\n| 1 | 1 | 2 | x |\n| 3 | 3 | 1 | x |",
    ],
)
def test_a_count_of_presses_is_used(text):
    assert read(CORNERS, text) == ("unfinished", 3)


@pytest.mark.parametrize(
    "text",
    [
        *(f"row,col,note\n1,1,{word}\n3,3,ok" for word in ("twice", "maybe")),
        "Press (1,1): two presses\nPress (3,3)",
        "Press twice:\n(1,1)\n(3,3)",
        "(1,1)\n(3,3): not pressed",
        "Row 1: press button 1\nRow 3: press button 3",
        "Row 1: [1, 1]\nRow 3: [3, 3]",
        "Button 1: (1, 1)\nButton 9: (3, 3)",
        "Press cell 1 (row 1, column 1)\nPress cell 9 (row 3, column 3)",
        "Press (1,1) -> (1,2), (2,1)\nPress (3,3) -> (2,3), (3,2)",
        "Row 1: 1, 2, 3\nRow 3: 3",
        "1 1 2\n2 2 3\n3 3 1",
        "⬛ = press\n⬛⬜⬜\n⬜⬜⬜\n⬜⬜⬛",
        "Press (1,1) - double click\nPress (3,3)",
        "Press (1,1) and again\nPress (3,3)",
        "Press (1,1)\nPress (3,3)\nund eventuell noch die Mitte",
        "Press (1,1)\nPress (3,3)\n\nThen keep pressing under any light that is on.",
        "Column 1: 1 0 0\nColumn 2: 0 0 0\nColumn 3: 0 0 1",
    ],
)
def test_words_that_change_the_presses_are_not_passed_over(text):
    assert read(CORNERS, text) == ("unreadable", None)


@pytest.mark.parametrize(
    "opening", ["The solution is to press", "We need to press", "You should press", "Debes pulsar"]
)
def test_advice_is_the_answer_if_there_is_no_other(opening):
    assert read(CORNERS, f"{opening} (1,1), (3,3).") == ("optimal", 2)
    assert read(CORNERS, f"{opening} (1,1), (2,3).") == ("unfinished", 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If so, we need to press (1,1), (3,3).", ("unreadable", None)),
        ("We do not need to press (1,1), (3,3).", ("unreadable", None)),
        ("We need to press (1,1).\nHmm.\nWe need to press (3,3).", ("unreadable", None)),
        ("We need to press (2,2), (1,2).\n\n100\n000\n001", ("optimal", 2)),
    ],
)
def test_other_advice_is_no_answer(text, expected):
    assert read(CORNERS, text) == expected


def test_steps_that_are_said_twice_get_a_note():
    verdict = tasks.check(TOWER, block("Move disk {d} from {s} to {t}\n{s} -> {t}"))
    assert verdict.length == 7
    assert "Every step is said twice. Played each once." in map(str, verdict.notes)


def test_strict_takes_a_list_however_it_is_indented():
    text = json.dumps([list(move) for move in MOVES], indent=2)
    assert read(TOWER, text, strict=True, format="lists") == ("optimal", 7)


def test_strict_blames_what_follows_the_tags():
    text = f"Here:\n<answer>\n{block('{s} {t}')}\n</answer>\nHope this helps!"
    error = tasks.check(TOWER, text, strict=True, format="pairs").error
    assert (error.code, error.text) == ("not-strict", "Hope this helps!")
    assert "follows </answer>" in str(error.reason)


@pytest.mark.parametrize(
    ("step", "cause"), [("(move d2 d3 peg2)", "Disc 2 is covered"), ("(move d1 d2 d3)", "target")]
)
def test_a_plan_s_step_is_refused_with_its_cause(step, cause):
    error = tasks.check(TOWER, step).error
    assert error.code == "not-applicable"
    assert cause in str(error.reason)


TOP = lights.Puzzle.parse("111/010/000")  # row 1, column 2
THREE_STATES = lights.Puzzle.parse("010/111/010", states=3)  # the centre, twice
ZEROS = "0 0 0\n0 0 0\n0 0 0"


@pytest.mark.parametrize(
    "text",
    [
        f"Press (1, 2)\n\nApplying the solution gives:\n{ZEROS}",
        f"Press (1, 2)\n\nFinal:\n{ZEROS}",
        f"Solution:\n010\n000\n000\n\nChecking the solution:\n{ZEROS}",
        *("Press cell 1, 2", "Pulsa la casilla 1, 2", "Rows: 3, Columns: 3\nPress (1, 2)"),
        "Number of presses: 1. A press changes a light from 0 to 1.\n\nPress (1, 2)",
        "1-indexed (not 0-indexed):\nPress (1, 2)",
        "Press (x, y), where x is the row:\n(1, 2)",
        "Pressing a cell (x, y) toggles it.\n\nPress (1, 2)",
        *("Solution (col row):\n2 1", "As [x, y]:\n[2, 1]", "row,col,toggle\n1,1,0\n1,2,1"),
    ],
)
def test_one_right_press(text):
    assert read(TOP, text) == ("optimal", 1)


@pytest.mark.parametrize("words", ["Indices start at 0.", "With 0\u2011based coordinates."])
def test_other_ways_to_say_that_counting_starts_at_0(words):
    assert read(lights.Puzzle.parse("010/111/010"), f"{words}\n\nPress (1, 1)") == ("optimal", 1)


def test_a_convention_that_the_prose_leaves_in_doubt_forbids_a_wrong_verdict():
    assert read(TOP, "Press x=1, y=2") == ("unreadable", None)
    assert read(TOP, "Press x=3, y=2") == ("unfinished", 1)
    assert read(TOP, "Press (2, 1)") == ("unfinished", 1)
    assert read(CORNERS, "With the usual indices:\n(1, 1)\n(3, 3)") == ("optimal", 2)
    assert read(lights.Puzzle.parse("010/111/010"), "Array indices:\n(1, 1)")[0] == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        *("Press row 2, column 2 (2 clicks)", "(2, 2): 2 presses", "(2, 2) # 2 times"),
        "(2, 2): 1 press\n(2, 2): 1 press",
        *(f"row,col,{word}\n2,2,2" for word in ("Times pressed", "Number of presses")),
    ],
)
def test_how_often_a_button_of_three_states_is_pressed(text):
    assert read(THREE_STATES, text) == ("optimal", 2)


def test_a_packed_grid_may_press_past_the_last_state():
    assert read(CORNERS, "122\n222\n221") == ("solved", 16)


def test_an_unknown_column_of_numbers_may_be_a_count():
    assert read(THREE_STATES, "row,col,Anzahl\n2,2,2") == ("unreadable", None)


@pytest.mark.parametrize("banner", ["From: A To: C", "3 disks: A -> C", "Problem: A -> C"])
def test_a_banner_is_no_move(banner):
    assert read(TOWER, f"{banner}\n{block('{s} -> {t}')}") == ("optimal", 7)


def test_discs_may_be_named_by_their_rank():
    names = {1: "smallest", 2: "second largest", 3: "largest"}
    text = "\n".join(f"Move the {names[d]} disk from {'ABC'[s]} to {'ABC'[t]}" for d, s, t in MOVES)
    assert read(TOWER, text) == ("optimal", 7)
    assert read(TOWER, text.replace("second", "next")) == ("unreadable", None)


def with_discs(*names):
    return "\n".join(f"Move disk {names[d - 1]} from {'ABC'[s]} to {'ABC'[t]}" for d, s, t in MOVES)


@pytest.mark.parametrize(
    "text",
    [
        *(with_discs(3, 2, 1), with_discs(1, 3, 5), with_discs(10, 20, 30), with_discs(*"SML")),
        block("{s} {t} {d}", names="123"),
        block("{d} {t}", names="123"),
        "Aufgabe: A -> C\n" + block("{s} -> {t}"),
        f"{in_lines('ABC', STACKS)}\n\nWait, that is wrong.",
        f"{in_lines('ABC', STACKS)}\n\nInitially:\n{in_lines('ABC', STACKS[:1])}",
        f"Output:\n{block(names='ACB')}\n\nExpected output:\n{PLAIN}",
    ],
)
def test_what_is_right_by_another_convention_gets_no_verdict(text):
    assert read(TOWER, text) == ("unreadable", None)


def test_discs_out_of_order_are_still_wrong():
    assert read(TOWER, with_discs(2, 1, 3)) == ("illegal", 0)
    assert read(TOWER, with_discs(1, 2, 4)) == ("illegal", 3)
    assert read(TOWER, with_discs(3, 2, 1), format="sentences") == ("illegal", 0)


def test_a_goal_that_is_only_expected_is_no_position():
    one = hanoi.Puzzle.tower(1)
    assert read(one, "[[1], [], []]\n[[], [1], []]\nExpected: [[], [], [1]]") == ("unfinished", 1)
    assert read(one, "[[1], [], []]\nGoal reached: [[], [], [1]]") == ("optimal", 1)


def test_a_chain_of_three_pegs_is_not_cut_to_two():
    assert read(hanoi.Puzzle.tower(1), "A -> C -> B") == ("unreadable", None)


def test_names_that_say_nothing_are_a_last_resort():
    on_the_spare = block("{s} -> {t}", names=("PoleA", "PoleC", "PoleB"))
    assert read(TOWER, on_the_spare) == ("unfinished", 7)
    named = hanoi.Puzzle.tower(3, peg_names="one,two,three")
    assert read(named, block("{s} -> {t}", names=("zig", "zag", "zog"))) == ("unreadable", None)
