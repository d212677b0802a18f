"""What one line of an answer holds, worked out once however often the line recurs."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from itertools import accumulate, chain, compress, count
from operator import attrgetter, not_
from sys import intern
from typing import Any, NamedTuple

from torreluz.errors import InputError
from torreluz.reading.answers.cues import Cue, cue_of, is_elision, is_sequenced, size_in
from torreluz.reading.answers.markup import (
    after_prompt,
    cells_of,
    is_code,
    is_heading,
    plain,
    unnumbered,
)
from torreluz.reading.text import plain_words
from torreluz.translation import Text

MAX_IRREGULAR_LINE = 200_000
"""Characters in a line, unless it is one list whose items are all written alike."""
MAX_DEPTH = 32
"""Brackets open at once in a line."""

_SHORT = 120  # longer lines seldom recur, so they are cut into pieces that do
_REMEMBERED = 20_000
_SENTENCE_END = r"(?<=[^\s.][.!?])\s+(?=[A-Z¿¡]|moves\b)|(?<=\.\.\.)\s*+(?=[^\W\d]{2})"

WORDED = frozenset({"words", "arrow", "target"})
"""The forms that no count or drawing could be mistaken for."""


class Kind(IntEnum):
    QUIET = auto()
    """Blank, or a ruled line."""
    PROSE = auto()
    ITEMS = auto()
    """One or more moves or presses."""
    BROKEN = auto()
    """Worded like an item, and not one."""
    ODD = auto()
    """Bare numbers or names that make no item: an error only among other bare ones."""
    ELISION = auto()
    """Stands for items left out."""
    FENCE = auto()
    SUBGOAL = auto()
    """Moves several discs at once, as a heading or a plan does."""
    DRAWING = auto()
    """A position, or a row of a board."""
    HEADER = auto()
    """Names the columns of a table."""
    PARAGRAPH = auto()
    """Several sentences, each read as a line."""


class Line(NamedTuple):
    kind: Kind
    items: tuple[Any, ...] = ()
    form: str = ""
    """The notation: "words", "arrow", "pair", "pair digits" and so on."""
    wording: str = ""
    """The words that the grammar does not know. Lines of one list share theirs."""
    cut: bool = False
    """Whether it ends in the middle of an item."""
    columns: tuple[str, ...] = ()
    """What each cell holds, in a table's header and rows."""
    cue: Cue = Cue.NONE
    """What it says of the list that follows, or that it begins."""
    withdrawn: bool = False
    """Whether it ends by taking its items back."""
    step: int | None = None
    listed: bool = False
    """Whether it has a bullet, a step number, or a word such as "then"."""
    heading: bool = False
    depth: int = 0
    """Square brackets opened less those closed."""
    size: int | None = None
    """The number of discs that a heading announces."""
    parts: tuple["Line", ...] = ()
    routine: str = ""
    """Its `look`, if all it can do is carry a list on. Runs of such lines are handled at once."""

    @property
    def is_summary(self) -> bool:
        """Whether it gives several items after a title of its own."""
        return self.wording[:1] == ":" and len(self.items) > 2

    @property
    def look(self) -> str:
        """The same for whole items that are written alike, and empty for anything else."""
        whole = self.kind is Kind.ITEMS and not self.cut
        return f"{self.form}|{self.wording}|{self.heading}" if whole else ""


Grammar = Callable[[str, tuple[str, ...]], Line]
"""Reads plain text without its step number, given the columns of the table that it may be in."""
Verbatim = Callable[[str, tuple[str, ...]], Line | None]
"""Recognises the lines that must be seen before any markup is taken off them."""


