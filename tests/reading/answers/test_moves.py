import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reading.answers import corpus
from tests.reading.answers.corpus import MOVES, NESTED, NUMBERED, PLAIN, block, part, solution
from torreluz import hanoi, speaking, tasks
from torreluz.hanoi.plans import formats
from torreluz.reading.answers.moves import WHEREVER, read_moves

TOWER = hanoi.Puzzle.tower(3)


def read(text, puzzle=TOWER, **options):
    return [step for batch in read_moves(text, puzzle, **options).batches for step in batch.items]


def check(text, puzzle=TOWER, **options):
    return tasks.check(puzzle, text, **options)


def notes(verdict):
    return " ".join(map(str, verdict.notes))


def agree(steps, moves):
    """Whether the steps are the moves, allowing for a disc or a source left unsaid."""
    return len(steps) == len(moves) and all(
        step[0] in (None, move[0]) and step[1] in (WHEREVER, move[1]) and step[2] == move[2]
        for step, move in zip(steps, moves, strict=True)
    )


@pytest.mark.parametrize(("template", "names"), corpus.STYLES)
def test_every_style_gives_its_moves_and_keeps_its_disc_labels(template, names):
    for discs in (3, 4):
        steps = read(block(template, solution(discs), names), hanoi.Puzzle.tower(discs))
        assert agree(steps, solution(discs))
        assert {step[0] is None for step in steps} == {"{d}" not in template}


@pytest.mark.parametrize("name", [*corpus.PROGRAMS, *corpus.REPLIES])
def test_whole_texts(name):
    text = (corpus.PROGRAMS | corpus.REPLIES)[name]
    assert agree(read(text), MOVES)
    assert not check(text).truncated


@given(st.sampled_from(corpus.STYLES), st.data())
def test_a_changed_move_is_read_as_written(style, data):
    moves = list(solution(4))
    at = data.draw(st.integers(0, len(moves) - 1))
    moves[at] = (data.draw(st.integers(1, 4)), *data.draw(st.permutations(range(3)))[:2])
    assert agree(read(block(style[0], moves, style[1]), hanoi.Puzzle.tower(4)), moves)


CUT_OFF = [
    PLAIN,
    NUMBERED,
    f"Here you go:\n```\n{NUMBERED}\n```",
    block("Step {n}: move disk {d} from peg {s} to peg {t}.", names="123"),
    block("Mover el disco {d} de la torre {s} a la torre {t}"),
    block("Mover disco {d} de {s} hacia {t}", names=corpus.ROLES),
    block("{s} -> {t}"),
    block("{d} {s} {t}", names="123"),
    block("[{s} {t}]"),
    "| Disk | From | To |\n|---|---|---|\n" + block("| {d} | {s} | {t} |"),
    f"moves = {NESTED}",
    "moves = [\n" + block("  [{d}, {s}, {t}],  # step {n}", names="012") + "\n]",
    "[" + block('{{"disk": {d}, "from": "{s}", "to": "{t}"}}', between=", ") + "]",
    f"<answer>{corpus.ARROWS}</answer>",
]


