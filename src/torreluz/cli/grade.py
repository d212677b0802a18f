"""`torreluz grade`."""

import json
from contextlib import closing
from typing import Any

import click

from torreluz.cli.commands import command, option, output_option, time_limit_option
from torreluz.cli.inputs import opened
from torreluz.cli.output import Exit, aligned, note, print_json
from torreluz.errors import Error, InputError, Record
from torreluz.files import replacing
from torreluz.machine import cores
from torreluz.tasks import Grade, Outcome
from torreluz.tasks.grading import CREDITS, GRADE_TIME_LIMIT
from torreluz.tasks.reports import Group, Report, merged
from torreluz.tasks.statistics import wilson
from torreluz.tasks.submissions import grade_file
from torreluz.tasks.verdicts import OUTCOMES, unreadable
from torreluz.translation import (
    Option,
    Text,
    _,
    as_flag,
    as_keyword,
    counted,
    excerpt,
    format_number,
    spelling,
)

_MOST_WORKERS = 8


def _as_task_key(option: Option) -> str:
    """Every option of a puzzle or of its notation is a key of the line's task."""
    own = option.name in ("strict", "credit", "time_limit")
    return as_flag(option) if own else "task." + as_keyword(option).removesuffix("=")


def _refusal(error: Error) -> Record:
    return {"id": None, **Grade(unreadable(error), 0.0).record()}


@command(
    "grade",
    Text(
        "Grade many answers, each with its own task.\n\n"
        "FILE (- for standard input) has a JSON object on each line, or one array of them, with "
        "the keys id, task and answer (or answers, for several samples); 'generate' writes the "
        "tasks. Each id is printed with its verdict and a score from 0 to 1, also as JSON.\n\n"
        "\b\n"
        "Example:\n"
        "  torreluz grade replies.jsonl --by model --summary report.json --plot report.svg"
    ),
    refusal=_refusal,
)
@click.argument("path", metavar="FILE")
@option("--strict", is_flag=True, text=Text("Accept only the notation that each task records."))
@option(
    "--credit",
    type=click.Choice(CREDITS),
    default=CREDITS[0],
    text=Text("With prefix, an illegal answer scores as its legal beginning would, not 0."),
)
@option(
    "--by",
    metavar="KEY[,KEY]",
    text=Text("Group by these keys of each line or its task, such as model, as well as by size."),
)
@output_option(
    "--summary", text=Text("Also write accuracy, intervals, pass@k and first errors, as JSON.")
)
@output_option("--plot", text=Text("Also plot accuracy against size, as .svg or .png."))
@time_limit_option(GRADE_TIME_LIMIT)
@option("--json", is_flag=True, expose_value=False, text=Text("The output is JSON in any case."))
def grade(
    path: str, by: str | None, summary: str | None, plot: str | None, **settings: Any
) -> Exit:
    if plot:
        from torreluz.pictures.raster import check_output, save

        check_output(plot)
    keys = [] if by is None else [key.strip() for key in by.split(",")]
    report = Report(by=keys, samples=bool(summary))
    as_json = json.JSONEncoder(check_circular=False).encode
    with opened(path) as file:
        waited_for = not file.seekable()  # whoever feeds a pipe may wait for each verdict
        lines = grade_file(file, workers=min(cores(), _MOST_WORKERS), **settings)
        with spelling(_as_task_key), closing(lines):
            for graded in lines:
                if summary != "-":
                    print(as_json(graded.record()), flush=waited_for)
                report.add(graded)
    if not report.groups():
        raise InputError("no-lines", Text("There is nothing to grade. Give a JSON object a line."))
    note(_table(report, accuracy=bool(by or summary or plot)))
    if summary == "-":
        print_json(report.record())
    elif summary:
        with replacing(summary) as written:
            written.write(json.dumps(report.record(), indent=2).encode() + b"\n")
    if plot:
        save(report.plot(), plot)
    return Exit.SOLVED


def _table(report: Report, accuracy: bool) -> str:
    groups = report.groups()
    total = merged(groups)
    shown = [outcome for outcome in Outcome if total.verdicts[outcome]]

    def figures(group: Group) -> list[str]:
        counts = [group.count, *(group.verdicts[outcome] for outcome in shown)]
        cells = [*map(format_number, counts), format_number(group.score / group.count, 3)]
        share = format_number(group.right / group.count, 3)
        interval = "-".join(format_number(end, 3) for end in wilson(group.right, group.count))
        return cells + [share, interval] * accuracy

    heads = [_("answers"), *(str(OUTCOMES[outcome]) for outcome in shown), _("mean score")]
    rows = [[*report.by, _("Size"), *heads, *[_("accuracy"), _("95% interval")] * accuracy]]
    for group in groups:
        labels = (excerpt(label, 50) for label in group.labels)
        rows.append([*labels, str(_label(group)), *figures(group)])
    rows.append([_("All"), *[""] * len(report.by), *figures(total)])
    return aligned(rows, len(report.by) + 1)


def _label(group: Group) -> Text:
    family, count = group.size
    if group.side:
        return Text("side {side:n}, {lights}", side=group.side, lights=counted(count, "light"))
    if family == "hanoi":
        return counted(count, "disc")
    return counted(count, "light") if family else Text("Bad lines")
