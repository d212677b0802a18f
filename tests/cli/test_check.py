import csv
import io

import pytest

from tests.reading.answers.corpus import PLAIN, SPANISH


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class" / "late").mkdir(parents=True)
    files = {
        "2.txt": f"Número de discos: {SPANISH}".replace("\n", "\r\n").encode("cp1252"),
        "10.txt": b"A C\nA C\n",
        "late/ana.txt": PLAIN.encode("utf-16"),
        ".DS_Store": b"\0\0\0\1",
    }
    for name, data in files.items():
        (tmp_path / "class" / name).write_bytes(data)
    return tmp_path / "class"


def test_an_illegal_move_shows_its_reason_line_and_position(cli):
    run = cli("hanoi check - --discs 3", stdin="Moves:\nA C\nA C\n")
    first, line, position = run.out.splitlines()
    assert first.startswith("Illegal. Move 2: Disc 2 ")
    assert (line, position, run.code) == ("  Line 3: A C", "  Position before it: 3,2//1", 1)


def test_a_wasteful_answer_shows_where_it_strays(cli):
    run = cli("hanoi check - --discs 1", stdin="1 2\n2 3\n")
    assert "1 more than the minimum" in run.out
    assert "Move 1: No shortest solution" in run.out
    assert ("counted from 1" in run.err, run.code) == (True, 0)


def test_an_unreadable_answer_is_one_message(cli):
    run = cli("hanoi check - --discs 3", stdin="A C\nA\nC B")
    assert (run.out, run.code, len(run.err.splitlines())) == ("", 2, 1)
    assert "Line 2" in run.err


def test_a_folder_ends_with_a_table(cli, folder):
    run = cli("hanoi check class --discs 3")
    *_, first, second, third, total = (line.split() for line in run.out.splitlines())
    assert [first[:3], second[:3]] == [
        ["class/2.txt", "optimal", "7"],
        ["class/10.txt", "illegal", "1"],
    ]
    assert (third[1], total, run.code) == ("optimal", ["Right:", "2", "of", "3."], 1)


def test_every_file_gets_its_line_and_the_highest_code_wins(cli, folder):
    (folder / "binary").write_bytes(bytes(range(256)))
    (folder / "empty").mkdir()
    run = cli("hanoi check missing class/binary class/empty class/2.txt --discs 3 --json")
    assert [record["verdict"] for record in run.records] == ["unreadable"] * 3 + ["optimal"]
    assert run.code == 2


def test_csv_holds_no_formula(cli, folder):
    names = ["=1+1", "+x", "@SUM(1)", "\t=1", " -2", "a;=1", "b\n=1"]
    for name in names:
        (folder.parent / name).write_text("=cmd() -> ?")
    run = cli("hanoi check --discs 3 --csv out.csv --", *names)
    text = (folder.parent / "out.csv").read_text(encoding="utf-8-sig")
    assert (len(list(csv.DictReader(io.StringIO(text)))), run.code) == (len(names), 2)
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_csv_can_be_printed_and_is_not_taken_for_an_answer(cli, folder):
    for _ in range(2):
        cli("hanoi check class --discs 3 --csv class/marks.csv")
    assert len((folder / "marks.csv").read_text().splitlines()) == 4
    (row,) = csv.DictReader(io.StringIO(cli("hanoi check class/10.txt --discs 3 --csv -").out))
    assert (row["verdict"], row["move"], row["line"]) == ("illegal", "2", "2")


@pytest.mark.parametrize(
    "line",
    [
        "hanoi check -",
        "hanoi check - --discs 3 --csv -",
        "hanoi check - --discs 3 --format grid",
        "hanoi check - --discs 3 --time-limit -1",
        "hanoi check class/2.txt --discs 3 --csv class/2.txt",
        "lights check -",
    ],
)
def test_refusals_get_a_json_line(cli, folder, line):
    run = cli(line + " --json")
    assert (run.record["verdict"], run.code) == ("unreadable", 2)


@pytest.mark.parametrize(
    "options",
    ["", "--rules magnetic", "--rules bicolor", "--pegs 5", "--peg-names 3,1,2", "--goal A"],
)
@pytest.mark.parametrize("style", ["--lang es", "--json", "--format lists", "--format csv"])
def test_hanoi_solve_reads_back(cli, options, style):
    printed = cli(f"hanoi solve 3 {options} {style}").out
    assert (
        cli(f"hanoi check - --discs 3 {options} --json", stdin=printed).record["verdict"]
        == "optimal"
    )


@pytest.mark.parametrize("style", ["", "--lang es", "--json"])
def test_that_there_is_no_solution_reads_back(cli, style):
    for family, puzzle in (
        ("hanoi", "--discs 3 --arcs AB,BC"),
        ("lights", "--board 1000/0000/0000/0000"),
        ("lights", "--board 10000 --shape row"),
    ):
        printed = cli(f"{family} solve {puzzle.removeprefix('--board')} {style}").out
        for strict in ("", "--strict")[: 1 if style == "--json" else 2]:
            run = cli(f"{family} check - {puzzle} {strict} --json", stdin=printed)
            assert (run.record["verdict"], run.code) == ("impossible", 0)


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("", "--size 5"),
        ("", "--size 2"),
        ("", "--size 1x4"),
        ("", "--size 4x1"),
        ("", "--size 1x2"),
        ("", "--size 12"),
        ("", "--size 3 --shape hex"),
        ("", "--size 2 --shape hex"),
        ("", "--size 3 --states 12"),
        ("", "--game 2000"),
        ("", "--game cube"),
        ("", "--game merlin"),
        ("", "--graph edges"),
        ("", "--graph numbers --states 3"),
        ("1_1/111/11_", ""),
        ("111/111", "--goal on"),
        ("00/00", "--states 3"),
        ("custom.json", ""),
    ],
)
def test_lights_solve_reads_back(cli, folder, board, options):
    (folder.parent / "edges").write_text("a press\npress x2\nx2 A\n")
    (folder.parent / "numbers").write_text("0 1\n1 2\n2 3\n")
    (folder.parent / "custom.json").write_text(
        '{"buttons": [[0, 1], [1, 2], [1]], "start": [0, 0, 0], "goal": [1, 0, 1]}'
    )
    check = f"lights check {options} --json" + f" --board {board}" * bool(board)
    for style, strict in ("", ""), ("--lang es", "--strict"), ("--json", ""):
        printed = cli(f"lights solve {board} {options} {style}").out
        assert cli(f"{check} - {strict}", stdin=printed).record["verdict"] == "optimal", printed
    cli(f"lights solve {board} {options} --output presses.txt")
    assert cli(f"{check} presses.txt").record["verdict"] == "optimal"


def test_presses_in_a_picture_read_back(cli, folder):
    cli("lights solve --size 120 --output presses.pbm")
    assert cli("lights check presses.pbm --size 120").code == 0
    assert cli("lights check presses.pbm --size 121").code == 2


def test_only_the_command_that_runs_programs_offers_to(cli):
    code = "def go(n):\n    print(n)\n"
    hanoi = cli("hanoi check - --discs 2 --json", stdin=code).records[0]["error"]
    lights = cli("lights check - --board 10/01 --json", stdin=code).records[0]["error"]
    assert hanoi["code"] == lights["code"] == "source-code"
    assert "--run" in hanoi["reason"]
    assert "--run" not in lights["reason"]
