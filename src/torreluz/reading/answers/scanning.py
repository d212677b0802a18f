"""From a whole text to the items of its final list, with nothing passed over in silence."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain
from typing import Any

from torreluz.reading.answers import replies
from torreluz.reading.answers.answer import Answer, Batch, Item, Place, Unreadable, broken_line
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.lines import Kind, Line, LineReader
from torreluz.reading.answers.lists import Listing, final, listings
from torreluz.reading.answers.markup import plain
from torreluz.reading.text import plain_words
from torreluz.translation import Plural, Text

_ITEMS = Kind.ITEMS
_COUNTER = re.compile("[0-9][0-9]{3,}")  # spelt so that `re` searches for its first digit quickly


@dataclass
class Page:
    """A region of the text, read line by line."""

    texts: list[str]
    lines: list[Line]
    first_line: int
    unclosed: bool

    def place(self, index: int) -> Place:
        return _place(self.texts, self.first_line, index)

    def batch(self, listing: Listing, items: list[Item]) -> Batch[Item]:
        """The items of a list, each able to say where it was written."""

        def place(at: int) -> Place:
            ends = list(accumulate(len(line.items) for line in listing.lines))
            return self.place(listing.indices[bisect_right(ends, at)])

        return Batch(items, place)


class Scan:
    """One text being read. `pages` are the places to look; `take` and `rest` give the items."""

    def __init__(self, text: str | Iterable[str], reader: LineReader, example: str) -> None:
        self.answer: Answer[Any] = Answer()
        self._reader, self._example = reader, example
        head, self.tail = replies.head_and_tail(text)
        self.text, self.thinking = replies.without_thinking(head)
        self._depth = 0
        if self.tail and self.thinking:
            raise _too_long()

    def pages(self) -> Iterator[Page]:
        for region in [replies.Region(self.text)] if self.tail else replies.regions(self.text):
            texts = replies.gathered(region.text).split("\n")
            yield Page(texts, self._reader.read(texts), region.first_line, region.unclosed)

    def choose(self, page: Page, size: int | None = None) -> Listing | None:
        """The final list or claim on a page, if there is one."""
        found = [
            listing
            for listing in listings(page.lines, size)
            if not listing.lines or any(line.kind is not Kind.ODD for line in listing.lines)
        ]
        chosen = final(found)
        if self.tail and chosen and (chosen is not found[-1] or not chosen.lines):
            raise _too_long()
        if chosen and chosen.lines and len(found) > 1:
            self.answer.notes.append(
                Text(
                    "The text holds several lists. Read the final one, from line {line}.",
                    line=page.place(chosen.indices[0]).line,
                )
            )
        return chosen

    def take(self, page: Page, listing: Listing) -> Listing:
        """The lines of a list that are items, once its end and its oddities are accounted for."""
        self._depth = sum([line.depth for line in page.lines[_opening(page, listing) :]])
        if self.tail is None:
            fences = [line.kind for line in page.lines].count(Kind.FENCE) if listing.fenced else 0
            self.answer.truncated = page.unclosed or self._depth > 0 or fences % 2 == 1
            listing = self._without_stump(page, listing)
        lines = listing.lines
        looks = {(line.kind is _ITEMS, line.form, line.wording, line.heading) for line in lines}
        if len(looks) > 1 or not all(look[0] for look in looks):
            listing = self._without_commentary(page, listing)
            listing = self._without_oddities(page, listing)
        for line, index in zip(listing.lines[:-1], listing.indices, strict=False):
            if line.cut:
                raise broken_line(page.place(index), self._example)
        if listing.lines and listing.lines[-1].cut:
            self.answer.truncated = True
        return listing

    def every_line(self, page: Page) -> Iterator[tuple[Place, Line]]:
        """The lines of a page and of all that follows it."""
        texts = chain.from_iterable(
            chunk.removesuffix("\n").split("\n") for chunk in self.tail or ()
        )
        for number, text in enumerate(chain(page.texts[: -1 if self.tail else None], texts)):
            yield Place(page.first_line + number, text), self._reader[text]

    def is_empty_list(self, page: Page) -> bool:
        """Whether a page is `[]`, or `moves = [` cut off there."""
        text = "".join(
            t for t, line in zip(page.texts, page.lines, strict=True) if line.kind is not Kind.FENCE
        )
        found = re.fullmatch(r"[^][]{0,80}+\[[\s\[]*+(\]\W*+)?", text)
        self.answer.truncated = bool(found and not found[1])
        return bool(found)

    def says_nothing_to_do(self) -> bool:
        """Whether the text is blank, or says that no step is needed."""
        done = r"already|\b(?:no|0|zero) (?:moves|presses|steps)|\bya esta|\b(?:ningun|0 |cero )"
        text = plain_words(self.text)
        return not self.thinking and (not text.strip() or bool(re.search(done, text)))

    def nothing(self) -> Unreadable:
        """The error for a text without an answer."""
        if self.thinking:
            text = Text("The reply ends while it is still thinking, before any answer.")
            return Unreadable("still-thinking", text)
        if self.tail:
            return _too_long()
        text = Text(
            "No answer found. Write one step a line, like '{example}'.", example=self._example
        )
        return Unreadable("no-answer", text)

    def _without_stump(self, page: Page, listing: Listing) -> Listing:
        """The list without a last line that stops in the middle of an item."""
        end = len(page.lines) - 1
        while end and not page.texts[end].strip():
            end -= 1
        whole = (
            listing.only(range(len(listing.lines) - 1)) if listing.indices[-1] == end else listing
        )
        last = page.lines[end]
        if last.kind is Kind.BROKEN and last.cut and whole is not listing:
            self.answer.truncated = True
            return whole
        if not whole.lines or len(last.items) > 1 or last.kind is Kind.PARAGRAPH:
            return listing
        if any(line.kind is Kind.PROSE for line in page.lines[whole.indices[-1] + 1 : end]):
            return listing
        abrupt = end == len(page.lines) - 1 or self._depth > 0
        if not _is_stump(page, whole, end, abrupt):
            return listing
        self.answer.truncated = True
        return whole

    def _without_commentary(self, page: Page, listing: Listing) -> Listing:
        """The list without the sentences that only talk about an item."""
        lines = listing.lines
        wordings = Counter([line.wording for line in lines])
        steps = sum([line.step is not None for line in lines])
        regular = [
            not line.wording
            or (line.listed and not 0 < steps < len(lines))
            or line.step is not None
            or len(line.items) > 2
            or wordings[line.wording] > 1
            or _opens_alike(page, listing, at)
            for at, line in enumerate(lines)
        ]
        if not any(flag and line.items for flag, line in zip(regular, lines, strict=True)):
            regular = [
                line.kind is _ITEMS or flag for flag, line in zip(regular, lines, strict=True)
            ]
        if True not in regular:
            return listing
        first, last = regular.index(True), len(lines) - 1 - regular[::-1].index(True)
        numbered = 2 * steps > sum(regular)
        kept: list[int] = []
        passed = []
        for at, line in enumerate(lines):
            if not regular[at] and (numbered or not first < at < last or not line.items):
                passed.append(at)
            elif kept and _echoes(lines[kept[-1]], line):
                passed.append(
                    at if line.step is None and not lines[kept[-1]].heading else kept.pop()
                )
                kept += [at] * (passed[-1] != at)
            else:
                kept.append(at)
        if passed:
            self.answer.notes.append(
                Plural(
                    "Took line {line} for commentary, not for a step.",
                    "Took {count:n} lines for commentary, not for steps; the first is line {line}.",
                    len(passed),
                    line=page.place(listing.indices[min(passed)]).line,
                )
            )
        return listing.only(kept)

    def _without_oddities(self, page: Page, listing: Listing) -> Listing:
        """The list without counts and drawings. Anything else that is no item is an error."""
        lines = listing.lines
        items = [at for at, line in enumerate(lines) if line.kind is _ITEMS]
        worded = any(lines[at].form in ("words", "arrow") for at in items)
        named = any(lines[at].form == "words" for at in items)
        kept = []
        for at, line in enumerate(lines):
            outside = not items or not items[0] < at < items[-1]
            if line.kind is Kind.ELISION:
                self.answer.truncated = True
                break
            if line.kind is _ITEMS:
                # Among sentences, rows of bare numbers draw the pegs.
                kept += [at] * (not named or not line.form.endswith("digits"))
            elif line.kind is Kind.BROKEN or not (worded or (outside and line.form == "label")):
                raise broken_line(page.place(listing.indices[at]), self._example)
        return listing.only(kept)

    def rest(
        self, page: Page, listing: Listing, convert: Callable[[Any], Item], counters: bool
    ) -> Iterator[Batch[Item]]:
        """The list as it goes on past the head. With `counters`, long numbers are only steps."""
        reader = self._reader.under(listing.lines[-1].columns if listing.lines else ())
        known = {line.wording for line in listing.lines} | {""}
        forms = {line.form for line in listing.lines}
        first_line = page.place(len(page.texts) - 1).line
        numbered, ended, idle = False, None, 0
        for chunk in self.tail or ():
            texts = (_COUNTER.sub("1000", chunk) if numbered else chunk).split("\n")
            distinct = set(texts)
            if counters and not numbered and len(distinct) > len(texts) // 8:
                numbered, texts = True, _COUNTER.sub("1000", chunk).split("\n")
                distinct = set(texts)
            lines = {text: reader[text] for text in distinct}
            table = {
                text: tuple(map(convert, line.items)) if _continues(line, known, forms) else ()
                for text, line in lines.items()
            }
            stops = {text for text, line in lines.items() if _stops(line, forms)}
            self._depth += sum(line.depth * texts.count(t) for t, line in _few_nested(lines))
            stop = (
                next(at for at, text in enumerate(texts) if text in stops) if stops else len(texts)
            )
            if ended is None:
                items = list(chain.from_iterable(map(table.__getitem__, texts[: stop + 1])))
                yield Batch(items, partial(_place_in, chunk, texts, table, first_line))
                if stops:
                    ended = lines[texts[stop]], _place(chunk.split("\n"), first_line, stop)
                    idle, stop = 0, stop + 1
            else:
                stop = 0
            if ended:
                self._after_end(*ended, [lines[text] for text in texts[stop:]])
            idle = 0 if any(table.values()) else idle + len(chunk)
            if idle > replies.MAX_REPLY:
                raise _too_long()
            first_line += len(texts) - 1 - chunk.endswith(replies.WRAP + "\n")
        self.answer.truncated |= self._depth > 0

    def _after_end(self, end: Line, place: Place, following: Sequence[Line]) -> None:
        """Judge the line that ended a long list, given lines that come after it."""
        if end.kind is Kind.ELISION:
            self.answer.truncated = True
        elif end.kind in (Kind.BROKEN, Kind.ODD, _ITEMS):
            if any(line.kind is not Kind.QUIET for line in following) or not end.cut:
                raise broken_line(place, self._example)
            self.answer.truncated = True
        elif end.cue is Cue.HOPELESS or any(line.items for line in following):
            raise _too_long()


def _too_long() -> Unreadable:
    return Unreadable(
        "too-long",
        Text(
            "A text of more than {limit:n} characters must be one plain list. "
            "Remove its drafts and explanations.",
            limit=replies.MAX_REPLY,
        ),
    )


def _opening(page: Page, listing: Listing) -> int:
    """The index of the line that opens a list's outer bracket, or else of its first line."""
    first = index = listing.indices[0]
    while index and page.lines[index - 1].kind is Kind.QUIET and not page.lines[index - 1].depth:
        index -= 1
    return index - 1 if index and page.lines[index - 1].depth > 0 else first


