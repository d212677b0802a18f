"""Stage 3: the lists in a text, and the one that is its answer.

The order of precedence, within the answer tags if there are any:

1. What "wait, that is wrong" or "there is no solution" withdraws gives way to what follows.
2. Of the rest, the list of the highest `Rank` counts, and of several, the last.
3. A list that only repeats part of an earlier one never outranks it, unless it is declared final.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cached_property
from itertools import chain, groupby, islice, pairwise
from operator import attrgetter
from typing import Any

from torreluz.reading.answers.cues import Cue, disowns, restarts, size_in
from torreluz.reading.answers.learning import counts_up
from torreluz.reading.answers.lines import Kind, Part, agree
from torreluz.reading.text import plain_words


class Rank(IntEnum):
    EXAMPLE = auto()  # for another number of discs, inside a program, or lacking its beginning
    LONE = auto()  # one step on its own
    ASIDE = auto()  # introduced as an example, a draft or a check
    PLAIN = auto()
    SET_APART = auto()  # fenced, bracketed, or introduced as a solution
    FINAL = auto()  # declared to be the answer


class Gap:
    """The parts before a `run` of steps, back to the step before it, and what encloses the run."""

    def __init__(self, parts: list[Part], run: range, earlier: "Gap | None") -> None:
        self.run, self.start = run, earlier.run.stop if earlier else 0
        self.parts = parts[self.start : run.start]
        self.cues: set[Cue] = set()
        # At either end of the text, the nearest step stands for the missing one.
        self.last = parts[self.start - 1 if earlier else min(run.start, len(parts) - 1)]
        self.next = parts[run.start] if run else self.last
        self.walled = self.fenced = self.bracketed = self.code = False
        if earlier:
            self.fenced, self.bracketed, self.code = earlier.fenced, earlier.bracketed, earlier.code
        for at, part in enumerate(self.parts, 1):
            if part.cue:
                captions = at < len(self.parts) and self.parts[at].kind is Kind.PICTURE
                self.cues.update([part.cue] * (not captions or part.cue is not Cue.OPENING))
            if part.kind > Kind.QUIET:
                self.walled, self.bracketed = True, part.kind is Kind.OPEN
                self.fenced ^= part.kind is Kind.FENCE
                self.code = self.fenced and (self.code or part.kind is Kind.CODE)


class Listing:
    """A list of steps, as runs of indices of `parts`. With none, it says there is no solution."""

    def __init__(self, parts: list[Part], runs: list[range], size: int | None = None) -> None:
        self.parts, self.runs, self.size, self.length = parts, runs, size, sum(map(len, runs))
        self.gaps: list[Gap] = []  # before it, within it and after it
        self.equals: list[Listing] = []  # offered with it: "either ... or"
        self.unsure = False  # it may well be only a part of the answer, or hold more than that
        self.elided = False

    def forms(self) -> set[str]:
        return {self.parts[run.start].form for run in self.runs}

    def steps(self) -> list[Any]:
        return [part.step for run in self.runs for part in self.parts[run.start : run.stop]]

    @property
    def unclosed(self) -> bool:
        """Whether the text ends inside the list's fence or bracket."""
        end = self.gaps[-1]
        return not (end.run or end.walled) and (end.fenced or end.bracketed)

    @property
    def rank(self) -> Rank:
        return self._stated or (Rank.LONE if self.length == 1 else Rank.PLAIN)

    @cached_property
    def _stated(self) -> Rank | None:
        """By the last two things said before the list, and by its section's title."""
        if not self.length:
            return Rank.FINAL if self.runs else None
        gap, size = self.gaps[0], self.size
        lead = [part for part in gap.parts if part.kind is not Kind.QUIET or part.cue]
        said = [part for part in lead if part.kind <= Kind.QUIET][-2:]
        cues = [part.cue for part in lead if part.title][-1:] + [part.cue for part in said]
        if cues[:1] == [Cue.ASIDE] and len(cues) > 2 and Cue.OPENING in cues:
            del cues[0]
        stated = next(filter(None, (size and size_in(part.text) for part in said[::-1])), size)
        headless = (gap.next.number or 0) > 2 or (lead and lead[-1].cue is Cue.GAP)
        if gap.code or stated != size or headless:
            return Rank.EXAMPLE
        if cue := next((cue for cue in cues[::-1] if cue in (Cue.FINAL, Cue.ASIDE)), None):
            return Rank[cue.name]
        if gap.next.form == "bare tally":
            return Rank.ASIDE
        introduced = len(gap.run) > 1 and (Cue.OPENING in cues or Cue.RETRY in cues)
        return Rank.SET_APART if gap.fenced or gap.bracketed or introduced else None


def final(found: list[Listing]) -> Listing:
    """The list that counts."""
    best, *others = _standing(found)
    for one in others:
        outranks = (one.rank, one.length > 1) >= (best.rank, best.length > 1) and is_new(one, best)
        if outranks or one.rank is Rank.FINAL or not best.runs:
            best = one
    return best


