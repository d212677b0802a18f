"""Scenes in time: played by the SVG itself, or cut into frames."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from torreluz.pictures.markup import Piece, Point, Scene, coordinates, placed, tag


class Shot(NamedTuple):
    """A scene that takes `seconds` to slide into the next one."""

    scene: Scene
    seconds: float


Film = Sequence[Shot]


def playing(film: Film) -> Scene:
    """One scene that plays the film in a loop. A viewer that cannot animate shows its start."""
    total = sum(shot.seconds for shot in film)
    times = [time / total for time in accumulate((shot.seconds for shot in film), initial=0)]
    shown: dict[Piece, list[int]] = defaultdict(list)
    routes: dict[str, list[Point]] = defaultdict(list)
    for index, shot in enumerate(film):
        for piece in shot.scene.pieces:
            shown[piece._replace(at=(0, 0))].append(index)
            if piece.name:
                routes[piece.name].append(piece.at)

    def animate(element: str, values: Sequence[str], at: Sequence[int], **how: str) -> str:
        return tag(
            element, **how, values=";".join(values), dur=f"{total:.2f}s",
            keyTimes=";".join(f"{times[index]:.6f}" for index in at), repeatCount="indefinite",
        )  # fmt: skip

    # A named piece may change its looks or layer; each of its forms follows the whole route.
    slides = {}
    for name, route in routes.items():
        route.append(route[-1])
        ends = (0, len(film))
        turns = [i for i in range(len(route)) if i in ends or len(set(route[i - 1 : i + 2])) > 1]
        stops = [coordinates([route[index]]) for index in turns]
        slides[name] = animate(
            "animateTransform", stops, turns, attributeName="transform", type="translate"
        )
    pieces = []
    for piece, shots in shown.items():
        present = set(shots)
        changes = sorted({0, *(present ^ {index + 1 for index in shots})} - {len(film)})
        states = ["visible" if index in present else "hidden" for index in changes]
        blink = animate("animate", states, changes, attributeName="visibility", calcMode="discrete")
        content = slides.get(piece.name, "") + blink * (len(changes) > 1) + piece.markup
        group = tag("g", content, visibility=None if 0 in present else "hidden")
        start = routes[piece.name][0] if piece.name else piece.at
        pieces.append(Piece(placed(Piece(group, piece.name, start)), layer=piece.layer))
    return film[0].scene._replace(pieces=pieces)


def frames(film: Film, rate: float) -> Iterator[Shot]:
    """Still scenes, about `rate` a second while something slides."""
    for shot, following in zip(film, [*film[1:], film[-1]], strict=True):
        targets = {piece.name: piece.at for piece in following.scene.pieces if piece.name}
        still = all(piece.at == targets.get(piece.name, piece.at) for piece in shot.scene.pieces)
        count = 1 if still else max(round(shot.seconds * rate), 1)
        for step in range(count):
            pieces = [
                piece._replace(
                    at=_between(piece.at, targets.get(piece.name, piece.at), step / count)
                )
                for piece in shot.scene.pieces
            ]
            yield Shot(shot.scene._replace(pieces=pieces), shot.seconds / count)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
