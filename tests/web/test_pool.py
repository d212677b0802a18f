"""Searches really stop, and never hold up a move."""

import json
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.web.serving import serving

PATIENCE = 30
MOVE = {"puzzle": {"puzzle": "hanoi", "discs": 3}, "step": [0, 2]}


class Rig:
    def __init__(self, process, address, listener):
        self.process, self.address, self.listener = process, address, listener
        self.endless = {"puzzle": {"port": listener.getsockname()[1]}}

    def send(self, name, request):
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)
        connection.request("POST", f"/api/{name}", json.dumps(request))
        return connection

    def begin(self, name):
        """The connection that asked for an endless job, and one that lasts as long as the job."""
        asking = self.send(name, self.endless)
        job, _peer = self.listener.accept()
        job.settimeout(PATIENCE)
        return asking, job


def reply(connection):
    response = connection.getresponse()
    return response.status, json.load(response)


def ends(job):
    with job:
        return job.recv(1) == b""


@pytest.fixture
def rig():
    program = [Path(__file__).with_name("stuck.py")]
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        serving(program, stderr=subprocess.PIPE) as (process, address),
    ):
        listener.settimeout(PATIENCE)
        yield Rig(process, address, listener)


def test_a_search_past_its_limit_is_killed_and_its_worker_replaced(rig):
    asking, job = rig.begin("hint")
    status, answer = reply(asking)
    assert (status, answer["error"]["code"]) == (422, "out-of-time")
    assert ends(job)
    assert reply(rig.send("deal", {"puzzle": MOVE["puzzle"]}))[0] == 200


def test_with_every_search_worker_busy_moves_go_on_and_the_queue_is_bounded(rig):
    asking, job = rig.begin("solve")
    assert reply(rig.send("play", MOVE))[1]["left"]["start"] == "3,2//1"
    waiting = [rig.send("deal", {"puzzle": MOVE["puzzle"]}) for _each in range(2)]
    with ThreadPoolExecutor() as readers:
        replies = as_completed([readers.submit(reply, each) for each in waiting])
        status, answer = next(replies).result()
        assert (status, answer["error"]["code"]) == (429, "busy")
        asking.close()  # abandoning the search ends it, and the request in the queue has its turn
        assert ends(job)
        assert next(replies).result()[0] == 200


def test_workers_die_with_a_server_that_is_killed(rig):
    _asking, job = rig.begin("solve")
    rig.process.kill()
    assert ends(job)


def test_ctrl_c_in_mid_search_ends_everything_quietly(rig):
    _asking, job = rig.begin("solve")
    rig.process.send_signal(signal.SIGINT)
    _out, err = rig.process.communicate(timeout=PATIENCE)
    assert ends(job)
    assert (rig.process.returncode, err.splitlines()[1:]) == (0, [])
