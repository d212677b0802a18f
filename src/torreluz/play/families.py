"""What a step is in each family: a move, or the number of the button pressed."""

from collections.abc import Iterable, Iterator
from typing import Any, overload

from torreluz import hanoi, lights
from torreluz.errors import IllegalMove
from torreluz.hanoi import Move
from torreluz.limits import TIME_LIMIT, Budget
from torreluz.play.game import Advice, Game
from torreluz.results import Unsolvable
from torreluz.translation import Text

Pegs = tuple[int, int]


class HanoiGame(Game[hanoi.Puzzle, Pegs]):
    """A step is a pair of pegs, source and target, counted from 0."""

    @property
    def won(self) -> bool:
        return self.now.is_goal(self.now.start)

    @property
    def last_move(self) -> Move | None:
        """The last step with its disc, for drawing and announcing it."""
        if not self.history:
            return None
        source, target = self.history[-1]
        return Move(self.now.start.stacks[target][-1], source, target)

    def targets(self, source: int) -> list[int]:
        """The pegs that would take the top disc of `source`."""
        moves = self.now.rules.moves(self.now.start)
        return [move.target for move in moves if move.source == source]

    def solution(self, time_limit: float | Budget = TIME_LIMIT) -> Iterator[Pegs]:
        found = hanoi.solve(self.now, time_limit=time_limit)
        moves = () if isinstance(found, Unsolvable) else found.moves
        return ((move.source, move.target) for move in moves)

    def _after(self, steps: Iterable[Pegs]) -> tuple[hanoi.Puzzle, tuple[Pegs, ...]]:
        replay = hanoi.Replay(self.now)
        made = tuple(replay.play(source, target)[1:] for source, target in steps)
        return self.puzzle.starting_from(replay.position), made

    def _hint(self, time_limit: float | Budget) -> Advice[Pegs] | Unsolvable:
        hint = hanoi.hint(self.now, time_limit=time_limit)
        if isinstance(hint, Unsolvable):
            return hint
        return Advice(hint.remaining, hint.optimality, hint.moves[0][1:] if hint.moves else None)


class LightsGame(Game[lights.Puzzle, int]):
    """A step is a button, counted from 0 in reading order."""

    @property
    def won(self) -> bool:
        return list(self.now.start) == list(self.now.goal)

    def solution(self, time_limit: float | Budget = TIME_LIMIT) -> Iterator[int]:
        found = lights.solve(self.now, time_limit=time_limit)
        presses = () if isinstance(found, Unsolvable) else found.presses
        return (button for button, count in enumerate(presses) for _ in range(count))

    def _after(self, steps: Iterable[int]) -> tuple[lights.Puzzle, tuple[int, ...]]:
        made, board = tuple(steps), self.puzzle.board
        presses = [0] * board.buttons
        for button in made:
            if not 0 <= button < board.buttons:
                raise IllegalMove("no-such-button", Text("There is no button there."))
            presses[button] = (presses[button] + 1) % board.states
        return self.puzzle.starting_from(self.now.after(presses)), made

    def _hint(self, time_limit: float | Budget) -> Advice[int] | Unsolvable:
        hint = lights.hint(self.now, time_limit=time_limit)
        if isinstance(hint, Unsolvable):
            return hint
        return Advice(hint.remaining, hint.optimality, hint.button)


@overload
def begin(puzzle: hanoi.Puzzle) -> HanoiGame: ...
@overload
def begin(puzzle: lights.Puzzle) -> LightsGame: ...
def begin(puzzle: hanoi.Puzzle | lights.Puzzle) -> Game[Any, Any]:
    """A game with nothing played. `begin(puzzle).play(*history)` takes up a saved one."""
    if isinstance(puzzle, hanoi.Puzzle):
        return HanoiGame(puzzle, puzzle)
    return LightsGame(puzzle, puzzle)
