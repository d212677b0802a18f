"""Each family's exercise: its puzzle, and the replay of what a student's function did to it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal

from torreluz import hanoi, lights, tasks
from torreluz.errors import Error, InputError
from torreluz.lights.text import place
from torreluz.pictures.stills import marked
from torreluz.play import begin
from torreluz.reading.puzzles import describe
from torreluz.tasks.generating.draws import Draws
from torreluz.translation import Text, counted
from torreluz.web.operations import limits
from torreluz.web.operations.puzzles import puzzle_of
from torreluz.web.operations.shapes import Description

MAX_DISCS = 8
MAX_SIDE = 9
_SIDE = 5


@dataclass(frozen=True)
class Event:
    """What the code did, at a `line` of it, `within` the call that an earlier event began."""

    kind: str
    words: list[str] = field(default_factory=list)
    line: int | None = None
    within: int | None = None


@dataclass
class Played:
    """`steps` has the legal steps with their captions, by event; `fault` is the event at fault."""

    steps: dict[int, list[tuple[list[int], Text]]]
    fault: int | None
    outcome: Literal["right", "wasteful", "wrong"]
    summary: Text
    picture: str
    notes: list[Text] = field(default_factory=list)


class Recursion:
    """Move a tower from A to C, by calling `move`, or else by printing or returning the moves."""

    function = "hanoi"

    def __init__(self, asked: Description, _seed: int, narrow: bool) -> None:
        self.puzzle = hanoi.Puzzle.tower(_sized(asked, "discs", 3).discs)
        self.narrow = narrow
        limits.at_most(MAX_DISCS, self.puzzle.discs, Text("discs in this exercise"))

    def description(self) -> Description:
        return describe(self.puzzle)

    def arguments(self) -> list[Any]:
        return [self.puzzle.discs, "A", "C", "B"]

    def picture(self) -> str:
        return marked(self.puzzle, narrow=self.narrow)

    def play(self, events: list[Event]) -> Played:
        from torreluz.classroom.mistakes import usual_mistake  # late: the first move needs none

        lines, stranger = self._lines(events)
        text, origins = "\n".join(lines.values()), list(lines)
        verdict = tasks.check(self.puzzle, text, time_limit=limits.HINT_SECONDS)
        played = Played(
            self._steps(text, origins, verdict.length or 0),
            None,
            {"optimal": "right", "solved": "wasteful"}.get(verdict.verdict, "wrong"),  # type: ignore[arg-type]
            verdict.summary(),
            verdict.picture(narrow=self.narrow),
            [verdict.fault_text(verdict.detour)] if verdict.detour else [],
        )
        if verdict.error and verdict.error.line:
            played.fault = origins[verdict.error.line - 1]
        elif stranger:
            played.fault, played.outcome = stranger[0], "wrong"
            played.summary = Text(
                "There is no peg {name}. The pegs are 'A', 'B' and 'C'.", name=stranger[1]
            )
        elif not text.strip():
            played.summary = Text("No disc moved. Call move(source, target) to move one.")
        if not stranger and (mistake := usual_mistake([verdict], [text])):
            played.notes.insert(0, mistake.advice)
        return played

    def _lines(self, events: list[Event]) -> tuple[dict[int, str], tuple[int, str] | None]:
        """The answer, a line for each event, up to the first `move` that names no peg."""
        pegs = {repr(name): name for name in self.puzzle.peg_names}
        kinds = {event.kind for event in events}
        kind = next((kind for kind in ("move", "print") if kind in kinds), "return")
        lines: dict[int, str] = {}
        for index, event in enumerate(events):
            if event.kind != kind:
                continue
            if kind != "move":
                lines[index] = " ".join(" ".join(event.words).splitlines())
            elif unknown := [word for word in event.words if word not in pegs]:
                return lines, (index, unknown[0])
            else:
                lines[index] = " -> ".join(pegs[word] for word in event.words)
        return lines, None

    def _steps(
        self, text: str, origins: list[int], count: int
    ) -> dict[int, list[tuple[list[int], Text]]]:
        from torreluz.reading.answers.moves import read_moves
        from torreluz.tasks.hanoi_check import pegs_of

        steps, replay, game = defaultdict(list), hanoi.Replay(self.puzzle), begin(self.puzzle)
        with suppress(Error):  # the verdict has said where the answer stops making sense
            placed = (
                (batch.place(index).line, item)
                for batch in read_moves(text, self.puzzle).batches
                for index, item in enumerate(batch.items)
            )
            for line, step in islice(placed, count):
                move = replay.play(*pegs_of(replay, *step))
                steps[origins[line - 1]].append(([move.source, move.target], game.moved(move)))
        return steps


class Chase:
    """Clear every row but the last, by calling `press`. On the boards dealt, that clears all."""

    function = "chase"

    def __init__(self, asked: Description, seed: int, _narrow: bool) -> None:
        puzzle = _sized(asked, "board", _chased_board(seed))
        self.rows, self.columns = puzzle.board.layout.rows, puzzle.board.layout.columns
        limits.at_most(MAX_SIDE, max(self.rows, self.columns), Text("lights along a side"))
        if puzzle.board.lights != self.rows * self.columns or puzzle.board.states != 2:
            text = Text("This exercise needs a whole rectangle of lights that are on or off.")
            raise InputError("bad-puzzle", text)
        self.puzzle: lights.Puzzle = puzzle

    def description(self) -> Description:
        return describe(self.puzzle)

    def arguments(self) -> list[Any]:
        start = list(self.puzzle.start)
        return [[start[at : at + self.columns] for at in range(0, len(start), self.columns)]]

    def picture(self) -> str:
        return marked(self.puzzle)

    def play(self, events: list[Event]) -> Played:
        buttons = {
            (str(row), str(column)): row * self.columns + column
            for row in range(self.rows)
            for column in range(self.columns)
        }
        steps, fault = {}, None
        for index, event in enumerate(events):
            if event.kind == "press":
                call = f"press({', '.join(event.words)})"
                if (button := buttons.get(tuple(event.words))) is None:  # type: ignore[arg-type]
                    fault = index
                    break
                where = place(self.puzzle.board, button)  # the drawing counts from 1
                steps[index] = [([button], Text("{call} is {where}.", call=call, where=where))]
        game = begin(self.puzzle).play(*(step[0][0][0] for step in steps.values()))
        lit = [light // self.columns for light, value in enumerate(game.now.start) if value]
        presses = counted(len(steps), "press")
        if fault is not None:
            summary = Text(
                "{call} is off the board. Rows go from 0 to {row}, and columns from 0 to {column}.",
                call=call,
                row=self.rows - 1,
                column=self.columns - 1,
            )
        elif not lit:
            summary = Text("Solved in {steps}.", steps=presses)
        elif lit[0] == self.rows - 1:
            summary = Text(
                "Chased in {steps}: only the last row is lit. To clear it too, find what to "
                "press in the top row before the chase.",
                steps=presses,
            )
        else:
            summary = Text("After {steps}, board[{row}] is still lit.", steps=presses, row=lit[0])
        right = fault is None and set(lit) <= {self.rows - 1}
        return Played(steps, fault, "right" if right else "wrong", summary, game.picture())


def _sized(asked: Description, key: str, usual: object) -> Any:
    """The plain puzzle of the size asked for. Other options have no place in an exercise."""
    if others := sorted(asked.keys() - {"puzzle", key}):
        text = Text("This exercise does not take “{key}”.", key=others[0][:40])
        raise InputError("bad-puzzle", text)
    return puzzle_of({key: usual} | asked)


def _chased_board(seed: int) -> str:
    """Made by presses below the top row, which are just those that a chase makes."""
    dark = puzzle_of({"puzzle": "lights", "board": "/".join(["0" * _SIDE] * _SIDE)})
    chosen = islice(Draws(f"chase {seed:x}").shuffled(_SIDE * (_SIDE - 1)), 2 * _SIDE - 1)
    return str(describe(begin(dark).play(*(_SIDE + at for at in chosen)).now)["board"])  # type: ignore[arg-type]


EXERCISES = {"hanoi": Recursion, "lights": Chase}
