"""Stage 2: a line as its parts, which are steps, what may be steps, and all the rest.

A line is cut into clauses. A clause holds steps only if every other token in it is harmless:

    clause = counter? label? step (glue step)* aside?
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from torreluz.reading.answers import markup
from torreluz.reading.answers.cues import Cue, cue_of
from torreluz.reading.answers.tokens import Phrase, Token
from torreluz.reading.text import plain_words
from torreluz.translation import Text


class Kind(IntEnum):
    STEP = auto()
    DOUBT = auto()  # sets out as a step, and cannot be read in full: "Move disc 1 to B or C"
    PLAN = auto()  # may stand for steps: "Move the top two discs to B"
    VAGUE = auto()  # something befalls a disc or a button: "Then the largest joins them"
    MENTION = auto()  # speaks of a step: "Disc 3 goes from A to C only once"
    ODD = auto()  # a bare number or word, such as a total
    PROSE = auto()
    PICTURE = auto()  # a position or a board, or a row of one
    QUIET = auto()  # a blank line, a rule or a comment
    HEADER = auto()  # this kind and those below wall one list off from another
    CODE = auto()
    FENCE = auto()
    OPEN = auto()  # the bracket round a whole list
    CLOSE = auto()


@dataclass(slots=True)
class Part:
    kind: Kind
    text: str = ""
    step: Any = None  # as it was written, in the family's own record
    form: str = ""  # the step's notation, which begins with "bare" if it has no words
    number: int | None = None  # the counter before it: "3.", "Step 3:"
    cue: Cue = Cue.NONE
    heading: bool = False  # it introduces what follows
    title: bool = False  # it heads a whole section
    inline: bool = False  # it follows something else on its line
    style: str = ""  # what the steps of one plain list have in common. `Memory` fills it in


class Found(NamedTuple):
    """Tokens that spell steps, each with its form. A step that makes no sense is None."""

    start: int
    end: int
    steps: Sequence[tuple[Any, str]]


Reader = Callable[[str], Sequence[Part] | None]
"""Reads the lines of one notation, and gives None for any other."""
Sentence = Callable[[str, list[Token]], list[Part]]
"""Reads a line, given with its tokens, that is known to be in a learnt sentence."""


class Grammar(Protocol):
    """What a family knows of its steps."""

    size: int | None  # the N of "the solution for N"

    def own(self, raw: str) -> Part | None:
        """A line as `solve` prints it, where names may be anything at all."""

    def accepts(self, format: str, line: str) -> object:
        """Whether a line is exactly in one of our notations."""

    def example(self, format: str) -> Text | str: ...

    def tokens(self, text: str) -> list[Token]: ...

    def phrase(self, text: str) -> Phrase:
        """The tokens, with each run that names one thing made one."""

    def steps(self, clause: Phrase) -> Iterator[Found]: ...

    def unread(self, clause: Phrase, found: list[Found]) -> Kind:
        """The kind of a clause that is not wholly steps."""

    def is_picture(self, raw: str, line: Phrase) -> bool: ...

    def is_about(self, label: Phrase, body: Phrase) -> bool:
        """Whether a label shows that what follows it is no step: "Goal: A -> C"."""

    def table(self, header: str, below: str = "") -> Reader | None:
        """The reader of the rows `below` a line, if it is a table's header."""

    def learn(self, rows: list[list[Token]]) -> Sentence | None:
        """How to read the sentence of which `rows` are examples, if it gives steps."""


ORDER = re.compile(r"[-(,|yjbHN]*+(?:wN|H.{0,12}?)?[vU]")
"""The beginning of a clause that tells someone to do something."""

HEADER = (Part(Kind.HEADER),)
"""Every line that heads a table, so that a page can stop at one quickly."""

