"""The part of a model's reply that is meant as its answer."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from torreluz.reading.answers.answer import Unreadable
from torreluz.reading.answers.lines import line_too_long
from torreluz.translation import Text

MAX_REPLY = 10**6
"""Characters searched for the final answer. Past them, a text must go on as one plain list."""

WRAP = "\x1f"
"""Ends a part of a wrapped line. It counts as white space."""

_CHUNK = 1 << 18
_THINKING = (
    r"<(?i:(/?)(?:think(?:ing)?|thoughts?|reasoning|scratchpad|analysis|razonamiento)"
    r"|\|(?:begin|(end))_of_thought\|)>"
)
_ANSWER = r"(?i)<(/?)(?:(?:final[_ -]?)?answer|solution|respuesta|soluci[oó]n|moves|presses)>"
_KEYS = "(?:final_?)?answer|solution|moves|steps|presses|movimientos|pasos|respuesta|soluci[oó]n"
# An innermost list or object that a pretty-printer or a narrow window has spread over lines.
_SPREAD = r"[\[{][^\[\]{}\n#/]{0,80}+\n[^\[\]{}#/]{0,200}+[\]}]"


class Region(NamedTuple):
    """Lines of the text that may hold the answer."""

    text: str
    first_line: int = 1
    unclosed: bool = False
    """Whether the tag or brace that opens it never closes."""


def head_and_tail(answer: str | Iterable[str]) -> tuple[str, Iterator[str] | None]:
    """The first `MAX_REPLY` characters, up to a line end, and the rest if there is any."""
    if isinstance(answer, str) and len(answer) <= _CHUNK and "\r" not in answer:
        return answer.removeprefix("\ufeff"), None
    pieces = chunks(answer)
    head: list[str] = []
    size = 0
    for piece in pieces:
        if size >= MAX_REPLY:
            return "".join(head), chain([piece], pieces)
        head.append(piece)
        size += len(piece)
    return "".join(head), None


def chunks(answer: str | Iterable[str]) -> Iterator[str]:
    """The text in pieces of moderate size that end at line ends, however it was cut before.

    A line longer than a piece is wrapped between two of its items, with `WRAP` before the break.
    """
    held: list[str] = []
    size = 0
    for part in [answer] if isinstance(answer, str) else answer:
        if not isinstance(part, str):
            raise Unreadable("bad-answer", Text("The answer must be text."))
        for start in range(0, len(part), _CHUNK):
            held.append(part[start : start + _CHUNK])
            size += len(held[-1])
            if size > _CHUNK and not held[-1].endswith("\r"):
                chunk, rest = _cut(_joined(held))
                held, size = [rest], len(rest)
                yield chunk
    if size:
        yield _joined(held)


def _cut(text: str) -> tuple[str, str]:
    if end := text.rfind("\n") + 1:
        return text[:end], text[end:]
    for mark in "]", "}", ")", ";", ",", " ":
        if (end := text.rfind(mark, -200, -20) + 1) > 0:
            return f"{text[:end]}{WRAP}\n", text[end:].lstrip(", ")
    raise line_too_long()


def _joined(parts: list[str]) -> str:
    text = "".join(parts).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def without_thinking(text: str) -> tuple[str, bool]:
    """The text with its thinking blanked, and whether it ends while still thinking."""
    if "K" in text:
        text = text.replace("[THINK]", "<think>").replace("[/THINK]", "</think>")
    if "<" not in text:
        return text, False
    kept: list[str] = []
    start, thinking, opened = 0, False, False
    for tag in re.finditer(_THINKING, text):
        closes = any(tag.groups())
        part = text[start : tag.start()]
        if closes and not opened:  # the opening tag was part of the prompt
            thinking = True
        kept.append("\n" * part.count("\n") + " " if thinking else part)
        start, thinking, opened = tag.end(), not closes, True
    return "".join(kept) + text[start:] * (not thinking), thinking


def regions(text: str) -> Iterator[Region]:
    """Where to look, best first: the last answer tags, box or JSON field, then everywhere."""
    whole = Region(text)
    if "<" in text and (tagged := _tagged(text)):
        yield from _within(tagged)
    yield from _within(whole)


def _within(region: Region) -> Iterator[Region]:
    if "\\boxed" in region.text and (boxed := _boxed(region)):
        yield boxed
    if '":' in region.text and (value := _field(region)):
        yield value
    yield region


def _part(region: Region, start: int, end: int | None) -> Region:
    line = region.first_line + region.text.count("\n", 0, start)
    return Region(region.text[start:end], line, end is None)


def _tagged(text: str) -> Region | None:
    tags = list(re.finditer(_ANSWER, text))
    last = max((index for index, tag in enumerate(tags) if not tag[1]), default=None)
    if last is None:
        return None
    end = tags[last + 1].start() if last + 1 < len(tags) else None
    return _part(Region(text), tags[last].end(), end)


def _boxed(region: Region) -> Region | None:
    text = region.text
    start = text.rfind("\\boxed{")
    earlier = text.rfind("\\boxed{", 0, max(start, 0))
    if start < 0 or (earlier >= 0 and start - earlier < 60):  # a box round every move
        return None
    depth = 0
    for brace in re.compile(r"\\.|[{}]").finditer(text, start + 1):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth and brace[0] == "}":
            return _part(region, start + len("\\boxed{"), brace.start())
    return _part(region, start + len("\\boxed{"), None)


def _field(region: Region) -> Region | None:
    import json

    keys = list(re.finditer(rf'(?i)"(?:{_KEYS})" ?:\s{{0,40}}(?=["\[])', region.text))
    if not keys:
        return None
    named = [key for key in keys if not re.search("(?i)steps|pasos", key[0])]
    start = (named or keys)[-1].end()
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(region.text, start)
    except (ValueError, RecursionError):
        return _part(region, start, None)._replace(unclosed=False)
    part = _part(region, start, end)
    return part._replace(text=value) if isinstance(value, str) else part


def gathered(text: str) -> str:
    """The text with each spread-out item on one line. Other lines keep their numbers."""
    if "\n" not in text or ("[" not in text and "{" not in text):
        return text
    return re.sub(_SPREAD, _gather, text)


def _gather(found: re.Match[str]) -> str:
    return " ".join(found[0].split()) + "\n" * found[0].count("\n")
