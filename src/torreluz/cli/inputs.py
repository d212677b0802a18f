"""Arguments that may be the text itself, a file, a folder, or `-` for standard input."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from torreluz.cli.commands import refuse_if_output
from torreluz.errors import InputError
from torreluz.translation import Text

_NOTATION = re.compile(r"(?i)(?:\d[rb]?|[_,/\s])+|[a-z]|any|on|off")
_FILE_NAME = re.compile(r"(?i)(?:\.{0,2}/|~|[a-z]:\\).*[a-z]{2}.*|[^\n]*\w\.[a-z]{2,5}")


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`, to read as bytes."""
    if path == "-":
        yield _standard_input()
        return
    refuse_if_output(path)
    try:
        file: BinaryIO = open(path, "rb", buffering=1 << 18)  # noqa: PTH123, SIM115
    except (OSError, ValueError):  # only wording the failure is worth loading pathlib for
        from torreluz.files import reading

        file = reading(path)
    with file:
        yield file


def is_source(argument: str) -> bool:
    """Whether a position or board is to be read from `argument`, rather than in it."""
    if _NOTATION.fullmatch(argument):
        return False
    if argument == "-" or os.path.exists(argument):  # noqa: PTH110
        return True
    # A mistyped file name deserves "no such file", but `..X/.XX` is a board.
    letters = set(filter(str.isalpha, argument))
    return len(argument) < 1000 and len(letters) > 2 and bool(_FILE_NAME.fullmatch(argument))


def _standard_input() -> BinaryIO:
    shared = click.get_current_context().meta
    if shared.get("stdin taken"):
        raise InputError(
            "no-standard-input",
            Text("Standard input is already read. Give '-' once, and files for the rest."),
        )
    shared["stdin taken"] = True
    return sys.stdin.buffer
