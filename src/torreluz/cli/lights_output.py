"""What the Lights Out commands share: a result for each board, drawings, and long JSON lists."""

import sys
from collections.abc import Callable, Sequence

import click

from torreluz import lights
from torreluz.cli.commands import as_error
from torreluz.cli.output import Exit, Record, error_record, refuse
from torreluz.cli.puzzles import Options, lights_puzzle
from torreluz.errors import Error
from torreluz.translation import excerpt

_DRAWN_ROWS, _DRAWN_COLUMNS = 200, 80


def for_each_board(
    boards: Sequence[str],
    options: Options,
    as_json: bool,
    handle: Callable[[lights.Puzzle], Exit],
    refusal: Callable[[Error], Record] = error_record,
) -> Exit:
    """Handle every board, or with none the puzzle of the options. The highest exit code wins."""
    codes: list[Exit] = []
    for board in boards if boards else (None,):
        if board is not None and len(boards) > 1 and not as_json:
            print("\n" * bool(codes) + f"== {excerpt(board)} ==", flush=True)
        try:
            codes.append(handle(lights_puzzle(options, board)))
        except (Error, MemoryError) as failure:
            error = as_error(failure, click.get_current_context())
            codes.append(refuse(error, refusal(error) if as_json else None))
    return max(codes)


def fits_on_screen(layout: lights.Layout) -> bool:
    if not layout.has_rows:
        return layout.lights <= _DRAWN_ROWS
    return layout.rows <= _DRAWN_ROWS and layout.columns <= _DRAWN_COLUMNS


def symbols_for(states: int) -> str:
    """Lamps for two states and numbers for more, in characters that the output can carry."""
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return ("·●" if unicode else ".#")[: 2 if states == 2 else 1]


def print_record(record: Record, **lists: Sequence[int] | None) -> None:
    """A JSON line that ends with lists of numbers; a bitmap is written a row at a time."""
    import json

    write = sys.stdout.write
    write(json.dumps(record)[:-1])
    for key, values in lists.items():
        write(f', "{key}": ')
        if isinstance(values, lights.Bitmap):
            for row, line in enumerate(values.lines()):
                spaced = bytearray(b", 0" * len(line))
                spaced[2::3] = line.encode()
                write(spaced.decode() if row else "[" + spaced[2:].decode())
            write("]")
        else:
            write(json.dumps(values))
    write("}\n")
