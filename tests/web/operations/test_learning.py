import pytest

from tests.web.operations.asking import ask, refusal
from torreluz import lessons


def test_the_topics_are_all_the_lessons():
    assert [topic["name"] for topic in ask("topics")["topics"]] == list(lessons.TOPICS)


def test_a_lesson_takes_the_learners_puzzle_and_number():
    reading = ask("lesson", topic="binary", puzzle={"discs": 9}, setting="300", language="es")
    assert (reading["settings"]["discs"], reading["setting"]) == (9, "move")
    assert reading["lesson"]["language"] == "es"
    assert "100101100" in str(reading["lesson"])


def test_a_handout_is_a_whole_page():
    assert ask("handout", topic="gray")["html"].lower().startswith("<!doctype html>")


@pytest.mark.parametrize(
    "request_",
    [
        {"topic": "chess"},
        {"topic": "gray", "setting": "3"},
        {"topic": "binary", "setting": "1e9"},
        {"topic": "legend", "setting": "0"},
        {"topic": "chase", "puzzle": {"puzzle": "hanoi", "discs": 3}},
    ],
)
def test_what_a_lesson_cannot_use_is_refused(request_):
    assert refusal("lesson", **request_)["reason"]
