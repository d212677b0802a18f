import json
import pickle
import random

import pytest

from tests.lights import oracle
from torreluz import InputError, lights
from torreluz.lights import Puzzle


def reached(button, **options):
    puzzle = Puzzle.parse(**options)
    reach = puzzle.board.reach(button)
    return puzzle.notation([int(light in reach) for light in range(puzzle.board.lights)])


@pytest.mark.parametrize(
    ("button", "options", "expected"),
    [
        (4, {"size": 3}, "010/111/010"),
        (4, {"size": 3, "no_self": True}, "010/101/010"),
        (4, {"size": 3, "pattern": "cross"}, "101/010/101"),
        (0, {"size": 3, "pattern": "king"}, "110/110/000"),
        (0, {"size": 3, "pattern": "knight"}, "100/001/010"),
        (0, {"board": "0_0/000/000", "pattern": "line"}, "1_1/100/100"),
        (0, {"size": "3x4", "shape": "torus"}, "1101/1000/1000"),
        (0, {"size": 2, "shape": "torus", "states": 3}, "11/10"),
        (0, {"size": 1, "shape": "torus", "no_self": True}, "0"),
        (4, {"size": 3, "shape": "hex"}, "110/1110/01100/0000/000"),
        (9, {"size": 3, "shape": "hex"}, "000/0110/01110/0110/000"),
        (18, {"size": 3, "shape": "hex"}, "000/0000/00000/0011/011"),
        (0, {"game": "merlin"}, "110/110/000"),
        (5, {"game": "merlin"}, "001/001/001"),
        (0, {"game": "merlin", "pattern": "plus"}, "110/100/000"),
        (1, {"graph": [("b", "10"), ("10", "9")], "no_self": True}, "101"),
    ],
)
def test_what_a_press_reaches(button, options, expected):
    assert reached(button, **options) == expected


def test_whole_boards_agree_with_single_buttons():
    chance = random.Random(0)
    for _ in range(200):
        puzzle = oracle.random_shaped(chance, 7, 5)
        board = puzzle.board
        reaches = [board.reach(button) for button in range(board.buttons)]
        assert [tuple(sorted(reach)) for reach in board.reaches()] == reaches
        assert max(map(len, reaches)) <= board.largest_reach
        presses = chance.choices(range(3), [chance.choice([1, 30]), 1, 1], k=board.buttons)
        assert puzzle.after(presses) == oracle.replayed(puzzle, presses)


def test_the_plus_continues_over_a_cubes_edges():
    board = Puzzle.parse(game="cube").board
    assert [len(board.reach(button)) for button in range(board.buttons)] == [5] * 54
    cells = [board.layout.cell(light) for light in board.reach(0)]
    assert cells == [(0, 3), (0, 4), (1, 3), (3, 0), (3, 11)]


@pytest.mark.parametrize("board", ["1" * 54, "/".join(["1" * 9] * 6)])
def test_a_cube_may_be_written_without_its_gaps(board):
    assert Puzzle.parse(board, game="cube") == Puzzle.parse(game="cube")


def test_vertices_are_sorted_with_numbers_by_value():
    layout = Puzzle.parse(graph=[("b", 10), ("a", "9"), ("-1", "2.5")]).board.layout
    assert layout.names == ("-1", "2.5", "9", "10", "a", "b")


def test_cells_and_lights_are_inverse():
    layout = Puzzle.parse("0_/0_0/00", shape="hex").board.layout
    cells = [layout.cell(light) for light in range(layout.lights)]
    assert cells == [(0, 0), (1, 0), (1, 2), (2, 0), (2, 1)]
    assert [layout.light_at(*cell) for cell in cells] == [0, 1, 2, 3, 4]
    assert {layout.light_at(*cell) for cell in [(0, 1), (0, 2), (-1, 0), (3, 0)]} == {None}


def test_defaults():
    assert Puzzle.parse() == Puzzle.parse(game="classic") == Puzzle.parse("/".join(["11111"] * 5))
    assert Puzzle.parse(size=2, goal="on", states=3).start == (0, 0, 0, 0)
    assert Puzzle.parse(goal="1_/00").start == (1, 1, 1)
    assert Puzzle.parse(game=2000, size=4, states=5) == Puzzle.parse(size=4, states=5)
    assert Puzzle.parse(game="merlin").goal == (1, 1, 1, 1, 0, 1, 1, 1, 1)