def _is_stump(page: Page, whole: Listing, end: int, abrupt: bool) -> bool:
    """Whether the last line of the text is the beginning of one more line like the others."""
    last, before = page.lines[end], whole.lines[-1]
    if last.kind is _ITEMS and last.form == before.form and not page.texts[end][-1].isalpha():
        return False
    if last.form == "label" and not abrupt:
        return False
    words, model = (_words(page.texts[at]) for at in (end, whole.indices[-1]))
    if not words or words == [str(sum([len(line.items) for line in whole.lines]))]:
        return False
    if last.kind is _ITEMS and last.form == before.form:
        if not abrupt or len(model[-1]) < 3 or words[-1] == model[-1]:
            return False
        known = {word for at in whole.indices[-40:] for word in _words(page.texts[at])}
        return words[-1] not in known and any(word.startswith(words[-1]) for word in known)
    if last.kind is _ITEMS and not abrupt:
        return False
    alike = model[0].startswith(words[0]) or (model[0] + words[0]).isdigit()
    alike = alike or len(model[0]) == len(words[0]) == 1
    if last.kind is Kind.PROSE:  # a sentence may well begin like a move
        alike = (
            alike
            and len(words) < 5
            and all(
                one.isdigit() or other.startswith(one)
                for one, other in zip(words, model, strict=False)
            )
        )
    return alike and len(words) < len(model) + (abrupt and last.kind is Kind.BROKEN)


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", plain(text[:400]))


