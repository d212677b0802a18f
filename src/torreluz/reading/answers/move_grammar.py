"""What a line says about moves. The patterns run over the letters of `move_words`.

A route is a source and a target, such as "from A to C". The words round it say whether it is a
move, and of which disc.
"""

import re
from functools import cache
from typing import NamedTuple

from torreluz.reading.answers import move_rows
from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.move_rows import PEG, Names, Said, peg_name, prompt_end, wording_of
from torreluz.reading.answers.move_words import Words, words_of

_SOURCE, _TARGET = rf"(?P<source>{PEG})", rf"(?P<target>{PEG})"
_FROM = rf"[fo](?:g?[:,])?o?{_SOURCE}\)?"
_TO = rf"(?:g?:|(?<=t),)?o?{_TARGET}"
_BETWEEN = r"[,|yvVwdk-]{0,5}?"
_ANOTHER = r"g?o?[panrsx]"
_ROUTES = (
    ("fields", r"rg?:?(?P<source>g?[pan])[,|>-]?sg?:?(?P<target>g?[pan])"),  # source: A, target: C
    ("fields", r"sg?:(?P<target>g?[pan])[,|]?rg?:(?P<source>g?[pan])"),
    ("words", rf"{_FROM}{_BETWEEN}[tia>-]{_TO}"),  # from A to C
    ("words", rf"[tia]{_TO}{_BETWEEN}{_FROM}(?![tia>]{_ANOTHER})"),  # to C from A
    ("arrow", rf"{_SOURCE}\)?(?:-+\(?[nk]\)?)?>{_TARGET}"),  # A -> C, A -1-> C
    ("arrow", rf"{_TARGET}<{_SOURCE}"),
    ("words", rf"(?!n[ta]g?p){_SOURCE}[ta]{_TARGET}(?![fo]{_ANOTHER})"),  # A to C
    ("target", rf"(?:k|(?<=[vV])n)[vV]?[tia>]{_TO}(?![tia>fo]{_ANOTHER}|[,|yvV]+[fo])"),
)
_TITLES = (
    r"hanoi|goal|target|task|objective|problem|example|format|note|rules?"
    r"|objetivo|meta|tarea|problema|ejemplo|formato|nota|reglas?"
)
_NOT_A_DISC = r"none|null|nil|nan|undefined|-?\d.*"
# The beginning of one more move, at the end of a line.
_UNFINISHED = (
    r"[,y]++(?:[vV]?[dk]?:?[fo]?g?[pan]?[ta>-]g?|[vV][dk]?[fo].{0,2}|[vV]?[dk]|[vVpan]|\.{3,})"
)


class _Route(NamedTuple):
    form: str
    source: str | None
    target: str
    start: int
    end: int


def read_line(names: Names, text: str, columns: tuple[str, ...]) -> Line:
    """The grammar of moves, for a puzzle whose pegs have these names."""
    if columns and (row := move_rows.table_row(text, columns, names)):
        return row
    words = _with_discs(_unwrapped(words_of(text, names)))
    classes = words.classes
    if classes == "p:n" and words.values[0] == "n" and "N" not in names:  # "n = 3"
        return Line(Kind.PROSE)
    if _is_labelled_position(classes):
        return Line(Kind.DRAWING)
    if re.fullmatch("g?o?[rsx]g?:g?[pan]?", classes):  # "Source peg: A"
        return Line(Kind.PROSE)
    # The "a" of "1 a c" is a peg; among capital letters, as in "C a B", it is Spanish.
    spanish = " a " in text and not text.islower()
    if not spanish and re.fullmatch("[npa,:|.-]+", classes):
        line = move_rows.bare(text, names)
        if line and line.items:
            return line
    routes = [_route(words, found) for found in _route_pattern().finditer(classes)]
    rows = move_rows.bracketed(text, words, names) if "(" in classes else None
    if rows and rows.items and _is_titled(words, classes.index("(")):
        return Line(Kind.PROSE)
    if rows and (not routes or len(rows.items) > len(routes) or _leads(rows, classes, routes[0])):
        return rows
    if routes:
        first = routes[0].start
        first += 2 * (routes[0].form == "arrow" and classes.startswith("s:", first))  # "Goal: A>C"
        return Line(Kind.PROSE) if _is_titled(words, first) else _routed(words, routes)
    line = (
        None if re.search("[wmN][^:]*+$|[wmN].*:$", classes[-40:]) else move_rows.bare(text, names)
    )
    if line and line.items and not re.fullmatch(r"[rsd,|]{5,}", classes):
        return line
    named = "n" not in classes and re.search("[for]", classes) and re.search("[tas]", classes)
    return (named and move_rows.header(text, names)) or _failed(words) or line or Line(Kind.PROSE)


@cache
def _route_pattern() -> re.Pattern[str]:
    """All the routes as one pattern, with the number of its route in each group's name."""
    numbered = (
        f"(?P<_{number}>{pattern.replace('(?P<', f'(?P<_{number}')})"
        for number, (_, pattern) in enumerate(_ROUTES)
    )
    return re.compile("|".join(numbered))