@pytest.mark.parametrize("text", CUT_OFF)
def test_a_text_cut_anywhere_is_never_illegal_or_unreadable(text):
    for end in range(len(text) * 2 // 5, len(text)):
        verdict = check(text[:end])
        assert verdict.verdict in ("unfinished", "optimal"), text[:end]
        assert verdict.length + (verdict.remaining or 0) == 7, text[:end]


@pytest.mark.parametrize(
    "ending",
    [
        "5. Move disk 1 from B to",
        "5. Move di",
        "5.",
        "5. Move disk 1 from B to\n",
        "...",
        "... and so on",
    ],
)
def test_truncation_is_reported(ending):
    verdict = check(f"{part(0, 4)}\n{ending}")
    assert (verdict.verdict, verdict.truncated, verdict.remaining) == ("unfinished", True, 3)


def test_moves_left_out_end_the_list():
    verdict = check(f"{part(0, 2)}\n...\n{part(6, 7)}")
    assert (verdict.verdict, verdict.truncated, verdict.length) == ("unfinished", True, 2)


def test_a_short_list_is_not_truncated():
    assert not check(part(0, 4)).truncated
    assert not check(part(0, 4) + "\nThat is as far as I got.").truncated


@pytest.mark.parametrize("at", [0, 3, 6])
@pytest.mark.parametrize(
    ("template", "names", "garbled"),
    [
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 from A to"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 from A"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 from to C"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 from A to ???"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 from None to None"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk x from A to C"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3.5 from A to C"),
        ("Move disk {d} from {s} to {t}", "ABC", "Move disk 3 A"),
        ("Mover disco {d} de {s} a {t}", "ABC", "Mover disco 3 de A a"),
        ("{s} -> {t}", "ABC", "A ->"),
        ("{s} -> {t}", "ABC", "A -> ?"),
        ("{s} -> {t}", "ABC", "-> C"),
        ("{s} -> {t}", "ABC", "A -> B -> C"),
        ("{s} {t}", "ABC", "A"),
        ("{s} {t}", "ABC", "A ?"),
        ("{s} {t}", "123", "1 x"),
        ("{s} {t}", "ABC", "A None"),
        ("{s} {t}", "123", "1 2 3"),
        ("{d} {s} {t}", "123", "1 3"),
        ("[{d}, {s}, {t}],", "012", "[3, 0],"),
        ("[{d}, {s}, {t}],", "012", "[3, 0, x],"),
        ("[{d}, {s}, {t}],", "012", "[3],"),
    ],
)
def test_a_garbled_move_is_an_error_on_its_line(template, names, garbled, at):
    lines = corpus.written(MOVES, template, names)
    lines[at] = garbled
    verdict = check("\n".join(lines) + "\nDone.\n")
    assert (verdict.verdict, verdict.error and verdict.error.line) == ("unreadable", at + 1)


@pytest.mark.parametrize("item", ["[3, 0]", "[3]", "[3, 0, x]", "[3, 0, 2, 1, 1]", "None"])
def test_a_garbled_item_inside_a_line_is_an_error(item):
    assert check(NESTED.replace("[3, 0, 2]", item)).verdict == "unreadable"


@pytest.mark.parametrize("line", ["Move disk 3 from A to D", "Move disk 3 from A to Q", "A -> A"])
def test_a_move_that_is_understood_and_impossible_is_illegal(line):
    verdict = check(f"{block(moves=MOVES[:3])}\n{line}\n")
    assert (verdict.verdict, verdict.error.move, verdict.error.line) == ("illegal", 4, 4)


def test_other_names_are_read_with_a_note_or_as_given():
    for names in ("XYZ", ("Alpha", "Beta", "Gamma"), ("Ana", "Luis", "Eva"), ("10", "20", "30")):
        verdict = check(block(names=names))
        assert verdict.verdict == "optimal"
        assert f"{names[2].lower()} = c" in notes(verdict).lower()
        named = hanoi.Puzzle.tower(3, peg_names=",".join(names))
        assert check(block("{n}. Disk {d}: {s} -> {t}", names=names).upper(), named).correct


def test_roles_follow_the_task():
    puzzle = hanoi.Puzzle.tower(3, start="C", goal="B")
    verdict = check(block(names=corpus.ROLES), puzzle)
    assert verdict.verdict == "optimal"
    assert "auxiliar = A, destino = B, origen = C" in notes(verdict)
    scattered = hanoi.Puzzle.parse("3/2/1")
    assert "peg_names=" in str(check("source -> target", scattered).error.reason)


def test_numbered_spares():
    text = "src -> aux1\nsrc -> aux2\nsrc -> dst\naux2 -> dst\naux1 -> dst"
    assert check(text, hanoi.Puzzle.tower(3, pegs=4)).verdict == "optimal"


def test_the_origin_is_never_chosen_for_its_result():
    puzzle = hanoi.Puzzle.tower(1, start="B")
    assert check("1 2", puzzle).verdict == "illegal"
    assert "counted from 1" in notes(check("1 2", puzzle))
    assert check("1 2", puzzle, origin=0).verdict == "optimal"
    assert check("[[1, 1, 2]]", puzzle).verdict == "optimal"
    assert check("[[1, 1, 2]]", hanoi.Puzzle.tower(1, goal="B")).verdict == "illegal"


def test_the_final_list_counts_even_when_a_draft_was_right():
    for text in (
        f"{PLAIN}\nWait, that's wrong.\n{corpus.DRAFT}",
        f"<answer>{PLAIN}</answer><answer>A C</answer>",
    ):
        assert check(text).verdict == "unfinished"


def test_a_position_that_skips_a_move_is_illegal():
    verdict = check("\n".join(corpus.POSITIONS[:3] + corpus.POSITIONS[4:]))
    assert (verdict.verdict, verdict.error.move, verdict.error.line) == ("illegal", 3, 4)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "Hello",
        "7",
        "Start: [[3, 2, 1], [], []]\nGoal: [[], [], [3, 2, 1]]",
        f"<think>{PLAIN}",
    ],
)
def test_no_answer(text):
    assert check(text).verdict == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "No solution",
        "impossible",
        "IMPOSIBLE.",
        "It is impossible",
        "It's not possible.",
        "This puzzle is unsolvable.",
        "No tiene solución",
        "<answer>No hay solución</answer>",
        "The goal cannot be reached.",
        "A -> B\nNow I am stuck, so there is no solution.",
    ],
)
def test_claims_that_there_is_no_solution(text):
    assert check(text, hanoi.Puzzle.tower(2, arcs="AB,BC")).verdict == "impossible"
    assert (check(text).verdict, check(text).remaining) == ("unfinished", 7)


