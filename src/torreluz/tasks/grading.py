"""A verdict and a score for a reply to a stored task."""

from collections.abc import Iterable, Mapping, Sequence, Set
from io import TextIOBase
from itertools import chain
from typing import Any, NamedTuple

from torreluz.errors import InputError, check_choice, check_kind
from torreluz.limits import Budget
from torreluz.numerals import unboxed
from torreluz.reading.chats import is_chat, reply_of, wrong_type
from torreluz.tasks.checking import check
from torreluz.tasks.task import Question, read_task
from torreluz.tasks.verdicts import Outcome, Verdict
from torreluz.translation import Text

GRADE_TIME_LIMIT = 2.0
CREDITS = ("legal", "prefix")
"""What earns a score: only a legal answer, or the legal beginning of any answer."""


class Grade(NamedTuple):
    verdict: Verdict
    score: float

    def record(self) -> dict[str, object]:
        return self.verdict.record() | {"score": self.score}


def grade(
    task: Mapping[str, Any] | str,
    answer: Any,
    *,
    strict: bool = False,
    credit: str = "legal",
    time_limit: float | Budget = GRADE_TIME_LIMIT,
) -> Grade:
    """Check an answer to a task such as `{"puzzle": "hanoi", "discs": 3}`, and `score` it.

    The task may be JSON text. The answer is text, its lines, a list of moves or presses, or chat
    messages, of which the model's last counts. With `credit="prefix"`, an illegal answer scores as
    its legal beginning would. Any text gets a grade. A bad task, or an answer of another type,
    raises `InputError`: it is no fault of the model.

    >>> grade({"puzzle": "hanoi", "discs": 1}, "A -> B, B -> C").score
    0.75
    """
    check_choice(credit, CREDITS, "credit")
    return grade_question(read_task(task), _readable(answer), strict, time_limit, credit)


def reward(
    completions: Sequence[Any],
    task: Sequence[Mapping[str, Any] | str] | Mapping[str, Any] | str,
    *,
    strict: bool = False,
    credit: str = "legal",
    time_limit: float = GRADE_TIME_LIMIT,
    **others: Any,
) -> list[float]:
    """The score of each completion, as TRL calls a reward function with a data set's columns.

    `task` holds a task for each completion, or is one for them all. `others` are ignored.

    >>> reward([[{"role": "assistant", "content": "A C"}], "B C"], {"puzzle": "hanoi", "discs": 1})
    [1.0, 0.0]
    """
    completions, task = unboxed(completions), unboxed(task)
    if not isinstance(completions, tuple):
        check_kind(completions, list, "list")
    listed = isinstance(task, Iterable) and not isinstance(task, Mapping | str)
    each: list[Any] = list(task) if listed else [task] * len(completions)
    if len(each) != len(completions):
        text = Text(
            "Give a task for each completion: {completions:n}, not {tasks:n}.",
            completions=len(completions),
            tasks=len(each),
        )
        raise InputError("bad-task", text)
    return [
        grade(one, completion, strict=strict, credit=credit, time_limit=time_limit).score
        for one, completion in zip(each, completions, strict=True)
    ]


def _readable(answer: Any) -> Any:
    """An answer as `check` takes it. One of the wrong type, `check` would call unreadable."""
    if isinstance(answer, str | TextIOBase):
        return answer
    if is_chat(answer):
        return reply_of(answer)
    if isinstance(answer, list | tuple):
        if all(isinstance(line, str) for line in answer):
            return answer
        if all(map(_is_step, answer)):
            import json

            return json.dumps(answer, ensure_ascii=False)
    elif isinstance(answer, Iterable) and not isinstance(answer, Mapping | Set | bytes):
        from torreluz.lights import Bitmap

        if isinstance(answer, Bitmap):
            return answer
        pieces = iter(answer)
        if isinstance(first := next(pieces, ""), str):
            return chain([first], pieces)
    raise wrong_type(answer)


def _is_step(step: Any) -> bool:
    """Whether this could be a move or a press, rather than a row of token numbers."""
    short = isinstance(step, list | tuple) and len(step) in (2, 3)
    return short and all(type(one) in (int, str) for one in step)


def grade_question(
    question: Question,
    answer: str | Iterable[str],
    strict: bool,
    time_limit: float | Budget,
    credit: str = "legal",
) -> Grade:
    """`grade`, for a task that has been read."""
    puzzle, format, origin = question
    verdict = check(
        puzzle,
        answer,
        format=format,
        origin=origin,
        strict=strict,
        detour=False,
        prefix=credit == "prefix",
        time_limit=time_limit,
    )
    return Grade(verdict, score(verdict.prefix or verdict))


def score(verdict: Verdict) -> float:
    """A reward from 0 to 1.

    1         optimal, as short as the best known, or rightly "no solution"
    above 1/2 solved: (1 + best / length) / 2; exactly 1/2 if no best is known
    below 1/4 unfinished: (gain / best) (gain / length) / 4, where gain = best - remaining
    0         illegal, unreadable, or no nearer to the goal

    So any solution beats any attempt, and every wasted step costs something.
    """
    best, length, remaining = verdict.best, verdict.length, verdict.remaining
    if verdict.verdict in (Outcome.OPTIMAL, Outcome.IMPOSSIBLE):
        return 1.0
    if verdict.verdict is Outcome.SOLVED:
        return 0.5 if best is None else (1 + (best / length if length else 1)) / 2
    if verdict.verdict is not Outcome.UNFINISHED or not (best and length and remaining):
        return 0.0
    # Against unproved distances, the gain could seem larger than the steps made.
    gain = max(min(best - remaining, length), 0)
    return gain * gain / (4 * best * length)