def test_spellings_of_one_board():
    boards = ["010/1_1", "010\r\n1_1\n", "0 1 0/1, _, 1", [[0, 1, 0], [1, None, 1]]]
    assert len(set(map(Puzzle.parse, boards))) == 1
    assert Puzzle.parse("12,/3", states=13).start == (12, 3)


def test_options_give_the_puzzle_back():
    chance = random.Random(0)
    puzzles = [Puzzle.parse(game=game) for game in lights.GAMES]
    puzzles += [Puzzle.parse(game="merlin", goal="off"), Puzzle.parse(graph=[(1, 2), (3, 3)])]
    puzzles += [oracle.random_start(Puzzle.parse(size=101), chance)]
    puzzles += [Puzzle.parse(size=2, shape="hex", buttons=[[0], [1, 6]])]
    puzzles += [oracle.random_custom(chance) for _ in range(50)]
    puzzles += [oracle.random_shaped(chance, 4, states) for states in [2, 3, 200] * 50]
    for puzzle in puzzles:
        assert Puzzle.parse(**json.loads(json.dumps(puzzle.options()))) == puzzle
        assert hash(pickle.loads(pickle.dumps(puzzle))) == hash(puzzle)


def test_after_counts_every_press():
    assert Puzzle.parse("000", states=3).after([4, 0, 1]) == (1, 2, 1)
    with pytest.raises(InputError, match="a count for each button"):
        Puzzle.parse("000").after([1])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"board": ""}, "empty-board"),
        ({"board": "__/__"}, "empty-board"),
        ({"board": "01/0"}, "ragged-rows"),
        ({"board": "01//01"}, "ragged-rows"),
        ({"board": "0x/01"}, "bad-board"),
        ({"board": [[0, 1.0]]}, "bad-board"),
        ({"board": 5}, "bad-board"),
        ({"board": "012"}, "bad-value"),
        ({"board": [-1, 0]}, "bad-value"),
        ({"board": [10**5000]}, "bad-value"),
        ({"board": "00/00", "shape": "hex"}, "bad-hexagon"),
        ({"board": "00/00", "game": "cube"}, "bad-cube"),
        ({"board": "00/00", "goal": "000/000"}, "board-mismatch"),
        ({"board": "0_/00", "goal": "00/_0"}, "board-mismatch"),
        ({"board": "000", "graph": [(1, 2)]}, "board-mismatch"),
        ({"board": "00/00", "size": 3}, "conflicting-options"),
        ({"graph": [(1, 2)], "size": 2}, "conflicting-options"),
        ({"buttons": [[0]], "no_self": True}, "conflicting-options"),
        ({"shape": "hex", "pattern": "knight"}, "conflicting-options"),
        ({"game": "merlin", "size": 4}, "conflicting-options"),
        ({"size": 0}, "bad-size"),
        ({"size": "3x"}, "bad-size"),
        ({"size": True}, "bad-size"),
        ({"size": "2x3", "shape": "hex"}, "bad-size"),
        ({"size": 50_001}, "too-large"),
        ({"size": "1x10000001"}, "too-large"),
        ({"size": 10**5000}, "too-large"),
        ({"size": 2_001, "states": 3}, "too-large"),
        ({"size": 101, "game": "cube"}, "too-large"),
        ({"size": 101, "pattern": "line", "no_self": True}, "too-large"),
        ({"buttons": [[10**5000]]}, "too-large"),
        ({"states": 1}, "bad-states"),
        ({"states": 256}, "bad-states"),
        ({"states": "3"}, "bad-states"),
        ({"game": "chess"}, "bad-choice"),
        ({"shape": ["hex"]}, "bad-choice"),
        ({"no_self": "yes"}, "bad-type"),
        ({"graph": []}, "bad-graph"),
        ({"graph": [(1, 2, 3)]}, "bad-graph"),
        ({"buttons": []}, "bad-buttons"),
        ({"buttons": [["0"]]}, "bad-buttons"),
        ({"board": "00", "buttons": [[2]]}, "light-out-of-range"),
        ({"board": "00", "buttons": [[-1]]}, "light-out-of-range"),
    ],
)
def test_refusals(options, code):
    with pytest.raises(InputError) as refusal:
        Puzzle.parse(**options)
    assert refusal.value.code == code
    assert len(str(refusal.value)) < 300
