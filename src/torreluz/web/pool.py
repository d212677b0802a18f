"""Worker processes that run the operations, and that are killed when they overrun."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

from torreluz.errors import LimitReached
from torreluz.translation import Text

WAITING_LIMIT = 64
"""Requests that may queue for the workers of one pool."""

WORKER = (sys.executable, "-P", "-m", "torreluz.web.worker")

_GRACE = 1.0  # an abandoned job that ends this soon is cheaper to let finish than to kill
_LONGEST_ANSWER = 1 << 28


class Pool:
    """Up to `size` processes, started when needed, each running one job at a time."""

    def __init__(self, size: int, *, niceness: int = 0) -> None:
        self._command = [*WORKER, str(niceness)]
        self._capacity = size + WAITING_LIMIT
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Process] = []
        self._jobs: set[asyncio.Task[Any]] = set()

    async def run(self, name: str, request: object, seconds: float) -> dict[str, Any]:
        """`perform(name, request)` in a worker. Cancelling this ends the work too."""
        if len(self._jobs) >= self._capacity:
            raise LimitReached(
                "busy", Text("The server has too many requests waiting. Try again in a moment.")
            )
        begun = asyncio.Event()
        job = asyncio.create_task(self._in_turn(json.dumps([name, request]), seconds, begun))
        self._jobs.add(job)
        job.add_done_callback(self._forget)
        try:
            await asyncio.wait([job])
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(_GRACE * begun.is_set(), job.cancel)
            raise
        if job.cancelled():
            raise LimitReached("stopping", Text("The server is stopping."))
        return job.result()

    async def warm(self) -> None:
        """Start a worker now, so that the first request does not wait for one."""
        self._idle.append(await self._start())

    async def close(self) -> None:
        """End every job and every worker."""
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        while self._idle:
            await _kill(self._idle.pop())

    def _forget(self, job: asyncio.Task[Any]) -> None:
        self._jobs.remove(job)
        if not job.cancelled():
            job.exception()  # an abandoned job's failure is nobody's concern

    async def _in_turn(self, line: str, seconds: float, begun: asyncio.Event) -> dict[str, Any]:
        async with self._turns:
            begun.set()
            self._idle = [worker for worker in self._idle if worker.returncode is None]
            worker = self._idle.pop() if self._idle else await self._start()
            try:
                answer = await _ask(worker, line, seconds)
            except BaseException:
                await _kill(worker)
                raise
            self._idle.append(worker)
            return answer

    async def _start(self) -> Process:
        return await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, limit=_LONGEST_ANSWER, process_group=0
        )


async def _ask(worker: Process, line: str, seconds: float) -> dict[str, Any]:
    assert worker.stdin and worker.stdout
    try:
        async with asyncio.timeout(seconds):
            worker.stdin.write(line.encode() + b"\n")
            answer: dict[str, Any] = json.loads(await worker.stdout.readuntil())
    except TimeoutError:
        raise LimitReached(
            "out-of-time",
            Text(
                "The work was stopped after {seconds:n} s. Try again, or try a smaller puzzle.",
                seconds=seconds,
            ),
        ) from None
    except asyncio.IncompleteReadError:
        raise LimitReached(
            "worker-lost",
            Text("The work ended with no answer. The terminal that runs the server may say why."),
        ) from None
    return answer


async def _kill(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()