def _route(words: Words, found: re.Match[str]) -> _Route:
    key = found.lastgroup or ""
    form = _ROUTES[int(key[1:])][0]
    source = None if form == "target" else peg_name(words, *found.span(key + "source"))
    return _Route(form, source, peg_name(words, *found.span(key + "target")), *found.span())


def _unwrapped(words: Words) -> Words:
    """The words without the brackets of "from [A] to [C]", or Prolog's "[move,from,a,to,c]"."""
    if re.fullmatch(r"\([vV](?=.*,[fo],)(?:,[^,()]?)++\)", words.classes):
        return _only(words, [at for at, one in enumerate(words.classes) if one not in "(,)"])
    if limits := re.search(r"(?<=[wD])\(o?n[-ta]n\)(?=[:?])", words.classes):  # "Discs (1-9):"
        return _only(words, [*range(limits.start()), *range(limits.end(), len(words.classes))])
    wrapped = r"(?<=[fot])\([npa]\)|(?<=[fota]g)\([npa]\)|(?<![rsx])\([pa]\)"
    found = re.finditer(wrapped, words.classes) if "(" in words.classes else ()
    brackets = {at for one in found for at in (one.start(), one.end() - 1)}
    if not brackets or not re.search("[fot>]", words.classes):
        return words
    return _only(words, [at for at in range(len(words.classes)) if at not in brackets])


def _only(words: Words, kept: list[int]) -> Words:
    return Words("".join(words.classes[at] for at in kept), [words.values[at] for at in kept])


def _with_discs(words: Words) -> Words:
    """The words with "disc 3" or "2nd disc" made one, of class k."""
    # In "disc 1 -> 3" the 1 is a peg, but in "disc 1 -> peg 3" or "disc 1 -> C" it is the disc.
    # So is the 1 of "disco de 1 a 3".
    disc = r"d(?!:?n>n|on[ta>]g?n)(?::?o?\(n\)|[:,-]?o?n)|(?<=[vV])nd(?!:?n)"
    classes, values, done = [], [], 0
    for found in re.finditer(disc, words.classes):
        number = words.values[found.start() + found[0].index("n")]
        some_disc = (found[0], number) == ("nd", "1")  # "move 1 disc"
        classes += [words.classes[done : found.start()], "d" if some_disc else "k"]
        values += [*words.values[done : found.start()], number]
        done = found.end()
    return Words("".join([*classes, words.classes[done:]]), values + words.values[done:])


def _is_labelled_position(classes: str) -> bool:
    """Whether the line is like "A: [3, 2]  B: []  C: [1]", or one peg's part of that."""
    name = r"(?:g[pan]|g?o?[parsx]g?)(?:\([rsx]\))?"
    stack = rf"{name}(?::?\([n,]*+w?\)|[:|](?:w|-|[n,]*+))[,|.]*+"
    if re.fullmatch("[rsx]:", classes) or not re.fullmatch(rf"\(?(?:{stack})++\)?", classes):
        return False
    return ":(" in classes or classes.count(":") != 2


def _leads(rows: Line, classes: str, route: _Route) -> bool:
    """Whether a bracketed move comes first, so that the words after it only explain it."""
    return bool(rows.items and re.match(r"\(+[npac,]{2,}\)", classes[: route.start]))


def _is_titled(words: Words, first: int) -> bool:
    """Whether what comes at `first` follows "Goal:", "Example:" or the like."""
    colon = words.classes.rfind(":", 0, first)
    titled = colon > 0 and re.fullmatch(_TITLES, words.values[colon - 1])
    return bool(titled) and not (
        words.values[colon - 1] == "hanoi" and "k" in words.classes[colon:]
    )


def _routed(words: Words, routes: list[_Route]) -> Line:
    """The moves that the routes make, each with the disc named near it."""
    classes = words.classes
    done = prompt_end(classes[: routes[0].start])
    if re.search("[vV][^:]{0,6}D", classes[:done]) and not re.search("[vVk]", classes[done:]):
        done = 0  # "Move 2 discs: A -> B" has no prompt
    said: list[Said] = []
    kinds, form, depth = set(), "", 0
    for route, end in zip(routes, [*(one.start for one in routes[1:]), len(classes)], strict=True):
        before, after = classes[done : route.start], classes[route.end : end]
        if before.endswith("dw") and re.fullmatch(_NOT_A_DISC, words.values[route.start - 1]):
            kinds.add(Kind.BROKEN)
        kinds.add(kind := _judged(before, classes[route.start : route.end], after, route))
        move, used = _with_disc(words, done, route, after)
        if said:
            depth += before.count("(") - before.count(")")
        # What follows a move in brackets, or repeats it in other words, is a remark on it.
        remark = said and (depth > 0 or (said[-1][:2] == move[:2] and route.form != form))
        if kind is Kind.ITEMS and not remark:
            said.append(move)
            form = form or route.form
        done = route.end + used
        depth += after.count("(", 0, used) - after.count(")", 0, used)
    wording = wording_of(words, routes[0].start)
    if Kind.BROKEN in kinds:
        return Line(Kind.BROKEN, wording=wording)
    if not said:
        return Line(Kind.SUBGOAL if Kind.SUBGOAL in kinds else Kind.PROSE)
    if form == "fields" and said[0].disc is None:
        wording = wording or "fields"  # as likely a heading, unless other lines look the same
    cut = re.fullmatch(_UNFINISHED, classes[done:]) and (len(said) > 1 or classes[-1] in "t>")
    return Line(Kind.ITEMS, tuple(said), form.replace("fields", "words"), wording, bool(cut))


