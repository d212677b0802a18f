"""Grouping lines into lists, and choosing the list that is meant as the answer.

The choice rests on the wording and the layout alone, never on what the lists would achieve.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from torreluz.reading.answers.cues import Cue
from torreluz.reading.answers.lines import Kind, Line

_Run = tuple[int, Line, int]
"""The index of a line, the line, and the index after the routine lines that follow it."""

_ITEMS, _QUIET, _SUBGOAL, _NONE = Kind.ITEMS, Kind.QUIET, Kind.SUBGOAL, Cue.NONE
_ENTRIES = (Kind.ITEMS, Kind.BROKEN, Kind.ODD, Kind.ELISION)
_LABELS = (Cue.OPENING, Cue.ASIDE)
_BEGINNINGS = (Cue.OPENING, Cue.FINAL, Cue.RETRY, Cue.ASIDE, Cue.HOPELESS)


class Standing(IntEnum):
    """The answer is the last list of the highest standing."""

    MENTION = 0
    """An item or two inside sentences."""
    ASIDE = 1
    """An example, a draft or a verification."""
    SLIGHT = 2
    """A single item, or sentences that have no wording in common."""
    PLAIN = 3
    SET_OFF = 4
    """Fenced, or introduced as the moves."""
    FINAL = 5


@dataclass
class Listing:
    """One list: its lines, and the index of each in the text."""

    lines: list[Line] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)
    cue: Cue = Cue.NONE
    fenced: bool = False
    replaces: bool = False
    """Whether the lists before it were withdrawn."""

    @property
    def step(self) -> int | None:
        """The last step number among its last few lines."""
        return next((line.step for line in self.lines[:-20:-1] if line.step is not None), None)

    def only(self, kept: Sequence[int]) -> "Listing":
        """The list with only the entries at these places."""
        lines, indices = [self.lines[at] for at in kept], [self.indices[at] for at in kept]
        return Listing(lines, indices, self.cue, self.fenced)

    @property
    def standing(self) -> Standing:
        if self.cue is Cue.HOPELESS:
            return Standing.SET_OFF
        if self.cue is Cue.FINAL:
            return Standing.FINAL
        lines = [line for line in self.lines if line.kind is _ITEMS]
        wordings = Counter([line.wording for line in lines])
        count = sum([len(line.items) for line in lines])
        loose = "" not in wordings and len(wordings) == len(lines)
        if not lines or (loose and count < 3):
            return Standing.MENTION
        if self.cue is Cue.ASIDE:
            return Standing.ASIDE
        if self.cue is Cue.RETRY:
            return Standing.SET_OFF
        if count == 1 or (loose and self.cue is not Cue.OPENING):
            return Standing.SLIGHT
        return Standing.SET_OFF if self.fenced or self.cue is Cue.OPENING else Standing.PLAIN


@dataclass
class _Gap:
    """What has been seen since the last entry."""

    cue: Cue = Cue.NONE
    prose: bool = False
    fence: bool = False
    retry: bool = False
    hopeless: bool = False

    def hear(self, cue: Cue) -> None:
        self.retry |= cue is Cue.RETRY
        self.hopeless = cue is Cue.HOPELESS or (self.hopeless and cue is not Cue.RETRY)
        weak = cue in (Cue.OPENING, Cue.GO_ON)
        # "Explanation" still governs "The moves are:", and "Phase 2" governs "Steps:".
        if cue is not _NONE and not (weak and self.cue in (Cue.FINAL, Cue.RETRY, Cue.ASIDE)):
            self.cue = self.cue if (cue, self.cue) == (Cue.OPENING, Cue.GO_ON) else cue


def listings(lines: Sequence[Line], unusual: Sequence[int], size: int | None) -> list[Listing]:
    """Every list in the text, and every claim that there is no solution, in order.

    `unusual` are the lines that are not routine. `size` is the puzzle's number of discs: a list
    headed by another number is an aside.
    """
    found: list[Listing] = []
    current = Listing()
    gap: _Gap | None = _Gap()
    fenced = False
    for index, line, end in _runs(lines, unusual):
        kind = line.kind
        if kind in _ENTRIES and (current.lines or kind is not Kind.ELISION):
            if gap or not line.routine:
                current = _placed(found, current, line, gap or _Gap(), fenced)
            current.lines += [line, *lines[index + 1 : end]]
            current.indices += range(index, end)
            gap = _Gap(Cue.RETRY, retry=True) if line.withdrawn else None
        elif kind is not _QUIET and kind is not Kind.DRAWING:
            gap = gap or _Gap()
            fenced ^= kind is Kind.FENCE
            _widen(gap, line, size)
    if gap and gap.hopeless:
        found.append(Listing(cue=Cue.HOPELESS, replaces=True))
    return found


def final(found: Sequence[Listing]) -> Listing | None:
    """The list that counts."""
    if len(found) == 1:
        return found[0]
    best, highest = None, Standing.MENTION
    for listing in found:
        standing = listing.standing
        if standing >= highest or (listing.replaces and standing > Standing.ASIDE):
            best, highest = listing, standing
    return best


def _runs(lines: Sequence[Line], unusual: Sequence[int]) -> list[_Run]:
    """Each unusual line or sentence, and each run of routine lines."""
    runs: list[_Run] = []
    start = 0
    for index in (*unusual, len(lines)):
        if start < index:
            runs.append((start, lines[start], index))
        for line in lines[index : index + 1]:
            runs += [(index, part, index + 1) for part in line.parts or (line,)]
        start = index + 1
    _mute_labels(runs)
    _mute_plans(runs)
    return runs


def _mute_labels(runs: list[_Run]) -> None:
    """A program that prints "Result:" after every move does not begin a list each time."""
    labels = [at for at, run in enumerate(runs) if run[1].cue in _LABELS and not run[1].items]
    if len(labels) > 2:
        counts = Counter([id(runs[at][1]) for at in labels])
        items = sum([end - index for index, line, end in runs if line.items])
        for at in [at for at in labels if 2 * counts[id(runs[at][1])] > max(items, 4)]:
            runs[at] = runs[at][0], Line(Kind.PROSE), runs[at][2]


def _mute_plans(runs: list[_Run]) -> None:
    """In "move n - 1 discs, move disc n, move n - 1 discs", the one move is no part of the list."""
    goals = [at for at, run in enumerate(runs) if run[1].kind is _SUBGOAL]
    for before, after in pairwise(goals):
        match [at for at in range(before + 1, after) if runs[at][1].kind is not _QUIET]:
            case [at]:
                index, line, end = runs[at]
                if line.kind in _ENTRIES and len(line.items) < 2 and end == index + 1:
                    runs[at] = index, Line(Kind.PROSE), end


def _widen(gap: _Gap, line: Line, size: int | None) -> None:
    if line.kind is Kind.FENCE:
        gap.fence = True
        return
    gap.prose = True
    if line.kind is Kind.SUBGOAL and line.cue is _NONE:
        gap.hear(Cue.OPENING if line.step == 1 else Cue.GO_ON)
    elif line.kind is Kind.HEADER or (line.depth > 0 and line.cue is _NONE):
        gap.hear(Cue.OPENING)
    elif size and line.size and line.cue in (_NONE, Cue.OPENING):
        gap.cue = Cue.OPENING if line.size == size else Cue.ASIDE
    else:
        gap.hear(line.cue)


def _placed(found: list[Listing], current: Listing, line: Line, gap: _Gap, fenced: bool) -> Listing:
    """The list that `line` belongs to: the current one, or a new one added to `found`."""
    last = current.lines[-1] if current.lines else None
    if last is None or last.cue is not line.cue or len(line.items) > 1 or gap.prose:
        gap.hear(line.cue)
    if last is not None:
        step, before = line.step, current.step
        if step is not None and before is not None and step > 1:
            if step == before + 1:
                return current
            if gap.retry and step <= before:  # it goes back a few steps, and on from there
                while current.lines and (current.lines[-1].step or step) >= step:
                    del current.lines[-1], current.indices[-1]
                return current
        if not gap.hopeless and not _begins(current, last, line, gap):
            return current
    if gap.hopeless:
        found.append(Listing(cue=Cue.HOPELESS, replaces=True))
    cue = _NONE if gap.cue is Cue.HOPELESS else gap.cue
    found.append(Listing(cue=cue, fenced=fenced, replaces=gap.retry))
    return found[-1]


def _begins(current: Listing, last: Line, line: Line, gap: _Gap) -> bool:
    """Whether `line` begins another list."""
    if gap.cue is Cue.GO_ON:
        return not any(one.wording in ("", ":") or one.listed for one in current.lines[-3:])
    if gap.cue in _BEGINNINGS or gap.fence:
        return True
    if line.is_summary and len(line.items) == len(current.lines) and not last.wording:
        return True  # "In short: A-C, A-B, ..." says it all again
    if line.step is not None and line.step < 2:
        return gap.prose or (current.step or 0) > line.step
    if not gap.prose or line.kind is not _ITEMS or (line.wording and not line.listed):
        return False
    return line.form != last.form or (last.step is not None and line.step is None)
