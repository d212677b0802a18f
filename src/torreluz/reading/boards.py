"""A Lights Out board written as digits, symbols, words, JSON or CSV, into rows of values."""

import math
import re
from typing import Any

from torreluz.errors import InputError, quoted
from torreluz.lights import Bitmap
from torreluz.lights.options import goal_word
from torreluz.lights.variants import GAMES, SHAPES, USUAL, Preset
from torreluz.reading.descriptions import LIGHTS_KEYS, as_text, normalised
from torreluz.reading.limits import MAX_BOARD_TEXT, check_board_length, is_short, long_board
from torreluz.reading.text import Remark, tidy, unremarked
from torreluz.translation import Option, Text

Options = dict[str, Any]


def read_board(
    text: str,
    on: str | None = None,
    *,
    states: int = 2,
    hexagon: bool = False,
    remark: Remark = unremarked,
    goal: bool = False,
) -> list[list[Any]]:
    """Each cell's value, or None where it is missing. `on` is the symbol that means lit.

    In a `goal`, "?" stays as it is.
    """
    from torreluz.lights.pbm import plain_rows
    from torreluz.reading.rows import cell_rows
    from torreluz.reading.symbols import lit_by_legend, values_of

    if not is_short(text):
        raise long_board()
    text = tidy(text)
    rows = cell_rows(plain_rows(text) or text, states, hexagon, remark)
    if not on and states == 2:
        on = lit_by_legend(text, rows, remark)
    return values_of(rows, on and tidy(on), remark, goal)


def each_board(options: Options, remark: Remark) -> list[Any]:
    """The option `board` once for each board that it holds."""
    text = options.get("board")
    if not isinstance(text, str) or not is_short(text):
        return [text]
    lights = _lights_given(options)
    digits = re.fullmatch(r"[\d_/]*+\n?|([\d_]++)(?:\n[\d_]++)++\n?", text)
    if digits and len(digits[1] or "") != lights:  # no other reader need be loaded
        return [text]
    from torreluz.reading.several import split_boards

    return split_boards(text, lights, remark)


def allows_huge(options: Options) -> bool:
    """Whether the options leave the board plain, as far as can be told before it is read."""
    usual = {"states": 2, "shape": USUAL.shape, "pattern": USUAL.pattern, "first_state": 0}
    return all(options.get(key, value) == value for key, value in usual.items())


def with_boards_read(options: Options, remark: Remark) -> Options:
    """The options, with the board and goal in a form that `lights.Puzzle.parse` takes."""
    for key in options.keys() & {"board", "goal"}:
        if isinstance(text := options[key], str):
            lines = text.count("\n") + text.count("/")
            check_board_length(len(text), lines, plain=allows_huge(options))
    board, *others = each_board(options, remark)
    if others:
        from torreluz.reading.several import several_boards

        raise several_boards()
    options = _with_whole_puzzle(options | ({} if board is None else {"board": board}), remark)
    on, goal = options.pop("on", None), options.get("goal")
    if isinstance(goal, str) and not goal_word(goal) and re.match(r"[^\W\d][^/\n]{1,80}\Z", goal):
        from torreluz.reading.custom import goal_in_words

        options["goal"] = goal_in_words(goal) or goal
    preset = _preset(options)
    states = options.get("states", preset.states)
    states = (states if type(states) is int else 2) + (options.get("first_state") == 1)
    shape = SHAPES.get(str(options.get("shape", preset.shape)), SHAPES[USUAL.shape])
    written = [key for key in ("board", "goal") if _is_written(key, options.get(key))]
    if on is not None and not (written and isinstance(on, str) and on.strip()):
        raise InputError(
            "conflicting-options",
            Text("{@on} takes the symbol that means lit in a written board. Give both or neither."),
        )
    for key in written:
        text = as_text(key, options[key])
        beside_symbols = key == "goal" and len(written) > 1 and on not in ("0", "1")
        if not (
            _is_notation(text, states, key == "goal" and on != "?")
            and (on is None or beside_symbols)
        ):
            lit = None if beside_symbols and str(on) not in text and "1" in text else on
            options[key] = read_board(
                text, lit, states=states, hexagon=shape.staggered, remark=remark, goal=key == "goal"
            )
    first = options[written[0]] if written else None
    if isinstance(first, list) and len(first) == 1 and shape.patterned:
        _settle_one_line(len(first[0]), options, preset.size if "game" in options else None, remark)
    return options


