"""`torreluz grade`."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

import click

from torreluz.cli.commands import command, option, time_limit_option
from torreluz.cli.inputs import opened
from torreluz.cli.output import Exit, Record, aligned, note
from torreluz.errors import Error, InputError
from torreluz.limits import cores
from torreluz.tasks import Grade, Outcome
from torreluz.tasks.grading import GRADE_TIME_LIMIT
from torreluz.tasks.submissions import Graded, Size, grade_line, read_lines
from torreluz.tasks.verdicts import unreadable
from torreluz.tasks.wording import OUTCOMES
from torreluz.translation import Text, _, counted, format_number

_SHARED_FROM = 4 * 10**6  # bytes in a file that repays starting a process on each core
_MOST_WORKERS = 8


def _refusal(error: Error) -> Record:
    return {"id": None, **Grade(unreadable(error), 0.0).record()}


@command(
    "grade",
    Text(
        "Grade many answers, each with its own task.\n\n"
        "FILE (- for standard input) has a JSON object on each line, with the keys id, task and "
        "answer; 'generate' writes the tasks. Each id is printed with its verdict and a score "
        "from 0 to 1, also as JSON."
    ),
    refusal=_refusal,
)
@click.argument("path", metavar="FILE")
@option("--strict", is_flag=True, text=Text("Accept only the notation that each task records."))
@time_limit_option(GRADE_TIME_LIMIT)
@option("--json", is_flag=True, expose_value=False, text=Text("The output is JSON in any case."))
def grade(path: str, strict: bool, time_limit: float) -> Exit:
    outcomes: defaultdict[Size, Counter[Outcome]] = defaultdict(Counter)
    scores: defaultdict[Size, float] = defaultdict(float)
    with opened(path) as file, ExitStack() as stack:
        waited_for = not file.seekable()  # whoever feeds a pipe may wait for each verdict
        lines = (
            numbered for numbered in enumerate(read_lines(file), 1) if str(numbered[1]).strip()
        )
        work = partial(grade_line, strict, time_limit)
        results: Iterator[Graded] = map(work, lines)
        if not waited_for and cores() > 1 and os.fstat(file.fileno()).st_size > _SHARED_FROM:
            from torreluz.workers import in_order, processes

            workforce = stack.enter_context(processes(min(cores(), _MOST_WORKERS)))
            results = in_order(work, lines, workforce, weight=lambda line: len(str(line[1])))
        for printed, size, outcome, score in results:
            print(printed, flush=waited_for)
            outcomes[size][outcome] += 1
            scores[size] += score
    if not outcomes:
        raise InputError("no-lines", Text("There is nothing to grade. Give a JSON object a line."))
    note(_summary(outcomes, scores))
    return Exit.SOLVED


def _summary(outcomes: dict[Size, Counter[Outcome]], scores: dict[Size, float]) -> str:
    total = sum(outcomes.values(), Counter[Outcome]())
    shown = [outcome for outcome in Outcome if total[outcome]]

    def row(label: str, counts: Counter[Outcome], score: float) -> list[str]:
        numbers = [counts.total(), *(counts[outcome] for outcome in shown)]
        return [label, *map(format_number, numbers), format_number(score / counts.total(), 3)]

    rows = [
        [_("Size"), _("answers"), *(str(OUTCOMES[outcome]) for outcome in shown), _("mean score")]
    ]
    rows += [row(str(_label(size)), outcomes[size], scores[size]) for size in sorted(outcomes)]
    return aligned([*rows, row(_("All"), total, sum(scores.values()))], 1)


def _label(size: Size) -> Text:
    family, count = size
    if family == "hanoi":
        return counted(count, "disc")
    return counted(count, "light") if family else Text("Bad lines")
