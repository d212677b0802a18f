"""The first three stages run over a text, remembering the lines that have been read before."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence, Sized
from functools import partial, reduce
from itertools import accumulate, chain, islice, takewhile
from operator import iadd, is_not
from sys import intern
from typing import Any, TypeVar

from torreluz.reading.answers import extracting, learning, selecting
from torreluz.reading.answers.answer import Batch, Item, Place, Unreadable
from torreluz.reading.answers.extracting import Region
from torreluz.reading.answers.lines import HEADER, Grammar, Kind, Part, Reader, read_line
from torreluz.reading.answers.markup import plain
from torreluz.reading.answers.selecting import Listing

Key = TypeVar("Key", bound=Sized)

_REMEMBERED = 20_000
_COUNTED = re.compile(r"(\D{0,20}+)(\d{4,9}+|\d{2,3}+(?=[.:)] \D))(\W.{0,99})$")
_ADVISES = re.compile(
    r"(?i)\b(?:(?:need|have) to|should|must|(?:hay|tienes) que|debes|basta con) (?!toggle|flip)"
)
_FENCED = re.compile(b"%c([^%c]*+)%c" % ((Kind.FENCE,) * 3))
_WORDLESS = bytes(kind for kind in Kind if kind > Kind.PROSE)


class Memo(dict[Key, Item]):
    """What `read` gave for each short key. A look-up takes half as long as with `lru_cache`."""

    def __init__(self, read: Callable[[Key], Item], limit: int = 2000) -> None:
        self._read, self._limit = read, limit

    def __missing__(self, key: Key) -> Item:
        if len(self) >= self._limit:
            self.clear()
        return self.setdefault(key, self._read(key)) if len(key) < 400 else self._read(key)


class Memory(Memo[str, Sequence[Part]]):
    """The parts of each line, by the `readers` of special notations or else by the grammar."""

    def __init__(self, grammar: Grammar, *readers: Reader | None) -> None:
        super().__init__(self._parts, _REMEMBERED)
        self.grammar, self.readers = grammar, [*filter(None, readers)]
        self._shared = Memo[Any, Any](lambda step: step)  # one object is found faster than equals

    def _parts(self, line: str) -> Sequence[Part]:
        for part in (parts := self._special(line) or read_line(line, self.grammar)):
            if part.kind is Kind.STEP:
                part.step = self._shared[part.step]
                part.style = intern(f"{part.form} {part.number is None} {part.heading}")
        return parts

    def _special(self, line: str) -> Sequence[Part] | None:
        if (found := _COUNTED.match(line)) and found[2] != "1000":  # known under another counter
            one, *more = self[f"{found[1]}1000{found[3]}"]
            if one.number == 1000 and (one.style or found[2][3:]) and not (more or one.heading):
                return [Part(one.kind, one.text, one.step, one.form, int(found[2]), one.cue)]
        return next(filter(None, (reader(line) for reader in self.readers)), None)


class Page:
    """A region of the text as lines and as parts. `memory` can read what follows it."""

    def __init__(self, region: Region, memory: Memory, example: object) -> None:
        self.region, self.memory, self.example = region, memory, example
        self.listings: list[Listing] = []
        self.texts = extracting.lines_of(region.text)
        lines = [*takewhile(partial(is_not, HEADER), map(memory.__getitem__, self.texts))]
        self.read([*lines, *self._tables(self.texts[len(lines) :])])
        steps = self.kinds.count(Kind.STEP)
        if 8 * (len(self.kinds.translate(None, _WORDLESS)) - steps) > steps:
            self._learn()

    def read(self, lines: list[Sequence[Part]]) -> None:
        self.parts: list[Part] = reduce(iadd, lines, [])
        self.lines, self.kinds = lines, bytes([part.kind for part in self.parts])
        self._ends: list[int] = []  # of the lines, among the parts

    def _tables(self, texts: list[str]) -> Iterator[Sequence[Part]]:
        """The lines from the first header on, with the rows under each read by its columns."""
        general, grammar, barred = self.memory, self.memory.grammar, False
        for at, text in enumerate(texts, 1):
            row = (general if barred and "|" not in text else self.memory)[text]
            line = row if row[0].style else general[text]
            if line is HEADER:
                table = grammar.table(plain(text), "\n".join(texts[at : at + 2]))
                self.memory, barred = Memory(grammar, table), "|" in text
            elif line[0].kind is Kind.FENCE or line[0].title:
                self.memory = general
            yield line if line is HEADER or self.memory is general else row

    def _learn(self) -> None:
        """Read again the lines of any sentence that recurs and that the grammar could not read."""
        lines = list(zip(self.texts, self.lines, strict=True))
        worded = [line for line in lines if any(p.kind <= Kind.PROSE for p in line[1])][:1000]
        unread = {text for text, parts in worded if not any(part.style for part in parts)}
        grammar = self.memory.grammar
        if readers := list(learning.sentences([text for text, _ in worded], unread, grammar)):
            memory = self.memory = Memory(grammar, *readers, *self.memory.readers)
            self.read([memory[t] if parts[0].kind <= Kind.PROSE else parts for t, parts in lines])

    def _advice(self) -> Listing | None:
        """With no other answer, one "you need to press..." is the answer, and no mere plan."""
        lines = [self.memory[_ADVISES.sub(": ", text)] for text in self.texts]
        advised = [parts for parts in lines if any(part.style for part in parts)]
        if len(advised) != 1 or {Kind.STEP, Kind.PICTURE, Kind.CODE} & {*self.kinds}:
            return None
        talkative = len(self.kinds.translate(None, _WORDLESS)) > 1
        self.read(lines)
        if listing := self.select():
            listing.unsure |= talkative
        return listing

    def select(self) -> Listing | None:
        """The list that is the answer, if there is one."""
        parts = self.parts
        if Kind.PICTURE in self.kinds and any(one.form in ("words", "learnt") for one in parts):
            for order in range(1, len(parts)), range(len(parts) - 2, -1, -1):
                for at in order:  # bare numbers that touch a picture are a row of it
                    bare = parts[at].form.endswith("nn") or not parts[at].text.strip("0123456789 ")
                    if bare and parts[at].text and parts[at - order.step].kind is Kind.PICTURE:
                        parts[at] = Part(Kind.PICTURE, parts[at].text)
        for block in _FENCED.finditer(self.kinds):  # a drawing between steps ends no list
            if {*block[1]} - {Kind.QUIET, Kind.PROSE} == {Kind.PICTURE}:
                parts[block.start()] = parts[block.end(1)] = Part(Kind.QUIET)
        self.listings = selecting.listings(parts, self.memory.grammar.size)
        return selecting.final(self.listings) if self.listings else self._advice()

    def line_of(self, part: int) -> int:
        if len(self.parts) == len(self.lines):  # no line is without a part
            return part
        self._ends = self._ends or list(accumulate(map(len, self.lines)))
        return bisect_right(self._ends, part)

    def place(self, part: int) -> Place:
        return self.place_of_line(self.line_of(part))

    def place_of_line(self, line: int) -> Place:
        return extracting.place_in(self.texts, self.region.first_line, line)

    def batch(self, listing: Listing, items: list[Item]) -> Batch[Item]:
        """The items that the steps of a list stand for, each able to say where it was written."""
        return Batch(items, lambda at: self.place(next(islice(chain(*listing.runs), at, None))))

    def broken(self, part: int) -> Unreadable:
        return Unreadable("broken-line", self.place(part), example=self.example)
