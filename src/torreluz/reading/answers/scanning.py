"""From a whole text to the items of its final list, with nothing passed over in silence."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from torreluz.reading.answers import replies, trimming
from torreluz.reading.answers.answer import Answer, Batch, Item, Place, Unreadable, broken_line
from torreluz.reading.answers.lines import Kind, Line, LineReader
from torreluz.reading.answers.lists import Listing, final, listings
from torreluz.reading.answers.pages import Page
from torreluz.reading.answers.streaming import Continuation, too_long
from torreluz.reading.text import plain_words
from torreluz.translation import Plural, Text


class Scan:
    """One text being read: look through `pages`, `choose` a list, `take` it, then read the `rest`.

    What is learnt on the way goes into `answer`. `example` is a well-written item, for messages.
    """

    def __init__(
        self, text: str | Iterable[str], reader: LineReader, answer: Answer[Any], example: str
    ) -> None:
        self.answer = answer
        self._reader, self._example = reader, example
        head, self.tail = replies.head_and_tail(text)
        self.text, self._thinking = replies.without_thinking(head)
        self._depth = 0
        if self.tail and self._thinking:
            raise too_long()

    def pages(self) -> Iterator[Page]:
        """The places to look for the answer, best first."""
        for region in [replies.Region(self.text)] if self.tail else replies.regions(self.text):
            texts = replies.gathered(region.text).split("\n")
            yield Page(texts, *self._reader.read(texts), region.first_line, region.unclosed)

    def choose(self, page: Page, size: int | None = None) -> Listing | None:
        """The final list on a page. One without lines is a claim that there is no solution."""
        found = [
            listing
            for listing in listings(page.lines, page.unusual, size)
            if not listing.lines or any(line.kind is not Kind.ODD for line in listing.lines)
        ]
        chosen = final(found)
        if self.tail and chosen and (chosen is not found[-1] or not chosen.lines):
            raise too_long()
        if chosen and chosen.lines and len(found) > 1:
            self.answer.notes.append(
                Text(
                    "The text holds several lists. Read the final one, from line {line}.",
                    line=page.place(chosen.indices[0]).line,
                )
            )
        return chosen

    def take(self, page: Page, listing: Listing) -> Listing:
        """The lines of a list that are items, once all its other lines are accounted for."""
        self._depth = page.depth(listing)
        if self.tail is None:
            whole = trimming.without_stump(page, listing, self._depth > 0)
            fenced = listing.fenced and page.count(Kind.FENCE) % 2 == 1
            self.answer.truncated = bool(whole) or page.unclosed or fenced or self._depth > 0
            listing = whole or listing
        looks = {line.routine or line.look for line in listing.lines}
        return listing if len(looks) < 2 and "" not in looks else self._trimmed(page, listing)

    def _trimmed(self, page: Page, listing: Listing) -> Listing:
        remarks = trimming.commentary(page, listing)
        rest = listing.only([at for at in range(len(listing.lines)) if at not in remarks])
        items, drawn, elided = trimming.only_items(page, rest, self._example)
        if passed := [listing.indices[at] for at in remarks] + [rest.indices[at] for at in drawn]:
            self.answer.notes.append(
                Plural(
                    "Took line {line} for commentary, not for a step.",
                    "Took {count:n} lines for commentary, not for steps; the first is line {line}.",
                    len(passed),
                    line=page.place(min(passed)).line,
                )
            )
        cuts = [index for line, index in zip(items.lines, items.indices, strict=True) if line.cut]
        if cuts and (cuts[0] != items.indices[-1] or self.tail):
            raise broken_line(page.place(cuts[0]), self._example)
        if elided:
            self.tail = None
        self.answer.truncated |= elided or bool(cuts)
        return items

    def rest(
        self, page: Page, listing: Listing, convert: Callable[[Any], Item], counters: bool
    ) -> Iterator[Batch[Item]]:
        """The list as it goes on past the part of the text that was searched."""
        if self.tail:
            more = Continuation(listing, self._reader, convert, self._example, counters)
            yield from more.batches(self.tail, page.place(len(page.texts) - 1).line)
            self.answer.truncated = more.truncated or self._depth + more.depth > 0

    def every_line(self, page: Page) -> Iterator[tuple[Place, Line]]:
        """The lines of a page and of all that follows it."""
        later = (chunk.removesuffix("\n").split("\n") for chunk in self.tail or ())
        texts = chain(page.texts[: -1 if self.tail else None], chain.from_iterable(later))
        for number, text in enumerate(texts, page.first_line):
            yield Place(number, text), self._reader[text]

    def is_empty_list(self, page: Page) -> bool:
        """Whether a page is `[]`, or `moves = [` cut off there."""
        kept = (
            text
            for text, kind in zip(page.texts, page.kinds, strict=True)
            if kind is not Kind.FENCE
        )
        found = re.fullmatch(r"\s*+(?:[\w ]{1,40}+[:=])?\s*+\[[\s\[]*+(\]\W*+)?", "".join(kept))
        if found and not self.tail:
            self.answer.truncated = not found[1]
            return True
        return False

    def says_nothing_to_do(self) -> bool:
        """Whether the text is blank, or says that no step is needed."""
        done = r"already|\b(?:no|0|zero) (?:moves|presses|steps)|\bya esta|\b(?:ningun|0 |cero )"
        text = plain_words(self.text).strip()
        return not (self._thinking or self.tail) and (not text or bool(re.search(done, text)))

    def nothing(self) -> Unreadable:
        """The error for a text without an answer."""
        if self._thinking:
            text = Text("The reply ends while it is still thinking, before any answer.")
            return Unreadable("still-thinking", text)
        if self.tail:
            return too_long()
        text = Text(
            "No answer found. Write one step a line, like '{example}'.", example=self._example
        )
        return Unreadable("no-answer", text)
