import json
import subprocess

import pytest

TASK = {"puzzle": "hanoi", "discs": 1}
GOOD = json.dumps({"id": "año", "task": TASK, "answer": "A → C"}, ensure_ascii=False)


def line(**fields):
    return json.dumps({"id": 1, "task": TASK, "answer": "A C"} | fields)


@pytest.mark.parametrize(
    "bad",
    [
        "not JSON",
        "[1]",
        "[" * 10_000,
        '{"id": NaN}',
        '{"id": ' + "9" * 5000 + "}",
        "\0\1",
        line(task=None),
        line()[:-1] + ', "deep": ' + "[" * 600 + "]" * 600 + "}",
        line(task={"puzzle": "chess"}),
        line(task=TASK | {"discs": 10**9}),
        line(answer=None),
        line(answer="\ud800"),
        line(task={"puzzle": "lights", "graph": "/no/such/file"}),
    ],
    ids=range(13),
)
def test_a_bad_line_gets_its_own_verdict_and_stops_nothing(cli, bad):
    run = cli("grade -", stdin=f"{GOOD}\n{bad}\n\n{GOOD}")
    found = [(record["line"], record["verdict"], record["score"]) for record in run.records]
    assert (found, run.code) == ([(1, "optimal", 1), (2, "unreadable", 0), (4, "optimal", 1)], 0)


def test_a_line_past_the_limit_is_skipped(cli, monkeypatch):
    monkeypatch.setattr("torreluz.tasks.submissions.MAX_RECORD", 100)
    run = cli("grade -", stdin=f"{line(answer='x' * 500)}\n{GOOD}\n")
    assert [record["verdict"] for record in run.records] == ["unreadable", "optimal"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_saved(cli, encoding):
    run = cli("grade - --json", stdin=f"{GOOD}\r\n{GOOD}\r\n".encode(encoding))
    assert [(record["id"], record["verdict"]) for record in run.records] == [("año", "optimal")] * 2


def test_the_summary_is_by_size(cli):
    lines = [
        line(),
        line(answer="B C"),
        line(task=TASK | {"discs": 2}, answer=[[1, 0, 1], [2, 0, 2], [1, 1, 2]]),
        line(task={"puzzle": "lights", "board": "010/111/010"}, answer="2 2"),
    ]
    rows = [row.split() for row in cli("grade -", stdin="\n".join(lines)).err.splitlines()]
    assert rows[1:] == [
        ["1", "disc", "2", "1", "1", "0.500"],
        ["2", "discs", "1", "1", "0", "1.000"],
        ["side", "3,", "9", "lights", "1", "1", "0", "1.000"],
        ["All", "4", "3", "1", "0.750"],
    ]


def test_nothing_to_grade_is_refused(cli):
    assert cli("grade -", stdin="\n").code == 2


def test_each_verdict_comes_before_the_next_line_is_sent(spawn):
    process = spawn("grade -", stdin=subprocess.PIPE)
    for number in range(2):
        print(line(id=number), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["id"] == number


def test_a_large_file_is_graded_on_all_cores_with_the_same_output(cli, tmp_path, monkeypatch):
    answers = ["A B, A C, B C", "A C", "A C, A C", "nothing"] * 10
    task = {"puzzle": "hanoi", "discs": 2}
    lines = [json.dumps({"id": n, "task": task, "answer": text}) for n, text in enumerate(answers)]
    path = tmp_path / "replies.jsonl"
    path.write_text("\n".join([*lines[:7], "", "{broken", *lines[7:]]))
    alone = cli("grade", path)
    monkeypatch.setattr("torreluz.tasks.submissions._SHARED_FROM", 0)
    monkeypatch.setattr("torreluz.cli.grade.cores", lambda: 2)
    monkeypatch.setattr("torreluz.workers._BATCH", 200)
    assert (cli("grade", path), len(alone.records)) == (alone, 41)


def test_samples_get_a_line_each_and_other_keys_come_back(cli):
    sent = line(answer=None, answers=["A C", None, "B C"], Model="m", loss=float("nan"))
    found = [
        (one["sample"], one["verdict"], one["extra"]) for one in cli("grade -", stdin=sent).records
    ]
    extra = {"Model": "m", "loss": None}
    assert found == [(1, "optimal", extra), (2, "unreadable", extra), (3, "illegal", extra)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("layout", [{"indent": 2}, {"separators": (",", ":")}])
def test_an_array_reads_like_lines(cli, monkeypatch, layout, encoding):
    monkeypatch.setattr("torreluz.reading.text._BLOCK", 16)
    lines = [GOOD, line(answer='"], [{ A C', note=[{}]), line(task=None), GOOD]
    array = json.dumps([*map(json.loads, lines)], ensure_ascii=False, **layout)
    assert cli("grade -", stdin=array.encode(encoding)) == cli("grade -", stdin="\n".join(lines))


def test_a_broken_array_is_refused_where_it_breaks(cli):
    run = cli("grade -", stdin=f"[{GOOD}, {GOOD[:-5]}")
    assert (run.code, len(run.records), "Item 2" in run.err) == (2, 1, True)


def test_from_generated_tasks_to_a_report(cli, tmp_path):
    made = cli("hanoi generate --sizes 1..4 --start A --solutions").records
    replies = [
        json.dumps(
            task | {"model": model, "answer": "\n".join(task["solution"].split("\n")[:most])}
        )
        for task in made
        for model, most in (("short", 3), ("long", 7))
    ]
    summary, plot = tmp_path / "summary.json", tmp_path / "plot.svg"
    run = cli("grade - --by model --summary", summary, "--plot", plot, stdin="\n".join(replies))
    groups = json.loads(summary.read_text())["groups"]
    assert [(one["model"], one["size"]) for one in groups if not one["right"]] == [
        ("short", 3),
        ("short", 4),
        ("long", 4),
    ]
    assert (len(run.records), ">long<" in plot.read_text()) == (8, True)


def test_messages_name_the_keys_of_a_task_and_only_the_flags_that_exist(cli):
    lines = [line(answer="1 3"), line(task=TASK | {"format": "lists"})]
    assert "task.origin changes" in cli("grade -", stdin=lines[0]).records[0]["notes"][0]
    reason = cli("grade - --strict", stdin=lines[1]).records[0]["error"]["reason"]
    assert "change task.format, or leave out --strict" in reason
