"""What a line says about moves. The patterns run over the letters of `move_words`."""

import re
from functools import cache

from torreluz.reading.answers import move_rows
from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.move_rows import PEG, Names, Said, peg_name, prompt_end, wording_of
from torreluz.reading.answers.move_words import Words, words_of

_FROM = rf"[fo](?:g?:)?o?(?P<source>{PEG})\)?"
_TO = rf"[tia>](?:g?:)?o?(?P<target>{PEG})"
_BETWEEN = r"[,|yvVwdk-]{0,5}?"
_ROUTES = (
    # "Source: A, target: C", and the other way round
    ("fields", r"rg?:?(?P<source>g?[pan])[,|>-]?sg?:?(?P<target>g?[pan])"),
    ("fields", r"sg?:(?P<target>g?[pan])[,|]?rg?:(?P<source>g?[pan])"),
    ("words", rf"{_FROM}(?:{_BETWEEN}{_TO}|-(?P<dashed>{PEG}))"),
    ("words", rf"(?!>){_TO}{_BETWEEN}{_FROM}(?![tia>]g?[panrsx])"),
    ("arrow", rf"(?P<source>{PEG})\)?(?:-+\(?[nk]\)?)?>(?P<target>{PEG})"),
    ("arrow", rf"(?P<target>{PEG})<(?P<source>{PEG})"),
    ("words", rf"(?P<source>{PEG})[ta](?P<target>{PEG})(?![fo]g?o?[panrsx])"),
    ("target", rf"(?:k|(?<=[vV])n)[vV]?{_TO}(?![tia>fo]g?o?[panrsx]|[,|yvV]+[fo])"),
)
_TITLES = {
    "hanoi",
    "goal",
    "task",
    "objective",
    "problem",
    "example",
    "format",
    "note",
    "rule",
    "rules",
    "objetivo",
    "meta",
    "tarea",
    "problema",
    "ejemplo",
    "formato",
    "nota",
    "regla",
}


def read_line(names: Names, text: str, columns: tuple[str, ...]) -> Line:
    """The grammar of moves, for a puzzle whose pegs have these names."""
    if columns and (row := move_rows.table_row(text, columns, names)):
        return row
    words = _with_discs(words_of(text, names))
    if _is_labelled_position(words.classes):
        return Line(Kind.DRAWING)
    routes = list(_route_pattern().finditer(words.classes))
    rows = move_rows.bracketed(text, words, names) if "(" in words.classes else None
    if rows and rows.items and _is_titled(words, words.classes.index("(")):
        return Line(Kind.PROSE)
    if rows and (not routes or len(rows.items) > len(routes) or _leads(rows, words, routes[0])):
        return rows
    if routes:
        return _routed(words, routes)
    line = move_rows.bare(text, names)
    if line and line.items:
        return line
    return move_rows.header(text, names) or _failed(words) or line or Line(Kind.PROSE)


@cache
def _route_pattern() -> re.Pattern[str]:
    """All the routes as one pattern, each group's name ending in the number of its route."""
    numbered = (
        f"(?P<route{number}>{pattern.replace('(?P<', f'(?P<_{number}')})"
        for number, (_, pattern) in enumerate(_ROUTES)
    )
    return re.compile("|".join(numbered))


def _with_discs(words: Words) -> Words:
    """The words with "disc 3" or "2nd disc" made one, of class k."""
    # In "disc 1 -> 3" the 1 is a peg, but in "disc 1 -> peg 3" or "disc 1 -> C" it is the disc.
    disc = r"d:(?=n>n)|d(?=n>n(?![>]))|(?P<after>d:?o?\(n\)|d:?o?n)|(?<=[vV])(?P<before>nd)(?!:?n)"
    classes, values, done = [], [], 0
    for found in re.finditer(disc, words.classes):
        if found.lastgroup:
            number = words.values[found.start() + found[0].index("n")]
            classes += [
                words.classes[done : found.start()],
                "d" if found["before"] and number == "1" else "k",
            ]
            values += [*words.values[done : found.start()], number]
            done = found.end()
    return Words("".join([*classes, words.classes[done:]]), values + words.values[done:])


