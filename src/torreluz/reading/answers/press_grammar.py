"""The grammar of presses. To the kinds of `tokens` it adds these words, and the phrases they make.

R  "row"     C  "column"    B  "button"    X  "times"    t  "to"    f  "toggles"    A  "each"
r  row 2     s  second row  c  column 2    d  second column    Q  cell B2    Z  twice
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from torreluz.lights import Board
from torreluz.lights.text import instruction
from torreluz.reading.answers import grids, markup, words
from torreluz.reading.answers.cues import unsettles
from torreluz.reading.answers.lines import ORDER, Found, Kind, Part, Reader, Sentence, read_phrase
from torreluz.reading.answers.tokens import QUESTION, Lexicon, Phrase, Token, rules
from torreluz.reading.text import plain_words
from torreluz.translation import LANGUAGES, Plural, Text, speaking


class Pressed(NamedTuple):
    """A press as it was written. A button with no row has its number or name as its column."""

    row: int | None
    column: int | str  # a letter counts from A whatever the origin
    times: int = 1
    ordinal: bool = False  # "first" is the first whatever the origin


_Written = list[tuple[Pressed | None, str]]

PAIRS = {"pair", "bare digits", "spaced"}  # forms that do not say which number is the row
DRAWN = r"\S++ [ \[].*|\S++ \S++|\w++"  # a row of the board that `solve` draws, or its title
_PAIR = r"\d++(?:, ?| )\d++"
_NOTATIONS = {  # an example, and the pattern of a line
    "sentences": ("", rf"[\d_/,]++|{DRAWN}"),
    "pairs": ("1 2", rf"\[?(?:(?:\({_PAIR}\)|\[{_PAIR}\])(?:, ?| )?)*+\]?|{_PAIR}"),
    "grid": ("010/000/001", r"[\d_/, ]++"),
    "cells": ("B1", r"(?:[A-Za-z]\d++(?:, ?| )?)++"),
    "buttons": ("3", r"[^\s,]++(?:(?:, ?| )[^\s,]++)*+"),
}
_LONGEST_RANGE = 100
_PLACE = "top|bottom|upper|lower|left|right|middle|cent(?:er|re|ral)|corner|edge|esquina"
_PRESSES = "presses|clicks|taps|hits|repeats|pulsaciones|clics|toques|repeticiones"
_TWICE_OR_TOTAL = rf"(?<=\): )\w++ (?:{_PRESSES})$"
_SPELLINGS = (
    ("_", rf"(?:(?:{_PLACE})[- ]){{1,3}}+(?=(?:light |cell |button )?\()"),  # then said exactly
    ("_", r"order does(?:n't| not) matter", "el orden no importa"),
    ("Z", r"x(?<=[\d)\]]x) ?\d{1,9}\b(?! ?(?:grid|board))", r"x(?<= x)\d{1,9}\b", r"\d\d{0,8}x\b"),
    ("Z", r"x(?<=[\d)\]] x) \d{1,9}\b(?! ?(?:grid|board))"),
    ("Z", r"[OoUu](?i:nce more|ne more time|tra vez|na vez)\b"),
    ("U", r"(?:twice|thrice|(?:\d|two|three|dos|tres) (?:times|veces))(?=\W*:$)"),  # a heading
    ("U", r"(?:and|then) again\W*+$", "dou?ble.(?:cl|ta|pr)"),
    ("H", r"\[(?<=[wa] \d: .)(?=\d++, ?\d++\]\W*+$)"),  # "Row 1: [2, 4]" is a pair, or two columns
    ("M", r"[RrFf](?:ow|ila)s(?=\W*+\d++\W++[Cc]ol\w*s\b)"),
    ("M", r"[01][- ](?:based|indexed)\b", r"\d\d*+ (?:rows|columns|filas|columnas)\b"),
    ("w", r"\d\d{2,}+(?:/\d{3,}+){2,}+"),  # a board, shown after a press
    ("j", r"\d\d{0,8}(?:\.[oa]\b|[oa](?= (?:fila|col))|\.(?= s[aü]t))"),
)
_CELLS = (
    ("R", r"[RrFf](?= ?\d++\W{0,2}[Cc] ?\d)"),  # r2c3
    ("C", r"[Cc](?i:(?<=\d.)|(?<=[rf\d ]\d[ ,].)|(?<=[rf]\d, .))(?= ?\d)"),
    ("R", r"[RrYyIi](?=[\"']? ?[:=])"),  # y = 2, x = 3
    ("C", r"[CcXxJj](?=[\"']? ?[:=])"),
    ("Q", r"[A-Za-z](?<!\w.)\d{1,4}\b", r"\d(?<!\w.)\d{0,3}[A-Ra-r]\b"),
)
_PHRASES = rules(
    (r"(n)X|X:(n)|(?<=[:(])(n)v(?=\)?$)", "Z"),
    (r"(?<=Rn:)v?B", "H"),  # it may be counted along the row
    (r"^Rn:v?(?=[(Q])", "-"),
    (r"(n)R(?=,?nC)|R:?(n)", "r"),
    (r"(j)R", "s"),
    (r"(?<=r),?(n)C|C:?([np])(?!(?:,?y|[-,t])?n(?![.:)]))", "c"),
    (r"(j)C|(?<=v)(j)B?(?=s)", "d"),
)
_LIST = r"n(?:(?:,?y|[-,t])?n(?![.:]))*+"
_AND = r"[-,:yvB()]{0,4}"
_STEP = re.compile(
    rf"(?:Z[,(B]*+)?(?:[rs]{_AND}(?:c(?:,?y?c(?!{_AND}[rs]))*+|d|C:?{_LIST})|[cd]{_AND}[rs]|r:v?{_LIST}$|[Qp]"
    rf"|(?P<buttons>B:?{_LIST}|jB|(?<![^v,y])j(?![^BZ,y]))"
    r"|(?P<bare>(?:n:(?=n.?n))?n(?!:)(?:(?!\)\))[-,|/()>]*+n(?!:))*+))(?:\)?[,:]?\(?A?ZA?)?"
)
# The state of a light, or the effect of a press.
_EFFECT = r"-?(?:\(n,n\):[nw]?>|[fM]|\([n,]*+\)(?:,?y?\([n,]*+\))*+[efM]|r:?v?[NM])"
# What a clause that is not wholly presses may be. The first that matches counts.
_UNREAD = rules(
    (f"^{_EFFECT}|^vH?w?M", Kind.PROSE),
    (f"^{ORDER.pattern}|^-?(?:[rs]:?(?:H|v.*[cdC])|U:$)", Kind.DOUBT),
    (r"^-?(?:n[wV]?|w)$", Kind.ODD),
    (r"^(?=.*[rscdnQ]|.*p.?[wH])[-(),|/:>rscdRCnpQZHNUyt]++w?[,)]*+[np]?$", Kind.DOUBT),
    (r"^(?!.*[Mef])(?!(?:.*?w){4}).{0,6}(?:(?<!,)\(n,n\)|[rs],?[cd]|[vV]Q)", Kind.DOUBT),
    (r"^(?!.*[MeNf:]).*[vU]", Kind.VAGUE),
    (r"[vV].{0,6}(?:\(n,n\)|[rs],?[cd]|Q)|^[^Mef]*[UZ][^Mef]*$", Kind.MENTION),
)
# What a log puts before a press: words, a date and counters, but nothing that could be a press too.
_PREAMBLE = r"(?:[-w():>|K]|n-n-n|(?<=[K(])n/n|,?n(?![-,/w)(]*+n))*+(?=v|(?<=[:>])R)"
_COLUMNS = dict.fromkeys("rfyi", "R") | dict.fromkeys("cxj", "C") | {"presses": "X"}
_COUNT = (  # heads a column of counts, if that follows the row and the column
    rf"(?:n\w* (?:of|de) |times )?(?:{_PRESSES}|(?:press|click)(?:ed|.count)?|toggle|repeat"
    r"|pulsar?|value|valor|n)\??"
)


class PressGrammar:
    """Presses on a board. `numbered` says that bare numbers are buttons, even if it has rows."""

    def __init__(self, board: Board, numbered: bool) -> None:
        self.board, self._numbered = board, numbered or not board.layout.has_cells
        self._asked = numbered
        self.size: int | None = None
        names = board.button_names or board.layout.names
        self.buttons = {name: button for button, name in enumerate(names)}
        self._own = [*_own_patterns(board)]
        self._names = {plain_words(name): name for name in names} | {name: name for name in names}
        odd = sorted((name for name in names if not re.fullmatch(r"\w+", name)), reverse=True)
        given = "|".join([*map(re.escape, odd), r"\w+"])
        self._name = re.compile(rf"(?<!\w)(?!^\d++[.)] )(?i:{given})(?!\w| times?\b| veces\b)")
        # "2 presses" after a press is how often, unless nobody would press twice.
        often = ("X", rf"(?:{_PRESSES})\b") if board.states > 2 else ("U", _TWICE_OR_TOTAL)
        cells = [*[QUESTION] * (board.layout.columns < 17), *_CELLS * (not self._numbered)]
        self._lexicon = Lexicon(words.PRESSES, [*_SPELLINGS, often, *cells])

    def spelt(self, line: str) -> re.Match[str] | None:
        """The sentence of `solve` that a line is."""
        return next(filter(None, (pattern.fullmatch(line) for pattern in self._own)), None)

    def own(self, raw: str) -> Part | None:
        said = found.groupdict() if (found := self.spelt(raw)) else {}
        if "column" not in said and said.get("name") not in self.buttons:
            return None
        row, column = int(said["row"]) if "row" in said else None, said.get("name")
        press = Pressed(row, column or int(said["column"]), int(said.get("times", 1)))
        return Part(Kind.STEP, raw, press, "words")

    def accepts(self, format: str, line: str) -> object:
        own = format == "sentences" and self.spelt(line)
        return own or re.fullmatch(_NOTATIONS[format][1], line)

    def example(self, format: str) -> Text | str:
        return _NOTATIONS[format][0] or instruction(self.board, 0)

    def tokens(self, text: str) -> list[Token]:
        tokens, done = list[Token](), 0
        for found in self._name.finditer(text) if self.buttons else ():
            if name := self._names.get(found[0]) or self._names.get(plain_words(found[0])):
                tokens += self._lexicon.tokens(text, done, found.start())
                tokens.append(Token("p", name, *found.span()))
                done = found.end()
        return tokens + self._lexicon.tokens(text, done)

    def phrase(self, text: str) -> Phrase:
        return Phrase(text, self.tokens(text)).reduced(_PHRASES)

    def steps(self, clause: Phrase) -> Iterator[Found]:
        effect = re.match(r"-?\(n,n\):[nw]?>|[^>]*[)pQ]>[^>]*[)pQ],[(pQ][^>]*$", clause.kinds)
        for found in () if effect else _STEP.finditer(clause.kinds):
            phrase = clause[found.start() + 2 * found[0].startswith("n:") : found.end()]
            plural = found["buttons"] and re.search(r"s\W*+\d+, ", str(phrase))  # "cells 2, 4"
            paired = found["buttons"] in ("Bn,n", "Bnn") and not plural
            if (found["bare"] or paired) and not self._numbered:
                steps = _pairs(phrase)
            elif found["bare"] or found["buttons"]:
                form, ordinal = "bare button" if found["bare"] else "words", "j" in phrase.kinds
                sure = not self.buttons if not ordinal else self._numbered or "B" in phrase.kinds
                steps = [(Pressed(None, n, 1, ordinal), form) for n in _listed(phrase) if sure]
            else:
                steps = self._placed(phrase)
            if steps or len(phrase.kinds) > 1 or clause.kinds[:1] == "(":
                yield Found(*found.span(), _repeated(steps, phrase))

    def _placed(self, phrase: Phrase) -> _Written:
        """Presses given by row and column, by name, or as a cell."""
        if rows := phrase.values("rs"):
            single = [int(one) if one[-1].isdecimal() else one for one in phrase.values("cd")]
            press = partial(Pressed, int(rows[0]), ordinal=bool(re.search("[sd]", phrase.kinds)))
            form = "row" if re.match("r:n", phrase.kinds) else "words"
            return [(press(column), form) for column in single or _listed(phrase)]
        (name,) = phrase.values("Qp")
        if "p" in phrase.kinds:
            return [(Pressed(None, name), "name")] if name in self.buttons else []
        return [(Pressed(int(re.sub(r"\D", "", name)), re.sub(r"\d", "", name)), "cell")]

    def unread(self, clause: Phrase, found: list[Found]) -> Kind:
        kind = next((kind for rule, kind in _UNREAD if rule.search(clause.kinds[:80])), Kind.PROSE)
        return Kind.PROSE if clause.kinds == "w" and not self.buttons else kind

    def is_picture(self, raw: str, line: Phrase) -> bool:
        named = raw in self.buttons or (self.buttons and {*line.values("p")} - {"0", "1"})
        asked = self._asked and (self.board.layout.has_cells or len(line.kinds) == len(raw) == 1)
        return not (named or asked) and grids.is_row(self.board, raw)

    def is_about(self, label: Phrase, body: Phrase) -> bool:
        counted = re.search(r"(?i)total|n[uú]mb?er|count|length|minim|board|tablero", str(label))
        lone = label.kinds[-1] == "e" and body.kinds.count("n") < 3
        return "v" not in body.kinds and bool(counted or lone or re.search("[Mf]", label.kinds))

    def table(self, header: str, below: str = "") -> Reader | None:
        cells = [plain_words(cell) for cell in markup.header_cells(header)]
        columns = [_COLUMNS.get(cell) or words.PRESSES.get(cell, "w") for cell in cells]
        for at, cell in enumerate(cells):
            if {"R", "C"} <= {*columns[:at]} and columns[at] != "X":  # "?" may be a count too
                columns[at] = "X" if re.fullmatch(_COUNT, cell) else "w?"[self.board.states > 2]
        narrow = len(cells) <= (8 if re.search(r"[|,;\t]", header) else 3)
        named = columns.count("R") == columns.count("C") == 1
        return partial(_row, columns) if named and narrow else None

    def learn(self, rows: list[list[Token]]) -> Sentence | None:
        """Unknown words that every line repeats are harmless, if the rest is then a press."""

        def read(text: str, tokens: list[Token]) -> list[Part]:
            kept = [token for at, token in enumerate(tokens) if at >= start and at not in fixed]
            parts = read_phrase(Phrase(text, kept).reduced(_PHRASES), self)
            return [replace(p, form="undirected") if p.form in named else p for p in parts]

        kinds = "".join(token.kind for token in rows[0])
        unknown = [at for at, kind in enumerate(kinds) if kind in ("w" if self.buttons else "wp")]
        fixed = {at for at in unknown if len({row[at].value for row in rows}) == 1}
        marked = "".join("w" if at in fixed else kind for at, kind in enumerate(kinds))
        start = preamble.end() if (preamble := re.match(_PREAMBLE, kinds)) else 0
        named = PAIRS if re.search("n[^nw]*+w[^n]*+n[^n]*+$", marked) else ()  # either may be "row"
        fits = len(rows) > 1 and "w" in kinds and re.match("(?!.*[NMfe]).*(?:n.*n|[Qp])", kinds)
        return read if fits else None


def _own_patterns(board: Board) -> Iterator[re.Pattern[str]]:
    """The sentences that `solve` prints, with a pattern in place of each of their `fields`."""
    fields = {name.upper(): rf"(?P<{name}>\d{{1,9}})" for name in ("row", "column")}
    fields |= {"NAME": "(?P<name>.+)", "987": r"(?P<times>\d{1,9})"}
    places = [Text("button {button}", button="NAME"), Text("vertex {name}", name="NAME")]
    if not (board.button_names or board.layout.names):
        places = [Text("button {button}", button="COLUMN")]
        places += [Text("row {row}, column {column}", row="ROW", column="COLUMN")]
    sentences: list[Text] = [
        Plural("Press {place}", "Press {place}, {count} times", count, place=place)
        for count, place in product((987, 1), places)
    ]
    if board.layout.has_dials_to_hit:
        fields |= {"1st": r"\d+[a-z]{2}", "1": r"\d+"}
        sentences += [instruction(board, 0, times) for times in (1, 2, 3, 987)]
    for sentence, code in product(sentences, LANGUAGES):
        with speaking(code):
            spelt = re.escape(str(sentence))
        yield re.compile(re.sub("|".join(fields), lambda mark: fields[mark[0]], spelt))


def _row(columns: list[str], raw: str) -> list[Part] | None:
    cells = markup.cells_of(markup.plain(raw))
    row = {kind: cell for kind, cell in zip(columns, cells, strict=False) if kind in "RCX"}
    sound = [bool(re.fullmatch(r"\d{1,9}", cell)) for cell in row.values()]
    if len(cells) != len(columns) or not any(sound):
        return None
    unsure = any(unsettles(cell, True) or cell in words.REPEATS for cell in cells)
    unsure |= ("?", True) in zip(columns, map(str.isdecimal, cells), strict=True)
    if unsure or not all(sound):
        return [Part(Kind.DOUBT, raw, form="hedged" * all(cells))]
    press = Pressed(int(row["R"]), int(row["C"]), int(row.get("X", 1)))
    return [Part(Kind.STEP, raw, press, "table")]


def _pairs(phrase: Phrase) -> _Written:
    """Numbers with no word between them."""
    groups = phrase.groups("n")
    groups = [groups[0] + groups[1]] if phrase.kinds == "n)(n" else groups
    if len(groups[0]) != 2:
        return []
    first, second = groups[0]
    form = "pair" if phrase.opening(first) else "bare digits"
    if phrase.opening(first) == "[" and phrase.text[first.end : second.start].isspace():
        form = "spaced"
    pairs = ([int(token.value) for token in group] for group in groups)
    return [(Pressed(pair[0], pair[1]) if len(pair) == 2 else None, form) for pair in pairs]


def _listed(phrase: Phrase) -> list[int]:
    """The numbers of a list in which "1-3" and "1 to 3" are ranges. Empty if one makes no sense."""
    numbers: list[int] = []
    for before, token in zip(f" {phrase.kinds}", phrase.tokens, strict=False):
        if token.kind in "nj":
            first = numbers[-1] + 1 if before in "-t" and numbers else int(token.value)
            if not 0 <= int(token.value) - first < _LONGEST_RANGE:
                return []
            numbers += range(first, int(token.value) + 1)
    return numbers


def _repeated(steps: _Written, phrase: Phrase) -> _Written:
    """The presses, as many times as the phrase says. Empty if it is not clear which it means."""
    if not (counts := phrase.values("Z")):
        return steps
    times = words.REPEATS.get(counts[0]) or int(re.sub(r"[^-\d]", "", counts[0]) or 1)
    every = phrase.kinds[0] == "Z" or "A" in phrase.kinds or len(steps) == 1 or times == 1
    if len(counts) > 1 or times < 0 or not (every or "x" in counts[0]):
        return []
    kept = 0 if every else len(steps) - 1
    return steps[:kept] + [(one and one._replace(times=times), form) for one, form in steps[kept:]]
