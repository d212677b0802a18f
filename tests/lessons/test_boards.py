import itertools

from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.reading import lesson, lit, marked, said, section
from torreluz import lights

STUCK = "10000/00000/00000/00000/00000"


@st.composite
def grids(draw, states=(2, 3, 4)):
    count, rows, columns = (
        draw(st.sampled_from(states)),
        draw(st.integers(1, 4)),
        draw(st.integers(1, 5)),
    )
    row = st.text("0123"[:count], min_size=columns, max_size=columns)
    board = "/".join(draw(st.lists(row, min_size=rows, max_size=rows)))
    return {"board": board, "states": count, "goal": draw(st.sampled_from(["off", "on"]))}


def check_witness(puzzle, weights):
    board = puzzle.board
    assert all(
        sum(weights[i] for i in board.reach(b)) % board.states == 0 for b in range(board.buttons)
    )
    assert sum(w * c for w, c in zip(weights, puzzle.change, strict=True)) % board.states


@given(grids())
def test_each_chased_picture_follows_from_the_one_before(options):
    puzzle, found = lights.Puzzle.parse(**options), lesson("chase", **options)
    frames = [step for step in found.steps if step.frame]
    for step, following in itertools.pairwise(frames):
        assert puzzle.starting_from(lit(step)).after(marked(step)) == lit(following)
    if any(lit(frames[-1])):
        check_witness(puzzle, marked(section(found, "No solution")[0], "witness"))
    else:
        assert puzzle.after(marked(section(found, "Solved")[0])) == puzzle.goal


def test_the_classic_game_has_seven_lines_in_its_table():
    table = section(lesson("chase"), "The table")[1].table
    assert len(table.rows) == 7 and ("●○○○●", "1, 2") in table.rows
    assert table.rows[table.marked[0]] == ("●●●○○", "2")


@given(grids(states=[2]))
def test_elimination_agrees_with_the_solver(options):
    puzzle = lights.Puzzle.parse(**options)
    counts, answer = section(lesson("algebra", **options), "Reading the answer")
    assert int(counts.table.rows[0][1]) == lights.analyse(puzzle.board).rank
    if "no solution" in answer.text:
        check_witness(puzzle, marked(answer, "witness"))
    else:
        assert puzzle.after(marked(answer)) == puzzle.goal


@given(grids())
def test_quiet_patterns_change_nothing_and_give_other_solutions(options):
    puzzle, found = lights.Puzzle.parse(**options), lesson("quiet", **options)
    if "no quiet pattern" in said(found):
        assert lights.analyse(puzzle.board).solutions == 1
        puzzle = lights.Puzzle.parse()
    patterns = [marked(step) for step in section(found, "The quiet patterns")[1:]]
    assert patterns and all(any(p) and puzzle.after(p) == puzzle.start for p in patterns)
    for step in section(found, "One solution gives the others")[1:]:
        assert puzzle.after(marked(step)) == puzzle.goal
    proof = section(found, "Boards with no solution")[1]
    check_witness(
        lights.Puzzle(puzzle.board, lit(proof), puzzle.board.filled(0)), marked(proof, "witness")
    )


def test_the_classic_game_is_counted_rightly():
    found = lesson("quiet", board=STUCK)
    assert "8,388,608 can be solved and 25,165,824 cannot" in said(found)
    assert "This board has no solution." in said(found)
    assert len(section(lesson("quiet"), "One solution gives the others")[1:]) == 4
