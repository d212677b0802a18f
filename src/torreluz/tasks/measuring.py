"""Setting a replayed answer against the solver. Nothing here decides what is legal."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from torreluz.errors import LimitReached
from torreluz.limits import Budget
from torreluz.reading.answers.answer import Answer, Batch, Impossible, Item, Unreadable
from torreluz.results import Optimality
from torreluz.tasks.verdicts import Fault, Outcome, Verdict
from torreluz.translation import Text

if TYPE_CHECKING:
    from torreluz import hanoi, lights

Puzzle = TypeVar("Puzzle", bound=Hashable)

_REMEMBERED = 1024


class Best(NamedTuple):
    """What is known of a puzzle's shortest solution. With no `length`, there is none."""

    length: int | None
    optimality: Optimality = Optimality.PROVED
    lower_bound: int = 0

    @property
    def proved(self) -> int | None:
        return self.length if self.optimality is Optimality.PROVED else None


class Distances(Generic[Puzzle]):
    """A solver that remembers what it has settled, since a class or a model shares few puzzles."""

    def __init__(
        self, solve: Callable[[Puzzle, Budget], Best], small: Callable[[Puzzle], bool]
    ) -> None:
        self._solve, self._small = solve, small
        self._known: OrderedDict[Puzzle, Best] = OrderedDict()

    def __call__(self, puzzle: Puzzle, budget: Budget) -> Best | None:
        """None if time or memory runs out first."""
        small = self._small(puzzle)
        if small and (known := self._known.get(puzzle)):
            return known
        try:
            best = self._solve(puzzle, budget)
        except (LimitReached, MemoryError):
            return None
        if small and best.optimality is not Optimality.UNPROVED:  # more time might improve that
            self._known[puzzle] = best
            with suppress(KeyError):  # another thread may have made room already
                if len(self._known) > _REMEMBERED:
                    self._known.popitem(last=False)
        return best


def first_detour(count: int, distance: int, after: Callable[[int], Best | None]) -> int | None:
    """The index of the first of `count` steps that leaves every shortest path, if one does.

    `distance` is the proved distance before them. A step gains at most 1, so steps taken plus
    distance left never falls, and bisection finds where it first rises.
    """
    on_path, off_path, probe = 0, count + 1, count
    while off_path - on_path > 1:
        best = after(probe)
        if best is None:
            return None
        if best.length is not None and best.length + probe == distance:
            on_path = probe
        elif best.optimality is Optimality.PROVED or best.lower_bound + probe > distance:
            off_path = probe
        else:
            return None
        probe = (on_path + off_path) // 2
    return on_path if on_path < count else None


class Played(NamedTuple):
    """What replaying found, with no solver involved."""

    puzzle: "hanoi.Puzzle | lights.Puzzle"
    length: int
    position: str | None
    at_goal: bool
    answer: Answer[Any]
    error: Fault | None


def make_sure(
    played: Played, unplayed: Iterable[Batch[Item]], solves: Callable[[Batch[Item]], bool]
) -> None:
    """Raise `Unreadable` if the verdict would rest on a doubtful reading."""
    answer = played.answer
    if not played.error and (doubt := answer.unread or (played.at_goal and answer.stump)):
        raise doubt
    right = played.at_goal and not played.error
    for equal in answer.equals:
        if solves(equal) != right:
            raise Unreadable("two-readings", equal.place(0))
    if right:
        return
    with suppress(Impossible):
        for _ in unplayed:  # the end of a long text may take back its beginning
            pass
    for misgiving in answer.misgivings:
        raise misgiving
    for rival in answer.rivals:
        if solves(rival):
            raise Unreadable("two-readings", rival.place(0))


def with_prefix(played: Played, best: Best | None, left: Callable[[], Best | None]) -> Verdict:
    """The verdict on an illegal answer, holding the verdict on its legal beginning."""
    prefix = judged(played._replace(error=None), best, left, None)
    return replace(judged(played, None, left, None), prefix=prefix)


def judged(
    played: Played, best: Best | None, left: Callable[[], Best | None], detour: Fault | None
) -> Verdict:
    """The verdict, given the best solution of the puzzle and, on demand, of what is left of it."""
    length, notes = played.length, list(played.answer.notes)
    known = best and best.length
    optimality = best.optimality if best else None
    excess = remaining = None
    if played.error:
        outcome = Outcome.ILLEGAL
    elif played.answer.hopeless and best and known is None:
        outcome = Outcome.IMPOSSIBLE
    elif best and known is None and (denial := next(iter(played.answer.denials), None)):
        raise denial
    elif played.at_goal and not played.answer.hopeless:
        least = best is not None and length <= (best.proved or best.lower_bound)
        outcome = Outcome.OPTIMAL if least else Outcome.SOLVED
        optimality = Optimality.PROVED if least else optimality
        known = None if known is None else min(known, length)
        excess = None if known is None else length - known
    else:
        outcome = Outcome.UNFINISHED
        rest = left() if length else best
        remaining, optimality = (rest.length, rest.optimality) if rest else (None, None)
        if rest and rest.length is None:
            notes.append(Text("The goal cannot be reached from where the answer ends."))
        elif played.answer.hopeless and rest:
            notes.append(Text("The answer says that there is no solution, but there is one."))
    if optimality is None and outcome is not Outcome.ILLEGAL:
        notes.append(Text("The solver ran out of time or memory, so the minimum is not known."))
    return Verdict(
        verdict=outcome,
        family=played.puzzle.family,
        length=length,
        best=known,
        excess=excess,
        remaining=remaining,
        optimality=optimality,
        truncated=played.answer.truncated,
        position=played.position,
        error=played.error,
        detour=detour,
        notes=tuple(notes),
        puzzle=played.puzzle,
    )
