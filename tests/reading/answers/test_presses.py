import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reading.answers import press_corpus as corpus
from tests.reading.answers.press_corpus import block, grid
from torreluz import lights, tasks

CLASSIC = lights.Puzzle.parse(corpus.BOARD)


def check(text, puzzle=CLASSIC, **options):
    return tasks.check(puzzle, text, **options)


@pytest.mark.parametrize("text", [*map(block, corpus.STYLES), *corpus.TEXTS.values()])
def test_every_style(text):
    verdict = check(text)
    assert (verdict.verdict, verdict.length, verdict.truncated) == ("optimal", 4, False)


CELL = st.tuples(st.integers(1, 5), st.integers(1, 5))


@given(st.sampled_from(corpus.STYLES), st.lists(CELL, min_size=2, max_size=9))
def test_any_presses_are_read_as_written(style, cells):
    counts = [cells.count((row, column)) for row in range(1, 6) for column in range(1, 6)]
    verdict = check(block(style, cells=cells))
    assert (verdict.length, verdict.position) == (
        len(cells),
        CLASSIC.notation(CLASSIC.after(counts)),
    )


@pytest.mark.parametrize(
    "text",
    [
        "(2, 2) x2",
        "2 2 ×2",
        "Press (2, 2) twice",
        "Pulsa dos veces (2, 2)",
        "row 2, column 2, 2 times",
        "fila 2, columna 2 (2 veces)",
        "B2 x2",
        "(2, 2), (2, 2)",
        '{"row": 2, "col": 2, "times": 2}',
        "row,col,times\n2,2,2",
        "000/020/000",
        "0 0 0\n0 2 0\n0 0 0",
    ],
)
def test_repeats(text):
    verdict = check(text, lights.Puzzle.parse("010/111/010", states=3))
    assert (verdict.verdict, verdict.length) == ("optimal", 2)


def test_several_columns_of_a_row():
    puzzle = lights.Puzzle.parse("101/101/000")
    for text in ("Row 1: columns 1 and 3", "fila 1: 1, 3", "Row 1: press 1, 3\nRow 2: none"):
        assert check(text, puzzle).position == puzzle.notation(puzzle.after([1, 0, 1] + [0] * 6))


def test_the_origin_comes_from_the_text_and_never_from_the_result():
    puzzle = lights.Puzzle.parse("010/111/010")
    assert check("(2, 2)", puzzle).correct
    assert not check("(1, 1)", puzzle).correct
    assert "counted from 1" in str(check("(1, 1)", puzzle).notes[0])
    assert check("(1, 1)", puzzle, origin=0).correct
    assert check("[1 1]", puzzle).correct
    assert check("[2 2]", puzzle, origin=1).correct
    assert check("Using 0-based indices:\n(1, 1)", puzzle).correct


@pytest.mark.parametrize("text", ["(1, 1)\n(4, 1)", "(1, 1)\n(2, 1)", "(1, 1)\n(-1, 1)", "A1\nZ1"])
def test_a_press_with_no_button_is_illegal(text):
    verdict = check(text, lights.Puzzle.parse("010/_11/010"))
    assert (verdict.verdict, verdict.error.move, verdict.error.line) == ("illegal", 2, 2)


def test_a_grid_may_not_press_a_missing_cell():
    puzzle = lights.Puzzle.parse("010/_11/010")
    assert check("000/_10/000", puzzle).correct
    assert check("000/010/000", puzzle).correct
    assert check("000/110/000", puzzle).verdict == "illegal"


def test_pairs_are_not_taken_for_a_grid_that_presses_a_missing_cell():
    puzzle = lights.Puzzle.parse("10/_1")
    assert check("1 1\n2 2", puzzle).correct
    verdict = check("0 1\n1 0", puzzle, format="grid")
    assert (verdict.verdict, verdict.error.line) == ("illegal", 1)


def test_two_columns_can_be_a_grid_or_pairs():
    puzzle = lights.Puzzle.parse("11/01")
    assert "format=" in str(check("0 1\n0 0", puzzle).error.reason)
    assert check("0 1\n0 0", puzzle, format="grid").verdict == "optimal"
    assert check("0 1\n0 0", puzzle, format="pairs").length == 2
    assert check("01\n00", puzzle).verdict == check("1 2", puzzle).verdict == "optimal"


@pytest.mark.parametrize(
    "text",
    [
        "",
        grid(symbols="OX"),
        grid(rows=corpus.GRID[:4]),
        "2 14 16 25",
        "row,column\n1,2\nNaN,4\n4,1",
        "row,column\n1,2\n3,\n4,1\n",
        "1 2\n3 for\n4 1",
        "1 2\n3\n4 1\n",
        "1 2\n3 4 1\n5 5\n",
        "1 2\n3 4 1 2 2\n5 5\n",
        "(1, 2)\n(3, ?)\n(4, 1)",
        "row 1, column 2\nrow 3\nrow 4, column 1",
        "[(1, 2), (3), (4, 1)]",
        f"{grid()}\n\n{corpus.DARK}",
        f"Final board:\n{corpus.DARK}",
    ],
)
def test_unreadable(text):
    assert check(text).verdict == "unreadable"


def test_numbers_are_buttons_when_the_format_says_so():
    assert check("2 14 16 25", format="buttons").verdict == "optimal"
    assert check("1, 13, 15, 24", format="buttons", origin=0).verdict == "optimal"


@pytest.mark.parametrize(
    "text",
    ["[" + block(between=", ") + "]", block("{n}. Press row {r}, column {c}"), block("{r} {c}")],
)
def test_a_text_cut_anywhere_is_never_illegal_or_unreadable(text):
    for end in range(len(text) // 2, len(text)):
        verdict = check(text[:end])
        assert verdict.verdict in ("unfinished", "optimal"), text[:end]
        assert verdict.length + (verdict.remaining or 0) == 4, text[:end]


def test_graphs():
    path = lights.Puzzle.parse(graph=[("ann", "Bo"), ("Bo", "cy"), ("cy", "di")])
    for text in (
        "ann di",
        "Press ANN, then di.",
        '["ann", "di"]',
        "Answer: ann, di",
        "0101",
        "0 1 0 1",
    ):
        assert check(text, path).verdict == "optimal", text
    for text in ("Press ann\nPress eve\n", "ann\neve\ndi", "ann, eve, di"):
        assert check(text, path).verdict == "unreadable", text


def test_buttons_of_a_custom_puzzle_count_from_0():
    puzzle = lights.Puzzle.parse("101", buttons=[[0, 1], [1, 2], [1], [0], [2]])
    assert check("3, 4", puzzle).correct
    assert check("button 3\nbutton 4", puzzle).correct
    assert check("5", puzzle).verdict == "illegal"


def test_strict():
    for format, text in {
        "pairs": block("{r} {c}"),
        "grid": grid(""),
        "cells": block("{x}{r}", " "),
    }.items():
        assert check(text, strict=True, format=format).correct
        assert check("Sure:\n" + text, strict=True, format=format).verdict == "unreadable"
    assert check(block("Press row {r}, column {c}"), strict=True).correct
    assert check(block("{r}  {c}"), strict=True).verdict == "unreadable"
    assert check(block("{r} {c}"), strict=True, format="grid").verdict == "unreadable"
    assert check(grid(""), strict=True, format="pairs").verdict == "unreadable"