_COUNTER = re.compile(
    r"(?:[-|>]|w(?=K))??(?:\(?K(n)(?:[/o]n)?[):.-]*+|[vV](n)(?:[/o]n)?:|\((n)(?:/n)?\):?(?=[^(,)])"
    r"|(n)(?:[.)]-?|(?:/n)?[:|-]?(?=[vVdK])|\|(?=\())|(j)\.?(?=[vVd]))"
)
# A sentence ends; or "..." interrupts it; or a new order begins, but not the end of "take and put".
_BREAK = re.compile(r"\.|E|(?:(?<=[^,ybj],)|(?<=[^,ybj])(?=[yb]))(?=[ybj]{0,4},?v[^OT])")
_LEAD = re.compile(r"[-(,|>yjbvVdB]*+")
_GLUE = re.compile(r"[-(),|/>yjvVdB]*+(?:Kn:?[vV]?)?")
_END = re.compile(r"[-),|:y]*+(?:\(\))?")
_ASIDE = re.compile(
    r"\)*+(?:[,(]?[bu]|,?(?:f|t[wMvV]|\(?[it]o?k|[TPp]:[(n]|\(n?\))|[(:|>-].*[wMVKe(:])"
)
_SECOND_THOUGHT = re.compile(
    r"[HUXZ]|^\)?.N(?:.?$|w?,)|^:(?:\(n,n\),?)++$|Me[pPTO]|y[vTF]|^[^b]*?v[kTFQ]|^[^M]*?bkV?F?T"
)
# "Do not move a larger disc onto a smaller one" names no step, and only states the rules.
_FORBIDS = r"[-(,:wMy]*+N[wM]?v(?!.*(?:[FkQrsc]|n.?n))[^HU]*+$"
_RULE = r"(?:larg|bigg|small)er|more than|at (?:a time|once)|twice|mayor|\bmas |a la vez|dos veces"
_EFFECT = re.compile(r"[-y]*+V[^FT]{1,9}f")  # "Pressing B2 toggles ..." tells of a step
_CUT_OFF = re.compile(r"\)?,\(?[^Uw()]{0,9}w?")


def read_line(raw: str, grammar: Grammar) -> Sequence[Part]:
    """The parts of a line, in order."""
    raw = raw.strip()
    if own := grammar.own(raw):
        return [own]
    if raw.startswith(("```", "~~~")) and raw.count("```") < 2:
        rest = raw.lstrip("`~")  # the name of a language, or text that should have had its own line
        return [Part(Kind.FENCE), *(read_line(rest, grammar) if ": " in rest else ())]
    if markup.CODE.match(raw):
        return [Part(Kind.CODE, raw)]
    line = grammar.phrase(text := markup.plain(raw))
    if grammar.table(text):
        return HEADER
    if grammar.is_picture(raw, line):
        return [Part(Kind.PICTURE, text)]
    if markup.COMMENT_LINE.match(raw):
        first = read_phrase(line, grammar)[0] if raw[0] == "#" else Part(Kind.QUIET)
        step = first.step if first.kind is Kind.STEP else None  # "#" may be a bullet or a title
        return [Part(Kind.QUIET, text, step, cue=cue_of(text, heading=True), heading=True)]
    return read_phrase(line, grammar, bool(markup.TITLE.match(raw)))


def read_phrase(line: Phrase, grammar: Grammar, title: bool = False) -> list[Part]:
    """The parts of a line that has been tokenised. A `title` is marked up as a heading."""
    number, body = None, line
    if counter := _COUNTER.match(line.kinds):
        number = int(line.tokens[counter.start(counter.lastindex or 0)].value)
        body = line[counter.end() :]
    parts = [part for clause in _clauses(body) for part in _read_clause(clause, grammar)]
    parts = parts or [Part(Kind.PROSE if counter else Kind.QUIET, line.text)]
    if title or line.text.endswith((":", " is", " are")):
        parts[-1] = _as_heading(parts[-1], line.text if len(parts) == 1 else parts[-1].text)
    for index, part in enumerate(parts):
        if Kind.STEP < part.kind <= Kind.PROSE and not part.heading:
            part.cue = cue_of(part.text, heading=False)
        part.number, part.inline, part.title = number, index > 0, title
    if len(parts) == 1 and parts[0].kind in (Kind.VAGUE, Kind.MENTION, Kind.PROSE):
        parts[0].text = line.text
    aside = line.kinds[:1] + line.kinds[-1:] == "()" and all(part.step is None for part in parts)
    gaps = [part for part in parts if part.cue is Cue.GAP] if aside else []
    return gaps[:1] or parts  # "[... and so on]" is no list


