"""A file of answers to grade: JSON objects, each with its id, task and answer or answers."""

import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import lru_cache, partial
from itertools import chain
from math import isfinite
from typing import Any, BinaryIO, NamedTuple

from torreluz.errors import InputError, Record, check_choice
from torreluz.files import reading
from torreluz.limits import checked_seconds
from torreluz.reading.chats import is_chat, reply_of
from torreluz.tasks.grading import CREDITS, GRADE_TIME_LIMIT, Grade, grade_question
from torreluz.tasks.json_lines import read_items
from torreluz.tasks.task import Question, question_of, task_fields
from torreluz.tasks.verdicts import Outcome, unreadable
from torreluz.translation import Spelling, Text, current_spelling, spelling

MAX_RECORD = 64 * 10**6
"""Bytes in one line of the input."""

_SHORT = 20_000
_remembered = lru_cache(256)(grade_question)  # right answers to one task are often the same text

_SHARED_FROM = 4 * 10**6  # bytes in a file that repays starting other processes
_DEEPEST = 100  # levels of nesting in what is handed back, which pickle and json do by recursion
_NESTS = (list, dict)

Size = tuple[str, int]
"""A family, and its discs or lights. A line whose task is bad has the size ("", 0)."""


class _GradedFields(NamedTuple):
    size: Size
    verdict: Outcome
    score: float
    fields: Record


class Graded(_GradedFields):
    """The grade of one reply, in a form that is quick to pass between processes."""

    task: Mapping[str, Any] | None = None  # beside the tuple, which programs unpack
    side: int | None = None
    """That of a Lights Out board that has one."""

    def record(self) -> Record:
        """The line that `torreluz grade` prints."""
        return self.fields


class _Settings(NamedTuple):
    strict: bool
    time_limit: float
    credit: str


def grade_file(
    file: BinaryIO | str | os.PathLike[str],
    *,
    strict: bool = False,
    credit: str = "legal",
    time_limit: float = GRADE_TIME_LIMIT,
    workers: int = 1,
) -> Generator[Graded, None, None]:
    """The grade of each reply in a file or a path, in order, as soon as it is known.

    The file holds an object a line, or one array of them. A bad line is graded `unreadable`.
    A large file is shared among `workers` processes.

    >>> import io
    >>> line = b'{"id": 7, "task": {"puzzle": "hanoi", "discs": 1}, "answers": ["A C", "B C"]}'
    >>> [(one.record()["id"], one.score) for one in grade_file(io.BytesIO(line))]
    [(7, 1.0), (7, 0.0)]
    """
    settings = _Settings(
        strict, checked_seconds(time_limit), check_choice(credit, CREDITS, "credit")
    )
    with ExitStack() as stack:
        if isinstance(file, str | os.PathLike):
            file = stack.enter_context(reading(file))
        large = False
        with suppress(OSError):  # not on a disk
            large = os.fstat(file.fileno()).st_size > _SHARED_FROM
        lines = (one for one in enumerate(read_items(file, MAX_RECORD), 1) if str(one[1]).strip())
        work = partial(_grade_line, settings, current_spelling())
        graded: Iterator[list[Graded]] = map(work, lines)
        if workers > 1 and large:
            from torreluz.workers import in_order, processes

            workforce = stack.enter_context(processes(workers))
            graded = in_order(work, lines, workforce, weight=lambda line: len(str(line[1])))
        yield from chain.from_iterable(graded)


def _grade_line(
    settings: _Settings, style: Spelling, numbered: tuple[int, str | InputError]
) -> list[Graded]:
    """The grade of each reply on a line. A bad line gets one too."""
    if style is not current_spelling():  # a worker process starts without its parent's
        with spelling(style):
            return _grade_line(settings, style, numbered)
    (number, line), size, side, task = numbered, ("", 0), None, None
    fields: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    try:
        if isinstance(line, InputError):
            raise line
        fields, extra = _fields(line)
        task = task_fields(fields.get("task"))
        question = question_of(task)
        size, side, answers = question.size, question.side, _answers(fields)
        grades = [_grade(question, size[1], answer, settings) for answer in answers]
    except InputError as error:
        grades = [Grade(unreadable(error), 0.0)]
    graded = []
    for sample, (verdict, score) in enumerate(grades, 1):
        record = {"id": fields.get("id"), "line": number}
        if "answers" in fields:
            record["sample"] = sample
        record.update(verdict.record(), score=score, extra=extra)
        graded.append(one := Graded(size, verdict.verdict, score, record))
        one.task, one.side = task, side
    return graded


def _grade(question: Question, size: int, answer: object, settings: _Settings) -> Grade:
    try:
        text = answer if isinstance(answer, str) else _text(answer)
    except InputError as error:
        return Grade(unreadable(error), 0.0)
    grading = _remembered if len(text) + size < _SHORT else grade_question
    return grading(question, text, *settings)


def _finite(written: str) -> float | None:
    """Python writes NaN and Infinity, but they are not JSON, so they come back as null."""
    number = float(written)
    return number if isfinite(number) else None


_DECODER = json.JSONDecoder(strict=False, parse_float=_finite, parse_constant=_finite)


def _fields(line: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keys that are read, and the others."""
    fields, extra = {}, {}
    try:
        for key, value in _DECODER.decode(line.rstrip(" ,")).items():
            if (name := key.strip().lower()) in ("id", "task", "answer", "answers"):
                fields[name] = value
            else:
                extra[key] = value
    except (ValueError, RecursionError, AttributeError):
        raise _bad_line() from None
    if fields.get("answer") is not None and "answers" in fields:
        extra["answers"] = fields.pop("answers")
    if _is_deep([fields.get("id"), fields.get("task"), *extra.values()]):
        raise _bad_line()
    return fields, extra


def _is_deep(level: Iterable[Any], allowed: int = _DEEPEST) -> bool:
    for one in level:
        if type(one) in _NESTS:
            inner = one.values() if type(one) is dict else one
            if (inner and allowed == 1) or _is_deep(inner, allowed - 1):
                return True
    return False


def _bad_line() -> InputError:
    text = Text("This line is not a JSON object. Give one a line, with id, task and answer.")
    return InputError("bad-line", text)


def _answers(fields: dict[str, Any]) -> list[object]:
    answers = fields.get("answers")
    if answers is None:
        return [fields.get("answer")]
    if not (isinstance(answers, list) and answers):
        text = Text('"answers" must be a list of one or more replies. Give just one as "answer".')
        raise InputError("no-answer", text)
    return answers


def _text(answer: object) -> str:
    """The model's last message, or a list of moves or presses that is given as JSON."""
    if not isinstance(answer, list | dict):
        text = Text('This line has no answer. Give it as text, under "answer".')
        raise InputError("no-answer", text)
    return reply_of(answer) if is_chat(answer) else json.dumps(answer, ensure_ascii=False)
