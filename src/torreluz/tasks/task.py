"""A task as it is stored: a puzzle's description, and how its answer was asked to be written."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from torreluz.errors import InputError
from torreluz.reading.puzzles import read_puzzle
from torreluz.tasks.checking import check_conventions
from torreluz.translation import Text

if TYPE_CHECKING:
    from torreluz import hanoi, lights

_SHORT = 1000  # characters in a value that is worth remembering
_PLAIN = {int, bool, str}


class Question(NamedTuple):
    puzzle: "hanoi.Puzzle | lights.Puzzle"
    format: str | None
    origin: int | None

    @property
    def size(self) -> tuple[str, int]:
        """The family, and the number of discs or of lights."""
        puzzle: Any = self.puzzle
        return puzzle.family, puzzle.discs if puzzle.family == "hanoi" else puzzle.board.lights

    @property
    def side(self) -> int | None:
        """That of a Lights Out board that has one."""
        puzzle: Any = self.puzzle
        return None if puzzle.family == "hanoi" else puzzle.board.layout.side


def task_fields(task: object) -> Mapping[str, Any]:
    """The keys that are set. A data set may hold a task as JSON text, or fill gaps with None."""
    if isinstance(task, str):
        import json

        with suppress(ValueError, RecursionError):
            task = json.loads(task)
    if not isinstance(task, Mapping):
        raise InputError(
            "bad-task",
            Text(
                "A task is a JSON object such as {example}.",
                example='{"puzzle": "hanoi", "discs": 3}',
            ),
        )
    fields = _without_gaps(task)
    if "buttons" in fields and isinstance(fields["buttons"], Mapping):
        fields["buttons"] = _without_gaps(fields["buttons"])
    return fields


def _without_gaps(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def read_task(task: object) -> Question:
    """The puzzle and conventions of a task. Raises `InputError`."""
    return question_of(task_fields(task))


def question_of(task: Mapping[str, Any]) -> Question:
    """`read_task`, from the `task_fields`."""
    values = task.values()
    types = tuple(map(type, values))
    # A few digits of size can stand for a huge board.
    plain = _PLAIN.issuperset(types) and "size" not in task
    if plain and all(len(value) < _SHORT for value in values if type(value) is str):
        return _remembered(tuple(task.items()), types)
    return _read(task)


@lru_cache(256)
def _remembered(fields: tuple[tuple[str, Any], ...], _types: tuple[type, ...]) -> Question:
    """Keyed by type too, since 1 and True are equal and only one is a number of discs."""
    return _read(dict(fields))


def _read(task: Mapping[str, Any]) -> Question:
    puzzle = read_puzzle(task)
    check_conventions(puzzle.family, task.get("format"), task.get("origin"))
    return Question(puzzle, task.get("format"), task.get("origin"))
