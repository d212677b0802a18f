"""Stage 1: the reply out of its wrapping, and the parts of it that may hold the answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from torreluz.reading.answers.answer import Place, Unreadable
from torreluz.reading.answers.cues import Cue, cues_in
from torreluz.reading.chats import saved_reply
from torreluz.reading.text import plain_ends

MAX_REPLY = 10**6  # characters searched for the answer; past them, it must be one plain list
MAX_LINE = 200_000  # characters in a line that is not a list, and so cannot be wrapped
MAX_DEPTH = 32
WRAP = "\x1f"  # ends a part of a wrapped line, and counts as white space

_CHUNK = 1 << 18
_LONGEST_TAG = 40
_THINKING = re.compile(
    r"<(?i:(/?)(?:think(?:ing)?|thoughts?|reasoning|scratchpad|analysis|razonamiento)"
    r"|\|(?:begin|(end))_of_thought\||\|channel\|>(?:analysis|(final))<\|message\|)>"
)
TAG = r"(?i)<(/?)(?:(?:final[_ -]?)?answer|solution|respuesta|soluci[oó]n|moves|presses)>"
_KEYS = "(?:final_?)?answer|solution|moves|steps|presses|movimientos|pasos|respuesta|soluci[oó]n"
_OR_ELSE = r"(?i)(?:</\w++>|\})\W*(?:or|o)(?: else| bien)?\W*(?:<[\w ]++>|boxed\{)$"
# An innermost list or object that a pretty-printer or a narrow window has spread over lines.
_SPREAD = r"[\[{][^\[\]{}\n#/]{0,80}+\n[^\[\]{}#/>]{0,200}+[\]}]"
_YAML = r"-(?<![^ \n]-) \w++: [\w\"']++(?:\n  ++\w++: [\w\"']++(?=\n|$)){1,4}"
_ADDED = r"(?<=[\])])\](?: \+ |(\n++)\w++ ?\+= ?)\[(?=[\[(])"  # [[1, 0, 2]] + [[2, 0, 1]]
_TO = r'"(?:to(?:_\w++|[A-Z]\w*+)?|action|move)":[^][{}]{1,200}'  # before the position after a move
_STATE = rf'({_TO}),\s*+"\w++":\s*+([\[{{](?:[^][{{}}]*+\[[\d,\s]*+\]){{3,}}+\s*+[]}}])'
_BETWEEN_ITEMS = "]], [[", "], [", "]],[[", "],[", "}, {", "},{", "), (", "),(", "; ", ", ", " "
_ALL_SHORT = re.compile(r"(?s)(?>(?:.{0,400}\n)*).{0,400}")  # leaps over many lines at a time


class Region(NamedTuple):
    """Lines of the text that may hold the answer."""

    text: str
    first_line: int = 1
    marked: bool = False  # tags, a box or a JSON field set it apart as the answer
    closed: bool = False  # its end is marked too, so it cannot have been cut off
    before: str = ""  # what leads up to its mark, which may hold only the end of the answer


def head_and_tail(answer: str | Iterable[str]) -> tuple[str, Iterator[str] | None]:
    """The reply's first `MAX_REPLY` characters, up to a line end, and the rest if there is any."""
    head, pieces = "", _chunks(answer)
    for piece in pieces:
        if len(head) >= MAX_REPLY:
            return head, chain([piece], pieces)
        head += piece
    said = saved_reply(head.replace(WRAP + "\n", ""))
    return head if said is None else _joined([said]), None


def _chunks(answer: str | Iterable[str]) -> Iterator[str]:
    """The text in pieces of moderate size that end at line ends, however it was cut before."""
    held: list[str] = []
    size = 0
    for part in [answer] if isinstance(answer, str) else answer:
        if not isinstance(part, str):
            raise Unreadable("bad-answer")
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
    """Whole lines and the rest; or a line too long for that, wrapped between two of its items."""
    if end := text.rfind("\n") + 1:
        return text[:end], text[end:]
    for mark in "]],", "],", "},", "),", ";", ",", " ":
        if (end := text.rfind(mark, -200, -20)) >= 0:
            end += len(mark)
            return f"{text[:end]}{WRAP}\n", text[end:]
    return text, ""  # which `lines_of` refuses


def _joined(parts: list[str]) -> str:
    return plain_ends("".join(parts).removeprefix("\ufeff"))


def lines_of(text: str) -> list[str]:
    """The lines of a text, with a long list wrapped and each spread-out item on one line."""
    if "- " in text and ":" in text:
        text = re.sub(_YAML, _gathered, text)
    if "[" in text or "{" in text:
        if "[" * (MAX_DEPTH + 1) in text:
            raise Unreadable("too-deep", limit=MAX_DEPTH)
        text = re.sub(_ADDED, r",\1", text) if "+" in text else text
        if '"' in text:
            text = re.sub(_STATE, lambda state: state[1] + "\n" * state[2].count("\n"), text)
        if re.search(r"\n[^\n\[\]{}]*+[\]}]", text):  # a line begins inside an item
            text = re.sub(_SPREAD, _gathered, text)
    if _ALL_SHORT.fullmatch(text):
        return text.split("\n")
    lines = "\n".join(_wrapped(one) for one in text.split("\n")).split("\n")
    if len(text) > MAX_LINE and max(map(len, lines)) > MAX_LINE:
        raise Unreadable("line-too-long", limit=MAX_LINE)
    return lines


