"""One line of a written board: its label, its cells, and whether it is prose instead."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from string import ascii_letters, ascii_lowercase

from torreluz.reading.limits import MAX_BOARD_LINES, long_board
from torreluz.reading.symbols import WORDS
from torreluz.reading.text import plain_words, whole_numbers

_LABEL = re.compile(r"[\s\"'{]*+(?:(?:\w++ ?){1,4}[\"']? ?[:=](?!-)|\d{1,5}(?:\)|\.(?= \d)))")
_NUMBER = re.compile(r"-?\d+|[_?]")
_UPRIGHTS = str.maketrans("│┃║", "|||", "\"'[](){}")


@dataclass
class Line:
    text: str
    tokens: list[str]
    label: str
    """As `Row 1:` before the cells."""

    @cached_property
    def words(self) -> list[str]:
        return [token for token in self.tokens if token]

    @cached_property
    def cells(self) -> list[str]:
        return cells_of(self.words)

    @cached_property
    def symbols(self) -> set[str]:
        return set(self.cells)

    @cached_property
    def is_prose(self) -> bool:
        if not self.words:
            return bool(self.label)
        others = {*map(plain_words, set(self.words))}.difference(WORDS)
        if sum(map(str.isalpha, set("".join(others)))) > 2:
            return not is_counting(self.cells)
        if not any(word[0].isalpha() for word in set(self.words)):
            return False
        return is_counting([word.lstrip(ascii_letters) for word in self.words if word[0].isalpha()])


def split_rows(line: str) -> list[str]:
    if "/" in line and not read_line(line).is_prose:
        return line.split("/")
    for mark in filter(line.__contains__, ";|"):  # between rows only if no such mark parts cells
        parts = [part.strip() for part in line.removesuffix("];").strip("[] ").split(mark)]
        if len(parts) > 1 and all(re.fullmatch(r"\S+(?:[ ,]+\S+)+", part) for part in parts):
            decimals = [re.fullmatch(r"\d++,0++", part) for part in parts if "," in part]
            in_cells = mark == ";" and decimals and all(decimals) and "[" not in line  # 1,0;0,0
            return [line] if in_cells else parts
    return [line]


def read_line(text: str) -> Line:
    label = _LABEL.match(text)
    body = text[label.end() if label else 0 :].translate(_UPRIGHTS)
    separator = next((mark for mark in "|;\t," if mark in body.strip()), None)
    fields = body.split(separator)
    if len(distinct := set(fields)) > MAX_BOARD_LINES:  # so many can only be rows
        raise long_board()
    tokens_in = {field: _tokens(field, alone=len(fields) == 1) for field in distinct}
    tokens = [*chain.from_iterable(map(tokens_in.__getitem__, fields))]
    if "[" in text and all(re.fullmatch(r"\d\.", token) for token in set(tokens)):  # from NumPy
        tokens = [token[0] for token in tokens]
    return Line(text, tokens, label[0].strip() if label else "")


def _tokens(field: str, alone: bool) -> list[str]:
    """The words between two separators. A spreadsheet may have saved a 1 as 1,0 or 1.0."""
    if len(field := field.strip()) > 2:
        field = re.sub(r"^(\d++),0++$", r"\1", field)
        field = field if alone else whole_numbers(field)
    return field.replace(",", " ").split() or [""]


def cells_of(words: list[str]) -> list[str]:
    """A line's cells: its words, or their characters when they are written close together."""
    distinct = set(words)
    if len(words) > 1 and all(map(_NUMBER.fullmatch, distinct)):
        return words
    whole = {word for word in distinct if plain_words(word) in WORDS}
    if not whole:
        return list("".join(words))
    return [cell for word in words for cell in ([word] if word in whole else word)]


def is_counting(labels: list[str]) -> bool:
    count = len(labels)
    if count < 2 or len(set(labels)) < count:
        return False
    runs = (range(count), range(1, count + 1), range(count, 0, -1), ascii_lowercase[:count])
    return [label.lower() for label in labels] in [list(map(str, r)) for r in runs]
