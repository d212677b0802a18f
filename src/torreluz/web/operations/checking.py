"""A verdict on an answer, and a picture of it."""

from torreluz.web.operations.shapes import CheckRequest, Ruling


def check(request: CheckRequest) -> Ruling:
    raise NotImplementedError