def _gathered(item: re.Match[str]) -> str:
    return " ".join(item[0].split()) + "\n" * item[0].count("\n")


def _wrapped(line: str) -> str:
    for mark in _BETWEEN_ITEMS if len(line) > 400 else ():
        if line.count(mark) > (20 if len(mark) > 2 else 2000):
            return line.replace(mark, re.sub(r"(?<=[,;]) ?|^ ", WRAP + "\n", mark))
    return line


def place_in(lines: Sequence[str], first_line: int, index: int) -> Place:
    """Where one of the `lines_of` a text is, as it was written before any wrapping."""
    return Place(first_line + index - "".join(lines[:index]).count(WRAP), lines[index])


def too_long() -> Unreadable:
    return Unreadable("too-long", limit=MAX_REPLY)


def without_thinking(text: str) -> tuple[str, bool]:
    """The text with its thinking blanked, and whether it ends while still thinking."""
    if "K" in text:
        text = text.replace("[THINK]", "<think>").replace("[/THINK]", "</think>")
    text = text.replace("\n...done thinking.", "\n</think>")  # as Ollama prints it
    if "|" in text:  # a model's own markers of its turn's end
        text = re.sub(r"<\|(?:return|im_end|eot_id|endoftext)\|>", "", text)
    kept: list[str] = []
    start, thinking, opened = 0, False, False
    for tag in _THINKING.finditer(text, 0, text.rfind("<") + _LONGEST_TAG):
        closes = any(tag.groups())
        part = text[start : tag.start()]
        thinking |= closes and not opened  # the opening tag was part of the prompt
        kept.append("\n" * part.count("\n") + " " if thinking else part)
        start, thinking, opened = tag.end(), not closes, True
    return "".join(kept) + text[start:] * (not thinking), thinking


def regions(text: str, only_tags: bool) -> Iterator[Region]:
    """Where to look, best first: the last answer tags, box or JSON field, then everywhere."""
    tagged = _tagged(Region(text, marked=only_tags))
    if only_tags:  # and then nothing may follow them
        alone = tagged and (not tagged[0].closed or text.rstrip().endswith(">"))
        yield tagged[0] if alone else Region(text)
        return
    for region in [*tagged, Region(text)]:
        if "{" in region.text and "\\boxed{" in region.text:
            yield from _boxed(region)
        if '"' in region.text and '":' in region.text:
            yield from _field(region)
        yield region


def _part(region: Region, start: int, end: int | None, after: int = 0) -> Region:
    """A marked stretch, unless it is one of two or the text `after` its mark goes back on it."""
    line = region.first_line + region.text.count("\n", 0, start)
    if not region.marked and re.search(_OR_ELSE, region.text[max(start - 40, 0) : start]):
        return region
    later = cues_in(region.text[max(end, after) :]) if end and not region.marked else set()
    if later & {Cue.RETRY, Cue.OR, Cue.HOPELESS}:
        return Region(region.text[start:], line)  # it is then only the first list of several
    text = region.text[start:end] if end else re.sub(r"</?\w*$", "", region.text[start:])
    return Region(text, line, marked=True, closed=end is not None, before=region.text[:start])


def _tagged(region: Region) -> list[Region]:
    """What the last answer tags hold. A tag named in a sentence after them opens nothing."""
    tags = list(re.finditer(TAG, region.text)) if "<" in region.text else []
    for tag, following in reversed(list(zip(tags, [*tags[1:], None], strict=False))):
        named = re.compile(r"[`'\"]? ?(?:tags?|and|y)\b").match(region.text, tag.end())
        if not (tag[1] or named):
            return [_part(region, tag.end(), following.start() if following else None)]
    return []


def _boxed(region: Region) -> Iterator[Region]:
    text, opening = region.text, "\\boxed{"
    start = text.rfind(opening) + len(opening)
    if opening in text[max(start - 70, 0) : start - 1]:  # a box round every move
        return
    depth = 1
    for brace in re.compile(r"\\.|[{}]").finditer(text, start):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            break
    # Even a box that the words after it unmark may hold only the end of a list.
    yield _part(region, start, None if depth else brace.start())._replace(before=text[:start])


def _field(region: Region) -> Iterator[Region]:
    import json

    keys = list(re.finditer(rf'(?i)"(?:{_KEYS})" ?:\s{{0,40}}(?=["\[])', region.text))
    for key in ([key for key in keys if not re.search("(?i)steps|pasos", key[0])] or keys)[-1:]:
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(region.text, key.end())
        except (ValueError, RecursionError):
            value, end = None, None
        part = _part(region, key.end(), end, region.text.rfind("}"))
        yield part._replace(text=value) if isinstance(value, str) and part.marked else part
