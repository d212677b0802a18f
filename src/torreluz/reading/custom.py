"""Lights Out puzzles that bring their own buttons: JSON, Flip's game IDs and lists of edges."""

import json
import re
from sys import intern
from typing import Any

from torreluz.errors import InputError
from torreluz.reading.text import Remark, plain_words, tidy, whole_numbers
from torreluz.translation import Text, excerpt

MAX_FLIP_CELLS = 2500

_FLIP = re.compile(
    r"(?im)^\W{0,4}(\d{1,9})x(\d{1,9})[a-z]?(?::([\da-f]++),([\da-f]++)|#\S+)\W{0,4}$"
)
_HEADINGS = re.compile(
    r"(?:source|src|from|start|origen|desde|de) (?:target|dst|dest\w*|to|end|hasta|a)"
    r"|(\D{4,}?)_?(?:1 \1_?2|a \1_?b)|u v"
)


def read_json(text: str) -> Any:
    """JSON, or the Python literal that looks like it, with trailing commas forgiven."""
    text = whole_numbers(text)
    try:
        try:
            return json.loads(text)
        except ValueError:
            text = re.sub(r"(?m)^[ \t]*(?://|#).*|,(?=\s*+[\]}])", "", tidy(text).replace("'", '"'))
            return json.loads(re.sub(r"\b(True|False)\b", lambda word: word[0].lower(), text))
    except (ValueError, RecursionError) as error:
        raise InputError(
            "bad-json",
            Text(
                "The JSON is broken at line {line}, column {column}. Correct it there.",
                line=getattr(error, "lineno", 1),
                column=getattr(error, "colno", 1),
            ),
        ) from None


def read_flip(text: str) -> dict[str, Any] | None:
    """The options of a game ID from Simon Tatham's Flip, or None if the text holds no such ID."""
    found = _FLIP.search(text)
    if not found:
        return None
    width, height, matrix, board = int(found[1]), int(found[2]), found[3], found[4]
    cells = width * height
    if matrix is None:
        raise InputError(
            "flip-seed",
            Text("A Flip random seed holds no board. Copy the game ID, which has a colon."),
        )
    if not 0 < cells <= MAX_FLIP_CELLS:
        raise InputError(
            "too-large", Text("A Flip board must have 1 to {limit:n} cells.", limit=MAX_FLIP_CELLS)
        )
    if (len(matrix), len(board)) != (-(-cells * cells // 4), -(-cells // 4)):
        raise InputError(
            "bad-flip",
            Text("This Flip game ID has the wrong length for its size. Copy all of it again."),
        )
    flips, lit = (f"{int(part, 16):0{4 * len(part)}b}" for part in (matrix, board))
    return {
        "board": "/".join(lit[start : start + width] for start in range(0, cells, width)),
        "buttons": [
            [light.start() for light in re.finditer("1", flips[start : start + cells])]
            for start in range(0, cells * cells, cells)
        ],
    }


def read_edges(text: str, remark: Remark) -> list[tuple[str, str]]:
    """A graph from two vertex names a line, past any title, heading and # comments."""
    text = whole_numbers(tidy(text))
    if re.match(r"\s*+\[\s*+[\[(]", text):
        text = re.sub(r"[\])]", "\n", " ".join(text.split()))
    lines = [(number, _names(line), line) for number, line in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line[1]]
    first = next((index for index, (_, names, _) in enumerate(lines) if len(names) == 2), 0)
    if all(len(" ".join(names)) > 3 and not names[0].isdigit() for _, names, _ in lines[:first]):
        lines = lines[first:]
    for number, names, line in lines:
        if len(names) != 2:
            raise InputError(
                "bad-edge",
                Text(
                    "Line {line} of the graph, '{text}', is not an edge. Write two names a line.",
                    line=number,
                    text=excerpt(line.strip()),
                ),
            )
    edges = [(intern(names[0]), intern(names[1])) for _, names, _ in lines]
    while len(edges) > 1 and _is_heading(edges[0], edges[1:]):
        remark(Text("Read '{text}' as a heading, not an edge.", text=excerpt(" ".join(edges[0]))))
        del edges[0]
    vertices = {name for edge in edges[1:] for name in edge}
    if edges and edges[0] == (str(len(vertices)), str(len(edges) - 1)):
        remark(Text("Read the graph's first line as an edge. If it gives counts, remove it."))
    return edges


def _names(line: str) -> list[str]:
    if line.replace(" ", "").isalnum():  # nearly every line of a large graph
        return line.split()
    line = re.sub(r"(?i)^\s*+[#%].*|\s#.*|^sep=.$|[\"\[\](){}]|(?<!\w)'|'(?!\w)", "", line)
    fields = [field.strip() for field in re.split(r"[,;\t|]|<?--?>|--| - ", line) if field.strip()]
    if len(fields) != 1:
        return fields
    return re.split(r"(?<=\w)-(?=\w)" if len(fields[0].split()) == 1 else r"\s+", fields[0])


def _is_heading(first: tuple[str, str], rest: list[tuple[str, str]]) -> bool:
    names = {name for edge in rest for name in edge}
    if names & set(first):
        return False
    if _HEADINGS.fullmatch(plain_words(" ".join(first))[:80]):
        return first != ("u", "v") or all(map(str.isdigit, names))
    plain = all(name.isdigit() or len(name) == 1 for name in names)
    return plain and any(len(word) > 2 and word.isalpha() for word in first)
