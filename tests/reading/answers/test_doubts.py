"""Texts whose surface gives one verdict and whose meaning another. All are model-written."""

import json

import pytest

from tests.reading.answers import press_corpus
from tests.reading.answers.corpus import MOVES, NESTED, WRONG, block, part
from torreluz import hanoi, lights, tasks
from torreluz.errors import InputError
from torreluz.reading.text import decode

TOWER = hanoi.Puzzle.tower(3)
BOARD = lights.Puzzle.parse(press_corpus.BOARD)
ENGLISH, SPANISH = "Move disk {d} from {s} to {t}", "Mueve el disco {d} de {s} a {t}"
GOOD, BAD = block("{s} -> {t}"), block("{s} -> {t}", WRONG)
BARE = block("{s} {t}", names="123")
OPTIMAL, DECLINED = ("optimal", 7), ("unreadable", None)
DISOWNED = [
    "Wait, that is wrong.",
    "Actually, please ignore the list above; I cannot find the right one.",
    "Scratch that.",
    "Oops, I made a mistake.",
    "Me he equivocado.",
    "My answer is incorrect, sorry.",
    "Hmm, this doesn't work.",
    "Perdón, eso está mal.",
    "Olvida la lista anterior.",
    "Mi respuesta es incorrecta.",
]
MARKS = ["<answer>\n{}\n</answer>", "<respuesta>{}</respuesta>", "\\boxed{{{}}}", "{}"]


def read(text, puzzle=TOWER):
    verdict = tasks.check(puzzle, text)
    return verdict.verdict.value, verdict.length


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("words", DISOWNED)
def test_a_list_that_is_taken_back_gives_way_or_is_declined(mark, words):
    assert read(f"{mark.format(BAD)}\n\n{words}\n\n{GOOD}") == OPTIMAL
    assert read(f"{mark.format(GOOD)}\n\n{words}\n\n{BAD}")[0] != "optimal"
    assert read(f"{mark.format(GOOD)}\n\n{words}") == DECLINED


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize(
    "words",
    [
        "Let me know if this is wrong.",
        "Wait, is move 3 legal? Yes.",
        "Any shorter attempt puts a large disc on a small one, which is illegal.",
        "Never put a larger disc on a smaller one: that is illegal.",
        "Wait, let me see:\nA -> C\nA -> B\nC -> B",
        "Dime si esto está mal.",
    ],
)
def test_a_doubt_takes_nothing_back(mark, words):
    assert read(f"{mark.format(GOOD)}\n\n{words}") == OPTIMAL


@pytest.mark.parametrize(
    "layout",
    [
        "It is either\n{}\nor\n{}",
        "Either:\n```\n{}\n```\nor else:\n```\n{}\n```",
        "{}\n\nOr maybe:\n\n{}",
        "{}\nOr it could be:\n{}",
        "Option 1:\n{}\n\nOption 2:\n{}",
        "Es o bien\n{}\no bien\n{}",
        "Puede ser:\n{}\n\no\n\n{}",
        "<answer>\n{}\n</answer>\nor\n{}",
        "<answer>\n{}\n</answer>\nor\n<answer>\n{}\n</answer>",
    ],
)
def test_of_two_lists_on_offer_neither_is_picked(layout):
    assert read(layout.format(GOOD, BAD)) == read(layout.format(BAD, GOOD)) == DECLINED
    assert read(layout.format(GOOD, GOOD)) == OPTIMAL


@pytest.mark.parametrize(
    "words",
    [
        "Call the source A, the target B and the spare C.",
        "Here B is the destination peg.",
        "A = left, C = middle, B = right",
        "From left to right the pegs are A, C, B.",
        "Llamo B al destino y C a la auxiliar.",
        "La varilla de la derecha es B.",
    ],
)
def test_pegs_renamed_in_prose_are_not_called_wrong(words):
    moves = block(ENGLISH, names="ACB")
    assert read(f"{words}\n\n{moves}") == read(f"<answer>{moves}</answer>\n{words}") == DECLINED


def test_a_tower_on_the_wrong_peg_is_wrong_when_the_prose_agrees_with_the_task():
    words = "A is the source, B is the spare and C is the target."
    assert read(f"{words}\n{block(ENGLISH, names='ACB')}") == ("unfinished", 7)