NAMES = st.sampled_from(
    [
        None,
        "X,Y,Z",
        "C,B,A",
        "1,2,3",
        "2,0,1",
        "to,from,a",
        "de,a,disco",
        "left,middle,right",
        "right,left,middle",
        "target,source,disc",
        "la torre,el poste,Ñ",
        "=1,*,#",
        'a;b,"q",-',
        "🔴,🟢,🔵",
    ]
)


@given(
    st.integers(1, 4),
    st.data(),
    NAMES,
    st.sampled_from(list(hanoi.FORMATS)),
    st.sampled_from(["en", "es"]),
    st.booleans(),
)
def test_everything_that_solve_prints_reads_back(discs, data, names, format, language, strict):
    places = st.lists(st.integers(0, 2), min_size=discs, max_size=discs)
    start, goal = (
        str(
            hanoi.Position.of(
                ((discs - at, peg, "") for at, peg in enumerate(data.draw(places))), 3
            )
        )
        for _ in range(2)
    )
    puzzle = hanoi.Puzzle.parse(start, goal=goal, peg_names=names)
    plan = hanoi.solve(puzzle).moves
    with speaking(language):
        text = b"".join(formats.FORMATS[format].blocks(plan, puzzle.peg_names)).decode()
    assert agree(read(text, puzzle, strict=strict, format=format if strict else None), list(plan))


def test_strict_refuses_every_other_notation():
    own = block("Move disc {d} from {s} to {t}")
    assert check(own, strict=True).correct
    for text, line in (PLAIN, 1), (own + "\nDone", 8), (block("{s} {t}"), 1):
        verdict = check(text, strict=True)
        assert (verdict.verdict, verdict.error.line) == ("unreadable", line)
    assert check(own, strict=True, format="pairs").verdict == "unreadable"


def test_a_negative_disc_is_not_read_without_its_sign():
    assert check(PLAIN.replace(" 1 ", " -1 ", 1)).verdict == "unreadable"


def test_a_tower_on_the_wrong_peg_is_pointed_out():
    swapped = block(names="ACB")
    assert 'goal="B"' in notes(check(swapped))
    assert check(swapped, hanoi.Puzzle.tower(3, goal="B")).verdict == "optimal"
    assert "goal=" not in notes(check("A C\nC A"))


def test_a_plan_that_counts_discs_from_0_counts_those_underneath_from_0_too():
    plan = "(move d0 d1 peg2)\n(move d1 peg1 peg3)\n(move d0 peg2 d1)"
    assert check(plan, hanoi.Puzzle.tower(2)).verdict == "optimal"
