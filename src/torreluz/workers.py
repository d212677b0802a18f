"""Worker processes on this machine, for many small jobs in plain Python."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from torreluz.errors import LimitReached
from torreluz.translation import Text

Item = TypeVar("Item")
Result = TypeVar("Result")
Workforce = tuple[Executor, Callable[[], int]]
"""An executor, and a function that says how many workers it has now."""

_BATCH = 1 << 18  # the weight of the items sent at a time


class _Pool(ProcessPoolExecutor):
    """A pool that Ctrl-C can stop at any moment without a traceback."""

    def submit(self, /, *args: Any, **keywords: Any) -> Future[Any]:
        with ExitStack() as stack:
            if hasattr(signal, "pthread_sigmask"):  # a worker started now is deaf from its birth
                before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            return super().submit(*args, **keywords)


@contextmanager
def processes(count: int) -> Iterator[Workforce]:
    """Worker processes that stop at once when the block ends or this process dies.

    Do not cancel their futures: Python 3.11 then prints a traceback when the workers are killed.
    """
    count = min(count, 61) if sys.platform == "win32" else count  # all that it can wait for
    others = set(multiprocessing.active_children())
    pool = _Pool(count, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield pool, lambda: count
    except BrokenExecutor as error:
        raise workers_lost() from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    workforce: Workforce,
    weight: Callable[[Item], int],
) -> Iterator[Result]:
    """`map(work, items)` on the workers. Unlike `Executor.map`, it reads only a little ahead."""
    executor, workers = workforce
    running: deque[Future[list[Result]]] = deque()
    batch: list[Item] = []
    load = 0
    for item in items:
        batch.append(item)
        load += weight(item)
        if load >= _BATCH:
            running.append(executor.submit(_each, work, batch))
            batch, load = [], 0
        if len(running) > 2 * workers():
            yield from running.popleft().result()
    running.append(executor.submit(_each, work, batch))
    for future in running:
        yield from future.result()


def workers_lost() -> LimitReached:
    return LimitReached(
        "workers-lost",
        Text("The worker processes stopped, perhaps for lack of memory. Run the command again."),
    )


def _each(work: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return list(map(work, batch))


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    gc.set_threshold(50_000)  # as the command does

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