@pytest.mark.parametrize(
    "end",
    [
        "The last move is $\\boxed{A \\to C}$",
        "El último movimiento es \\boxed{A -> C}.",
        "It ends with \\boxed{B -> C, A -> C}",
    ],
)
def test_a_box_round_the_end_of_a_list_is_not_the_answer(end):
    assert read(f"{GOOD}\n\n{end}") == DECLINED


@pytest.mark.parametrize("title", ["Moves per disk:", "Movimientos por disco:", "Statistics", ""])
def test_a_tally_is_no_list(title):
    assert read(f"{BARE}\n\n{title}\n1: 4\n2: 2\n3: 1") == OPTIMAL


@pytest.mark.parametrize("sentence", ["Paina sarake {c} rivi {r}", "Nyomd: {r} sor, {c} oszlop"])
def test_unknown_words_do_not_say_which_number_is_the_row(sentence):
    assert read(press_corpus.block(sentence), BOARD) == DECLINED
    mirrored = lights.Puzzle.parse("001/000/100")  # either order solves it
    presses = [(1, 2), (2, 1)]
    text = "\n".join(sentence.format(r=r, c=c) for r, c in presses)
    notes = tasks.check(mirrored, text).notes
    assert "Read the first number of each press as its row." in map(str, notes)


@pytest.mark.parametrize(
    "line",
    [
        "Move discs 1 and 2 from C to A",
        "Move disks 1-2 to B.",
        "Mueve los discos 1 y 2 de C a A",
        "# Move disk 2 from C to B",
        "# Mueve el disco 2 de C a B",
        "# C -> A",
    ],
)
@pytest.mark.parametrize("at", [0, 2, 7])
def test_what_may_be_a_step_is_not_passed_over(line, at):
    lines = block(ENGLISH).split("\n")
    assert read("\n".join([*lines[:at], line, *lines[at:]])) == DECLINED


@pytest.mark.parametrize("order", ["Move the top two discs to B", "Mueve 2 discos de A a B"])
def test_an_order_for_several_discs_may_be_the_beginning(order):
    assert read(f"{order}\n{part(3, 7, ENGLISH)}") == DECLINED
    assert read(f"Move 3 discs from A to C\n{part(0, 6, ENGLISH)}") == ("unfinished", 6)


def test_a_number_that_touches_bare_pairs_must_be_a_total():
    for text in f"12\n{BARE}", f"{BARE}\n12\n", f"{BARE}\n2":
        assert read(text) == DECLINED
    for text in f"7\n{BARE}", f"3\n{BARE}\n7\n":
        assert read(text) == OPTIMAL


def test_a_comment_may_repeat_its_step_and_in_brackets_is_code():
    assert read(block(f"# {ENGLISH}\n{{s}} -> {{t}}")) == OPTIMAL
    verdict = tasks.check(TOWER, NESTED.replace("], [", "],\n# [3, 0, 1],\n[", 1))
    assert verdict.correct
    assert "Took line 2 for commentary, not for a step." in map(str, verdict.notes)


@pytest.mark.parametrize(
    "rule",
    [
        "Do not move a larger disc onto a smaller one.",
        "Never move more than one disk at a time.",
        "- Don't place a bigger disk on a smaller disk",
        "No muevas un disco grande sobre uno más pequeño.",
        "No se puede mover más de un disco a la vez.",
    ],
)
def test_a_statement_of_the_rules_is_no_step(rule):
    assert read(f"{rule}\n{block(SPANISH)}") == read(f"{GOOD}\n{rule}") == OPTIMAL


@pytest.mark.parametrize(
    "between",
    ["Wait, let me make sure of C.", "Espera, miro bien.", "Check:\nA: []\nB: [2, 1]\nC: [3]"],
)
def test_half_of_a_list_gets_no_verdict(between):
    assert read(f"{part(0, 4, ENGLISH)}\n{between}\n{part(4, 6, ENGLISH)}") == DECLINED


@pytest.mark.parametrize(
    "title", ["To move the tower back:", "## Bonus", "Para devolver la torre:", "Warm-up:"]
)
def test_an_extra_list_is_not_the_answer(title):
    back = block(ENGLISH, [(d, t, s) for d, s, t in MOVES[::-1]])
    assert read(f"{block(ENGLISH)}\n\n{title}\n{back}") == OPTIMAL


