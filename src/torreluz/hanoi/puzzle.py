"""A puzzle: rules, a start and a goal."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from torreluz.errors import InputError, check_choice, check_types
from torreluz.hanoi import notation
from torreluz.hanoi.options import (
    FACES,
    agreed,
    barred_peg,
    deal,
    make_rules,
    named_tower,
    only_if_magnetic,
    usual_goal,
    usual_start,
)
from torreluz.hanoi.position import BLUE, RED, Position
from torreluz.hanoi.rules import LETTERS, Rules
from torreluz.hanoi.variants import CARDS, USUAL
from torreluz.numerals import unboxed
from torreluz.results import Drawable
from torreluz.translation import Text


@dataclass(frozen=True)
class Puzzle(Drawable):
    """Build one with `parse` or `tower`, which check that it makes sense."""

    family: ClassVar[str] = "hanoi"
    rules: Rules
    start: Position
    goal: Position | None
    """None stands for a tower on any peg."""
    peg_names: tuple[str, ...]
    face: str = ""
    """The face up on that tower, when the rules are magnetic and `goal` is None."""
    barred: int | None = None
    """A peg on which that tower does not count."""
    disc_names: tuple[str, ...] = ()
    """What an answer may call the discs, from the smallest, if a PDDL problem named them."""

    @classmethod
    def tower(cls, discs: int, **options: Any) -> "Puzzle":
        """A puzzle of `discs` discs, by default from the first peg to the last."""
        return cls.parse(discs=discs, **options)

    @classmethod
    def parse(
        cls,
        start: str | None = None,
        *,
        goal: str | None = None,
        discs: int | None = None,
        pegs: int | None = None,
        rules: str | None = None,
        arcs: str | None = None,
        peg_names: str | None = None,
        top_first: bool | None = False,
        posts: str | None = None,
        face: str | None = None,
        seed: int | None = None,
        disc_names: str | None = None,
    ) -> "Puzzle":
        """The puzzle that the command line's options describe. Raises `InputError`.

        A position lists each peg bottom first, or names the peg that holds the whole tower.
        The goal may also be a tower on "any" peg, on any but one ("not A"), or on any "other"
        than the one where the largest disc starts. `disc_names` lists, from the smallest and with
        commas between, what an answer may call the discs.

        >>> Puzzle.parse("4,1/3/2", goal="B", rules="cyclic").goal
        <Position /4,3,2,1/>
        """
        discs, pegs, seed = map(unboxed, (discs, pegs, seed))
        check_types(str, start=start, goal=goal, rules=rules, arcs=arcs, peg_names=peg_names)
        check_types(str, posts=posts, face=face, disc_names=disc_names)
        check_types(int, discs=discs, pegs=pegs, seed=seed)
        check_types(bool, top_first=top_first)
        lists = {
            option: text
            for option, text in {"start": start, "goal": goal}.items()
            if text and "/" in text
        }
        names = () if peg_names is None else notation.parse_names(peg_names)
        pegs = agreed(
            {"pegs": pegs, "peg_names": len(names) or None}
            | {"posts": len(posts) if posts and len(posts) > 2 else None}
            | {option: text.count("/") + 1 for option, text in lists.items()}
        )
        chosen = make_rules(USUAL if rules is None else rules, pegs, arcs, posts, names)
        names = names or LETTERS[: chosen.pegs]
        if face is not None and not chosen.posts:
            raise only_if_magnetic("face")
        up = BLUE if face is None else FACES[check_choice(face, FACES, "face")]
        dealt = chosen.variant.dealt and start is None
        if seed is not None and not dealt:
            text = Text(
                "{@seed} deals a solitaire. Use it with {@rules=solitaire} and no {@start}."
            )
            raise InputError("conflicting-options", text)
        listed = {
            option: notation.parse_position(
                text, chosen, top_first=bool(top_first), face=RED if option == "start" else up
            )
            for option, text in lists.items()
        }
        count = _count(discs, listed, CARDS if dealt else None)

        if start is not None:
            first = listed.get("start") or named_tower(start, count, chosen, names, RED)
        else:
            first = deal(count, chosen.pegs, seed or 0) if dealt else usual_start(chosen, count)
        barred = None if goal is None else barred_peg(goal, first, names)
        if goal is None:
            last = usual_goal(chosen, count, up)
        elif (goal.strip().lower() == "any" or barred is not None) and not chosen.variant.paired:
            last = None
        else:
            last = listed.get("goal") or named_tower(goal, count, chosen, names, up)
        called = tuple(map(str.strip, disc_names.split(","))) if disc_names else ()
        if called and not len(called) == len({*map(str.lower, called)} - {""}) == count:
            text = Text("disc_names must give each disc a name of its own, with commas between.")
            raise InputError("conflicting-options", text)
        shown = up if chosen.posts and last is None else ""
        puzzle = cls(chosen, first, last, names, shown, barred, called)
        puzzle._check(up if face else None)
        return puzzle

    def _check(self, face: str | None) -> None:
        notation.check_position(self.start, self.rules)
        # With no peg left for the goal, any tower serves to name the post that forbids it.
        goals = self.goals() or (Position.tower(self.discs, 0, self.rules.pegs, self.face),)
        notation.check_position(goals[0], self.rules)
        if face and any(colour != face for _, _, colour in goals[0].placed()):
            text = Text("The goal shows another colour than {@face}. Leave out {@face}.")
            raise InputError("conflicting-options", text)

    @cached_property
    def discs(self) -> int:
        """The number of sizes. Bicolor has two discs of each."""
        return self.start.discs

    @cached_property
    def ordinary(self) -> bool:
        """Whether the discs have no colours, and none starts or ends on a smaller one."""
        in_order = self.start.ordered and (self.goal is None or self.goal.ordered)
        return in_order and self.start.colours is None

    @property
    def classic(self) -> bool:
        """Whether this is ordinary discs on three pegs, with every move allowed."""
        return self.rules.pegs == 3 and self.rules.complete and self.ordinary

    def goals(self) -> tuple[Position, ...]:
        """Every position that ends the puzzle."""
        return self._goals

    @cached_property
    def _goals(self) -> tuple[Position, ...]:
        if self.goal is not None:
            return (self.goal,)
        pegs = [peg for peg in range(self.rules.pegs) if self.rules.shows(peg, self.face)]
        pegs = [peg for peg in pegs if peg != self.barred]
        return tuple(Position.tower(self.discs, peg, self.rules.pegs, self.face) for peg in pegs)

    def is_goal(self, position: Position) -> bool:
        return position in self._goals

    def starting_from(self, position: Position) -> "Puzzle":
        """The same puzzle from another of its positions."""
        notation.check_position(position, self.rules)
        agreed({"discs": self.discs, "start": position.discs})
        return replace(self, start=position)

    def options(self) -> dict[str, Any]:
        """The fewest keywords from which `parse` rebuilds this puzzle."""
        rules, names = self.rules, self.peg_names
        found: dict[str, Any] = {}
        if rules.name != USUAL:
            found["rules"] = rules.name
        if rules.variant.dealt or self.start != usual_start(rules, self.discs):
            found["start"] = self.spell(self.start, RED)
        face = self.face or BLUE
        if self.goal != usual_goal(rules, self.discs, BLUE):
            found["goal"] = "any" if self.goal is None else self.spell(self.goal, BLUE)
        if self.goal is None and self.barred is not None:
            found["goal"] = f"not {names[self.barred]}"
        if face == RED:
            found["face"] = "red"
        if rules.arcs != rules.variant.arcs(rules.pegs):
            found["arcs"] = notation.spell_arcs(rules.arcs, names)
        if rules.posts.strip("N"):
            found["posts"] = rules.posts
        if names != LETTERS[: rules.pegs]:
            found["peg_names"] = ",".join(names)
        if self.disc_names:
            found["disc_names"] = ",".join(self.disc_names)
        if "/" in found.get("start", "") + found.get("goal", ""):
            return found
        if rules.pegs != rules.variant.pegs:
            found["pegs"] = rules.pegs
        return {"discs": self.discs} | found

    def spell(self, position: Position, face: str) -> str:
        """The peg's name for a tower with the usual `face` up, and otherwise every disc."""
        peg = position.places()[0]
        tower = Position.tower(self.discs, peg, self.rules.pegs, face if self.rules.posts else "")
        return self.peg_names[peg] if position == tower else str(position)

    def __hash__(self) -> int:
        """By the positions alone, which is quicker than by every field."""
        return hash((self.start.stacks, self.goal and self.goal.stacks))

    def __repr__(self) -> str:
        keywords = ", ".join(f"{name}={value!r}" for name, value in self.options().items())
        return f"Puzzle.parse({keywords})"


def _count(discs: int | None, listed: dict[str, Position], usual: int | None) -> int:
    """The number of discs, from `discs` and the positions that list them."""
    count = agreed({"discs": discs} | {option: each.discs for option, each in listed.items()})
    if count is not None:
        return notation.check_discs(count)
    if usual is None:
        text = Text(
            "Say how many discs there are ({@discs=3}), or give a position ({@start=4,1/3/2})."
        )
        raise InputError("no-discs", text)
    return usual


def any_tower(puzzle: Puzzle) -> Text:
    """The goal, when it is a tower on any peg."""
    aim = {
        "": Text("The goal is one ordered tower, on any peg."),
        "r": Text("The goal is one ordered tower, red faces up, on any peg."),
        "b": Text("The goal is one ordered tower, blue faces up, on any peg."),
    }[puzzle.face]
    if puzzle.barred is None:
        return aim
    return Text("{goal} Peg {peg} does not count.", goal=aim, peg=puzzle.peg_names[puzzle.barred])
