import shlex

import pytest

from tests.web.operations.asking import BOARD, TOWER, VARIANTS, ask, refusal, shown
from torreluz import hanoi
from torreluz.reading.puzzles import read_puzzle
from torreluz.web.operations.puzzles import proving_command


def frames(puzzle, outcome, first, count):
    found = {key: outcome[key] for key in ("route", "length")}
    return ask("frames", puzzle=puzzle, first=str(first), count=count, **found)["frames"]


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_the_frames_of_every_variant_lead_from_start_to_goal(rules):
    puzzle = ask("deal", puzzle=rules, difficulty="easy", seed=2)["puzzle"]
    outcome = ask("solve", puzzle=puzzle)
    assert (outcome["optimality"], outcome["command"]) == ("proved", None)
    reel = frames(puzzle, outcome, 0, 32)
    assert len(reel) == int(outcome["length"]) + 1
    assert shown(reel[0]["picture"]) == shown(ask("play", puzzle=puzzle)["picture"])
    end = read_puzzle(puzzle)
    goals = map(str, end.goals()) if puzzle["puzzle"] == "hanoi" else [end.notation(end.goal)]
    assert shown(reel[-1]["picture"]) in goals
    assert frames(puzzle, outcome, 1, 2) == reel[1:3]


@pytest.mark.parametrize("more", [{}, {"pegs": 4}, {"rules": "bicolor", "discs": 30}], ids=str)
def test_any_frame_of_a_huge_solution_needs_no_route(more):
    puzzle = {**TOWER, "discs": 64} | more
    outcome, plan = ask("solve", puzzle=puzzle), hanoi.solve(read_puzzle(puzzle)).moves
    assert (outcome["route"], outcome["length"]) == (None, str(plan.length))
    for made, frame in enumerate(frames(puzzle, outcome, plan.length // 3, 3), plan.length // 3):
        assert shown(frame["picture"]) == str(plan.position_after(made))
        assert f"disc {plan[made - 1].disc} from" in frame["caption"]


def test_no_solution_comes_with_its_witness_drawn():
    outcome = ask("solve", puzzle={"puzzle": "lights", "board": "1000/0000/0000/0000"})
    assert (outcome["status"], outcome["length"]) == ("unsolvable", None)
    assert 'class="witness"' in outcome["picture"]


def test_no_answer_in_time_is_not_called_unsolvable(monkeypatch):
    def give_up(_puzzle, time_limit):
        time_limit.require(10**15)

    monkeypatch.setattr(hanoi, "solve", give_up)
    error = refusal("solve", puzzle=TOWER)
    assert (error["code"], error["command"].split()[:3]) == (
        "out-of-memory",
        ["torreluz", "hanoi", "solve"],
    )


@pytest.mark.parametrize("description", VARIANTS, ids=str)
def test_the_proving_command_solves_the_same_puzzle(description, cli):
    description = ask("deal", puzzle=description, difficulty="hard", seed=3)["puzzle"]
    words, piped = shlex.split(proving_command(read_puzzle(description))), ""
    if words[0] == "echo":
        piped, words = words[1], words[3:]
    record = cli("", *words[1:], "--json", stdin=piped).record
    assert str(record["length"]) == ask("solve", puzzle=description)["length"]


@pytest.mark.parametrize(
    "request_",
    [
        {"puzzle": TOWER, "length": "7", "first": "8"},
        {"puzzle": TOWER, "length": "7", "first": "-1"},
        {"puzzle": TOWER, "length": "7", "count": 0},
        {"puzzle": TOWER, "length": "7", "count": 33},
        {"puzzle": TOWER, "length": "6"},
        {"puzzle": TOWER},
        {"puzzle": TOWER, "route": [0]},
        {"puzzle": TOWER, "route": [1, 2]},
        {"puzzle": BOARD, "route": [1]},
        {"puzzle": BOARD, "route": [10**9] * 25},
    ],
)
def test_frames_that_do_not_exist_are_refused(request_):
    assert refusal("frames", **request_)["reason"]
