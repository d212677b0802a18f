import pytest

from torreluz import InputError, hanoi, lights, play

PUZZLES = [
    hanoi.Puzzle.tower(5),
    hanoi.Puzzle.tower(40),
    hanoi.Puzzle.tower(4, rules="cyclic", goal="any"),
    hanoi.Puzzle.tower(6, pegs=4),
    hanoi.Puzzle.tower(4, rules="magnetic", posts="RNB"),
    hanoi.Puzzle.tower(3, rules="bicolor"),
    hanoi.Puzzle.tower(6, rules="solitaire"),
    *(lights.Puzzle.parse(game=name) for name in lights.GAMES),
    lights.Puzzle.parse(size=3, shape="hex"),
]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_harder_puzzles_are_longer_and_all_are_solvable(puzzle):
    totals = []
    for difficulty in play.DIFFICULTIES:
        fresh = [play.new_puzzle(puzzle, difficulty, seed) for seed in range(3)]
        lengths = [play.begin(one).minimum().remaining for one in fresh]
        assert all(lengths)
        assert all(puzzle.starting_from(one.start) == one for one in fresh)
        assert len(set(fresh)) > 1
        totals.append(sum(lengths))
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize(
    "puzzle",
    [
        hanoi.Puzzle.tower(1),
        hanoi.Puzzle.tower(1, rules="solitaire", goal="C"),
        hanoi.Puzzle.tower(4, arcs="AB,BC"),
        lights.Puzzle.parse(size=1),
        lights.Puzzle.parse(size="1x2"),
    ],
)
def test_the_smallest_puzzles_never_start_won(puzzle):
    for difficulty in play.DIFFICULTIES:
        assert play.begin(play.new_puzzle(puzzle, difficulty, 7)).minimum().remaining


@pytest.mark.parametrize(
    ("puzzle", "difficulty", "code"),
    [
        (hanoi.Puzzle.tower(3), "fiendish", "bad-choice"),
        (hanoi.Puzzle.tower(3, arcs="AB,CA"), "easy", "no-puzzle"),
        (lights.Puzzle.parse(size=1, no_self=True), "easy", "no-puzzle"),
    ],
)
def test_refusals(puzzle, difficulty, code):
    with pytest.raises(InputError) as refusal:
        play.new_puzzle(puzzle, difficulty, 0)
    assert refusal.value.code == code
