"""The rest of a list too long to hold, read a chunk at a time in constant memory."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, chain
from typing import Any, Generic

from torreluz.reading.answers.answer import Batch, Item, Place, Unreadable, broken_line
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.lines import WORDED, Kind, Line, LineReader
from torreluz.reading.answers.lists import Listing
from torreluz.reading.answers.pages import place_in
from torreluz.reading.answers.replies import MAX_REPLY, WRAP
from torreluz.reading.answers.trimming import draws
from torreluz.translation import Text

_COUNTER = re.compile("[0-9][0-9][0-9][0-9]+")  # spelt so that `re` finds its first digit quickly
_ENDINGS = (Cue.FINAL, Cue.RETRY, Cue.ASIDE, Cue.HOPELESS)


class Continuation(Generic[Item]):
    """Lines that go on from `listing`, whose conventions `convert` already knows.

    Each different line is read once. With `counters`, numbers of four digits or more can only be
    steps, so they are all made the same, and numbered lines recur too.
    """

    def __init__(
        self,
        listing: Listing,
        reader: LineReader,
        convert: Callable[[Any], Item],
        example: str,
        counters: bool,
    ) -> None:
        self.truncated = False
        self.depth = 0
        """Square brackets opened less those closed."""
        self._reader = reader.under(listing.lines[-1].columns if listing.lines else ())
        self._convert, self._example, self._counters = convert, example, counters
        self._wordings = {line.wording for line in listing.lines} | {""}
        self._forms = {line.form for line in listing.lines}
        self._counter: tuple[re.Pattern[str], str] | None = None

    def batches(self, chunks: Iterator[str], first_line: int) -> Iterator[Batch[Item]]:
        idle = 0
        for chunk in chunks:
            texts, lines = self._read(chunk)
            table = {text: self._items(line) for text, line in lines.items()}
            stops = {text for text, line in lines.items() if self._stops(line)}
            stop = next(at for at, text in enumerate(texts) if text in stops) if stops else None
            played = texts if stop is None else texts[: stop + 1]
            items = list(chain.from_iterable(map(table.__getitem__, played)))
            yield Batch(items, partial(_place_of_item, chunk, texts, table, first_line))
            if stop is not None:
                place = place_in(chunk.split("\n"), first_line, stop)
                self._end(lines[texts[stop]], place, texts[stop + 1 :], chunks)
                return
            idle = 0 if items else idle + len(chunk)
            if idle > MAX_REPLY:
                raise too_long()
            first_line += len(texts) - 1 - chunk.endswith(WRAP + "\n")

    def _read(self, chunk: str) -> tuple[list[str], dict[str, Line]]:
        texts = self._levelled(chunk).split("\n")
        distinct = set(texts)
        if self._counters and len(distinct) > 10 + len(texts) // 8:
            # A counter after a fixed opening is found fastest. If that fails, look everywhere.
            opening = re.match(r"(\D*?) *\d{4}", texts[len(texts) // 2])
            if opening and self._counter is None:
                start = "\n" + opening[1]
                spaces = " *" * (opening[0][-5:-4] == " ")
                replacement = (start + spaces[:1] + "1000").replace("\\", "\\\\")
                self._counter = re.compile(f"{re.escape(start)}{spaces}[0-9]{{4,}}"), replacement
            else:
                self._counter, self._counters = (_COUNTER, "1000"), False
            return self._read(chunk)
        lines = {text: self._reader[text] for text in distinct}
        if any(line.depth for line in lines.values()):
            self.depth += sum(lines[text].depth * count for text, count in Counter(texts).items())
        return texts, lines

    def _levelled(self, chunk: str) -> str:
        return self._counter[0].sub(self._counter[1], chunk) if self._counter else chunk

    def _items(self, line: Line) -> Sequence[Item]:
        return () if draws(line, self._forms) else tuple(map(self._convert, line.items))

    def _stops(self, line: Line) -> bool:
        """Whether the list cannot simply go on after this line."""
        if line.kind is Kind.ODD:
            return not self._forms & WORDED
        if line.form.endswith("digits") and self._forms.isdisjoint({line.form, "words"}):
            return True
        ending = line.kind in (Kind.BROKEN, Kind.ELISION, Kind.FENCE) or line.cue in _ENDINGS
        return ending or line.cut or (bool(line.items) and line.wording not in self._wordings)

    def _end(self, line: Line, place: Place, texts: Iterable[str], chunks: Iterator[str]) -> None:
        """Judge the line at which the list stopped, by what follows it."""
        after = set(texts)
        for count, chunk in enumerate(chunks):
            if count * len(chunk) > MAX_REPLY:
                raise too_long()
            after.update(chunk.split("\n"))
        following = [self._reader[text] for text in after if text.strip()]
        more = any(one.items for one in following)
        if line.kind is Kind.ELISION or (line.cut and not following):
            self.truncated = True
        elif line.kind in (Kind.BROKEN, Kind.ITEMS, Kind.ODD) and (more or line.form != "label"):
            raise broken_line(place, self._example)
        elif more or any(one.cue is Cue.HOPELESS for one in (line, *following)):
            raise too_long()


def too_long() -> Unreadable:
    return Unreadable(
        "too-long",
        Text(
            "A text of more than {limit:n} characters must be one plain list. "
            "Remove its drafts and explanations.",
            limit=MAX_REPLY,
        ),
    )


def _place_of_item(
    chunk: str, texts: list[str], table: Mapping[str, Sequence[Any]], first_line: int, at: int
) -> Place:
    index = bisect_right(list(accumulate(len(table[text]) for text in texts)), at)
    return place_in(chunk.split("\n"), first_line, index)
