"""Finding a board's rows and cells among brackets, titles, borders, size lines and axis labels."""

import re
from collections import Counter
from itertools import chain
from typing import NoReturn

from torreluz.errors import InputError
from torreluz.reading.lines import Line, cells_of, is_counting, read_line, split_rows
from torreluz.reading.symbols import WORDS
from torreluz.reading.text import SEPARATOR_LINE, Remark, plain_words
from torreluz.reading.titles import account_for, label_words
from torreluz.translation import Text, excerpt

_NESTED = re.compile(r"[\[({]\s*+[\[({](?!\s*+[\[({])")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_LISTED_ALONE = re.compile(r"\[(?:0|[1-9]\d{0,2}|null|\"\?\")\]")
_SIZE = re.compile(r"(?i)\W*+[1-9]\d{0,5} ?x ?[1-9]\d{0,5}\W*+")
_BORDER = set("-=+:~*#─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯")
_ROW_HEAD = re.compile(r"(?im)^[ \t]*+\| *+\**+((?:row|fila|[rf]) ?\d++)\**+ *+(?=\|)")
_BETWEEN_GROUPS = re.compile(r"(?<=[^\s\[(])[])\"'],? ?[\[(\"'](?=[\w.#](?:, ?| )[\w.#]\W)")
_BLANK_HEADER = re.compile(r"(?m)^ *+\|[| ]++\n[|: -]++$")  # and the rule under it, in Markdown
_KEYED = re.compile(r"[\w ]++[:=] ?\d{1,3}(?: ?x ?\d++)?\W*+")


def cell_rows(text: str, states: int, hexagon: bool, remark: Remark) -> list[list[str]]:
    """The board's cells as they are written, row by row."""
    inside, outside = _lines(text)
    lines, titles = _without_titles(
        [line for line in map(read_line, inside) if line.words or line.label]
    )
    lines = _without_borders(lines, hexagon)
    if not lines or not re.search(r"[^\s.·-]|[\n/].", text.strip()) or _is_one_word(lines):
        raise InputError(
            "no-board",
            Text(
                "No board found in '{text}'. Write rows of digits, as in 010/111/010.",
                text=excerpt(text.strip()),
            ),
        )
    numbers_apart = states > 10 and (
        any(len(line.tokens) > 1 for line in lines) or all(map(_LISTED_ALONE.fullmatch, inside))
    )
    rows = [line.words if numbers_apart else line.cells for line in lines]
    if len(lines) == 1 and not numbers_apart:
        rows = _rows_on_one_line(lines[0].words, hexagon)
    else:
        is_plain = _is_board(rows, states) and len({bool(line.label) for line in lines}) == 1
        if "\n" in text.strip() and not is_plain:
            lines = _without_axes(_without_size(lines, remark), remark)
        if not hexagon:
            _refuse_empty_cells(lines)
        _refuse_side_by_side(lines)
        rows = [line.words if numbers_apart else line.cells for line in lines]
    for words in [*outside, *titles, *label_words(lines)]:
        rows = account_for(words, rows, states, remark)
    if len(rows) == 1 and len(re.findall(r"(?m)^[^\w\n]*+\d, ?\d.*[,\]]$", text)) > 1:
        remark(Text("Read the flat list as one row, though it takes several lines."))
    return rows


def _is_one_word(lines: list[Line]) -> bool:
    return len(lines) == len(lines[0].words) == 1 and plain_words(lines[0].words[0]) in WORDS


def _lines(text: str) -> tuple[list[str], list[str]]:
    """The text with each row on a line of its own, and any lines outside the board's brackets."""
    text = SEPARATOR_LINE.sub("", text.replace("\\n", "\n"))
    text = re.sub(r"(?m)^[ \t]*+(?:\[[^\[\]\n]\] ?){2,}+$", _ticked_boxes, text)
    if latex := re.search(r"\\begin\{\w++\}(?:\{[lcr|]++\})?([^{]*)\\end\{\w*+\}?", text):
        rows = [" ".join(row.replace("&", " ").split()) for row in latex[1].split("\\\\")]
        return rows, _outside(text, *latex.span())
    if start := _NESTED.search(text):
        end = max(map(text.rfind, "]}" if start[0][0] in "[{" else ")"))
        body = text[start.start() + 1 : end]
        rows = [" ".join(row.split()) for row in _INNERMOST.findall(body)]
        if not re.fullmatch(r"[\s,;]*+", _INNERMOST.sub("", body)) or not rows:
            raise InputError(
                "bad-board",
                Text(
                    "The lists do not make one board. Give one closed list of cells for each row."
                ),
            )
        return [f"[{row}]" for row in rows], _outside(text, start.start(), end + 1)
    if re.fullmatch(r"\s*+\[(?:\s*+\w++\s*+,)++\s*+\w++\s*+\]\s*+", text):  # a flat JSON list
        return [" ".join(text.split())], []
    text = _BETWEEN_GROUPS.sub("\n", _BLANK_HEADER.sub("", text))
    lines = _ROW_HEAD.sub(r"\1: ", text).strip("\n").split("\n")
    barred = sum("|" in line for line in lines) > 1  # then a bar does not end a row
    return [row for line in lines for row in ([line] if barred else split_rows(line))], []


