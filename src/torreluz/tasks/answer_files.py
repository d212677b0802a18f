"""The verdict on an answer that is a file: text however it was saved, or a picture of presses."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any, BinaryIO

from torreluz.reading.text import decode_stream
from torreluz.tasks.checking import check
from torreluz.tasks.verdicts import Verdict
from torreluz.translation import Text

if TYPE_CHECKING:
    from torreluz import hanoi, lights

NOT_RUN = Text("This is source code. Check what it prints, or add {@run} to run it.")


def check_file(puzzle: "hanoi.Puzzle | lights.Puzzle", file: BinaryIO, **settings: Any) -> Verdict:
    """`check`, reading the file as it goes. Raises `InputError` for a damaged picture."""
    if puzzle.family == "lights" and hasattr(file, "peek") and re.match(rb"P4[\s#]", file.peek(3)):
        from torreluz.lights import pbm

        return check(puzzle, pbm.read(file), **settings)
    verdict = check(puzzle, decode_stream(file, whole_lines=False), **settings)
    if puzzle.family == "hanoi" and verdict.error and verdict.error.code == "source-code":
        return replace(verdict, error=replace(verdict.error, reason=NOT_RUN))  # only these are run
    return verdict
