"""The verdict on an answer to any puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from torreluz.errors import InputError, check_choice
from torreluz.limits import TIME_LIMIT, Budget
from torreluz.reading.answers.answer import Impossible
from torreluz.results import Drawable
from torreluz.tasks.verdicts import Outcome, Verdict, fault_of, unreadable
from torreluz.translation import Text

if TYPE_CHECKING:
    from torreluz import hanoi, lights

FORMATS = {
    "hanoi": ("sentences", "pairs", "lists", "csv"),
    "lights": ("sentences", "pairs", "grid", "cells", "buttons"),
}
"""The notations that `format` may name."""


def check(
    puzzle: "hanoi.Puzzle | lights.Puzzle",
    answer: "str | Iterable[str] | lights.Bitmap",
    *,
    format: str | None = None,
    origin: int | None = None,
    strict: bool = False,
    detour: bool = True,
    prefix: bool = False,
    time_limit: float | Budget = TIME_LIMIT,
) -> Verdict:
    """Read an answer, replay it under the rules, and measure it against the best solution.

    `answer` is a text, a list of its lines, or its consecutive pieces, such as an open file.
    `format` names the notation that was asked for; `strict` accepts no other. `origin` is the
    number of the first peg, row or column. `detour` also looks for the first wasted step, and
    `prefix` also judges the legal beginning of an illegal answer. Any answer gets a verdict:
    `InputError` is raised only for the other arguments.

    >>> from torreluz import hanoi
    >>> verdict = check(hanoi.Puzzle.tower(2), "A -> C, A -> C")
    >>> verdict.verdict.value, verdict.error.move, verdict.error.code
    ('illegal', 2, 'larger-on-smaller')
    """
    family = getattr(puzzle, "family", None) if isinstance(puzzle, Drawable) else None
    if family not in FORMATS:
        text = Text("The puzzle must be a hanoi.Puzzle or a lights.Puzzle.")
        raise InputError("bad-puzzle", text)
    check_conventions(family, format, origin)
    budget = Budget.of(time_limit)
    try:
        answer = answer if isinstance(answer, str) else _pieces(answer)
        read, replay = _stages(family)
        found = read(answer, puzzle, format=format, origin=origin, strict=strict)
        return replay(puzzle, found, budget, detour, prefix)
    except InputError as error:
        verdict = unreadable(error, family)
    except Impossible as error:
        verdict = Verdict(
            verdict=Outcome.ILLEGAL, family=family, length=0, error=fault_of(error, error.place, 1)
        )
    return replace(verdict, puzzle=puzzle)


def _pieces(answer: Any) -> Any:
    if not isinstance(answer, Iterable):
        raise InputError("bad-answer", Text("The answer must be text."))
    lined = isinstance(answer, list | tuple) and all(map(_is_one_line, answer))
    return "\n".join(answer) if lined else answer


def _is_one_line(text: object) -> bool:
    return isinstance(text, str) and "\n" not in text and "\r" not in text


def check_conventions(family: str, format: object, origin: object) -> None:
    """Refuse a format or an origin that does not exist."""
    if format is not None:
        check_choice(format, FORMATS[family], "format")
    if origin is not None and (type(origin) is not int or origin not in (0, 1)):
        raise InputError("bad-origin", Text("The origin must be 0 or 1."))


@cache
def _stages(family: str) -> tuple[Callable[..., Any], Callable[..., Verdict]]:
    """How a family's answers are read, and how they are replayed. The other is not loaded."""
    if family == "hanoi":
        from torreluz.reading.answers.moves import read_moves
        from torreluz.tasks.hanoi_check import check_moves

        return read_moves, check_moves
    from torreluz.reading.answers.presses import read_presses
    from torreluz.tasks.lights_check import check_presses

    return read_presses, check_presses
