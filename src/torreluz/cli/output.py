"""Results to standard output, everything else to standard error, and the exit codes."""

import sys
from contextlib import suppress
from enum import IntEnum

from torreluz.errors import Error, LimitReached
from torreluz.translation import Text

Record = dict[str, object]


class Exit(IntEnum):
    """With several inputs, the highest code wins."""

    SOLVED = 0
    UNSOLVED = 1
    REFUSED = 2
    LIMIT_REACHED = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def print_json(record: Record) -> None:
    """One result on one line."""
    import json

    print(json.dumps(record))


def note(message: Text | str) -> None:
    """A summary, a remark or an error, after the results printed so far."""
    sys.stdout.flush()
    _tell(message)


def _tell(message: Text | str) -> None:
    with suppress(OSError):  # a note that cannot be written must not cost the result
        print(message, file=sys.stderr)


def error_record(error: Error) -> Record:
    """The JSON line of an input that got no answer."""
    return {
        "status": "unknown" if isinstance(error, LimitReached) else "error",
        "error": {"code": error.code, "reason": error.text.english()},
    }


def refuse(error: Error, record: Record | None = None) -> Exit:
    """Report an error, with its JSON line if one is given, and return its exit code."""
    _tell(Text("Error: {reason}", reason=error.text))
    if record is not None:
        print_json(record)
    return Exit.LIMIT_REACHED if isinstance(error, LimitReached) else Exit.REFUSED
