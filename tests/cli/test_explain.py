import io
import sys

import pytest

from torreluz import lessons
from torreluz.cli import lesson_text


def test_no_topic_lists_them(cli):
    assert all(f"  {name} " in cli("explain").out for name in lessons.TOPICS)
    assert [line["topic"] for line in cli("explain --json").records] == list(lessons.TOPICS)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("topic", lessons.TOPICS)
def test_every_lesson_fits_a_terminal(cli, topic, language):
    run = cli(f"explain {topic} --lang {language}")
    assert (run.code, run.err) == (0, "")
    assert max(map(len, run.out.splitlines())) <= 80 and "\x1b" not in run.out


def test_the_stack_stands_beside_the_towers(cli):
    assert (
        "Move 1: disc 1 from A to B.\n\n"
        "     │      │      │       hanoi(2, A, C, B)\n"
        "   ━━2━━   ━1━     │        hanoi(1, A, B, C)\n"
        "  ───A──────B──────C───    ▶ 3  move(1, source, target)\n"
    ) in cli("explain recursion --discs 2 --pause").out


def test_options_reach_the_lesson(cli):
    assert "Move 12: disc 3" in cli("explain binary --discs 4 --move 12").out
    assert "At 2.5 moves a second" in cli("explain legend --discs 20 --pace 2.5").out
    assert "Here there are 5 pegs" in cli("explain frame-stewart --pegs 5").out
    assert "No solution" in cli("explain chase --board -", stdin="10\n00\n00\n").out
    assert "7 moves" in cli("explain recursion --start 3,2,1// --goal B").out


def test_json_is_never_translated(cli):
    assert cli("explain gray --json --lang es").record == lessons.lesson("gray").record()


def test_a_handout_is_written(cli, tmp_path):
    run = cli("explain quiet --lang es --theme print --output", tmp_path / "ficha.html")
    assert (run.code, run.out) == (0, "")
    assert "<h1>Patrones silenciosos</h1>" in (tmp_path / "ficha.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("sorting", "Choose one of: recursion"),
        ("--discs 3", "Name a lesson"),
        ("recursion --board 010/111/010", "no use for --board"),
        ("chase --discs 3", "no use for --discs"),
        ("gray --pace 2", "no use for --pace"),
        ("binary --move -1", "from 1"),
        ("binary --move 0", "from 1 to 255"),
        ("gray --theme dark", "--output"),
        ("gray --output lesson.pdf", ".html"),
        ("gray --json --pause", "cannot be used together"),
    ],
)
def test_refusals(cli, words, cure):
    run = cli("explain " + words)
    assert run.code == 2 and cure in run.err


def test_a_position_from_a_file_has_its_own_discs(cli, tmp_path):
    (tmp_path / "start.txt").write_text("A: 5 4 3 2 1\nB:\nC:\n")
    assert "31 moves" in cli("explain recursion --start", tmp_path / "start.txt").out


def printed_on_windows(topic, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")  # strict: a lost sign raises
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        lesson_text.show(lessons.lesson(topic), pause=False)
    stream.seek(0)
    return stream.read()


@pytest.mark.parametrize("topic", lessons.TOPICS)
def test_no_sign_is_lost_in_a_legacy_encoding(topic, monkeypatch):
    assert "\nAnswers\n" in printed_on_windows(topic, monkeypatch)


def test_powers_stay_powers_in_a_legacy_encoding(monkeypatch):
    assert "2 (2^k - 1) + 1 = 2^(k+1) - 1" in printed_on_windows("induction", monkeypatch)
