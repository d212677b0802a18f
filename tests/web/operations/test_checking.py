import base64

import pytest

from tests.web.operations.asking import TOWER, ask, refusal, shown
from torreluz.web.operations import limits

TWO_DISCS = {**TOWER, "discs": 2}
PLUS = {"puzzle": "lights", "board": "010/111/010"}


@pytest.mark.parametrize(
    ("puzzle", "answer", "verdict", "position", "mark"),
    [
        (TWO_DISCS, "A->B\nA->C\nB->C", "optimal", "//2,1", None),
        (TWO_DISCS, "A->B", "unfinished", "2/1/", None),
        (TWO_DISCS, "A->B\nA->B", "illegal", "2/1/", "refused"),
        (TWO_DISCS, "A->C\nC->B\nA->C\nB->C", "solved", "2,1//", "hint"),
        (TWO_DISCS, "hello", "unreadable", "2,1//", None),
        (PLUS, "(2, 2)", "optimal", "000/000/000", None),
        (PLUS, "(2, 2)\n(1, 1)\n(1, 1)", "solved", "000/000/000", "hint"),
        (PLUS, "(2, 2)\n(9, 9)", "illegal", "000/000/000", None),
    ],
)
def test_the_picture_shows_the_first_bad_step_or_the_end(puzzle, answer, verdict, position, mark):
    ruling = ask("check", puzzle=puzzle, answer=answer)
    assert (ruling["verdict"], shown(ruling["picture"])) == (verdict, position)
    marks = [name for name in ("refused", "hint") if f'class="{name}"' in ruling["picture"]]
    assert marks == [mark] * bool(mark)


def test_the_bad_line_is_quoted():
    ruling = ask("check", puzzle=TWO_DISCS, answer="My moves:\nA->B\nA->B")
    assert ruling["caption"].startswith("Illegal. Move 2:")
    assert ruling["notes"][0] == "Line 3: A->B"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(encoding):
    text = "Solución:\r\nA -> B\r\nA -> C\r\nB -> C\r\n"
    answer = base64.b64encode(text.encode(encoding)).decode()
    assert ask("check", puzzle=TWO_DISCS, answer=answer, base64=True)["verdict"] == "optimal"


def test_the_origin_can_be_stated():
    assert ask("check", puzzle=PLUS, answer="(1, 1)", origin=0)["verdict"] == "optimal"


def test_what_is_too_long_or_not_base64_is_refused():
    assert (
        refusal("check", puzzle=TOWER, answer=" " * (limits.MAX_ANSWER + 1))["code"] == "too-large"
    )
    assert refusal("check", puzzle=TOWER, answer="ñ!", base64=True)["code"] == "bad-request"
