"""Moves that are known only from a picture of the position after each."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice, pairwise

from torreluz.hanoi import Puzzle
from torreluz.reading.answers.accounting import refuse_if_overruled
from torreluz.reading.answers.answer import Answer, Batch, Impossible, Place, Unreadable
from torreluz.reading.answers.extracting import WRAP, lines_of
from torreluz.reading.answers.lines import Grammar, Kind
from torreluz.reading.answers.pages import Memo
from torreluz.reading.answers.peg_names import Pegs, naming
from torreluz.reading.answers.replies import Reply
from torreluz.reading.text import plain_words
from torreluz.translation import Text

Step = tuple[int | None, int, int]
"""A disc, if it was named, a source and a target."""
Stacks = tuple[tuple[int, ...], ...]
_Labelled = tuple[str, tuple[int, ...]]  # a stack, after the words before it

_BATCH = 4096
_GOAL = r"\W*(?:\w++ )?(?:goal|target|meta|objetivo|expected|esperad)(?!.*(?:reach|achiev|alcanz))"
_GOAL += r"[a-z ]*\W+(?:[\[(]\s*[\[(]|[a-z] ?[:=]|[\d,]*/)"
_LABEL = r"[^\W\d][\w ]{0,20}?(?: ?\(\w{1,20}\))? ?[:=|]"


def moves_shown(reply: Reply, puzzle: Puzzle) -> Answer[Step] | None:
    """The moves from each position to the next; None if the text only shows a position or two."""
    shown = _positions(reply, puzzle)
    first, start = list(islice(shown, 3)), puzzle.start.stacks
    discs = [*chain(*first[0][1])] if first else []
    shift = int(0 in discs)
    piles = [[disc + shift for disc in s] for _, stacks in first for s in stacks if len({*s}) > 1]
    turn = -1 if piles and any([*pile[: len(piles[0])]] == piles[0][::-1] for pile in start) else 1

    def upright(stacks: Stacks) -> Stacks:
        return tuple(tuple(disc + shift for disc in stack[::turn]) for stack in stacks)

    seen = [start, *(upright(stacks) for _, stacks in first)]
    moving = len(set(seen)) > 2 or any(_move(*pair) for pair in pairwise(seen))
    if len(discs) != len([*chain(*start)]) or not moving:
        return None
    refuse_if_overruled(reply.page, reply.page.kinds.rindex(Kind.PICTURE) + 1)
    note = (
        Text("Read a position after each move, with each peg listed from the top down.")
        if turn < 0
        else Text("Read a position after each move, with each peg listed from the bottom up.")
    )
    positions = ((place, upright(stacks)) for place, stacks in chain(first, shown))
    return Answer(_batches(positions, start), notes=[note])


def _pictures(reply: Reply, puzzle: Puzzle) -> Iterator[tuple[Place, str]]:
    """The text of each line that is a picture, unless it shows the goal."""
    page, tail = reply.page, reply.tail
    later = (text for chunk in tail or () for text in lines_of(chunk.removesuffix("\n")))
    own = zip(page.texts[: -1 if tail else None], page.lines, strict=False)
    number, begun = page.region.first_line, False
    for text, (part, *_) in chain(own, ((text, page.memory[text]) for text in later)):
        if begun and part.kind is Kind.DOUBT:
            raise Unreadable("broken-line", Place(number, text), example=str(puzzle.start))
        begun |= part.kind is Kind.PICTURE
        if part.kind is Kind.PICTURE and not re.match(_GOAL, plain_words(part.text)):
            yield Place(number, text), part.text
        number += not text.endswith(WRAP)


def _positions(reply: Reply, puzzle: Puzzle) -> Iterator[tuple[Place, Stacks]]:
    """Each position, whether it takes one line, a line for each peg, or a line for each level."""
    pegs, discs = puzzle.rules.pegs, len([*chain(*puzzle.start.stacks)])
    held: list[_Labelled] = []
    upright: list[_Labelled] = [("", ())] * pegs
    order = Memo(partial(_order, reply.page.memory.grammar, puzzle), 100)
    for place, text in _pictures(reply, puzzle):
        if text.startswith("|") and len(level := _stacks(text[1:].removesuffix("|"))) == pegs:
            levels = zip(level, upright, strict=True)
            upright = [(label, low + high) for (label, low), (_, high) in levels]
            if sum(len(set(stack) - {0}) for _, stack in upright) >= discs:
                held, upright = upright, [("", ())] * pegs
        else:
            held += _stacks(text)
        if len(held) > pegs and len(held) % pegs:
            raise Unreadable("broken-line", place, example=str(puzzle.start))
        while len(held) >= pegs:
            (labels, stacks), held = zip(*held[:pegs], strict=True), held[pegs:]
            if sum(map(len, stacks)) > discs:  # zeros fill the empty places
                stacks = tuple(tuple(filter(None, stack)) for stack in stacks)
            yield place, tuple(stacks[at] for at in order[labels])


def _order(grammar: Grammar, puzzle: Puzzle, labels: tuple[str, ...]) -> list[int]:
    """Which stack is on each peg: by their labels if those are all known, or else from the left."""
    phrases = (grammar.phrase(label[-60:]) for label in labels)
    names = [(one.values("Ppnrsx") or one.values("wufo") or [""])[-1] for one in phrases]
    pegs: Pegs = {}
    with suppress(Unreadable):
        pegs = naming({*names}, ("", ""), puzzle, None, False)[0] if all(names) else {}
    return sorted(range(len(names)), key=lambda at: pegs.get(names[at], 0))


def _stacks(text: str) -> list[_Labelled]:
    pieces = re.split(r"[\[({]([^][(){}a-zA-Z]*+)[\])}]", text)
    if not pieces[1:] and re.search(_LABEL, text) and "/" not in text:
        pieces = re.split(f"({_LABEL})", re.sub(r"(?i)^(?:step|paso|move) \d++:", "", text))[1:]
    pairs = [*zip(pieces[::2], pieces[1::2], strict=False)]
    pairs = pairs or [("", part) for part in re.split("[/|]", text.rpartition(":")[2])]
    return [(label, tuple(map(int, re.findall(r"\d{1,9}", part)))) for label, part in pairs]


def _batches(positions: Iterable[tuple[Place, Stacks]], start: Stacks) -> Iterator[Batch[Step]]:
    before = start
    moves: list[Step] = []
    places: list[Place] = []
    for place, after in positions:
        move = _move(before, after)
        if not move and after == start != before:  # a summary, or another attempt
            raise Unreadable("two-readings", place)
        if len(moves) == _BATCH or not (move or after == before):
            yield Batch(moves, places.__getitem__)
            moves, places = [], []
        if move:
            moves.append(move)
            places.append(place)
        elif after != before:
            raise Impossible("not-one-move", place)
        before = after
    yield Batch(moves, places.__getitem__)


def _move(before: Stacks, after: Stacks) -> Step | None:
    changed = [peg for peg, stack in enumerate(before) if stack != after[peg]]
    for source, target in (changed, changed[::-1]) if len(changed) == 2 else ():
        top = before[source][-1:]
        if top and after[source] == before[source][:-1] and after[target] == before[target] + top:
            return top[0], source, target
    return None