def _standing(found: list[Listing]) -> list[Listing]:
    """The lists that are not withdrawn. Only one that is as good as plain withdraws the others."""
    sound = False
    for at in range(len(found) - 1, 0, -1):
        one = found[at]
        sound |= one.rank >= Rank.PLAIN
        retries = not one.runs or (one.length and Cue.RETRY in one.gaps[0].cues)
        # "Wait, let me see" before a stretch of the same list is a check, and withdraws nothing.
        if sound and retries and (is_new(one, found[at - 1]) or not _pauses(one.gaps[0])):
            return found[at:]
    return found


def _pauses(gap: Gap) -> bool:
    """Whether no more than a "wait" is said."""
    return gap.cues == {Cue.RETRY} and not _restarts(gap)


def _restarts(gap: Gap) -> bool:
    return any(restarts(plain_words(part.text)) for part in gap.parts if part.cue is Cue.RETRY)


def is_new(listing: Listing, earlier: Listing) -> bool:
    """Whether a list is more than a stretch of an earlier one."""
    if not listing.runs or listing.length >= earlier.length:
        return True
    if earlier.length > 50 * listing.length:
        return False
    part, whole = (str([step[:2] for step in one.steps()])[1:-1] for one in (listing, earlier))
    return part not in whole


def rivals(best: Listing, found: list[Listing]) -> Iterator[Listing]:
    """What a slightly different layout of the text would have given instead of the `best` list."""
    parts, runs, others = best.parts, best.runs, []
    start, stop = runs[0].start, runs[-1].stop
    for near in range(max(start - 2, 0), start), range(stop, min(stop + 4, len(parts))):
        if spoken := [at for at in near if parts[at].step and not parts[at].style]:  # a remark
            others.append(sorted([*runs, range(spoken[0], spoken[0] + 1)], key=attrgetter("start")))
    first, *second = (parts[at] for at in islice(chain(*runs), 2))
    labelled = ":" in first.text or (first.inline and parts[start - 1].heading)
    if labelled and second and not (second[0].inline or ":" in second[0].text):  # "Task: A -> C"
        others.append([*filter(None, [runs[0][1:], *runs[1:]])])
    loose = (gap for gap in best.gaps[1:-1] if gap.parts and not follows(gap.last, gap.next))
    if seams := [gap.run.start for gap in loose][-8:]:  # where another list might begin
        *cuts, cut = (sum(run.start < seam for run in runs) for seam in seams)
        others += [runs[at:] for at in (cut, *cuts)]
        others += [runs[:cut]] if runs[cut:] and len(runs[cut]) > 2 else []
        others += [
            runs[a:b] for a, b in pairwise([0, *cuts, cut]) if cuts and a < b and len(runs[a]) > 2
        ]
    every = [run for one in found for run in one.runs]
    if len(found) > 1:  # they may be the parts of one, under headings or round a correction
        others += [every, [run for run in every if not parts[run.start].heading]]
        if Cue.RETRY in best.gaps[0].cues and (earlier := [r for r in every if r.stop <= start]):
            others.append([*filter(None, [*earlier[:-1], earlier[-1][:-1], *runs])])
    if len(every) > 1 and best.rank < Rank.FINAL:
        later = found[found.index(best) :] if best.rank is Rank.SET_APART else _standing(found)
        later = found if _pauses(best.gaps[0]) else later
        others += [one.runs for one in later[-8:] if one is not best and one.rank > Rank.EXAMPLE]
        for style in parts[every[0].start].style, parts[every[-1].start].style:
            kept = [run for run in every if parts[run.start].style == style]  # the rest explains
            others += [kept] * (2 * sum(map(len, kept)) <= sum(map(len, every)))
    yield from (Listing(parts, runs) for runs in others if runs and all(runs))


def listings(parts: list[Part], size: int | None) -> list[Listing]:
    """Every list of steps among the parts, and every claim that there is no solution."""
    found: list[Listing] = []
    listing: Listing | None = None
    gap = None
    for run in [*_runs(parts), range(len(parts), len(parts))]:
        gap = Gap(parts, run, gap)
        if listing and not listing.elided:
            listing.gaps.append(gap)
        if listing and run and _goes_on(listing, gap):
            _join(listing, gap)
            continue
        found += _stepless(parts, gap) if gap.cues else ()
        if run:
            earlier, listing = listing, Listing(parts, [run], size)
            listing.gaps.append(gap)
            found.append(listing)
            if earlier:
                _relate(earlier, gap, listing)
    return [one for one in found if not (0 < one.length < 3 and _is_call(one.gaps[0]))]


def _is_call(gap: Gap) -> bool:
    """Whether the numbers after a gap are only arguments in a program: go(3, 0, 2, 1)."""
    return gap.code and not gap.bracketed and "bare" in gap.next.form


