import os

import pytest

pty = pytest.importorskip("pty")


@pytest.fixture
def terminal(spawn):
    """Start a command on a terminal of its own: its process, and the far end of that terminal."""
    ours, theirs = pty.openpty()
    settings = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)

    def start(words):
        process = spawn(words, env=os.environ | settings, **streams)
        os.close(theirs)
        return process, ours

    yield start
    os.close(ours)


def wait_for(screen, text):
    shown = b""
    while text.encode() not in shown:
        shown += os.read(screen, 4096)


@pytest.mark.parametrize("family", ["hanoi", "lights"])
def test_no_terminal_is_refused(cli, family):
    refused = cli(f"{family} play")
    assert (refused.code, refused.out) == (2, "")
    assert "needs a terminal" in refused.err


def test_a_puzzle_too_large_for_the_terminal_is_refused(terminal):
    process, screen = terminal("hanoi play 64")
    wait_for(screen, "does not fit in a terminal of 80 by 24")
    assert process.wait() == 2


def test_a_game_on_a_real_terminal(terminal):
    process, screen = terminal("lights play --size 1 --difficulty easy")
    wait_for(screen, "Space")
    os.write(screen, b" ")
    wait_for(screen, "Perfect")
    os.write(screen, b"q")
    wait_for(screen, "\x1b[?1049l")  # back from the alternate screen
    assert process.wait() == 0
