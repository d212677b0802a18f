import pytest

from torreluz.hanoi.search import ball, compiled_ball, engines, guided, kept


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(kept, "_balls", {})


@pytest.fixture
def compiled(monkeypatch):
    """Hand every search to the kernels, in parts small enough to keep several threads busy."""
    monkeypatch.setattr(engines, "PATIENCE_WHEN_SMALL", -1)
    monkeypatch.setattr(engines, "PATIENCE_WHEN_LARGE", -1)
    monkeypatch.setattr(guided, "PATIENCE", -1)
    monkeypatch.setattr(compiled_ball, "_PART", 2000)


@pytest.fixture(params=["plain", "short words", "compiled"])
def engine(request, monkeypatch):
    """Each way to search ordinary discs. Short words make few discs cross between blocks."""
    if request.param == "compiled":
        request.getfixturevalue("compiled")
    if request.param == "short words":
        monkeypatch.setattr(ball, "WORD_BITS", 16)
        monkeypatch.setattr(guided, "PATIENCE", -1)