def _is_labelled_position(classes: str) -> bool:
    """Whether the line is like "A: [3, 2]  B: []  C: [1]", or one peg's part of that."""
    name = r"(?:g[pan]|g?o?[parsx]g?)(?:\([rsx]\))?"
    stack = rf"{name}(?::?\([n,]*+w?\)|[:|](?:w|-|[n,]*+))[,|.]*+"
    if not re.fullmatch(rf"\(?(?:{stack})++\)?", classes):
        return False
    return "(" in classes or classes.count(":") != 2


def _leads(rows: Line, words: Words, route: re.Match[str]) -> bool:
    """Whether a bracketed move comes first, so that the words after it only explain it."""
    return bool(rows.items) and bool(re.match(r"\(+[npac,]{2,}\)", words.classes[: route.start()]))


def _is_titled(words: Words, first: int) -> bool:
    """Whether what comes at `first` follows "Goal:", "Example:" or the like."""
    colon = words.classes.rfind(":", 0, first)
    return (
        colon > 0 and words.values[colon - 1] in _TITLES and "V" not in words.classes[colon:first]
    )


def _routed(words: Words, routes: list[re.Match[str]]) -> Line:
    """The moves that the routes make, each with the disc named near it."""
    classes = words.classes
    if _is_titled(words, routes[0].start()):
        return Line(Kind.PROSE)
    said: list[Said] = []
    forms, kinds = [], []
    done = prompt_end(classes[: routes[0].start()])
    if re.search("[vV][^:]{0,6}D", classes[:done]) and not re.search("[vVk]", classes[done:]):
        done = 0
    for route, following in zip(routes, [*routes[1:], None], strict=True):
        end = following.start() if following else len(classes)
        before, after = classes[done : route.start()], classes[route.end() : end]
        form, move = _move(words, route)
        kind = _judged(before, route[0], after, form, move)
        disc, doubt, used = _disc(words, done, route, after)
        done = route.end() + used
        move = move._replace(disc=disc, doubt=doubt)
        echo = said and said[-1][:2] == move[:2] and (form != forms[-1] or "(" in before)
        if (
            kind is Kind.ITEMS
            and not echo
            and not (said and before.count("(") > before.count(")") and "w" in before)
        ):
            said.append(move)
            forms.append(form)
        kinds.append(kind)
    wording = wording_of(words, routes[0].start())
    if Kind.BROKEN in kinds:
        return Line(Kind.BROKEN, wording=wording)
    if not said:
        return Line(Kind.SUBGOAL if Kind.SUBGOAL in kinds else Kind.PROSE)
    form = forms[0]
    if form == "fields" and said[0].disc is None:
        wording = wording or "fields"  # as likely a heading, unless other lines look the same
    cut = bool(
        re.fullmatch(
            r"[,y]+(?:[vV]|[vV]?[dk]|[vV]?[dk]?:?[fo]?g?[pan]?[ta>-]g?|[vV][dk]?[fo].{0,2}|[pan]|\.{3,})",
            classes[done:],
        )
    ) and (len(said) > 1 or classes[-1] in "t>")
    return Line(Kind.ITEMS, tuple(said), "words" if form == "fields" else form, wording, cut)


def _move(words: Words, route: re.Match[str]) -> tuple[str, Said]:
    number = int((route.lastgroup or "").removeprefix("route"))
    names = {
        name[2:]: peg_name(words, *route.span(name))
        for name, value in route.groupdict().items()
        if value and name.startswith("_")
    }
    return _ROUTES[number][0], Said(names.get("source"), names.get("target") or names["dashed"])