def _stepless(parts: list[Part], gap: Gap) -> Iterator[Listing]:
    """The final answers that cannot be read, and a claim of no solution that still stands."""
    declared = claimed = retried = False
    for at, part in enumerate(gap.parts, gap.start):
        retried |= part.cue is Cue.RETRY
        if part.cue is Cue.HOPELESS:
            claimed, retried = True, False
        elif declared and part.kind is Kind.DOUBT:
            claimed = False
            yield Listing(parts, [range(at, at)])
        elif claimed and (retried or (declared and part.form == "grid")):
            claimed = not (part.step or part.form == "grid" or disowns(part.text))
        label = part.heading and at + 1 < len(parts) and parts[at + 1].inline  # "moves ="
        declared = part.cue is Cue.FINAL or (declared and (label or part.kind >= Kind.QUIET))
    if claimed:
        yield Listing(parts, [])


def _relate(earlier: Listing, gap: Gap, later: Listing) -> None:
    """Note whether a list is offered beside the one before it, or may be the rest of it."""
    one, other = earlier.parts[earlier.runs[0].start], gap.next
    if Cue.OR in gap.cues and gap.cues.isdisjoint((Cue.RETRY, Cue.FINAL, Cue.ASIDE)):
        later.equals = [*earlier.equals[-7:], earlier]
        earlier.equals.append(later)
    elif one.style == other.style and other.number is None and not agree(one.step, other.step):
        looked = gap.cues == {Cue.ASIDE} and any(part.kind is Kind.PICTURE for part in gap.parts)
        if gap.cues == {Cue.GO_ON} or ((looked or _pauses(gap)) and not gap.walled):
            earlier.unsure = later.unsure = True


def _runs(parts: list[Part]) -> Iterator[range]:
    """Each unbroken run of steps in one style, cut where its numbering starts again."""
    stop = 0
    for style, group in groupby([part.style for part in parts]):
        start, stop = stop, stop + len([*group])
        if not style or (stop - start == 1 and _is_outline(parts, start)):
            continue
        first = parts[start].number
        if first is not None and parts[stop - 1].number != first + stop - start - 1:
            numbers = [part.number or 0 for part in parts[start:stop]]
            pairs = enumerate(pairwise(numbers), start + 1) if counts_up(numbers) else ()
            for cut in [at for at, (before, number) in pairs if number <= 1 < before]:
                yield range(start, start := cut)
        yield range(start, stop)


def _is_outline(parts: list[Part], at: int) -> bool:
    """Whether a step stands between two that sum up many, as in a plan of the recursion."""
    sides = parts[max(at - 3, 0) : at][::-1], parts[at + 1 : at + 4]
    nearest = ([part.kind for part in side if part.kind is not Kind.QUIET][:1] for side in sides)
    return all(kinds == [Kind.PLAN] for kinds in nearest)


def follows(last: Part, following: Part) -> bool:
    return last.number is not None and following.number == last.number + 1


def _goes_on(listing: Listing, gap: Gap) -> bool:
    """Whether the run after a gap continues the list before it."""
    parts, previous, run, first = listing.parts, listing.runs[-1], gap.run, gap.next
    last, cues = parts[previous[-1]], gap.cues - {Cue.GO_ON}
    alike = last.form == first.form and (last.number is None) == (first.number is None)
    several = last.inline and parts[previous[-1] - 1].kind is Kind.STEP
    if Cue.GAP in cues or gap.bracketed:
        return not (gap.walled or Cue.FINAL in cues or (not gap.bracketed and _restarts(gap)))
    if follows(last, first) or (Cue.RETRY in cues and last.number and (first.number or 0) > 1):
        return True
    if cues:  # but a program may begin every line with "Output:"
        return cues == {Cue.OPENING} and len(gap.parts) == 1 and last.inline and not several
    if gap.cues:
        fits = last.form == first.form or not (gap.walled or listing.rank is Rank.FINAL)
        return fits and listing.rank > Rank.EXAMPLE
    anew = first.number is not None and first.number <= 1 < (last.number or 0)
    anew &= len(previous) < 2 or follows(parts[previous[-2]], last)  # or they are discs
    if gap.walled or (anew and (len(run) > 1 or listing.length > 2)):
        return False
    if not gap.parts or len(run) == 1 == len(previous):
        return True
    if 2 < len(run) == listing.length and Listing(parts, [run]).steps() == listing.steps():
        return False
    if any(part.kind <= Kind.PROSE and not part.inline for part in gap.parts):
        headed = any(part.heading for part in gap.parts)
        aside_ends = headed and listing.rank in (Rank.EXAMPLE, Rank.ASIDE)
        return alike and not several and not aside_ends
    return alike or len(run) == 1 or len(previous) == 1


def _join(listing: Listing, gap: Gap) -> None:
    parts, runs, last, first = listing.parts, listing.runs, gap.last, gap.next
    crowded = len(gap.run) > 1 and parts[gap.run[1]].inline
    listing.length += len(gap.run)
    listing.elided |= Cue.GAP in gap.cues and not follows(last, first)
    if listing.elided:
        return
    if Cue.RETRY in gap.cues and first.number:  # the steps from that number on are done again
        while runs and (parts[runs[-1][-1]].number or 0) >= first.number:
            runs[-1:] = filter(None, [runs[-1][:-1]])
    elif last.heading and not (first.heading or crowded) and agree(last.step, first.step):
        runs[-1:] = filter(None, [runs[-1][:-1]])  # the heading only announced the step
    runs.append(gap.run)
