"""The wheel holds the whole product, and it runs away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    line = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(line, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in found if "__pycache__" not in path.parts}


def test_every_file_of_the_package_is_in_it(installed):
    assert files(installed / "torreluz") == files(ROOT / "src" / "torreluz")


def test_it_speaks_spanish(installed):
    program = "import torreluz.cli.main as m; print(m.__file__); m.run('hanoi solve 1'.split())"
    environment = os.environ | {"PYTHONPATH": str(installed), "LANGUAGE": "es"}
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=installed,
        env=environment,
        capture_output=True,
        text=True,
    )
    source, move = done.stdout.splitlines()
    assert (Path(source).is_relative_to(installed), move) == (True, "Mueve el disco 1 de A a C")
