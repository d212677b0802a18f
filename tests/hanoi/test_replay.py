import pytest

from torreluz import IllegalMove
from torreluz.hanoi import Move, Puzzle, Replay, classic

REFUSALS = [
    ({}, (None, 0, 3), "no-such-peg", "The only pegs are X, Y, Z."),
    ({}, (None, -1, 0), "no-such-peg", "The only pegs are X, Y, Z."),
    ({}, (None, 2, 0), "empty-peg", "Peg Z is empty."),
    ({}, (3, 0, 2), "wrong-disc", "The top disc of X is 2, not 3."),
    ({}, (None, 1, 1), "same-peg", "Disc 1 is already on Y."),
    ({}, (2, 0, 1), "larger-on-smaller", "Disc 2 cannot lie on the smaller disc 1, on Y."),
    ({"rules": "linear"}, (2, 0, 2), "no-arc", "The rules allow no move from X to Z."),
    ({"rules": "magnetic"}, (1, 1, 0), "repelled", "and disc 2 on X repels it."),
    ({"rules": "magnetic", "posts": "NNR", "face": "red"}, (1, 1, 2), "repelled", "post of Z"),
]


@pytest.mark.parametrize(("options", "move", "code", "message"), REFUSALS)
def test_an_illegal_move_is_explained_and_changes_nothing(options, move, code, message):
    puzzle = Puzzle.parse("3,2/1/", peg_names="X,Y,Z", **options)
    replay, (disc, source, target) = Replay(puzzle), move
    for attempt in (lambda: replay.play(source, target, disc), lambda: replay.play_all([move])):
        with pytest.raises(IllegalMove, match=message) as refusal:
            attempt()
        assert (refusal.value.code, replay.count, replay.position) == (code, 0, puzzle.start)
    with pytest.raises(IllegalMove) as refusal:
        puzzle.rules.after(puzzle.start, Move(*move))
    assert refusal.value.code == code


def test_a_run_of_moves_is_counted_up_to_the_first_error():
    replay = Replay(Puzzle.tower(4))
    with pytest.raises(IllegalMove):
        replay.play_all([*classic.recursive(4), (None, 0, 1)])
    assert (replay.count, str(replay.position)) == (15, "//4,3,2,1")


def test_finding_a_disc():
    replay = Replay(Puzzle.parse("2r,1r,1b/2b/", rules="bicolor"))
    assert [replay.peg_of(disc) for disc in (1, 2, 3)] == [0, 1, None]
    assert Replay(Puzzle.parse("/2,1/")).peg_of(2) == 1
