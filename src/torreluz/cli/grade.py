"""`torreluz grade`."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache, partial
from typing import Any, BinaryIO

import click

from torreluz.cli.commands import command, option, time_limit_option
from torreluz.cli.inputs import opened
from torreluz.cli.output import Exit, Record, note
from torreluz.cli.report import aligned
from torreluz.errors import Error, InputError
from torreluz.limits import cores
from torreluz.reading.text import decode, decode_stream
from torreluz.tasks import Grade, Outcome
from torreluz.tasks.grading import GRADE_TIME_LIMIT, grade_question
from torreluz.tasks.task import read_task
from torreluz.tasks.verdicts import unreadable
from torreluz.tasks.wording import OUTCOMES
from torreluz.translation import Text, _, counted, format_number

MAX_RECORD = 64 * 10**6
"""Bytes in one line of the input."""

_DECODER = json.JSONDecoder(strict=False)
_SHORT = 20_000
_SHARED_FROM = 4 * 10**6  # bytes in a file that repays starting a process on each core
_MOST_WORKERS = 8
_remembered = lru_cache(256)(grade_question)  # right answers to one task are often the same text

Size = tuple[str, int]
"""A family, and its discs or lights. A line whose task is bad has the size ("", 0)."""
_Graded = tuple[str, Size, Outcome, float]
"""A line of output, and what the summary counts of it."""


def _refusal(error: Error) -> Record:
    return {"id": None, **Grade(unreadable(error), 0.0).record()}


@command(
    "grade",
    Text(
        "Grade many answers, each with its own task.\n\n"
        "FILE (- for standard input) has a JSON object on each line, with the keys id, task and "
        "answer; 'generate' writes the tasks. Each id is printed with its verdict and a score "
        "from 0 to 1, also as JSON."
    ),
    refusal=_refusal,
)
@click.argument("path", metavar="FILE")
@option("--strict", is_flag=True, text=Text("Accept only the notation that each task records."))
@time_limit_option(GRADE_TIME_LIMIT)
@option("--json", is_flag=True, expose_value=False, text=Text("The output is JSON in any case."))
def grade(path: str, strict: bool, time_limit: float) -> Exit:
    outcomes: defaultdict[Size, Counter[Outcome]] = defaultdict(Counter)
    scores: defaultdict[Size, float] = defaultdict(float)
    with opened(path) as file, ExitStack() as stack:
        waited_for = not file.seekable()  # whoever feeds a pipe may wait for each verdict
        lines = (numbered for numbered in enumerate(_lines(file), 1) if str(numbered[1]).strip())
        work = partial(_graded, strict, time_limit)
        results: Iterator[_Graded] = map(work, lines)
        if not waited_for and cores() > 1 and os.fstat(file.fileno()).st_size > _SHARED_FROM:
            from torreluz.workers import in_order, processes

            workforce = stack.enter_context(processes(min(cores(), _MOST_WORKERS)))
            results = in_order(work, lines, workforce, weight=lambda line: len(str(line[1])))
        for printed, size, outcome, score in results:
            print(printed, flush=waited_for)
            outcomes[size][outcome] += 1
            scores[size] += score
    if not outcomes:
        raise InputError("no-lines", Text("There is nothing to grade. Give a JSON object a line."))
    note(_summary(outcomes, scores))
    return Exit.SOLVED


def _lines(file: BinaryIO) -> Iterator[str | InputError]:
    """Each line as soon as it arrives, or the reason that it cannot be read."""
    head = file.peek(4)[:4] if hasattr(file, "peek") else b""
    if head.startswith((b"\xff\xfe", b"\xfe\xff")) or (b"\0" in head and b"{" in head):
        for piece in decode_stream(file):
            yield from piece.removesuffix("\n").split("\n")
        return
    while data := file.readline(MAX_RECORD):
        try:
            if len(data) == MAX_RECORD:
                while data and not data.endswith(b"\n"):
                    data = file.readline(MAX_RECORD)
                text = Text(
                    "A line is longer than {limit:n} MB. Split it.", limit=MAX_RECORD // 10**6
                )
                raise InputError("line-too-long", text)
            plain = data.isascii() and b"\r" not in data
            yield from (data.decode() if plain else decode(data)).removesuffix("\n").split("\n")
        except InputError as error:
            yield error


def _graded(strict: bool, time_limit: float, numbered: tuple[int, str | InputError]) -> _Graded:
    (number, line), name, size = numbered, None, ("", 0)
    try:
        if isinstance(line, InputError):
            raise line
        fields = _fields(line)
        name = fields.get("id")
        question = read_task(fields.get("task"))
        size, answer = question.size, _answer(fields)
        grading = _remembered if len(answer) + size[1] < _SHORT else grade_question
        found = grading(question, answer, strict, time_limit)
    except InputError as error:
        found = Grade(unreadable(error), 0.0)
    printed = json.dumps({"id": name, "line": number, **found.record()})
    return printed, size, found.verdict.verdict, found.score


def _fields(line: str) -> dict[str, Any]:
    try:
        fields = _DECODER.decode(line.rstrip(" ,"))
        if not isinstance(fields.get("id"), str | int):
            json.dumps([[fields.get("id")]], allow_nan=False)  # it has to be printed again
    except (ValueError, RecursionError, AttributeError):
        text = Text("This line is not a JSON object. Give one a line, with id, task and answer.")
        raise InputError("bad-line", text) from None
    return {key.strip().lower(): value for key, value in fields.items()}


def _answer(fields: dict[str, Any]) -> str:
    """The answer as text. A list of moves or presses may also be given as JSON."""
    answer = fields.get("answer")
    if isinstance(answer, list | dict):
        return json.dumps(answer, ensure_ascii=False)
    if not isinstance(answer, str):
        raise InputError(
            "no-answer", Text('This line has no answer. Give it as text, under "answer".')
        )
    return answer


def _summary(outcomes: dict[Size, Counter[Outcome]], scores: dict[Size, float]) -> str:
    total = sum(outcomes.values(), Counter[Outcome]())
    shown = [outcome for outcome in Outcome if total[outcome]]

    def row(label: str, counts: Counter[Outcome], score: float) -> list[str]:
        numbers = [counts.total(), *(counts[outcome] for outcome in shown)]
        return [label, *map(format_number, numbers), format_number(score / counts.total(), 3)]

    rows = [
        [_("Size"), _("answers"), *(str(OUTCOMES[outcome]) for outcome in shown), _("mean score")]
    ]
    rows += [row(str(_label(size)), outcomes[size], scores[size]) for size in sorted(outcomes)]
    return aligned([*rows, row(_("All"), total, sum(scores.values()))], 1)


def _label(size: Size) -> Text:
    family, count = size
    if family == "hanoi":
        return counted(count, "disc")
    return counted(count, "light") if family else Text("Bad lines")
