"""A verdict on an answer, and a picture of it."""

import base64

from torreluz import hanoi, pictures, tasks
from torreluz.hanoi.notation import parse_position
from torreluz.reading.text import decode
from torreluz.tasks.wording import fault_text, summary
from torreluz.translation import Text, _
from torreluz.web.operations import limits
from torreluz.web.operations.puzzles import Puzzle, proving_command, puzzle_of, towers_picture
from torreluz.web.operations.shapes import CheckRequest, Ruling
from torreluz.web.operations.validation import unfit


def check(request: CheckRequest) -> Ruling:
    """Replay an answer written in any usual notation, and measure it against the best solution."""
    puzzle, budget = puzzle_of(request.puzzle), limits.budget(limits.HINT_SECONDS)
    verdict = tasks.check(puzzle, _text(request), origin=request.origin, time_limit=budget)
    notes, fault = [*map(str, verdict.notes)], verdict.error or verdict.detour
    if fault and fault.line:
        notes.insert(0, _("Line {line}: {text}", line=fault.line, text=fault.text))
    if verdict.detour:
        notes.insert(0, str(fault_text(verdict, verdict.detour)))
    return Ruling(
        verdict=verdict.verdict,
        caption=str(summary(verdict)),
        notes=notes,
        picture=_picture(puzzle, verdict, request),
        command=proving_command(puzzle, verdict.optimality) if verdict.optimality else None,
    )


def _text(request: CheckRequest) -> str:
    limits.at_most(limits.MAX_ANSWER, len(request.answer), Text("characters in an answer"))
    if not request.base64:
        return request.answer
    try:
        data = base64.b64decode(request.answer, validate=True)
    except ValueError:
        raise unfit("answer") from None
    return decode(data)


def _picture(puzzle: Puzzle, verdict: tasks.Verdict, request: CheckRequest) -> str:
    """The first illegal or wasted step where it was made, or else where the answer ends."""
    fault = verdict.error or verdict.detour
    written, step = (fault.position, fault.step) if fault else (verdict.position, None)
    if isinstance(puzzle, hanoi.Puzzle):
        position = parse_position(written, puzzle.rules) if written else None
        refused = verdict.error is not None
        return towers_picture(puzzle, request, position=position, move=step, refused=refused)
    shown = puzzle.starting_from(written) if written else puzzle
    return pictures.board(shown, hint=step[0] if step else None)
