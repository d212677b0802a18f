"""Replaying an answer to a Tower of Hanoi puzzle."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache

from torreluz import hanoi
from torreluz.errors import Error, IllegalMove
from torreluz.limits import Budget
from torreluz.reading.answers.answer import Answer, Batch, Impossible
from torreluz.reading.answers.moves import ON_DISC, ON_PEG, WHEREVER
from torreluz.reading.answers.positions import Step
from torreluz.tasks.measuring import (
    Best,
    Distances,
    Played,
    first_detour,
    judged,
    make_sure,
    with_prefix,
)
from torreluz.tasks.verdicts import Fault, Verdict, fault_of
from torreluz.translation import Option, Text


def _solve(puzzle: hanoi.Puzzle, budget: Budget) -> Best:
    found = hanoi.distance(puzzle, time_limit=budget)
    if isinstance(found, hanoi.Unsolvable):
        return Best(None)
    return Best(found.length, found.optimality, found.lower_bound)


_distance = Distances(_solve, small=lambda puzzle: puzzle.discs <= 100)
_spelt = lru_cache(256)(hanoi.Position.__str__)


def check_moves(
    puzzle: hanoi.Puzzle, answer: Answer[Step], budget: Budget, detour: bool, prefix: bool = False
) -> Verdict:
    """The verdict on an answer, which is played as it is read."""
    replay = hanoi.Replay(puzzle)
    watch = _Watch(puzzle, budget) if detour else None
    error = None
    batches = iter(answer.batches)
    try:
        for batch in batches:
            if watch:
                watch.begin(batch, replay)
            if error := _play(replay, batch):
                break
    except Impossible as refusal:
        error = fault_of(refusal, refusal.place, replay.count + 1, _spelt(replay.position))
    end = replay.position
    played = Played(puzzle, replay.count, _spelt(end), puzzle.is_goal(end), answer, error)
    make_sure(played, batches, lambda rival: _solves(puzzle, rival))
    if error and prefix:
        rest = replace(puzzle, start=end)
        return with_prefix(played, _distance(puzzle, budget), lambda: _distance(rest, budget))
    if error:  # legality never waits for a solver
        return judged(played, None, lambda: None, None)
    if not played.at_goal and _is_on_another_peg(puzzle, end):
        peg = puzzle.peg_names[end.tower_peg() or 0]
        answer.notes.append(
            Text("The tower ends on {peg}. {goal} accepts that.", peg=peg, goal=Option("goal", peg))
        )
    best = watch.best if watch else _distance(puzzle, budget)
    shortest = played.at_goal and best is not None and best.length == replay.count
    return judged(
        played,
        best,
        lambda: _distance(replace(puzzle, start=end), budget),
        watch.finish() if watch and not shortest else None,
    )


def _solves(puzzle: hanoi.Puzzle, batch: Batch[Step]) -> bool:
    replay = hanoi.Replay(puzzle)
    try:
        _play_steps(replay, batch.items)
    except IllegalMove:
        return False
    return puzzle.is_goal(replay.position)


def _is_on_another_peg(puzzle: hanoi.Puzzle, end: hanoi.Position) -> bool:
    """Whether the tower was moved whole, as by a program that takes its pegs in another order."""
    if end.colours or puzzle.goal is None or end == puzzle.start or end.tower_peg() is None:
        return False
    return sorted(end.stacks) == sorted(puzzle.goal.stacks)


def _play(replay: hanoi.Replay, batch: Batch[Step]) -> Fault | None:
    before = replay.count
    try:
        _play_steps(replay, batch.items)
    except IllegalMove as refusal:
        return _fault(refusal, batch, replay.count - before, replay, replay.count)
    return None


def pegs_of(replay: hanoi.Replay, disc: int | None, source: int, target: int) -> tuple[int, int]:
    """The source and target of a step, which may leave them to the position."""
    if source == WHEREVER:
        if (peg := replay.peg_of(disc or 0)) is None:
            raise IllegalMove("no-such-disc", Text("There is no disc {disc}.", disc=disc))
        return peg, target
    if source >= 0:
        return source, target
    stacks = enumerate(replay.position.stacks)
    piles = [[ON_PEG - peg, *(ON_DISC - size for size in stack[-2:])] for peg, stack in stacks]
    sources = [
        peg for peg, pile in enumerate(piles) if pile[-2:] == [source, ON_DISC - (disc or 0)]
    ]
    targets = [peg for peg, pile in enumerate(piles) if pile[-1] == target]
    if not sources:
        reason = Text("Disc {disc} is covered, or does not lie where the step says.", disc=disc)
        raise IllegalMove("not-applicable", reason)
    if not targets:
        reason = Text("The target of disc {disc} is covered, or does not exist.", disc=disc)
        raise IllegalMove("not-applicable", reason)
    return sources[0], targets[0]


def _fault(error: Error, batch: Batch[Step], index: int, replay: hanoi.Replay, count: int) -> Fault:
    """What is wrong with a batch's move, when `replay` stands before it after `count` moves."""
    step = None
    with suppress(IllegalMove):
        pegs = pegs_of(replay, *batch.items[index])
        step = pegs if 0 <= min(pegs) <= max(pegs) < replay.puzzle.rules.pegs else None
    return fault_of(error, batch.place(index), count + 1, _spelt(replay.position), step)


def _play_steps(replay: hanoi.Replay, steps: list[Step]) -> None:
    before = replay.count
    try:
        replay.play_all(steps)
    except IllegalMove:
        if steps[replay.count - before][1] >= 0:
            raise
        for step in steps[replay.count - before :]:
            replay.play(*pegs_of(replay, *step), step[0])


class _Watch:
    """Looks for the first wasted move, a batch behind the replay, so that no move need be kept."""

    def __init__(self, puzzle: hanoi.Puzzle, budget: Budget) -> None:
        self._puzzle, self._budget = puzzle, budget
        self._last: tuple[Batch[Step], hanoi.Position, int] | None = None
        self._found: Fault | None = None
        self._lost = False

    @cached_property
    def best(self) -> Best | None:
        return _distance(self._puzzle, self._budget)

    def begin(self, batch: Batch[Step], replay: hanoi.Replay) -> None:
        """Take note of a batch that is about to be played."""
        if self._lost:
            return
        if self._last:
            left = self._left(replay)
            total = self.best and self.best.proved
            if not left or total is None or left.length != total - replay.count:
                self.finish()
                return
        self._last = batch, replay.position, replay.count

    def finish(self) -> Fault | None:
        """The first wasted move, if it is in the last batch noted or was found before."""
        total = self.best and self.best.proved
        if self._lost or self._last is None or total is None:
            self._lost = True
            return self._found
        self._lost = True
        batch, start, count = self._last

        def after(steps: int) -> hanoi.Replay:
            replay = hanoi.Replay(replace(self._puzzle, start=start))
            _play_steps(replay, batch.items[:steps])
            return replay

        index = first_detour(
            len(batch.items), total - count, lambda steps: self._left(after(steps))
        )
        if index is not None:
            waste = Error("detour", Text("No shortest solution makes this move here."))
            self._found = _fault(waste, batch, index, after(index), count + index)
        return self._found

    def _left(self, replay: hanoi.Replay) -> Best | None:
        return _distance(replace(self._puzzle, start=replay.position), self._budget)
