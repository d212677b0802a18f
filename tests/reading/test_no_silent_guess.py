"""Boards, graphs and positions that could pass for another puzzle. All are model-written."""

import pytest

from torreluz import InputError
from torreluz.reading.puzzles import read_hanoi, read_lights, read_puzzle


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[1,1,0,0;0,0,0,0;1,0,0,0]", "1100/0000/1000"),
        ("[1,0;1,0]", "10/10"),
        ("1,0;1,1", "10/11"),
        ("1,0;0,0;1,0\n0,0;1,0;0,0", "101/010"),  # decimal commas
        ("3x4\n101011001010", "1010/1100/1010"),
        ("size: 2x3\n[1,0,1,0,1,1]", "101/011"),
        ("[1,0,1,1],[0,1,0,0],[1,1,1,0]", "1011/0100/1110"),
        ('["1 0 1","0 1 0"]', "101/010"),
        ("| | | |\n|-|-|-|\n|1|-|1|\n|-|1|-|", "101/010"),
    ],
)
def test_a_board_keeps_its_rows(text, meant):
    assert read_lights({"board": text}) == read_lights({"board": meant})


def test_the_lit_symbol_of_a_board_leaves_a_goal_of_digits_alone():
    puzzle = read_lights({"board": "XO/OO", "on": "X", "goal": "1 1/1 1"})
    assert puzzle == read_lights({"board": "10/00", "goal": "11/11"})


@pytest.mark.parametrize(
    ("text", "names"),
    [
        *((f"{head}\n1,2\n2,3", ("1", "2", "3")) for head in ("V1,V2", "x,y", "from_id,to_id")),
        ("graph G {\nAna -- Bob;\nBob -- Cyd;\n}", ("Ana", "Bob", "Cyd")),
        ("A --- B\nB --- C", ("A", "B", "C")),
    ],
)
def test_a_graph_gains_no_vertex(text, names):
    layout = read_lights({"graph": text}).board.layout
    assert (layout.names, len(layout.edges)) == (names, 2)


@pytest.mark.parametrize(
    ("description", "note"),
    [
        ({"puzzle": "lights", "board": "[1, 0, 1,\n 0, 1, 0]"}, "as one row"),
        ({"puzzle": "lights", "graph": "6 4\n1 2\n2 3\n3 4\n4 5"}, "first line as an edge"),
        ({"puzzle": "hanoi", "start": "2,1//", "goal": "Peg 2: [2, 1]"}, "counted from 1"),
    ],
)
def test_a_guess_gets_a_note(description, note):
    notes = []
    read_puzzle(description, notes.append)
    assert any(note in str(one) for one in notes)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"board": "1,,1\n,,\n1,,1"}, "empty-cell"),
        ({"graph": "1-2, 2-3"}, "bad-edge"),
        ({"graph": "[((0, 0), (1, 0)), ((0, 0), (0, 1))]"}, "bad-edge"),
    ],
)
def test_an_unclear_board_is_refused(options, code):
    with pytest.raises(InputError) as refusal:
        read_lights(options)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "options",
    [
        {"start": "A: 3 2 1\nB:\nC:\nGoal: move 2 discs to B"},
        {"discs": 3, "goal": "4 discs on C"},
        {"start": "Disc 3 is on peg A with disc 1 on it and disc 2 is on peg B"},
        {"start": "Card 1 is on card 3 on A, card 2 on B", "rules": "solitaire"},
        {"start": "All 3 discs are on peg 1. Move them to peg 0."},
    ],
)
def test_an_unclear_position_is_refused(options):
    with pytest.raises(InputError) as refusal:
        read_hanoi(options)
    assert refusal.value.code == "bad-position"


def test_a_goal_may_count_the_discs_rightly():
    assert str(read_hanoi({"discs": 3, "goal": "all 3 discs on B"}).goal) == "/3,2,1/"


def test_more_empty_pegs_than_there_can_be_are_refused_at_once():
    with pytest.raises(InputError, match="Cannot tell which peg"):
        read_hanoi({"start": "A: 2 1\n" + "B:" * 20_000})
