"""Each variant's rules in sentences, for a prompt or for a player."""

from collections.abc import Iterator

from torreluz import hanoi, lights
from torreluz.translation import Text


def hanoi_rules(puzzle: hanoi.Puzzle) -> Iterator[Text]:
    """What there is, what may lie on what, and where it may move."""
    rules, names = puzzle.rules, puzzle.peg_names
    yield Text("The pegs are {names}.", names=", ".join(names))
    yield Text("Discs are numbered by size, and 1 is the smallest.")
    yield Text("A move takes the top disc of one peg and puts it on another peg.")
    if rules.name == "bicolor":
        yield Text("Each size has a red disc (r) and a blue disc (b).")
        yield Text("A disc may be put on an empty peg, or on a disc of its own size or larger.")
    else:
        yield Text("A disc may be put only on an empty peg or on a larger disc.")
    if rules.name == "solitaire":
        yield Text("At the start the discs may lie in any order.")
    if rules.name == "magnetic":
        yield Text("Each disc has a red face and a blue face; r or b says which one is up.")
        yield Text("Every move turns the disc over.")
        yield Text("Once turned, it must show the same colour as the disc that it lands on.")
    for name, post in zip(names, rules.posts, strict=False):
        if post == "R":
            yield Text("A disc on {peg} must show its red face.", peg=name)
        elif post == "B":
            yield Text("A disc on {peg} must show its blue face.", peg=name)
    if not rules.complete:
        arcs = ", ".join(f"{names[a]} → {names[b]}" for a, b in sorted(rules.arcs))
        yield Text("The only moves allowed are {arcs}.", arcs=arcs)


def any_tower(puzzle: hanoi.Puzzle) -> Text:
    """The goal, when it is a tower on any peg."""
    return {
        "": Text("The goal is one ordered tower, on any peg."),
        "r": Text("The goal is one ordered tower, red faces up, on any peg."),
        "b": Text("The goal is one ordered tower, blue faces up, on any peg."),
    }[puzzle.face]


def lights_rules(board: lights.Board) -> Iterator[Text]:
    """What the lights are and what a press does to them."""
    if board.states == 2:
        yield Text("Each light is off (0) or on (1). A press switches every light that it reaches.")
    else:
        yield Text(
            "Each light shows a number from 0 to {last}. A press adds 1 to every light that it "
            "reaches, and {last} goes round to 0.",
            last=board.states - 1,
        )
    if board.pattern not in ("custom", "merlin"):
        yield _neighbours(board)
        if board.no_self:
            yield Text("It leaves its own light alone.")
        else:
            yield Text("It also reaches its own light.")
    if board.layout.shape == "torus":
        yield Text(
            "The board wraps round: its top edge joins its bottom, and its left edge its right. "
            "A press changes no light more than once."
        )


def _neighbours(board: lights.Board) -> Text:
    by_shape = {
        "graph": Text("A press reaches the vertices joined to it by an edge."),
        "hex": Text("The cells are hexagons, and a press reaches those that touch it."),
        "cube": Text(
            "The board is an unfolded cube, and a press reaches the cells that share a side with "
            "it once the cube is folded."
        ),
    }
    by_pattern = {
        "plus": Text("A press reaches the cells directly above, below, left and right of it."),
        "cross": Text("A press reaches the cells that touch it diagonally."),
        "king": Text("A press reaches the eight cells around it."),
        "knight": Text("A press reaches the cells that are a chess knight's move from it."),
        "line": Text("A press reaches all the other cells of its row and of its column."),
    }
    return by_shape.get(board.layout.shape) or by_pattern[board.pattern]