def _preset(options: Options) -> Preset:
    game = GAMES.get(options["game"]) if isinstance(options.get("game"), str) else None
    return game.preset if game else USUAL


def _lights_given(options: Options) -> int | None:
    """The cells of a board that the options make at least 2x2."""
    size = options.get("size", _preset(options).size if "game" in options else "")
    found = re.fullmatch(r"([2-9]|\d{2,4})(?:x([2-9]|\d{2,4}))?", quoted(size))
    return int(found[1]) * int(found[2] or found[1]) if found else None


def _is_written(key: str, value: object) -> bool:
    is_word = key == "goal" and goal_word(value)
    return not (value is None or is_word or isinstance(value, Bitmap))


def _is_notation(text: str, states: int, wild: bool) -> bool:
    """Whether the text is several plain rows of equal width, which need no reading."""
    if not re.fullmatch(rf"[0-{min(max(states, 2), 10) - 1}_/\n{'?' * wild}]++", text):
        return False
    widths = [len(row) for row in text.strip("\n").replace("/", "\n").split("\n")]
    return len(widths) > 1 and min(widths) == max(widths) > 0


def _with_whole_puzzle(options: Options, remark: Remark) -> Options:
    """The options, with those that the board brings of its own."""
    inner = board = options.get("board")
    if isinstance(board, str) and re.search(r"[:#=%a-zA-Z]", board[:MAX_BOARD_TEXT]):
        from torreluz.reading.custom import options_in

        inner = options_in(board, remark)
    elif isinstance(board, dict):
        from torreluz.reading.custom import level_options

        inner = level_options(board, remark)
    if not isinstance(inner, dict):
        return options
    inner = normalised(inner, LIGHTS_KEYS)
    outer = {key: value for key, value in options.items() if key != "board"}
    for key in inner.keys() & outer.keys():
        if inner[key] != outer[key]:
            raise InputError(
                "conflicting-options",
                Text("The puzzle's file already sets {name}. Leave that option out.", name=key),
            )
    if _may_be_dials(inner | outer):
        remark(
            Text(
                "Buttons count from 0, as in the file. If they are dials, add {@shape=row} to "
                "call them the 1st, the 2nd..."
            )
        )
    return inner | outer


def _may_be_dials(options: Options) -> bool:
    """Whether a plain list of lights has an unnamed button for each, which turns its own."""
    buttons, board = options.get("buttons"), options.get("board")
    return (
        isinstance(buttons, list)
        and isinstance(board, list)
        and len(buttons) == len(board)
        and options.get("states", 2) != 2
        and not options.keys() & {"shape", "size", "game"}
        and all(type(value) is int for value in board)
        and all(isinstance(one, list) and own in one for own, one in enumerate(buttons))
    )


def _settle_one_line(cells: int, options: Options, size: int | None, remark: Remark) -> None:
    """One line of cells is one row, unless a game's size says otherwise or it could be a square."""
    side = math.isqrt(cells)
    if options.keys() & {"size", "graph", "buttons"} or side * side != cells or side == 1:
        return
    square = Option("size", side)
    if side == size:
        options["size"] = size
    elif side <= 3:
        remark(Text("Read the board as a single row. For a square, add {square}.", square=square))
    else:
        raise InputError(
            "ambiguous-shape",
            Text(
                "These {cells} cells on one line may be a square or a single row. "
                "Say which with {square} or {row}.",
                cells=cells,
                square=square,
                row=Option("size", f"1x{cells}"),
            ),
        )