def _as_heading(part: Part, text: str) -> Part:
    if part.kind is Kind.STEP or part.form == "hedged" or part.kind > Kind.QUIET:
        return replace(part, heading=True)
    cue = cue_of(text, heading=True)
    if part.kind <= Kind.PLAN and cue <= Cue.OPENING:
        cue = Cue.GO_ON
    return Part(Kind.PROSE, text, cue=cue, heading=True)


def _clauses(line: Phrase) -> Iterator[Phrase]:
    start = 0
    for found in _BREAK.finditer(line.kinds):
        hedged = re.search("H|NM$", line.kinds[max(start, found.start() - 30) : found.start()])
        if found[0] or not hedged:  # "If it is free, move ..." is one clause
            yield line[start : found.start()]
            yield from [line[found.start() : found.end()]] * (found[0] == "E")
            start = found.end()
    yield line[start:] if start else line


def _read_clause(clause: Phrase, grammar: Grammar) -> list[Part]:
    kinds = clause.kinds
    if kinds == "E":
        return [Part(Kind.QUIET, "...", cue=Cue.GAP)]
    if not kinds.strip("-,|/:()y"):
        return _bracketed(kinds, [])
    forbids = "N" in kinds and re.match(_FORBIDS, kinds)
    if forbids and re.search(_RULE, plain_words(clause.text[:300])):
        return [Part(Kind.PROSE, str(clause))]
    found = list(grammar.steps(clause))
    for skipped, first in enumerate(found[:3]):  # a label may hold numbers: "Discs (1-10): A -> C"
        start = _label_end(clause, first.start)
        if start is not None and all(_is_label(clause, one, start) for one in found[:skipped]):
            steps = _accounted(clause, found[skipped:])
            if steps:
                return _labelled(clause[:start], clause[start:], steps, grammar)
    kind = grammar.unread(clause, found)
    if colon := kinds.find(":", 0, -1) + 1:
        label, rest = _heading(clause[:colon]), clause[colon:]
        if rest.kinds == "(":
            return [label, Part(Kind.OPEN)]
        orders = label.cue is Cue.FINAL or (rest.kinds[0] == "v" and label.cue <= Cue.GO_ON)
        if orders and grammar.unread(rest, [*grammar.steps(rest)]) is Kind.DOUBT:
            if label.cue is Cue.FINAL:
                return [label, _doubt(rest)]
            kind = min(kind, Kind.MENTION)  # a label does not make an order mere prose
        elif label.cue is Cue.ASIDE and not ORDER.match(rest.kinds):
            kind = max(kind, Kind.MENTION)
    if kind is Kind.DOUBT and len(kinds) < 3 and cue_of(str(clause), False) is Cue.OR:
        kind = Kind.PROSE  # Spanish "o" is no peg
    part = _doubt(clause) if kind is Kind.DOUBT else Part(kind, clause.sentence())
    part.step = next((step for one in found for step, _ in one.steps), None)
    return [part]


def _heading(label: Phrase) -> Part:
    return Part(Kind.PROSE, str(label), cue=cue_of(str(label), heading=True), heading=True)


def _doubt(clause: Phrase) -> Part:
    hedged = re.search("[HNU]", clause.kinds[: -1 if str(clause).endswith(" or") else None])
    return Part(Kind.DOUBT, str(clause), form="hedged" if hedged else "")


def _label_end(clause: Phrase, start: int) -> int | None:
    """Where the harmless tokens before a step begin, if nothing but a label precedes them."""
    lead = clause.kinds[:start]
    if _LEAD.fullmatch(lead):
        return 0
    for end in range(start, max(start - 12, 0), -1):
        last, following = clause.tokens[end - 1], clause.tokens[end]
        verb = following.kind in "vV" and clause.text[following.start].isupper()
        opens = verb or (lead.startswith("((", end) and last.kind in "wV")
        if (last.kind in ":e" or last.value == "?" or opens) and _LEAD.fullmatch(lead, end):
            return end
    return None


