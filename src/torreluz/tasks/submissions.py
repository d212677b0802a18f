"""A file of answers to grade: a JSON object on each line, with its id, task and answer."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, BinaryIO

from torreluz.errors import InputError
from torreluz.reading.text import decode, decode_stream
from torreluz.tasks.grading import Grade, grade_question
from torreluz.tasks.task import read_task
from torreluz.tasks.verdicts import Outcome, unreadable
from torreluz.translation import Text

MAX_RECORD = 64 * 10**6
"""Bytes in one line of the input."""

_DECODER = json.JSONDecoder(strict=False)
_SHORT = 20_000
_remembered = lru_cache(256)(grade_question)  # right answers to one task are often the same text

Size = tuple[str, int]
"""A family, and its discs or lights. A line whose task is bad has the size ("", 0)."""
Graded = tuple[str, Size, Outcome, float]
"""A line of output, and what the summary counts of it."""


def read_lines(file: BinaryIO) -> Iterator[str | InputError]:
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


def grade_line(strict: bool, time_limit: float, numbered: tuple[int, str | InputError]) -> Graded:
    """The grade of a line and its number. A bad line gets one too."""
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
