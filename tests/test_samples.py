"""Every sample file gives the result that its entry in index.json lists."""

import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
ENTRIES = json.loads((SAMPLES / "index.json").read_text(encoding="utf-8"))


def part(found, expected):
    """As much of `found` as `expected` speaks of."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: part(found.get(key), value) for key, value in expected.items()}
    return found


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["file"])
def test_sample(cli, entry):
    before, after = entry["command"].split("{}")
    run = cli(before, SAMPLES / entry["file"], *after.split())
    assert part(run.record, entry["expect"]) == entry["expect"]
    assert run.code == entry["exit"]


def test_every_file_has_an_entry():
    listed = {entry["file"] for entry in ENTRIES}
    assert {path.name for path in SAMPLES.iterdir()} == listed | {"index.json"}
