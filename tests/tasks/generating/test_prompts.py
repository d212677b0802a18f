import pytest

from torreluz import hanoi, lights, speaking
from torreluz.tasks.generating.prompts import prompt


@pytest.mark.parametrize(
    ("options", "notation", "facts"),
    [
        ({"start": "4,1/3/2"}, "sentences", ["A: 4, 1\nB: 3\nC: 2", "B: (empty)", "Move disc 1"]),
        ({"discs": 2, "rules": "cyclic"}, "lists", ["A → B, B → C, C → A.", "A = 0", "[[1, 0, 1]"]),
        ({"discs": 2, "goal": "any"}, "csv", ["on any peg", "disc,source,target\n1,A,B"]),
        ({"discs": 2, "rules": "bicolor"}, "pairs", ["own size or larger", "A: 2r, 1b", "\nA B\n"]),
        (
            {"discs": 2, "rules": "magnetic", "posts": "RNB"},
            "pairs",
            ["turns the disc over", "on A must show its red", "on C must show its blue"],
        ),
    ],
)
def test_a_hanoi_prompt_states_the_variant(options, notation, facts):
    text = prompt(hanoi.Puzzle.parse(**options), notation)
    assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize(
    ("options", "notation", "facts"),
    [
        ({"board": "1_/02", "states": 3}, "pairs", ["1 _\n0 2", "2 goes round to 0", "missing"]),
        ({"game": "mini", "no_self": True}, "grid", ["wraps round", "own light alone", "a grid"]),
        ({"game": "xl25"}, "pairs", ["knight", "every light at 1"]),
        ({"game": "merlin"}, "pairs", ["(1, 2): (1, 1), (1, 2), (1, 3)", "1 1 1\n1 0 1\n1 1 1"]),
        ({"graph": [["a", "b"], ["b", "c"]]}, "buttons", ["b: a, b, c", "c = 1"]),
        ({"buttons": [[0, 1], []]}, "buttons", ["0: 0, 1\n1: (none)"]),
    ],
)
def test_a_lights_prompt_states_the_variant(options, notation, facts):
    text = prompt(lights.Puzzle.parse(**options), notation)
    assert [fact for fact in facts if fact not in text] == []


def test_a_spanish_prompt_shows_the_spanish_notation():
    with speaking("es"):
        text = prompt(hanoi.Puzzle.tower(2), "sentences")
    assert "varilla" in text
    assert "disco 1" in text
