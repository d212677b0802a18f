"""Solving beside the interface, and stopping as soon as nobody waits for the answer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from torreluz.limits import Budget

Answer = TypeVar("Answer")


class _Revocable(Budget):
    def __init__(self, seconds: float, unwanted: Event) -> None:
        super().__init__(seconds)
        self._unwanted = unwanted

    @property
    def expired(self) -> bool:
        return self._unwanted.is_set() or super().expired


class Solver:
    """One thread, which answers questions in the order asked."""

    def __init__(self, time_limit: float) -> None:
        self._seconds = Budget(time_limit).seconds
        self._thread = ThreadPoolExecutor(1)

    async def ask(self, question: Callable[[Budget], Answer]) -> Answer:
        """The answer. Cancelling the wait ends the search at its next look at the clock."""
        unwanted = Event()
        job = self._thread.submit(lambda: question(_Revocable(self._seconds, unwanted)))
        try:
            return await asyncio.wrap_future(job)
        finally:
            unwanted.set()

    def stop(self, patience: float) -> bool:
        """Let the thread end, and say whether it has within `patience` seconds."""
        last = self._thread.submit(int)
        self._thread.shutdown(wait=False)
        return bool(wait([last], patience).done)
