"""The rest of a list too long to hold, read a chunk at a time in constant memory."""

import re
from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import iadd
from typing import Any

from torreluz.reading.answers import extracting
from torreluz.reading.answers.accounting import account
from torreluz.reading.answers.answer import Answer, Batch, Item, Place
from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.extracting import WRAP, Region, lines_of, place_in, too_long
from torreluz.reading.answers.lines import Kind, Part
from torreluz.reading.answers.pages import Memo, Page
from torreluz.reading.answers.replies import Reply
from torreluz.reading.answers.selecting import Listing


def rest_of(
    reply: Reply, listing: Listing, convert: Callable[[Any], Item], answer: Answer[Item]
) -> Iterator[Batch[Item]]:
    """The steps with which a list goes on past its page, under the conventions of `convert`."""
    if not (tail := reply.tail):
        return
    page, forms = reply.page, listing.forms()

    def is_routine(part: Part) -> bool:
        passed = Kind.PICTURE if listing.unclosed else Kind.PROSE
        harmless = passed <= part.kind <= Kind.QUIET and part.cue <= Cue.GO_ON
        return part.form in forms if part.kind is Kind.STEP else harmless

    def items(text: str) -> list[Item]:
        return [convert(part.step) for part in page.memory[text] if part.kind is Kind.STEP]

    def routine_items(counter: str, piece: str) -> list[Item]:
        texts = lines_of(counter + piece)
        if "</" in piece or not all(is_routine(p) for text in texts for p in page.memory[text]):
            raise KeyError(piece)  # as `convert` does for a step in other conventions
        return [item for text in texts for item in items(text)]

    if listing.elided or not all(map(is_routine, page.parts[listing.runs[-1].stop :])):
        raise too_long()
    model = page.texts[page.line_of(listing.runs[-1][-1])]
    counter, split = _splitter(model if 0 < (page.memory.grammar.size or 0) < 1000 else "")
    known = Memo(partial(routine_items, counter))
    line = page.place(len(page.parts) - 1).line
    idle, chunk = 0, next(tail)
    for following in tail:
        pieces = iter(split(chunk))
        try:
            steps = routine_items("", next(pieces))
            steps = reduce(iadd, map(known.__getitem__, pieces), steps)
        except KeyError:  # more than the list going on, so it must be near the end
            chunk += following
            break
        if (idle := 0 if steps else idle + len(chunk)) > extracting.MAX_REPLY:
            raise too_long()
        yield Batch(steps, partial(_place, chunk, line, items))
        line, chunk = line + chunk.count("\n") - chunk.endswith(WRAP + "\n"), following
    for following in tail:
        if len(chunk := chunk + following) > extracting.MAX_REPLY:
            raise too_long()
    # The end is read like any short text, after a step that stands for all those before it.
    text, *tags = re.split(extracting.TAG, chunk)
    opening = "[" * (listing.unclosed and Kind.OPEN in page.kinds)
    region = Region(f"{opening}\n{model}\n{text}", line - 2, page.region.marked, bool(tags))
    end = Page(region, page.memory, page.example)
    last = end.select()
    if last is None or end.listings[1:] or tags[::2] not in ([], ["/"]):
        raise too_long()
    account(end, last, answer, ends=True)
    try:
        batch, played = end.batch(last, list(map(convert, last.steps()))), len(items(model))
    except KeyError:  # a step fits none of the conventions of the list's beginning
        raise too_long() from None
    yield Batch(batch.items[played:], lambda at: batch.place(at + played))


def _splitter(model: str) -> tuple[str, Callable[[str], list[str]]]:
    """What each piece of a text but the first loses from its beginning, and how to get the pieces.

    They must recur, so if the `model` line has a counter of four digits or more, it becomes 1000.
    """
    if found := re.match(r"(\D*?)( ?) *\d{4}", model):  # after a fixed opening, it is found fastest
        pattern = re.escape("\n" + found[1]) + " *" * len(found[2]) + "[0-9]{4,}+"
        return f"{found[1]}{found[2]}1000", re.compile(pattern).split
    if re.search(r"\d{4}", model):
        return "", lambda text: lines_of(re.sub("[0-9][0-9][0-9][0-9]+", "1000", text))
    return "", lines_of


def _place(chunk: str, first_line: int, items: Callable[[str], list[Any]], at: int) -> Place:
    texts = lines_of(chunk)
    indices = [index for index, text in enumerate(texts) for _ in items(text)]
    return place_in(texts, first_line, indices[at])
