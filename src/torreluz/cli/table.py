"""`torreluz table`."""

import re
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click

from torreluz.cli.commands import (
    command,
    exclusive,
    json_option,
    option,
    output_option,
    time_limit_option,
)
from torreluz.cli.output import Exit, note
from torreluz.cli.progress import watched
from torreluz.cli.puzzles import Options, table_options
from torreluz.errors import InputError
from torreluz.limits import Budget, cores
from torreluz.results import Optimality
from torreluz.tables import TABLES, Row, Table, sweep
from torreluz.tables.cluster import cluster
from torreluz.tables.formats import FORMATS, Format
from torreluz.tables.store import Store, stored
from torreluz.translation import Plural, Text, _, excerpt
from torreluz.workers import processes

MAX_JOBS = 256
MAX_PLOTTED = 200_000

_SUFFIXES = {".csv": "csv", ".json": "json", ".jsonl": "json"}


@command(
    "table",
    Text(
        "Compute a sequence over a range, such as 1..20.\n\n"
        "\b\n"
        "nullity             quiet patterns' dimension on the n x n grid\n"
        "torus-nullity       the same on the torus\n"
        "all-on              fewest presses to turn off the all-on grid\n"
        "hanoi-moves         fewest moves for n discs\n"
        "hanoi-eccentricity  greatest distance from the starting tower\n"
        "hanoi-mean          mean distance between positions on three pegs\n\n"
        "A value that is not proved is written as a comment. The time limit is for each row."
    ),
)
@click.argument("name")
@click.argument("span", metavar="FROM..TO")
@output_option(
    "--output",
    "-o",
    text=Text("Keep each row here as it is finished. The same command resumes a stopped run."),
)
@option(
    "--format",
    "style",
    type=click.Choice(FORMATS),
    text=Text("Default: as the output file's name suggests, or an OEIS b-file."),
)
@json_option
@output_option("--plot", text=Text("Also plot the values, as .svg or .png."))
@option(
    "--jobs",
    type=click.IntRange(1, MAX_JOBS),
    metavar="N",
    text=Text("How many cores to use. Default: all."),
)
@option("--scheduler", metavar="ADDRESS", text=Text("Run on the Dask cluster with this scheduler."))
@time_limit_option(0)
@table_options
def table(
    name: str,
    span: str,
    output: str | None,
    style: str | None,
    as_json: bool,
    plot: str | None,
    jobs: int | None,
    scheduler: str | None,
    time_limit: float,
    options: Options,
) -> Exit:
    exclusive("--jobs", "--scheduler")
    exclusive("--json", "--format")
    chosen, numbers = Table(name, options, time_limit), _numbers(span)
    chosen.check(numbers)
    if plot:
        _check_plot(plot, numbers)
    path = None if output in (None, "-") else Path(str(output))
    style = "json" if as_json else style or _SUFFIXES.get(path.suffix.lower() if path else "")
    form = Format(style or "bfile", chosen.signature)

    plotted: list[Row] = []
    counts: Counter[Optimality | None] = Counter()
    with ExitStack() as stack:
        workforce = _workforce(chosen, numbers, jobs or cores(), scheduler, stack)
        store = stack.enter_context(stored(path, form, numbers)) if path else None
        budget = stack.enter_context(watched(0))
        batches = _batches(chosen, numbers, workforce, store, form, budget)
        for rows in stack.enter_context(closing(batches)):
            counts.update(row.optimality for row in rows)
            plotted += rows if plot else []
            budget.report(Text("Rows"), counts.total(), len(numbers))
    if plot:
        _plot(chosen, plotted, plot)
    if inexact := len(numbers) - counts[Optimality.PROVED]:
        note(Plural("{count:n} row is not proved.", "{count:n} rows are not proved.", inexact))
    return Exit.LIMIT_REACHED if counts[None] else Exit.SOLVED


def _numbers(span: str) -> range:
    found = re.fullmatch(r"(\d{1,15})(?:\.\.(\d{1,15}))?", span.strip())
    if not found:
        raise InputError(
            "bad-range", Text("'{text}' is not a range. Write one like 1..20.", text=excerpt(span))
        )
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _workforce(
    chosen: Table, numbers: range, jobs: int, scheduler: str | None, stack: ExitStack
) -> dict[str, Any]:
    """The arguments of `sweep` that say where the work is done."""
    if scheduler is not None:
        executor, workers = stack.enter_context(cluster(scheduler))
        if not workers():
            note(Text("The cluster has no workers yet. Waiting for one."))
        return {"executor": executor, "workers": workers}
    if chosen.searches or min(jobs, len(numbers)) == 1:
        return {"threads": min(jobs, cores())}
    executor, workers = stack.enter_context(processes(min(jobs, len(numbers))))
    return {"executor": executor, "workers": workers, "threads": 1}


def _batches(
    chosen: Table,
    numbers: range,
    workforce: dict[str, Any],
    store: Store | None,
    form: Format,
    budget: Budget,
) -> Generator[Sequence[Row], None, None]:
    """Every row, once it is printed or safely in the file."""
    if store is None:
        if form.name == "csv":
            print(form.header, end="")
        for rows in sweep(chosen, numbers, progress=budget.report, **workforce):
            print("".join(map(form.line, rows)), end="", flush=True)
            yield rows
        return
    if done := len(store.written):
        note(Plural("Resuming after {count:n} row.", "Resuming after {count:n} rows.", done))
    yield store.written
    rest = numbers[done:]
    for rows in sweep(
        chosen, rest, known=store.ahead, hold=store.hold, progress=budget.report, **workforce
    ):
        if rows:
            store.append(rows)
        yield rows


def _check_plot(plot: str, numbers: range) -> None:
    from torreluz.pictures.raster import check_output

    check_output(plot)
    if len(numbers) > MAX_PLOTTED:
        raise InputError(
            "too-large",
            Text("A plot holds at most {limit:n} rows. Give a shorter range.", limit=MAX_PLOTTED),
        )


def _plot(chosen: Table, rows: list[Row], path: str) -> None:
    from torreluz import pictures

    series: dict[str, list[tuple[int, Any]]] = {}
    for row in rows:
        if row.value is not None:
            label = _("proved") if row.optimality is Optimality.PROVED else _("upper bound")
            series.setdefault(label, []).append((row.n, row.value))
    grows_fast = chosen.name.startswith("hanoi")
    title = str(TABLES[chosen.name].title)
    drawing = pictures.plot(series, title=title, x_label="n", log=grows_fast, joined=grows_fast)
    pictures.save(drawing, path)