def _is_label(clause: Phrase, found: Found, end: int) -> bool:
    bare = len(found.steps) < 3 and all(form.startswith("bare") for _, form in found.steps)
    return found.end <= end and (bare or bool(re.search("(?i)phase|fase|part", clause.text)))


def _accounted(clause: Phrase, found: list[Found]) -> list[Part] | None:
    """The steps, if all that lies between and after them is harmless."""
    parts, end = list[Part](), found[0].start
    for one in found:
        if not _GLUE.fullmatch(glue := clause.kinds[end : one.start]):
            break
        if not one.steps:
            return None
        text, end = str(clause[one.start : one.end]), one.end
        restated = parts and glue.lstrip(")")[:1] in ("(", "-") and len(found) == 2
        if not (restated and one.steps[0][0] and agree(parts[-1].step, one.steps[0][0])):
            if restated and glue[-1] == "(" and (glue == "(" or parts[-1].form != one.steps[0][1]):
                return None  # it may be the same step in another notation
            parts += [Part(Kind.STEP if s else Kind.DOUBT, text, s, form) for s, form in one.steps]
    tail = clause.kinds[end:]
    aside = _ASIDE.match(tail) and not (_SECOND_THOUGHT.search(tail) or _EFFECT.match(clause.kinds))
    if _END.fullmatch(tail) or aside:
        return parts
    return [*parts, _doubt(clause[end + 1 :])] if _CUT_OFF.fullmatch(tail) else None


def agree(one: tuple[Any, ...] | None, other: tuple[Any, ...] | None) -> bool:
    """Whether two written steps are the same one, but for what either leaves unsaid."""
    pairs = zip(one or (), other or (), strict=False)
    return bool(one and other) and all(a == b or "" in (a, b) for a, b in pairs)


def _labelled(label: Phrase, body: Phrase, steps: list[Part], grammar: Grammar) -> list[Part]:
    reopened = "(" * min(_depth(label.kinds), -_depth(body.kinds))  # {"action": "Move ..."}
    parts = _bracketed(reopened + body.kinds, steps)
    if not label.kinds:
        return parts
    lead = _heading(label)
    if lead.cue in (Cue.FINAL, Cue.RETRY) or (len(steps) > 1 and lead.cue > Cue.GO_ON):
        return [lead, *parts]
    hedged = re.search("[HN]", label.kinds[: -1 if lead.text.endswith("?") else None])
    if hedged or (lead.cue is Cue.ASIDE and "v" in body.kinds):
        return [Part(Kind.DOUBT, body.text, form="hedged")]
    if grammar.is_about(label, body):
        return [Part(Kind.PROSE, body.text)]
    return [Part(Kind.MENTION, body.text)] if lead.cue is Cue.ASIDE else [lead, *parts]


def _depth(kinds: str) -> int:
    return kinds.count("(") - kinds.count(")")


def _bracketed(kinds: str, steps: list[Part]) -> list[Part]:
    """The steps, between the brackets of their list if the clause opens or closes it."""
    depth = _depth(kinds)
    whole = r"\((?:\(.*\),?" + "|[^()]*" * (len(steps) != 1) + r")\),?"
    if not depth and re.fullmatch(whole, kinds):
        return [Part(Kind.OPEN), *steps, Part(Kind.CLOSE)]
    if depth <= 0 or not all(accumulate((kind == "(") - (kind == ")") for kind in kinds)):
        return steps + [Part(Kind.CLOSE)] * (depth < 0)
    inmost = kinds[1:2] != "(" or ")" not in kinds
    if len(steps) == 1 and inmost and (kinds[-1] != "," or "bare" in steps[0].form):
        return [Part(Kind.DOUBT, steps[0].text)]  # the bracket is the step's own
    return [Part(Kind.OPEN), *steps]