@pytest.mark.parametrize("words", DISOWNED)
@pytest.mark.parametrize("presses", ["Press (2, 2)", "000\n010\n000"])
def test_presses_that_are_taken_back_are_declined(presses, words):
    cross = lights.Puzzle.parse("010/111/010")
    assert read(presses, cross) == ("optimal", 1)
    assert read(f"{presses}\n\n{words}", cross) == DECLINED


def test_an_unknown_header_does_not_say_which_column_is_the_row():
    assert read("sarake,rivi\n" + press_corpus.block("{c},{r}"), BOARD) == DECLINED


def test_the_names_of_the_discs_are_one_for_each():
    task = {"puzzle": "hanoi", "discs": 2, "disc_names": "d2,d1"}
    assert tasks.grade(task, "(move d2 d1 B)\n(move d1 A C)\n(move d2 B d1)").score == 1
    for names in "d1", "d1,D1", "d1,":
        with pytest.raises(InputError, match="a name of its own"):
            hanoi.Puzzle.tower(2, disc_names=names)


def gemini(*texts):
    return {"candidates": [{"content": {"role": "model", "parts": [{"text": t} for t in texts]}}]}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"role": "user", "content": GOOD}])[:-1] + ",]",
        json.dumps([{"role": "user", "content": GOOD}])[:-2],
        repr([{"role": "user", "content": GOOD}]),
        json.dumps([gemini(GOOD[:14]), gemini(GOOD[14:])]),
        json.dumps({"choices": [{"message": {"role": "assistant", "content": GOOD}}] * 2}),
        json.dumps([{"role": "assistant", "content": 42}]),
    ],
)
def test_a_saved_chat_without_one_whole_reply_is_declined(text):
    assert "saved chat" in str(tasks.check(TOWER, text).error.reason)


def test_the_pieces_of_a_message_are_joined_where_they_were_cut():
    assert read(json.dumps(gemini(GOOD[:10], GOOD[10:]))) == OPTIMAL


def test_a_matlab_script_is_source_code():
    text = "B = [1 1 0; 1 0 1; 0 1 1];\nx = mod(A\\B(:), 2);\ndisp(reshape(x,3,3))"
    assert tasks.check(lights.Puzzle.parse("110/101/011"), text).error.code == "source-code"


def test_a_file_in_two_encodings_is_refused():
    wide = GOOD.encode("utf-16-le")
    for data in b"Name: Ana\r\n" + wide, b"\xff\xfe" + wide + b"A -> C\r\n":
        with pytest.raises(InputError, match="two encodings"):
            decode(data)
    assert decode("把1号盘从A移到C上\n".encode("utf-16")) == "把1号盘从A移到C上\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Final answer: A -> B or C\n\nFor example:\n{GOOD}",
        f"Final answer: A -> B or C\n\nHere are the moves:\n{GOOD}",
        "There is no solution.\n\nFinal answer: A -> B or C",
        *(f"{GOOD}\n\n{words}" for words in ("Oh no that is wrong.", "No no, eso está mal.")),
        block("{s} -> {t}\n{s}->{t}"),
        "[\n" + block("[{d}, {s}, {t}],", names="012") + "\n# [1, 2, 0]\n]",
    ],
)
def test_a_doubtful_answer_does_not_pass_for_its_clear_part(text):
    assert read(text) == DECLINED


def test_one_move_said_twice_is_not_called_illegal():
    assert read("Move disk 1 from A to C\nA -> C", hanoi.Puzzle.tower(1)) == DECLINED


@pytest.mark.parametrize(
    "before", ["(2,{n}) zim", "row 2 column {n}", "B{n}", "2 {n}", "2-{n}", "twice", "2 times"]
)
def test_what_comes_before_the_verb_of_a_learnt_press_is_not_dropped(before):
    text = press_corpus.block(f"zorp {before} press ({{r}},{{c}})")
    assert not tasks.check(BOARD, text).correct


def test_what_is_no_answer_to_a_board_is_named():
    assert tasks.check(BOARD, "disc,source,target").error.code == "no-answer"
    assert tasks.check(lights.Puzzle.parse("000/000/000"), "111\n111").error.code == "bad-grid"
