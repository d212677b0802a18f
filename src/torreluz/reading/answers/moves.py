"""Stage 4 for the Tower of Hanoi: the moves that an answer's words stand for."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

from torreluz.hanoi import Puzzle
from torreluz.hanoi.plans.formats import FORMATS
from torreluz.reading.answers import positions
from torreluz.reading.answers.accounting import account
from torreluz.reading.answers.answer import Answer, Batch, Item, Unreadable
from torreluz.reading.answers.learning import counts_up
from torreluz.reading.answers.lines import Kind
from torreluz.reading.answers.move_grammar import DISC_OF_PLAN, MoveGrammar, Said
from torreluz.reading.answers.pages import Memo, Memory
from torreluz.reading.answers.peg_names import Pegs, naming, renamings
from torreluz.reading.answers.positions import Step
from torreluz.reading.answers.replies import Reply
from torreluz.reading.answers.selecting import Listing, Rank, rivals
from torreluz.reading.answers.streaming import rest_of
from torreluz.translation import Text

WHEREVER = -1
"""The source of a move that names only its disc and its target."""
ON_PEG, ON_DISC = -2, -100
"""Less its number: what a disc lies on, and will lie on, in a step of a PDDL plan."""

_NOTES = {
    "steps": Text("Read the number before each move as its step, not as its disc."),
    "discs": Text("Read the number before each move as its disc."),
    "from 0": Text("Read discs as counted from 0: the answer's disc 0 is disc 1 here."),
    "letters": Text("Read discs as named by letter, from a for the smallest."),
    "sourceless": Text("Read each move as a disc and the peg that it goes to."),
    "undirected": Text("Read the first peg of each move as its source."),
}


class _Conventions(NamedTuple):
    habits: Set[str]
    pegs: Pegs
    notes: list[Text]
    step: Callable[[Said], Step]  # a move that fits none of them is a `KeyError`


_Read = tuple[Batch[Step], _Conventions]


def read_moves(
    text: str | Iterable[str],
    puzzle: Puzzle,
    *,
    format: str | None = None,
    origin: int | None = None,
    strict: bool = False,
) -> Answer[Step]:
    """The final answer in a `Reply`. Raises `Unreadable`, at once or as the batches are read."""
    memory = _memory(puzzle.peg_names, puzzle.discs, puzzle.disc_names)
    reply = Reply(text, memory, format, strict)
    read = partial(_read, reply, puzzle, origin)
    for page in reply.pages():
        listing = page.select()
        drawn = Kind.PICTURE in page.kinds and (not listing or listing.rank <= Rank.LONE)
        if drawn and (shown := positions.moves_shown(reply, puzzle)):
            return shown
        if listing and listing.runs:
            answer: Answer[Step] = account(page, listing, Answer(), ends=not reply.tail)
            batch, meanings = read(listing)
            answer.batches = chain([batch], rest_of(reply, listing, meanings.step, answer))
            answer.notes += meanings.notes
            if not reply.tail:
                renamed = renamings(reply.text, batch.items, meanings.pegs, puzzle)
                others = _readable(read, rivals(listing, page.listings))
                respelt = chain(_reordered(listing, format), reply.joined(listing))
                turned = _readable(partial(read, listing), respelt)
                answer.equals = _readable(read, listing.equals)
                answer.misgivings = chain(answer.misgivings, renamed)
                answer.rivals = chain(_mirrored(batch, meanings.habits, puzzle), others, turned)
            return answer
        if stepless := reply.stepless():
            stepless.rivals = _readable(read, reply.withdrawn())
            return stepless
    done = puzzle.is_goal(puzzle.start) and reply.says_nothing_to_do()
    if done or reply.text.strip() == FORMATS["csv"].opening.strip():
        return Answer()
    raise reply.nothing()


def _readable(read: Callable[[Item], _Read], lists: Iterable[Item]) -> Iterator[Batch[Step]]:
    for one in lists:
        with suppress(Unreadable):
            yield read(one)[0]


def _reordered(listing: Listing, format: str | None) -> Iterator[list[Said]]:
    """Bare numbers in their other usual orders: source, target, disc; or disc, target."""
    first = listing.parts[listing.runs[0].start]
    if not format and first.form == "bare nn":
        yield [Said("", target, source) for source, target, *_ in listing.steps()]
    elif not format and first.form.endswith("nn") and first.step.target in "01":
        yield [Said(disc or number, *pegs) for *pegs, disc, number in listing.steps()]


def _mirrored(batch: Batch[Step], habits: Set[str], puzzle: Puzzle) -> Iterator[Batch[Step]]:
    """The moves with the opposite of each convention that nothing in the text settles."""
    if "undirected" in habits:
        yield Batch([(disc, target, source) for disc, source, target in batch.items], batch.place)
    if habits & {"letters", "plan", "resized"} and not puzzle.disc_names:
        widths = sorted({disc for disc, _, _ in batch.items if disc})  # such as 1, 3, 5
        for order in [range(puzzle.discs, 0, -1), *[widths] * ("resized" in habits)]:
            size = {disc: at for at, disc in enumerate(order, 1)}
            on = {ON_DISC - disc: ON_DISC - at for disc, at in size.items()}
            items = [(d and size.get(d, d), on.get(s, s), on.get(t, t)) for d, s, t in batch.items]
            yield Batch(items, batch.place)


def _read(
    reply: Reply, puzzle: Puzzle, origin: int | None, listing: Listing, said: Sequence[Said] = ()
) -> _Read:
    """The moves of a list, under the conventions that they show all together."""
    said = said or listing.steps()
    form, format = listing.parts[listing.runs[0].start].form, reply.format
    if form[:6] == "bare k" and not format and _count_steps(said, puzzle):
        said = [Said(source, target, number=disc) for source, target, disc, _ in said]
    sources, targets, discs, numbers = map(set, zip(*set(said), strict=True))
    habits = {form, "listed" if format == "lists" or form == "bare knn" else ""}
    if numbers != {""}:
        counted = [int(move.number) for move in said if move.number]
        # 1, 2, 3, 1, 2 are discs on four pegs: steps never come back to a number so often.
        rising = counts_up(counted) and 5 * len(numbers) > 4 * len(counted)
        steps = format != "csv" and (rising or 2 * len(counted) < len(said))
        habits.add("steps" if steps else "discs")
        discs |= set() if steps else numbers
    if discs == {""} and _are_discs_and_pegs(sources, targets, puzzle):
        habits.add("sourceless")
        discs, sources = sources, set()
    if "0" in discs:
        habits.add("from 0")
    elif "".join(discs).isalpha() and "a" in discs:
        habits.add("letters")
    if not format and len(discs) == puzzle.discs > 2 and (said[0].disc > "1" or "2" not in discs):
        habits.add("resized")
    ends = said[0].source, "" if reply.tail else said[-1].target
    names = frozenset(sources | targets)
    meanings = _conventions(puzzle, origin, names, ends, frozenset(habits))
    try:
        return reply.page.batch(listing, list(map(meanings.step, said))), meanings
    except KeyError as error:
        # Joined to earlier parts, `said` is longer than the list.
        *_, at = islice(chain(*listing.runs), said.index(error.args[0]) + 1)
        raise reply.page.broken(at) from None


def _count_steps(said: Sequence[Said], puzzle: Puzzle) -> bool:
    """Whether what stands for the discs goes 1, 2, 3, 4... and past the largest."""
    counting = all(move.disc == str(step) for step, move in enumerate(said, 1))
    return counting and len(said) > max(puzzle.discs, 3)


def _are_discs_and_pegs(sources: set[str], targets: set[str], puzzle: Puzzle) -> bool:
    """Whether one side of the moves is all numbers and the other all names, as in "1 C"."""
    sorts = {*map(str.isdecimal, sources)}, {*map(str.isdecimal, targets)}
    mixed = sorts in (({True}, {False}), ({False}, {True}))
    return mixed and not sources | targets <= {name.lower() for name in puzzle.peg_names}


@lru_cache(64)
def _conventions(
    puzzle: Puzzle, origin: int | None, names: Set[str], ends: tuple[str, str], habits: Set[str]
) -> _Conventions:
    real = {name for name in names if name and not DISC_OF_PLAN.fullmatch(name)}
    pegs, notes = naming(real, ends, puzzle, origin, "listed" in habits)
    stacked = "plan" in habits and real != names  # or else a plan is a list of plain moves

    def peg(name: str) -> int:
        if name not in pegs and (under := DISC_OF_PLAN.fullmatch(name)) and stacked:
            return ON_DISC - int(under[1]) - ("from 0" in habits)
        return ON_PEG - pegs[name] if stacked else pegs.get(name, puzzle.rules.pegs)

    def step(move: Said) -> Step:
        source, target, name, number = move
        if "sourceless" in habits:
            source, name = "", source
        name = name or number * ("discs" in habits)
        disc = int(name) + ("from 0" in habits) if name.isdecimal() else None
        if "letters" in habits and len(name) == 1:
            disc = ord(name) - ord("a") + 1
        if (name and disc is None) or (not source and puzzle.rules.variant.paired):
            raise KeyError(move)
        return disc, peg(source) if source else WHEREVER, peg(target)

    notes += [note for habit, note in _NOTES.items() if habit in habits]
    return _Conventions(habits, pegs, notes, Memo(step).__getitem__)


@lru_cache(16)
def _memory(pegs: tuple[str, ...], discs: int, disc_names: tuple[str, ...]) -> Memory:
    return Memory(MoveGrammar(pegs, discs, disc_names))
