"""A progress bar on standard error, for a terminal and a job that keeps someone waiting."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from torreluz.limits import Budget
from torreluz.translation import Text

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5  # seconds; a shorter job would only flash the bar and pay for importing Rich


@contextmanager
def watched(time_limit: float) -> Iterator[Budget]:
    """A budget whose progress is shown while the block runs."""
    started = time.monotonic()
    bar: Progress | None = None

    def show(task: Text, done: float, total: float | None) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() - started < _PATIENCE:
                return
            bar = stack.enter_context(_new_bar())
        bar.update(bar.task_ids[0], description=str(task), completed=done, total=total)

    with ExitStack() as stack:
        yield Budget(time_limit, progress=show if sys.stderr.isatty() else None)


def _new_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    bar.add_task("", total=None)
    return bar
