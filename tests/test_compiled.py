import errno
import signal

import pytest
from numba.core.caching import Cache

from torreluz.compiled import kernel


def double(number):
    return 2 * number


@pytest.mark.parametrize(
    ("step", "failure"),
    [("save_overload", OSError(errno.ENOSPC, "")), ("load_overload", EOFError())],
)
def test_a_kernel_runs_when_its_cache_is_full_or_damaged(monkeypatch, step, failure):
    def fail(cache, *_arguments):
        if cache._enabled:
            raise failure

    monkeypatch.setattr(Cache, step, fail)
    assert kernel(double)(21) == 42


def test_ctrl_c_waits_for_the_compiler(monkeypatch):
    monkeypatch.setattr(Cache, "load_overload", lambda *_: signal.raise_signal(signal.SIGINT))
    monkeypatch.setattr(Cache, "save_overload", lambda *_: None)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    compiled = kernel(double)
    with pytest.raises(KeyboardInterrupt):
        compiled(21)
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler
    assert compiled.signatures