def _opens_alike(page: Page, listing: Listing, at: int) -> bool:
    """Whether an entry begins with the same word as one on the line above or below."""
    index = listing.indices[at]
    beside = [
        other for other in listing.indices[max(at - 1, 0) : at + 2] if abs(other - index) == 1
    ]
    return any(_words(page.texts[other])[:1] == _words(page.texts[index])[:1] for other in beside)


def _echoes(one: Line, other: Line) -> bool:
    """Whether two entries are one step, said once as a heading or remark and once in the list."""
    if len(one.items) != 1 or len(other.items) != 1 or one.items[0][:2] != other.items[0][:2]:
        return False
    if one.step is not None and other.step is not None and not one.heading:
        return False
    return (one.form, one.wording, one.heading) != (other.form, other.wording, other.heading)


def _continues(line: Line, wordings: set[str], forms: set[str]) -> bool:
    drawn = "words" in forms and line.form.endswith("digits")
    return not drawn and (line.wording in wordings or line.listed or line.kind is Kind.PARAGRAPH)


def _stops(line: Line, forms: set[str]) -> bool:
    if line.kind is Kind.ODD:
        return not forms & {"words", "arrow"} and line.form != "label"
    if line.kind is _ITEMS:
        return line.cut or (bool(line.wording) and not line.items)
    ending = line.kind in (Kind.BROKEN, Kind.ELISION, Kind.FENCE)
    return ending or line.cue in (Cue.FINAL, Cue.RETRY, Cue.ASIDE, Cue.HOPELESS)


def _few_nested(lines: dict[str, Line]) -> list[tuple[str, Line]]:
    """The lines that open or close a bracket: a plain list has only one or two."""
    return [(text, line) for text, line in lines.items() if line.depth][:4]


def _place_in(
    chunk: str, texts: list[str], table: dict[str, Sequence[Any]], first_line: int, at: int
) -> Place:
    index = bisect_right(list(accumulate(len(table[text]) for text in texts)), at)
    return _place(chunk.split("\n"), first_line, index)


def _place(texts: Sequence[str], first_line: int, index: int) -> Place:
    wraps = sum(text.endswith(replies.WRAP) for text in texts[:index])
    return Place(first_line + index - wraps, texts[index])