def _judged(before: str, route: str, after: str, form: str, move: Said) -> Kind:
    """Whether a route is a move, going by the words round it."""
    clause = re.split(r"[.,]y?(?=[vV])|y(?=[vV])", before)[-1]
    whole = clause + route
    disc = bool(re.search("[kd]", whole))
    if "N" in clause or (re.search("m|^t[vV]", clause) and "k" not in whole):
        return Kind.PROSE
    several = "D" in re.split("[kd]", whole)[-1] or re.search("k[y,][nk]$", clause)
    if several or (not disc and (re.search("gn?$", clause) or re.match(r"[,(]?u", after))):
        return Kind.SUBGOAL
    if form == "fields" and "x" in before + after:
        return Kind.PROSE
    if form == "target":
        spoken = re.search("[vV]", whole) or "i" not in route
        return Kind.ITEMS if spoken and not re.search("[wm]", clause + after[:1]) else Kind.PROSE
    if re.search("d[pa]$", clause) or re.fullmatch(r">g?[pan][.,]?", after):
        return Kind.BROKEN
    vague = len(move.target) > 1 or (move.target.isdigit() and route[0] not in "fo")
    if vague and not disc and clause.count("w") > 1 and not re.search("[vV]", clause):
        return Kind.PROSE  # "numbered 1 to 3", "listed from left to right"
    return Kind.ITEMS


def _disc(
    words: Words, start: int, route: re.Match[str], after: str
) -> tuple[int | None, bool, int]:
    """The disc of a route, whether it may be a step instead, and how much of `after` it took."""
    before = words.classes[start : route.start()]
    inside = re.search(r"k|^n(?=[vV]?[tia>])(?<!^n)|(?<=[-(])n(?=\)?>)", route[0])
    if inside or _ROUTES[int((route.lastgroup or "")[5:])][0] == "target":
        return int(words.values[route.start() + (inside.start() if inside else 0)]), False, 0
    moved = list(re.finditer("(?<=[vV])[kd]", before)) or list(re.finditer("[kd]", before))
    if moved and moved[-1][0] == "k":
        return int(words.values[start + moved[-1].start()]), False, 0
    if behind := re.match(r"[,|:]?\(k\)|[,|:-]?k(?=\)|[.|]?$)", after):
        if (
            behind[0].endswith(")")
            or route.end() + len(after) == len(words.classes)
            or ")" in after
        ):
            return int(words.values[route.end() + behind[0].index("k")]), False, behind.end()
    if number := re.search(r"(?<![:-])n[:|(-]?[vV]?d?$", before):
        sure = (
            bool(re.search("[vV]n$", before))
            and words.values[start + number.start() - 1] != "movimiento"
        )
        return int(words.values[start + number.start()]), not sure, 0
    return None, False, 0


def _failed(words: Words) -> Line | None:
    """A line that sets out like a move, or like a plan for several, and has no route."""
    classes = words.classes
    if re.match(r"[yp,]*[vV][^:]{0,6}D", classes):
        return Line(Kind.SUBGOAL)
    rest = classes[prompt_end(classes[: max(classes.find("V") + 1, 0)]) :]
    opening = r"(?:n[:|-]?)?(?:[vV][kdn]|k[vV:]*+[fo>t]|w[kd][fo]|[vV]?f)"
    arrow = r"k?:?g?[panrsxw]?[>]g?[panrsxw:]?|g?[pan]t|\((?:[npa],?){1,3}|\((?:k|[fr]:).*"
    if not (re.match(opening, rest) or re.fullmatch(arrow, rest)) or re.search("[mN]", rest):
        return None
    if rest.count("w") > 3 or not (re.search("[fot>(]", rest) or re.fullmatch("[vV]k.{0,2}", rest)):
        return None
    cut = bool(re.search(r"(?:[fota>k:,g-]|[fo]g?o?.|k[fo]?w|[ta]w|\([^)]*)$", rest))
    return Line(Kind.BROKEN, wording=wording_of(words, 0), cut=cut)