def _outside(text: str, start: int, end: int) -> list[str]:
    lines = f"{text[:start]}\n{text[end:]}".split("\n")
    for line in lines:
        is_words = read_line(line).is_prose or _SIZE.fullmatch(line) or _KEYED.fullmatch(line)
        if not (is_words or re.fullmatch(r"[\s\[\](){},;:=$\\\"'`]*+\.?\s*+|-{3,}", line)):
            _refuse_line(line)
    return lines


def _ticked_boxes(found: re.Match[str]) -> str:
    return " ".join(mark.strip() or "." for mark in re.findall(r"\[(.)\]", found[0]))


def _usual_width(lines: list[Line]) -> int:
    widths = Counter(len(line.cells) for line in reversed(lines))
    return max(widths, key=widths.__getitem__, default=0)


def _without_titles(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """The rows, and what stands before the first and after the last. That must not be a row."""
    plain = [line for line in lines if not line.is_prose and not line.label]
    candidates = [line for line in lines if not line.is_prose]
    width = _usual_width(plain if len(plain) > 1 else candidates)
    mostly_labelled = 2 * len(plain) < len(candidates)
    widths = Counter(len(line.cells) for line in candidates)

    def is_row(line: Line) -> bool:
        if line.is_prose or (_SIZE.fullmatch(line.text) and len(candidates) > 1):
            return False
        if line.label and len(line.cells) != width:
            return mostly_labelled and (len(line.cells) > 1 or widths[1] == len(candidates))
        return True

    rows = [index for index, line in enumerate(lines) if is_row(line)]
    inside = [index for index in rows if not _is_frame(lines[index])] or rows
    alphabet = set(chain(*(lines[index].symbols for index in inside)))
    titles = [(index, line) for index, line in enumerate(lines) if rows and not is_row(line)]
    stems = {re.sub(r"\d+", "0", lines[index].label) for index in inside if mostly_labelled}
    for index, line in titles:
        in_series = len(inside) > 1 and line.label and re.sub(r"\d+", "0", line.label) in stems
        # A table's row is no title, unless it names the columns of a board.
        tabled = line.text.rstrip().endswith("|") and (line.label or alphabet <= _BORDER)
        damaged = in_series or tabled or _is_damaged_row(line, width, alphabet)
        if damaged or inside[0] < index < inside[-1]:
            _refuse_line(line.text)
    return [lines[index] for index in rows], [line.text for _, line in titles]


def _is_damaged_row(line: Line, width: int, alphabet: set[str]) -> bool:
    """Whether a line of prose holds nearly a whole row of the board's own symbols."""
    cells = [word for word in line.words if set(word) <= alphabet]
    spaced = len(cells) >= max(width - 1, 2)
    return spaced or (
        width > 1 and any(len(word) == width for word in cells if word == line.words[0])
    )


def _is_frame(line: Line) -> bool:
    return line.symbols <= _BORDER and not line.symbols.isdisjoint("=─━═~")


def _without_borders(lines: list[Line], hexagon: bool) -> list[Line]:
    """Drop rules and frames. A line of `-` or `#` is a row if it fits among the other rows."""
    others = [line for line in lines if not line.symbols <= _BORDER]
    others = others or [line for line in lines if not _is_frame(line)]
    if not others:
        return lines
    width = _usual_width(others)
    alphabet = set(chain(*(line.symbols for line in others))) - {"_"}

    def is_row(line: Line) -> bool:
        symbols = line.symbols
        fits = hexagon or len(line.cells) == width
        if not symbols <= _BORDER or symbols <= alphabet:
            return True
        return fits and len(alphabet | symbols) <= 2

    kept = [index for index, line in enumerate(lines) if is_row(line)]
    for index, line in enumerate(lines):
        if is_row(line):
            continue
        doubtful = len(line.cells) < min(width, 3) or line.symbols & set("#*")
        if doubtful and (len(line.cells) <= width or kept[0] < index < kept[-1]):
            _refuse_line(line.text)
    return [lines[index] for index in kept]


def _is_board(rows: list[list[str]], states: int) -> bool:
    """Whether every line can be a row as it stands, in which case none is taken for a header."""
    symbols = {*map(plain_words, set(chain(*rows)))} - {"_", "?"}
    numbers = [int(cell[:9]) for cell in symbols if cell.isdecimal()]
    valid = len(symbols) <= 2 or len(numbers) == len(symbols)
    return len(set(map(len, rows))) == 1 and valid and max(numbers, default=0) < states


def _without_size(lines: list[Line], remark: Remark) -> list[Line]:
    """Drop a first line that gives the size of the rest, as `5` or `4 5`."""
    height, width = str(len(lines) - 1), str(_usual_width(lines[1:]))
    if len(lines) < 3 or lines[0].words not in ([height, width], [width, height], [height]):
        return lines
    remark(Text("Read the board's first line as its size."))
    return lines[1:]


def _without_axes(lines: list[Line], remark: Remark) -> list[Line]:
    """Drop a line that counts the columns, and a first cell on each line that counts the rows."""
    if len(lines) < 3:
        return lines
    head, below = lines[0], lines[1:]
    bare = _without_row_labels(below)
    counted = next((labels for labels in (head.cells, head.words[1:]) if is_counting(labels)), [])
    # Digits over rows of digits might be a row themselves, unless the rows are labelled too.
    in_digits = all(cell.isdigit() for cell in head.cells + below[0].cells)
    labelled = bare is not below or (below[0].label and not head.label)
    if len(counted) == _usual_width(bare) and (labelled or not in_digits):
        found = bare
    else:
        found = _without_row_labels(lines) if len(lines) > 3 or not in_digits else lines
    if found is not lines:
        remark(Text("Read the numbers or letters beside the board as labels, not lights."))
    return found


def _without_row_labels(lines: list[Line]) -> list[Line]:
    if any(line.label or len(line.words) < 2 for line in lines):
        return lines
    if not is_counting([line.words[0] for line in lines]):
        return lines
    return [
        Line(line.text, line.tokens[line.tokens.index(line.words[0]) + 1 :], line.words[0])
        for line in lines
    ]


def _rows_on_one_line(words: list[str], hexagon: bool) -> list[list[str]]:
    """`110 010 111` is three rows."""
    packed = all(len(cells_of([word])) > 1 for word in words)
    if packed and (hexagon or len(set(map(len, words))) == 1):
        return [cells_of([word]) for word in words]
    return [cells_of(words)]


def _refuse_empty_cells(lines: list[Line]) -> None:
    """A spreadsheet pads its rows with empty cells, but one inside the board means something."""
    if all(len(line.words) == len(line.tokens) for line in lines):
        return
    used = {column for line in lines for column, token in enumerate(line.tokens) if token}
    used = {*range(min(used, default=0), max(used, default=0) + 1)}
    for line in lines:
        if any(not token and column in used for column, token in enumerate(line.tokens[:-1])):
            raise InputError(
                "empty-cell",
                Text(
                    "The row '{text}' has an empty cell. Write 0 for off, or _ for a missing cell.",
                    text=excerpt(line.text.strip()),
                ),
            )


def _refuse_side_by_side(lines: list[Line]) -> None:
    """A wide gap down the middle may part two boards."""
    gap = r"[^\s|] [^\s|]++(?:\s{3,}+| *+\| *+)[^\s|]++ [^\s|]"
    packed = (len(line.words) > 1 and len(line.cells) >= 2 * len(line.words) for line in lines)
    if all(packed) or all(re.search(gap, line.text) and not line.label for line in lines):
        raise InputError(
            "several-boards",
            Text("These may be boards side by side. Put one under another, or close the gap."),
        )


def _refuse_line(line: str) -> NoReturn:
    raise InputError(
        "bad-row",
        Text(
            "Cannot read '{text}' as a row of the board. Correct it or remove it.",
            text=excerpt(line.strip()),
        ),
    )
