"""Where a sweep's rows are computed: in processes on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from torreluz.errors import InputError, LimitReached
from torreluz.translation import Text, excerpt

Workforce = tuple[Executor, Callable[[], int]]
"""An executor, and a function that says how many workers it has now."""

_CONNECT_SECONDS = 5


@contextmanager
def processes(count: int) -> Iterator[Workforce]:
    """Worker processes that stop at once when the block ends or this process dies."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield pool, lambda: count
    except BrokenExecutor as error:
        raise _workers_lost() from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Workforce]:
    """The Dask cluster whose scheduler is at `address`. It reruns the rows of a lost worker."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError as error:
        raise InputError(
            "missing-extra",
            Text("--scheduler needs Dask. Install Torreluz with its extra 'cluster'."),
        ) from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            "no-scheduler",
            Text(
                "Cannot reach a Dask scheduler at {address}. "
                "Start one with 'dask scheduler' and give the address that it prints.",
                address=excerpt(address),
            ),
        ) from error
    with client:
        try:
            yield client.get_executor(pure=False), lambda: sum(client.nthreads().values())
        except (CancelledError, CommClosedError, KilledWorker) as error:
            raise _workers_lost() from error


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def _workers_lost() -> LimitReached:
    return LimitReached(
        "workers-lost",
        Text(
            "The workers stopped, perhaps for lack of memory. "
            "With --output, the same command goes on from the last finished row."
        ),
    )
