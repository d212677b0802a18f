"""A whole text: the pages that may hold its answer, and the notation that it was asked to use."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from typing import Any

from torreluz.reading.answers import extracting, markup
from torreluz.reading.answers.answer import Answer, Place, Unreadable
from torreluz.reading.answers.cues import Cue, cues_in
from torreluz.reading.answers.extracting import WRAP, Region, place_in, too_long
from torreluz.reading.answers.lines import Kind
from torreluz.reading.answers.pages import Memory, Page
from torreluz.reading.answers.selecting import Listing
from torreluz.reading.text import plain_words

# Every notation allows a blank line, and the claim that there is no solution with its reason.
_NONE = r"(?:there is )?no solution|(?:no hay|no tiene|sin) soluci[oó]n"
_ALWAYS = rf"(?i)(?:(?:{_NONE})(?:\.[^>\[]*+)?)?"
_OUTRIGHT = rf"(?i)(?:^|[.!:\n])\W*+(?:\w++\W++){{0,4}}(?:{_NONE}|unsolvable)\W*+$"
_RESUMES = (
    r"(?i)\b(?:let me(?! know)|let's|(?:cas[eo]|row|fila) \d+|now|next|veamos|probemos|ahora)\b"
)
_MOST_PARTS = 16  # of a list that is split among tags
_EMPTY_LIST = r"\s*+(?:[\w ]{1,40}+[:=])?\s*+\[[\s\[]*+(?:\]\W*+)?"
_NOTHING_TO_DO = r"^$|already|\b(?:(?:no|0|zero) (?:moves|presses|steps)|ya esta|ningun|0 |cero )"


class Reply:
    """A whole text, out of its wrapping. `tail` is what lies past the part that is searched.

    `format` is the notation that was asked for, and with `strict` the only one accepted.
    """

    def __init__(
        self, text: str | Iterable[str], memory: Memory, format: str | None, strict: bool
    ) -> None:
        head, self.tail = extracting.head_and_tail(text)
        self.text, self._thinking = extracting.without_thinking(head)
        self.format, self.strict, self._memory = format, strict, memory
        self._notation = format or "sentences"
        self.example = memory.grammar.example(self._notation)
        if self.tail and self._thinking:
            raise too_long()
        if self.tail:  # of a long record from `solve --json`, only the list matters
            self.text = re.sub(r'^\{"status": "solved",[^][]{0,1000}"moves": ', "", self.text)
        elif not strict and re.fullmatch(r'\s*+\{\s*+"status": "unsolvable",[^}]*+\}\s*+', head):
            self.text = "No solution."  # and its witness is no list of presses

    def pages(self) -> Iterator[Page]:
        """The places to look for the answer, best first."""
        for region in extracting.regions(self.text, only_tags=self.strict or bool(self.tail)):
            if self.tail and region.closed:
                raise too_long()
            if self.strict:
                pieces = self._in_notation(region, self.tail or ())
                next(pieces)
                self.tail = self.tail and pieces
            self.page = page = Page(region, self._memory, self.example)
            if Kind.CODE in page.kinds and not region.marked and markup.is_program(page.texts):
                break
            yield page
            if region.marked and Kind.DOUBT in page.kinds:  # meant as the answer, and unread
                break

    def _in_notation(self, region: Region, tail: Iterable[str]) -> Iterator[str]:
        """The pieces of the text, up to the first with anything else in it."""
        line, accepts = region.first_line, self._memory.grammar.accepts
        for piece in chain([region.text], tail):
            lines = [text.strip() for text in piece.replace("</answer>", "").split("\n")]
            for text in dict.fromkeys(lines):
                if not (accepts(self._notation, text) or re.fullmatch(_ALWAYS, text)):
                    raise self.not_strict(place_in(piece.split("\n"), line, lines.index(text)))
            line += len(lines) - 1 - piece.count(WRAP)
            yield piece

    def not_strict(self, place: Place) -> Unreadable:
        before, tag, after = self.text.rstrip().rpartition("</answer>")
        if tag and after:
            return Unreadable("not-strict:after", Place(before.count("\n") + 1, after))
        return Unreadable("not-strict", place, name=self._notation, example=self.example)

    def stepless(self) -> Answer[Any] | None:
        """What a page with no list answers: "no solution", `[]`, or a list cut off as it opens."""
        text, hopeless = re.sub(r"```\w*", "", self.page.region.text), bool(self.page.listings)
        if self.tail or not (hopeless or re.fullmatch(_EMPTY_LIST, text)):
            return None
        if hopeless and not self.page.region.closed and re.fullmatch(r"[\w,=( ]", text[-1]):
            later = takewhile(lambda part: part.cue is not Cue.HOPELESS, self.page.parts[::-1])
            if any(re.search(_RESUMES, part.text) for part in later):
                raise Unreadable("still-thinking")
        hopeless = hopeless or Cue.HOPELESS in cues_in(self.text[-300:])  # beside the empty list
        return Answer(hopeless=hopeless, truncated=not hopeless and "]" not in text)

    def withdrawn(self) -> list[Listing]:
        """The last lists before "it cannot be done...", which may speak of something else."""
        outright = re.search(_OUTRIGHT, self.page.region.text[-200:])
        return [] if outright else [one for one in self.page.listings if one.length][-3:]

    def joined(self, listing: Listing) -> Iterator[list[Any]]:
        """The steps of a list after those in the tags, boxes or fields before its own."""
        if not (region := self.page.region).before:
            return
        steps = listing.steps()
        for _ in range(_MOST_PARTS - 1):
            # Without its last character, the mark just read opens nothing.
            region = next(extracting.regions(region.before[:-1], only_tags=False))
            if not (found := region.marked and Page(region, self._memory, self.example).select()):
                return
            yield (steps := found.steps() + steps)

    def says_nothing_to_do(self) -> bool:
        """Whether the text is blank, or says that no step is needed."""
        words = plain_words(re.sub(extracting.TAG, "", self.text)).strip()
        return not (self._thinking or self.tail) and bool(re.search(_NOTHING_TO_DO, words))

    def nothing(self) -> Unreadable:
        """The error for a text in none of whose pages an answer was found."""
        if self._thinking or Kind.CODE in (kinds := self.page.kinds):
            return Unreadable("still-thinking" if self._thinking else "source-code")
        if Kind.DOUBT in kinds:
            return self.page.broken(kinds.index(Kind.DOUBT))
        return too_long() if self.tail else Unreadable("no-answer", example=self.example)
