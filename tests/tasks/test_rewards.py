import io
import json
from types import SimpleNamespace

import pytest

from torreluz import InputError, tasks

TOWER = {"puzzle": "hanoi", "discs": 2}
BOARD = {"puzzle": "lights", "board": "010/111/010", "version": 1, "format": "pairs", "origin": 1}
RIGHT, WRONG = "<answer>\nA -> B\nA -> C\nB -> C\n</answer>", "<answer>B -> C</answer>"


def said(content, role="assistant", **more):
    return {"role": role, "content": content, **more}


def part(text, kind="text"):
    return {"type": kind, "text": text}


CHATS = [
    [said(RIGHT)],
    said(RIGHT),
    [said(WRONG, "system"), said(WRONG, "user"), said(RIGHT), said(WRONG, "user")],
    [said(WRONG), said("Try again.", "user"), said(RIGHT, reasoning_content=WRONG)],
    [said([part("Here:"), part(RIGHT, "output_text"), part(WRONG, "reasoning_text")])],
    [said([{"type": "thinking", "thinking": WRONG, "text": None}, part(RIGHT)])],
    [part(RIGHT)],
    [said([{"text": RIGHT}])],
    [{"role": "model", "parts": [{"text": WRONG, "thought": True}, {"text": RIGHT}]}],
]


@pytest.mark.parametrize("chat", CHATS)
def test_the_last_message_of_the_model_is_graded(chat):
    line = json.dumps({"task": TOWER, "answer": chat}).encode()
    (graded,) = tasks.grade_file(io.BytesIO(line))
    assert (tasks.grade(TOWER, chat).score, graded.score) == (1, 1)


@pytest.mark.parametrize(
    "answer",
    [
        SimpleNamespace(role="assistant", content=[SimpleNamespace(type="text", text=RIGHT)]),
        RIGHT.splitlines(),
        iter(RIGHT.splitlines(keepends=True)),
        io.StringIO(RIGHT),
        [(1, 0, 1), (2, 0, 2), (1, 1, 2)],
    ],
)
def test_other_forms_of_an_answer(answer):
    assert tasks.grade(TOWER, answer).score == 1


@pytest.mark.parametrize(
    "chat",
    [[said("")], [said(None)], [said([])], [{"role": "assistant", "tool_calls": [{}]}]],
)
def test_a_model_that_says_nothing_cannot_stop_a_run(chat):
    assert tasks.reward([chat], [TOWER]) == [0]


@pytest.mark.parametrize(
    "answer",
    [
        None,
        7,
        RIGHT.encode(),
        io.BytesIO(RIGHT.encode()),
        {"text": RIGHT},
        {RIGHT},
        [50256, 13],
        [[50256, 13, 198, 32, 4613]],
        [RIGHT, None],
        [[said(RIGHT)], [said(RIGHT)]],
        [said(RIGHT, "user")],
        [said(7)],
        [{"role": "assistant", "text": RIGHT}],
        [said(RIGHT), RIGHT],
    ],
)
def test_a_wrong_type_raises_and_never_scores_0(answer):
    with pytest.raises(InputError):
        tasks.grade(TOWER, answer)
    with pytest.raises(InputError):
        tasks.reward([answer], task=[TOWER])


def test_reward_takes_the_columns_of_a_data_set():
    gaps = dict.fromkeys(TOWER | BOARD)
    for column in ([gaps | TOWER, gaps | BOARD], [json.dumps(TOWER), json.dumps(BOARD)]):
        scores = tasks.reward(
            prompts=["", ""], completions=[[said(RIGHT)], "(2, 2)"], task=column, trainer_state=None
        )
        assert scores == [1, 1]


def test_reward_passes_credit_on():
    slipped = ["A -> B, A -> C, A -> C"]
    assert tasks.reward(slipped, TOWER, credit="prefix") == [pytest.approx(1 / 6)]
    assert tasks.reward(slipped, TOWER) == [0]


@pytest.mark.parametrize(
    ("completions", "task"), [(RIGHT, TOWER), ([RIGHT], [TOWER, TOWER]), ([RIGHT], None)]
)
def test_reward_refuses_what_does_not_line_up(completions, task):
    with pytest.raises(InputError):
        tasks.reward(completions, task)
