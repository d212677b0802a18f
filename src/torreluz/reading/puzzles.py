"""A whole puzzle from its description: `{"puzzle": "hanoi", "discs": 3}` and the like.

Tasks, links, the page and the command line all come through here. Values are never taken for
paths. Each family, and each reader of other notations, is imported only when it is needed.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, BinaryIO

from torreluz.errors import InputError
from torreluz.reading.descriptions import HANOI_KEYS, LIGHTS_KEYS, as_text, normalised, of_task
from torreluz.reading.limits import MAX_POSITION, Check, check_length
from torreluz.reading.text import Remark, decode_stream, unremarked
from torreluz.translation import Text

if TYPE_CHECKING:
    from torreluz import hanoi, lights

_ENDS = ("start", "goal")
_POSITION = re.compile(r"(?=.*/)(?!.*\b0)(?:\d[rb]?|[,/])++|[^\W\d]\w*+|\d{1,2}|not \S[^:\n]*+")


def read_puzzle(
    description: Mapping[str, Any], remark: Remark = unremarked
) -> "hanoi.Puzzle | lights.Puzzle":
    """The puzzle of a description or a task. `remark` is told each convention assumed.

    >>> read_puzzle({"puzzle": "hanoi", "start": [[2], [], [1]]})
    Puzzle.parse(start='2//1')
    """
    family = description.get("puzzle") if isinstance(description, Mapping) else None
    family = family.strip().lower() if isinstance(family, str) else None
    if family not in ("hanoi", "lights"):
        raise InputError(
            "unknown-puzzle",
            Text('A puzzle is a JSON object whose key "puzzle" is "hanoi" or "lights".'),
        )
    return (read_hanoi if family == "hanoi" else read_lights)(of_task(description), remark)


def describe(puzzle: "hanoi.Puzzle | lights.Puzzle") -> dict[str, Any]:
    """The description from which `read_puzzle` gives this puzzle back."""
    from torreluz import lights

    if not isinstance(puzzle, lights.Puzzle):
        return {"puzzle": "hanoi", **puzzle.options()}
    layout = puzzle.board.layout
    strip = layout.rows == 1 and layout.kind.patterned  # it could pass for a square
    return {
        "puzzle": "lights",
        **({"size": f"1x{layout.columns}"} if strip else {}),
        **puzzle.options(),
    }


def read_hanoi(description: Mapping[str, Any], remark: Remark = unremarked) -> "hanoi.Puzzle":
    """`hanoi.Puzzle.parse`, with the start and goal in any usual spelling."""
    from torreluz import hanoi
    from torreluz.hanoi.variants import variant_named

    options = normalised(description, HANOI_KEYS)
    names = [name.strip() for name in str(options.get("peg_names", "")).split(",") if name.strip()]
    variant = variant_named(options.get("rules"))
    pegs = options.get("pegs", None if variant.pegs == 3 else variant.pegs)
    texts = {key: as_text(key, options[key]) for key in _ENDS if key in options}
    options |= {key: text.strip() for key, text in texts.items()}
    reader = None
    for key, text in texts.items():
        if text.strip() in names or (
            len(text) <= MAX_POSITION and _POSITION.fullmatch(text.strip())
        ):
            continue
        from torreluz.reading.positions import Reader

        reader = reader or Reader(
            pegs if type(pegs) is int and 0 < pegs < 100 else None,
            names,
            top_first=options.get("top_first") is True,
            scrambled=variant.dealt or variant.paired,
            remark=remark,
        )
        found = reader.statement(text, key)
        if key == "start" and "goal" in texts and found.pop("goal", "") and text != texts["goal"]:
            remark(Text("Used {@goal}, not the goal that is written with the start."))
        options |= found
    puzzle = hanoi.Puzzle.parse(**options)
    if reader and reader.moved not in (None, puzzle.discs, sum(map(len, puzzle.start.stacks))):
        reason = Text(
            "The goal speaks of {moved:n} discs, but there are {discs:n}. "
            "Write where each ends, as in 3/2,1/.",
            moved=reader.moved,
            discs=puzzle.discs,
        )
        raise InputError("bad-position", reason)
    if options.get("top_first") and not any("/" in options.get(key, "") for key in _ENDS):
        remark(Text("{@top_first} does nothing here, since no position lists its discs."))
    return puzzle


def read_lights(description: Mapping[str, Any], remark: Remark = unremarked) -> "lights.Puzzle":
    """`lights.Puzzle.parse`, with boards in any usual spelling, as JSON, or as a Flip game ID."""
    from torreluz import lights
    from torreluz.reading.boards import with_boards_read

    options = with_boards_read(normalised(description, LIGHTS_KEYS), remark)
    if isinstance(options.get("graph"), str):
        from torreluz.reading.graphs import read_graph

        options["graph"] = read_graph(options["graph"], remark)
    return lights.Puzzle.parse(**options)


def read_graphs(
    source: str | BinaryIO, remark: Remark = unremarked, **options: Any
) -> "Iterator[lights.Puzzle]":
    """A puzzle for each graph of a text or an open file, which is read only as far as is needed.

    `options` are those of `lights.Puzzle.parse`. A file of graph6 or sparse6 has a graph on each
    line, and any other holds one.

    >>> [puzzle.board.layout.edges for puzzle in read_graphs("A?\\nA_\\nBW\\n", states=3)]
    [(), ((0, 1),), ((0, 2), (1, 2))]
    """
    from torreluz import lights
    from torreluz.reading.boards import with_boards_read
    from torreluz.reading.graph6 import read_graph6
    from torreluz.reading.graphs import read_graph, split_graphs

    options = with_boards_read(normalised(options | {"graph": ""}, LIGHTS_KEYS), remark)
    for text, is_line in split_graphs(_pieces(source)):
        options["graph"] = read_graph6(text) if is_line else read_graph(text, remark)
        yield lights.Puzzle.parse(**options)


def read_boards(
    source: str | BinaryIO, remark: Remark = unremarked, **options: Any
) -> "Iterator[lights.Puzzle]":
    """A puzzle for each board of a text or a binary file, with the `options` of `read_puzzle`.

    >>> [puzzle.start for puzzle in read_boards("Easy\\n#.\\n..\\n\\nHard\\n##\\n.#")]
    [(1, 0, 0, 0), (1, 1, 0, 1)]
    """
    from torreluz.reading.boards import each_board

    board = source if isinstance(source, str) else read_file(source)
    for one in each_board(options | {"board": board}, remark):
        yield read_lights(options | {"board": one}, remark)


def _pieces(source: str | BinaryIO) -> Iterable[str]:
    if isinstance(source, io.TextIOBase):
        return source
    return [source] if isinstance(source, str) else decode_stream(source)


def read_file(file: BinaryIO, check: Check = check_length) -> "str | lights.Bitmap":
    """What a file holds, as a value for a description: its text, or a binary PBM picture.

    `check` sees the characters and lines so far, so that a huge file is never read to its end.
    """
    if hasattr(file, "peek") and re.match(rb"P4[\s#]", file.peek(3)):
        from torreluz.lights import pbm

        return pbm.read(file)
    pieces, size, lines = [], 0, 0
    for piece in decode_stream(file, whole_lines=False):
        pieces.append(piece)
        check(size := size + len(piece), lines := lines + piece.count("\n"))
    return "".join(pieces)