class LineReader(dict[str, Line]):
    """`reader[text]` is that line, read. A dict, so that a repeated line costs one look-up."""

    def __init__(
        self,
        grammar: Grammar,
        verbatim: Verbatim,
        largest: int,
        columns: tuple[str, ...] = (),
    ) -> None:
        """`largest` is the largest number that can be part of an item."""
        self._grammar, self._verbatim, self._largest = grammar, verbatim, largest
        self._columns = columns
        self._bodies: dict[str, Line] = {}
        self._table: LineReader | None = None

    def read(self, texts: Sequence[str]) -> tuple[list[Line], list[int]]:
        """Every line, and the indices of those that are not routine.

        The rows under a table's header are read by its columns.
        """
        lines = list(map(self.__getitem__, texts))
        unusual = _unusual(lines)
        header = next((index for index in unusual if lines[index].kind is Kind.HEADER), None)
        if header is None:
            return lines, unusual
        reader = self
        for index in range(header, len(lines)):
            line = lines[index] = reader[texts[index]]
            if line.routine:
                continue
            if line.kind is Kind.HEADER:
                reader = self.under(line.columns)
            elif line.kind in (Kind.PROSE, Kind.FENCE):
                reader = self
        return lines, _unusual(lines)

    def under(self, columns: tuple[str, ...]) -> "LineReader":
        """The reader for the rows of a table."""
        if columns == self._columns:
            return self
        table = self._table
        if table is None or table._columns != columns:
            table = LineReader(self._grammar, self._verbatim, self._largest, columns)
            self._table = table
        return table

    def __missing__(self, text: str) -> Line:
        if len(text) > _SHORT:
            return self._uniform(text.strip()) or self._line(text)
        line = self._line(text)
        notable = line.cue or line.withdrawn or line.depth or line.is_summary
        if line.items and not notable and line.step not in (0, 1):
            line = line._replace(routine=intern(line.look))
        return _remember(self, text, line)

    def _line(self, text: str) -> Line:
        if len(text) > MAX_IRREGULAR_LINE:
            raise line_too_long()
        raw = text.strip()
        if raw.startswith(("```", "~~~")) and re.fullmatch(r"[`~]+ ?[\w+-]*", raw):
            return Line(Kind.FENCE)
        if not raw:
            return Line(Kind.QUIET)
        return self._verbatim(raw, self._columns) or self._sentence(plain(raw), raw)

    def _sentence(self, text: str, raw: str) -> Line:
        row = bool(self._columns) and not text[:1].isalpha()
        body, step, listed = (text, None, False) if row else unnumbered(text, self._largest)
        line = self._bodies.get(body) or self._body(body)
        heading = is_heading(raw, text)
        if line.kind is Kind.PARAGRAPH:
            first = line.parts[0]._replace(step=step, listed=listed or line.parts[0].listed)
            return line._replace(parts=(first, *line.parts[1:]))
        if line.kind is Kind.QUIET and step is not None:
            return Line(Kind.PROSE, cue=Cue.GO_ON if step > 1 else Cue.NONE, step=step)
        if line.kind is Kind.BROKEN and heading and raw[:1] in "#*" and not re.search(r"\d", body):
            line = Line(Kind.PROSE)  # "## Move the largest disc to C"
        if line.kind is Kind.PROSE:
            words = plain_words(text)
            heading = heading or (len(words.split()) < 5 and not words[-1:].isdigit())
            return line._replace(cue=cue_of(words, heading), size=size_in(words), step=step)
        if listed or heading or raw.startswith("* "):
            listed = listed or line.listed or raw.startswith("* ")
            return line._replace(step=step, listed=listed, heading=heading)
        return line

    def _body(self, text: str) -> Line:
        if len(text) > _SHORT:
            return self._paragraph(text) or self._clause(text)
        line = self._clause(text)
        if line.wording or line.kind in (Kind.BROKEN, Kind.SUBGOAL):
            line = self._paragraph(text) or line
        return _remember(self._bodies, text, line)

    def _paragraph(self, text: str) -> Line | None:
        sentences = [one.strip() for one in re.split(_SENTENCE_END, text)]
        if len(sentences) == 1:
            return None
        # No sentence can be split again, so this goes one level deep.
        parts = tuple(self._uniform(one) or self._sentence(one, "") for one in sentences)
        items = chain.from_iterable(part.items for part in parts if not part.wording)
        return Line(Kind.PARAGRAPH, tuple(items), parts=parts, depth=_depth(text))

    def _clause(self, text: str) -> Line:
        depth = _depth(text)
        if is_elision(text):
            return Line(Kind.ELISION, depth=depth)
        if not re.search(r"\w", text):
            return Line(Kind.PROSE if text == "[" else Kind.QUIET, depth=depth)
        line = Line(Kind.PROSE) if is_code(text) else self._grammar(text, self._columns)
        if line.kind in (Kind.PROSE, Kind.ODD):
            line = self._spoilt(text) or line
        if line.kind is Kind.ITEMS and (line.wording or after_prompt(text)[0]):
            line = _with_cues(line, plain_words(text))
        if line.items and line.cue is Cue.NONE and re.search(r"\[\s*[\[({\"']", text[:80]):
            line = line._replace(cue=Cue.OPENING)
        return line._replace(depth=depth)

    def _spoilt(self, text: str) -> Line | None:
        """A line with the shape of a row and one bad cell, such as "3,NaN"."""
        if self._columns:
            cells = cells_of(text)
            named = [cell for name, cell in zip(self._columns, cells, strict=False) if name]
            row = len(cells) == len(self._columns) and not cells[0].lower().startswith("total")
            return Line(Kind.BROKEN) if row and any(0 < len(cell) < 3 for cell in named) else None
        if re.fullmatch(r"(?:\w{1,2}[ ,;\t]++){1,2}(?i:nan|none|null|undefined|n/a|\?+)", text):
            return Line(Kind.ODD)
        # Like "7 moves", this is harmless before or after a list.
        return Line(Kind.ODD, form="label") if re.fullmatch(r"\d++[ ,;\t]++\w{3,}+", text) else None

    def _uniform(self, text: str) -> Line | None:
        """A long list read through its pieces, if all the inner ones are plain single items."""
        if len(text) <= _SHORT:
            return None
        probe = text[len(text) // 2 :][:_SHORT]
        lines = (self._pieces(text, mark) for mark in "]});,. " if mark in probe)
        return next(filter(None, lines), None)

    def _pieces(self, text: str, mark: str) -> Line | None:
        pieces = text.split(mark)
        end = len(pieces) - 3  # the last pieces hold closing brackets, or an unfinished item
        inner = pieces[2:end]
        if len(inner) < 2 or max(map(len, distinct := set(inner))) >= _SHORT:
            return None
        found, forms = {}, set()
        for piece in distinct:
            line = self[piece.lstrip(", ") + mark * (mark in "]})")]
            if len(line.items) != 1 or line.wording or line.cut or line.cue or "#" in piece:
                return None
            found[piece] = line.items[0]
            forms.add(line.form)
        before = mark.join([*pieces[:2], ""])
        around = before + mark.join(pieces[end:])
        if len(around) > 4 * _SHORT:
            return None
        read = self.__getitem__ if len(around) <= _SHORT else self._line
        ends, first = read(around), read(before)
        lead = len(first.items)
        if ends.kind is not Kind.ITEMS or forms != {ends.form} or not lead or "#" in before:
            return None
        items = chain(ends.items[:lead], map(found.__getitem__, inner), ends.items[lead:])
        return ends._replace(items=tuple(items), routine="")


def _unusual(lines: Sequence[Line]) -> list[int]:
    return list(compress(count(), map(not_, map(attrgetter("routine"), lines))))


def _with_cues(line: Line, words: str) -> Line:
    """A line of items, with what the words before and after them say."""
    lead, colon = re.split(r"([:=])|[\[(]|$", words, maxsplit=1)[:2]
    cue = cue_of(lead + (colon or ""), heading=bool(colon) or "answer" in lead)
    introduced = cue in (Cue.OPENING, Cue.FINAL, Cue.RETRY)
    return line._replace(
        cue=cue,
        wording=line.wording.removeprefix(":") if introduced else line.wording,
        withdrawn=cue is not Cue.RETRY and cue_of(words, heading=False) is Cue.RETRY,
        listed=is_sequenced(words),
    )


def line_too_long() -> InputError:
    return InputError(
        "line-too-long",
        Text(
            "A line has more than {limit:n} characters and is not one plain list. "
            "Break it into lines.",
            limit=MAX_IRREGULAR_LINE,
        ),
    )


def _remember(memory: dict[str, Line], text: str, line: Line) -> Line:
    if len(memory) >= _REMEMBERED:
        memory.clear()
    memory[text] = line
    return line


def _depth(text: str) -> int:
    if text.count("[") + text.count("(") + text.count("{") > MAX_DEPTH:
        changes = (1 if mark in "[({" else -1 for mark in re.findall(r"[][(){}]", text))
        if max(accumulate(changes)) > MAX_DEPTH:
            raise InputError(
                "too-deep",
                Text(
                    "Brackets are nested more than {limit} deep. Give one flat list.",
                    limit=MAX_DEPTH,
                ),
            )
    return text.count("[") - text.count("]")
