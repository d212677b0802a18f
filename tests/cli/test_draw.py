import pytest
from PIL import Image

from tests.pictures.parsing import having, of_class, parse


def test_svg_goes_to_standard_output(cli):
    run = cli("hanoi draw --start 4,1/3/2 --theme dark")
    assert run.code == 0 and len(having(parse(run.out), "data-disc")) == 4


@pytest.mark.parametrize("words", ["hanoi draw 1", "lights draw 010/111/010"])
@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_the_suffix_chooses_the_format(cli, tmp_path, words, kind):
    path = tmp_path / f"picture.{kind.lower()}"
    for flags, moving in ("", False), ("--solution", True), ("--solution --still", False):
        assert cli(f"{words} {flags} --output", path).code == 0
        with Image.open(path) as image:
            assert (image.format, image.is_animated) == (kind, moving)


def test_a_solution_plays_in_svg(cli, tmp_path):
    assert cli("hanoi draw 3 --solution --output", tmp_path / "tower.svg").code == 0
    assert (tmp_path / "tower.svg").read_text("utf-8") == cli("hanoi draw 3 --solution").out
    assert len(list(parse(cli("hanoi draw 3 --solution").out).iter("animateTransform"))) >= 3


def test_an_unsolvable_board_shows_its_witness(cli):
    run = cli("lights draw 10/00/00 --solution")
    assert run.code == 1 and "no solution" in run.err and of_class(parse(run.out), "witness")


@pytest.mark.parametrize(
    ("words", "name", "cure"),
    [
        ("hanoi draw 3", "tower.jpg", ".svg, .png or .gif"),
        ("hanoi draw 3", "missing/tower.svg", "no such file or folder"),
        ("hanoi draw 3 --still", "tower.svg", "needs --solution"),
        ("hanoi draw 3 --time-limit 5", "tower.svg", "needs --solution"),
        ("hanoi draw 11 --solution", "tower.gif", "--still"),
        ("hanoi draw 500", "tower.svg", "at most 128 discs"),
        ("lights draw --size 5000 --solution", "board.png", "at most 10,000 cells"),
    ],
)
def test_a_refusal_writes_nothing(cli, tmp_path, words, name, cure):
    run = cli(words + " --output", tmp_path / name)
    assert run.code == 2 and cure in run.err and not list(tmp_path.iterdir())
