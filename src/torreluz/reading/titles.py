"""The words around a board. What they say of it must be true, and the rest is quoted."""

import re
from itertools import chain

from torreluz.errors import InputError
from torreluz.reading.lines import Line, is_counting
from torreluz.reading.text import Remark, pass_over, plain_words
from torreluz.translation import Option, Text, excerpt

_STATED = re.compile(
    r"(?<![\dx])(?P<height>\d{1,9}) ?x ?(?P<width>\d{1,9})(?! ?[\dx])"
    r"|\b(?:rows|filas|height) ?[:=] ?(?P<rows>\d{1,9})"
    r"|\b(?:col(?:umn)?s|columnas|width) ?[:=] ?(?P<columns>\d{1,9})"
    r"|\b(?:(?:states|estados|colou?rs) ?[:=] ?|mod(?:ulo)? |(?=\d++[ -](?:state|estado|colou?r)))"
    r"(?P<states>\d{1,9})"
)
_COUNTED = r"(.*?)((?<!\d)\d++|\b[^\W\d])?(?<!\W)\W*+"  # each run is tried once, from its start
_HARMLESS = r"\b(?:board|grid|start|size|tablero|np|array|matrix|rows?|fila|r|states?|estados)\b"

Rows = list[list[str]]


def label_words(lines: list[Line]) -> list[str]:
    """The words of the rows' labels. Only the first row has one, or else they count the rows."""
    labels = [line.label for line in lines]
    if not any(labels[1:]):
        return labels[:1]
    parts = [re.fullmatch(_COUNTED, label) for label in labels]
    marks = [part[2] for part in parts if part and part[2]]
    if not all(labels) or (marks and not (len(marks) == len(lines) and is_counting(marks))):
        raise InputError(
            "bad-row",
            Text(
                "The labels '{labels}' do not count the rows in order. Correct or remove them.",
                labels=excerpt(" ".join(filter(None, labels[:40]))),
            ),
        )
    return list(dict.fromkeys(part[1] for part in parts if part))


def account_for(words: str, rows: Rows, states: int, remark: Remark) -> Rows:
    """The rows, held to what a title says of the size and the states. The rest is quoted."""
    for found in _STATED.finditer(plain_words(words)):
        said = {key: int(value) for key, value in found.groupdict().items() if value}
        from_one = "0" not in chain(*rows) and said.get("states") == states - 1
        if said.get("states", states) != states and not from_one:
            text = Text(
                "The board says '{text}'. Add {option}, or remove that.",
                text=excerpt(words.strip()),
                option=Option("states", said["states"]),
            )
            raise InputError("conflicting-options", text)
        if len(rows) == 1 and said.get("height", 0) * said.get("width", 0) == len(rows[0]) > 0:
            cells, step = rows[0], said["width"]
            rows = [cells[at : at + step] for at in range(0, len(cells), step)]
        height, width = len(rows), max(map(len, rows))
        sides = said.get("height", height), said.get("width", width)
        fits = sorted(sides) == sorted((height, width))
        if not fits or (said.get("rows", height), said.get("columns", width)) != (height, width):
            text = Text(
                "'{text}' does not fit the board, which is {rows}x{columns}. Correct one of them.",
                text=excerpt(words.strip()),
                rows=height,
                columns=width,
            )
            raise InputError("bad-board", text)
    if re.search(r"\w", re.sub(_HARMLESS, "", _STATED.sub("", plain_words(words)))):
        pass_over(words, remark)
    return rows
