"""Playing moves under the rules. Legality never depends on a solver."""

from torreluz.hanoi.position import Move, Position
from torreluz.hanoi.puzzle import Puzzle


class Replay:
    """A position that changes move by move, each in constant time."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.count = 0
        self._rules = puzzle.rules
        self._stacks = [list(stack) for stack in puzzle.start.stacks]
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

    def _check(self, source: int, target: int, disc: int | None) -> None:
        tops = [
            (stack[-1], self._colours[peg][-1] if self._colours else "") if stack else (0, "")
            for peg, stack in enumerate(self._stacks)
        ]
        if refusal := self._rules.refusal(tops, source, target, disc, self.puzzle.peg_names):
            raise refusal
