"""Playing moves under the rules. Legality never depends on a solver."""

from collections import deque
from collections.abc import Iterable
from itertools import chain

from torreluz.hanoi.position import Move, Position
from torreluz.hanoi.puzzle import Puzzle
from torreluz.hanoi.rules import refusal


class Replay:
    """A position that changes move by move, each in constant time."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.count = 0
        self._rules = puzzle.rules
        self._stacks = [*map(deque, puzzle.start.stacks)]  # a short list is reallocated too often
        self._colours = [list(colours) for colours in puzzle.start.colours or ()]

    @property
    def position(self) -> Position:
        colours = tuple(map("".join, self._colours))
        return Position(tuple(map(tuple, self._stacks)), colours or None)

    def play(self, source: int, target: int, disc: int | None = None) -> Move:
        """Move the top disc of `source`, which must be `disc` if that is given.

        Raises `IllegalMove` with the reason, and then changes nothing.
        """
        rules, stacks = self._rules, self._stacks
        if (source, target) not in rules.arcs:
            self._check(source, target, disc)
        here, there = stacks[source], stacks[target]
        # Most moves are plainly legal, and need not wait for the full examination.
        size = here[-1] if here else 0
        if not size or (there and there[-1] < size) or disc not in (None, size) or rules.posts:
            self._check(source, target, disc)
        there.append(here.pop())
        if self._colours:
            self._colours[target].append(rules.landed(self._colours[source].pop()))
        self.count += 1
        return Move(size, source, target)

    def play_all(self, moves: Iterable[tuple[int | None, int, int]]) -> None:
        """`play` each (disc or None, source, target), faster. After an error, see `count`."""
        if self._colours:
            for disc, source, target in moves:
                self.play(source, target, disc)
            return
        stacks = self._stacks
        ends: dict[int, dict[int, tuple[deque[int], deque[int]]]] = {}
        for source, target in self._rules.arcs:
            ends.setdefault(source, {})[target] = stacks[source], stacks[target]
        count = self.count
        try:
            for disc, source, target in moves:
                try:
                    here, there = ends[source][target]
                    size = here.pop()
                except LookupError:
                    self._check(source, target, disc)
                if (there and there[-1] < size) or (disc != size and disc is not None):
                    here.append(size)  # the examination must see it in place
                    self._check(source, target, disc)
                    here.pop()
                there.append(size)
                count += 1
        finally:
            self.count = count

    def peg_of(self, disc: int) -> int | None:
        """The first peg with `disc` on top, or else the first that holds it, or else None."""
        on_top = (peg for peg, stack in enumerate(self._stacks) if stack and stack[-1] == disc)
        buried = (peg for peg, stack in enumerate(self._stacks) if disc in stack)
        return next(chain(on_top, buried), None)

    def _check(self, source: int, target: int, disc: int | None) -> None:
        tops = [
            (stack[-1], self._colours[peg][-1] if self._colours else "") if stack else (0, "")
            for peg, stack in enumerate(self._stacks)
        ]
        if error := refusal(self._rules, tops, source, target, disc, self.puzzle.peg_names):
            try:
                raise error
            finally:  # or it and this frame would keep each other, and all their callers, alive
                del error