def _judged(before: str, inside: str, after: str, route: _Route) -> Kind:
    """Whether a route is a move, going by the words round it."""
    clause = re.split(r"[.,y](?=[vV])", before)[-1]
    whole = clause + inside
    disc, verb = re.search("[kd]", whole), re.search("[vV]", whole)
    if "N" in clause or (re.search("m|^t[vV]", clause) and "k" not in whole):
        return Kind.PROSE  # "we cannot", "we need to", "To move"
    several = "D" in re.split("[kd]", whole)[-1] or re.search("k[y,][nk]$", clause)
    if several or (not disc and (re.search("g(?:n|w?v)?$", clause) or re.match(r"[,(]?u", after))):
        return Kind.SUBGOAL
    if route.form == "fields" and "x" in before + after:
        return Kind.PROSE
    if route.form == "target":  # but "disc 1 is on C" is no move
        plain = (verb or "i" not in inside) and not re.search("[wm]", clause + after[:1])
        return Kind.ITEMS if plain else Kind.PROSE
    if re.search("d[pa]$", clause) or re.fullmatch(r">g?[pan][.,]?", after):
        return Kind.BROKEN  # "disc x", "A -> B -> C"
    vague = len(route.target) > 1 or (route.target.isdigit() and inside[0] not in "fo")
    if vague and not disc and not verb and clause.count("w") > 1:
        return Kind.PROSE  # "numbered 1 to 3", "listed from left to right"
    return Kind.ITEMS


def _with_disc(words: Words, start: int, route: _Route, after: str) -> tuple[Said, int]:
    """The move with its disc, from the words since `start`, and how much of `after` that took."""

    def numbered(at: int, doubt: bool = False) -> Said:
        return Said(route.source, route.target, int(words.values[at]), doubt)

    before = words.classes[start : route.start]
    if route.form == "target":
        return numbered(route.start), 0
    if inside := re.search(r"k|(?<=[-(])n(?=\)?>)", words.classes[route.start : route.end]):
        return numbered(route.start + inside.start()), 0
    moved = list(re.finditer("(?<=[vV])[kd]", before)) or list(re.finditer("[kd]", before))
    if moved and moved[-1][0] == "k":
        return numbered(start + moved[-1].start()), 0
    last = route.end + len(after) == len(words.classes)
    if behind := re.match(r"[,|:]?\(k\)|[,|:-]?k(?=\)" + r"|[.|]?$" * last + ")", after):
        return numbered(route.end + behind[0].index("k")), behind.end()
    if number := re.search(r"(?<![:-])n[:|(-]?[vV]?d?$", before):
        at = start + number.start()
        sure = re.search("[vV]n$", before) and words.values[at - 1] != "movimiento"
        return numbered(at, doubt=not sure), 0
    return Said(route.source, route.target), 0


def _failed(words: Words) -> Line | None:
    """A line that sets out like a move, or like a plan for several, and has no route."""
    classes = words.classes
    rest = classes[prompt_end(classes[: classes.find("V") + 1]) :]
    if any(re.match(r"[yp,]*[vV][^:]{0,6}D", part) for part in (classes, rest)):
        return Line(Kind.SUBGOAL)
    sentence = r"(?:n[:|-]?)?(?:[vV][kdn]|k[vV:]*+[fo>t]|w[kd][fo]|[vV]?f)"
    symbols = r"k?:?g?[panrsxw]?>g?[panrsxw?.]*+|g?[pan]t|\((?:[npaw],?){1,4}\)?,?|\((?:k|[fr]:).*"
    if not (re.match(sentence, rest) or re.fullmatch(symbols, rest)) or re.search("[mN]", rest):
        return None
    if rest.count("w") > 3 or not re.search(r"[fot>]|^\(.*[npak]|^[vV]k.{0,2}$", rest):
        return None
    cut = re.search(r"(?:[fota>k:,g-]|[fo]g?o?.|k[fo]?w|[ta]w|\([^)]*)$", rest)
    wording = "" if rest[0] == "(" and "," in rest else wording_of(words, 0)
    return Line(Kind.BROKEN, wording=wording, cut=bool(cut))
