"""An answer that shows the position after each move, and never the moves."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from torreluz.hanoi import Puzzle
from torreluz.reading.answers.answer import Batch, Impossible, Place, broken_line
from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.markup import plain, unnumbered
from torreluz.reading.answers.move_rows import Step
from torreluz.reading.text import plain_words
from torreluz.translation import Text

Stacks = tuple[tuple[int, ...], ...]

_BATCH = 4096
_GOAL = r"\W*(?:goal|target|meta|objetivo)[a-z ]*\W+(?:[\[(]\s*[\[(]|[a-z] ?[:=]|[\d,]*/)"
_LABEL = r"[^\W\d][\w ]{0,20}?(?: ?\(\w{1,20}\))? ?[:=|]"


def snapshots(
    lines: Iterable[tuple[Place, Line]], puzzle: Puzzle
) -> Iterator[tuple[Place, Stacks]]:
    """Each position, whether it takes one line or a line for each peg."""
    pegs = puzzle.rules.pegs
    held: list[tuple[int, ...]] = []
    for place, line in lines:
        text = unnumbered(plain(place.text), 99)[0]
        if line.kind is Kind.DRAWING or (line.items and text.count("|") == pegs - 1):
            held += [] if re.match(_GOAL, plain_words(text)) else _stacks(text)
        elif (
            line.kind in (Kind.ITEMS, Kind.BROKEN, Kind.ODD)
            and not line.wording
            and line.form != "label"
        ):
            raise broken_line(place, str(puzzle.start))
        if len(held) > pegs and len(held) % pegs:
            raise broken_line(place, str(puzzle.start))
        if len(held) >= pegs:
            yield from ((place, tuple(held[at : at + pegs])) for at in range(0, len(held), pegs))
            held = []


def _stacks(text: str) -> list[tuple[int, ...]]:
    parts = re.findall(r"[\[({]([^][(){}a-zA-Z]*+)[\])}]", text)
    if not parts and re.search(_LABEL, text) and "/" not in text:
        parts = re.split(_LABEL, text)[1:]
    parts = parts or re.split("[/|]", text.rpartition(":")[2])
    return [tuple(map(int, re.findall(r"\d{1,9}", part))) for part in parts]


def moves_between(
    shown: Iterator[tuple[Place, Stacks]], puzzle: Puzzle, notes: list[Text]
) -> Iterator[Batch[Step]] | None:
    """The moves from each position to the next; None if the text only shows a position or two."""
    first = [pair for _, pair in zip(range(3), shown, strict=False)]
    if not first:
        return None
    start = puzzle.start.stacks
    shift = int(any(0 in stack for stack in first[0][1]))
    turn = -1 if _is_top_first([stacks for _, stacks in first], start, shift) else 1
    positions = (
        (place, tuple(tuple(disc + shift for disc in stack[::turn]) for stack in stacks))
        for place, stacks in chain(first, shown)
    )
    opening = [pair for _, pair in zip(first, positions, strict=False)]
    seen = [start, *(stacks for _, stacks in opening)]
    if not any(_move(*pair) for pair in pairwise(seen)) and len(set(seen)) < 3:
        return None
    notes.append(
        Text("Read a position after each move, with each peg listed from the top down.")
        if turn < 0
        else Text("Read a position after each move, with each peg listed from the bottom up.")
    )
    return _batches(chain(opening, positions), start)


def _is_top_first(first: list[Stacks], start: Stacks, shift: int) -> bool:
    """Whether the largest piles are those of the start written upside down."""
    for stack in chain(*first):
        discs = tuple(disc + shift for disc in stack)
        if len(discs) > 1 and discs != discs[::-1]:
            return any(pile[: len(discs)] == discs[::-1] for pile in start)
    return False


def _batches(positions: Iterable[tuple[Place, Stacks]], before: Stacks) -> Iterator[Batch[Step]]:
    moves: list[Step] = []
    places: list[Place] = []
    for place, after in positions:
        if after == before:
            continue
        move = _move(before, after)
        if move is None or len(moves) == _BATCH:
            yield Batch(moves, places.__getitem__)
            moves, places = [], []
        if move is None:
            reason = Text("No single move of a top disc leads to this position.")
            raise Impossible("not-one-move", reason, place)
        moves.append(move)
        places.append(place)
        before = after
    yield Batch(moves, places.__getitem__)


def _move(before: Stacks, after: Stacks) -> Step | None:
    changed = [peg for peg, stack in enumerate(before) if stack != after[peg]]
    for source, target in (changed, changed[::-1]) if len(changed) == 2 else ():
        top = before[source][-1:]
        if top and after[source] == before[source][:-1] and after[target] == before[target] + top:
            return top[0], source, target
    return None
