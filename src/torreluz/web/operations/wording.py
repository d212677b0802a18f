"""A puzzle in words: its heading, its rules, and what a screen reader says of each part."""

from collections.abc import Iterator, Sequence

from torreluz import hanoi, lights
from torreluz.lights.text import place
from torreluz.reading.puzzles import describe
from torreluz.translation import Plural, Text, _, counted
from torreluz.web.operations.puzzles import Puzzle, game_of, settings_of
from torreluz.web.operations.shapes import About

_VARIANTS = {
    "classic": (Text("Tower of Hanoi"), Text("Never put a disc on a smaller one.")),
    "linear": (Text("Linear Hanoi"), Text("A disc may move only to a neighbouring peg.")),
    "cyclic": (
        Text("Cyclic Hanoi"),
        Text("A disc may move only one step round, as the arrows go."),
    ),
    "star": (Text("Star Hanoi"), Text("Every move begins or ends on the second peg.")),
    "magnetic": (
        Text("Magnetic Hanoi"),
        Text("A disc turns over as it moves, and faces of one colour repel."),
    ),
    "bicolor": (Text("Bicolor Hanoi"), Text("A disc may lie on one as large or larger.")),
    "solitaire": (Text("Hanoi solitaire"), Text("A card goes on a higher card or an empty pile.")),
}
_REACHES = {
    "plus": Text("its neighbours"),
    "cross": Text("its diagonal neighbours"),
    "king": Text("the eight around it"),
    "knight": Text("those a knight's jump away"),
    "line": Text("the others in its row and column"),
}
_GAMES = {
    "2000": "Lights Out 2000",
    "deluxe": "Lights Out Deluxe",
    "mini": "Mini Lights Out",
    "merlin": "Merlin",
    "xl25": "XL-25",
    "alien-tiles": "Alien Tiles",
}
_SHAPES = {
    "torus": Text("Lights Out on a torus"),
    "hex": Text("Lights Out on a hexagon"),
    "cube": Text("Lights Out on a cube"),
    "graph": Text("Lights Out on a graph"),
}


def about(puzzle: Puzzle) -> About:
    if isinstance(puzzle, hanoi.Puzzle):
        title, sentences = _towers_title(puzzle), _towers_rules(puzzle)
    else:
        title, sentences = _board_title(puzzle), _board_rules(puzzle)
    return About(
        describe(puzzle),
        settings_of(puzzle),
        " · ".join(map(str, title)),
        " ".join(map(str, sentences)),
    )


def peg_labels(puzzle: hanoi.Puzzle, position: hanoi.Position) -> list[str]:
    stacks: list[list[str]] = [[] for _name in puzzle.peg_names]
    for disc, peg, colour in position.placed():
        stacks[peg].insert(0, disc_name(disc, colour))
    return [
        _("Peg {peg}, from the top: {discs}", peg=name, discs=", ".join(stack))
        if stack
        else _("Peg {peg}: empty", peg=name)
        for name, stack in zip(puzzle.peg_names, stacks, strict=True)
    ]


def disc_name(disc: int, colour: str) -> str:
    if not colour:
        return str(disc)
    return _("{disc} red", disc=disc) if colour == "r" else _("{disc} blue", disc=disc)


def move_name(puzzle: hanoi.Puzzle, move: hanoi.Move) -> str:
    source, target = puzzle.peg_names[move.source], puzzle.peg_names[move.target]
    if puzzle.rules.name == "solitaire":
        return _(
            "card {disc} from {source} to {target}", disc=move.disc, source=source, target=target
        )
    return _("disc {disc} from {source} to {target}", disc=move.disc, source=source, target=target)


def light_labels(board: lights.Board, values: Sequence[int]) -> list[str]:
    states = [_("off"), _("on")]
    if board.states > 2:
        states[1:] = [_("state {number}", number=value) for value in range(1, board.states)]
    return [f"{_light_name(board, light)}: {states[value]}" for light, value in enumerate(values)]


def button_labels(board: lights.Board, values: Sequence[int]) -> list[str]:
    if board.layout.buttons_on_lights:
        return light_labels(board, values)
    return [str(place(board, button)) for button in range(board.buttons)]


def _light_name(board: lights.Board, light: int) -> Text:
    if board.layout.buttons_on_lights:
        return place(board, light)
    return Text("light {number}", number=light)


def _towers_title(puzzle: hanoi.Puzzle) -> Iterator[object]:
    rules, count = puzzle.rules, sum(map(len, puzzle.start.stacks))
    yield _VARIANTS[rules.name][0]
    if rules.name == "solitaire":
        yield Plural("{count:n} card", "{count:n} cards", count)
    else:
        yield counted(count, "disc")
    if rules.pegs != 3:
        yield Text("{count} pegs", count=rules.pegs)


def _towers_rules(puzzle: hanoi.Puzzle) -> Iterator[Text]:
    goal = puzzle.goal
    if goal is None:
        yield Text("Stack them all in order, anywhere.")
    elif goal.ordered and (peg := goal.tower_peg()) is not None:
        yield Text("Build the tower on {peg}.", peg=puzzle.peg_names[peg])
    else:
        yield Text("Reach the goal shown.")
    yield _VARIANTS[puzzle.rules.name][1]
    if "arcs" in puzzle.options():
        yield Text("Moves must follow the arrows.")


def _board_title(puzzle: lights.Puzzle) -> Iterator[object]:
    board, layout = puzzle.board, puzzle.board.layout
    if name := _GAMES.get(game_of(puzzle) or ""):
        yield name
        return
    yield _SHAPES.get(layout.shape, "Lights Out")
    if layout.has_rows and layout.shape not in ("hex", "cube"):
        yield f"{layout.rows}×{layout.columns}"
    else:
        yield counted(board.lights, "light")
    if board.states > 2:
        yield Text("{count} states", count=board.states)


def _board_rules(puzzle: lights.Puzzle) -> Iterator[Text]:
    board, levels = puzzle.board, set(puzzle.goal)
    if levels == {0}:
        yield Text("Turn every light off.")
    elif levels == {1} and board.states == 2:
        yield Text("Turn every light on.")
    elif len(levels) == 1:
        yield Text("Bring every light to {number}.", number=min(levels))
    else:
        yield Text("Reach the goal shown.")
    if board.pattern == "merlin":
        yield Text("A corner changes its block, an edge its side, and the centre a plus.")
    elif board.pattern == "custom":
        yield Text("Each button changes lights of its own.")
    elif board.no_self:
        yield Text("Pressing a light changes only {others}.", others=_REACHES[board.pattern])
    else:
        yield Text("Pressing a light changes it and {others}.", others=_REACHES[board.pattern])
