"""The grammar of moves. To the kinds of `tokens` it adds these words, and the phrases they make.

d  "disc"      D  "discs"     z  "largest"    k  disc 3        c  two pegs at once: "AC"
g  "peg"       P  peg 2       r  "source"     s  "target"      x  "spare"     u  "using"
f  "from"      o  "of", "de"  t  "to"         i  "on"
F  from A      T  to C        O  on C         L  C <-
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from torreluz.hanoi import Move
from torreluz.hanoi.plans.formats import FORMATS, sentence
from torreluz.reading.answers import learning, markup, words
from torreluz.reading.answers.lines import ORDER, Found, Kind, Part, Reader, Sentence, read_line
from torreluz.reading.answers.tokens import QUESTION, Lexicon, Phrase, Token, rules
from torreluz.reading.text import plain_words
from torreluz.translation import LANGUAGES, Text, speaking


class Said(NamedTuple):
    """A move as it was written. Its source may be left unsaid."""

    source: str
    target: str
    disc: str = ""
    number: str = ""  # before it, and so either its disc or its step


DISC_OF_PLAN = re.compile(r"d(?:is[ck])?_?(\d{1,9})")

_SPELLINGS = (
    ("w", r"\d(?<![\d,]\d)\d{0,2}(?:,\d{3})++(?!,?\d)"),
    ("_", r"de tama[nñ]o", r"of size", r"remaining(?= dis[ck]\b)"),
    ("x", r"[AaTtSs](?i:ux|emp|pare)(?i:[a-z]{0,6})_?\d\b"),
    ("g", r"[PpTt](?<!\w.)(?=\d)", r"[PpRrTt](?:eg|od|ower|orre)(?=[A-Z]\b)"),
    ("d", r"[Dd](?<!\w.)(?=\d)"),
    QUESTION,
    ("z", r"middle dis[ck]\b", r"[SsNn](?:econd|ext)[- ](?:small|larg|bigg)est\b"),
    ("D", r"[nNk](?<!\w.) ?- ?\d\b", r"[nk](?<!\w.)\b"),
    ("t", r"back (?:on ?)?to\b", r"de (?:vuelta|nuevo) a\b"),
)
_PEG = "[Ppnrsx]"
_PHRASES = rules(
    (r"^-?[VKw]n[-t]?n(?=(?:\(.{0,20}\))?:)", "w"),  # "Moves 5-7:"
    (r"(?<=[dfotg>])\(([pn])\)|\(([pn])\)(?=>)", "p"),
    (r"(?<=.)j-?(?=z)|(?<=\()nV(?=\))", "w"),  # "third largest", "(7 moves)"
    (r"z?d[:,]?([pn])(?:\(zd?\))?|([j])d|d?(z)[dn]?(?![pn])", "k"),
    (r"n?D|(?<![fotgi])g(?=[fV]|o[pnP]t)", "D"),
    (r"(?<=v)nd(?=[fo])", "d"),
    (r"g:?o?([pnrsx])(?!g[^pn:])|(?:(?<=[ot])o)?([prsxj])g(?![pn:])", "P"),
    (r"([Ppn])\([rsxP]\)|(?<=[fot>]),?[rsx]\(?([Ppn])\)?|(?<![Ppn])[rsx]\(([Ppn])\)", "P"),
    (rf"(?:[fo]o?[:,]?|r:|^r(?=.{{1,3}}s))({_PEG})", "F"),
    (r"-(n)(?=>)", "k"),
    (rf"(?:t[:,>]?|>|(?<=F),?s:?|s:(?=.{{2,9}}F))o?({_PEG})", "T"),
    (rf"i({_PEG})", "O"),
    (rf"({_PEG})<", "L"),
    (r"(?<=T)n\.(?=.)", ","),
)
_AND = r"[-,:|(yevVd]{0,4}"
_ALONE = rf"(?:{_PEG}(?!k?T|:)|c)"
_STEP = re.compile(
    rf"(?:(?:n{_AND})?[kn]{_AND})?(?:F{_AND}T|F(?:,?y?v{_AND})?O|{_PEG}k?T|L{_PEG})"
    rf"(?:[,|]?\(?k\)?(?=[)|]|$))?|(?:k{_AND})?T{_AND}(?:k,?)?F|k{_AND}{_PEG}[-,]?{_PEG}(?![T:])"
    rf"|k{_AND}T|(?:(?<=v)k|k[vV])O|(?P<bare>(?:n:\(?)?{_ALONE}(?:(?!\)\))[-,|()]*+{_ALONE})*+)"
)
_PICTURE = re.compile(
    r"(?:^|[-(:,|])(?:[Pp](?:\(.{1,3}\))?:(?:\(?[n)]|[-,|w]?$)|P:p|[rsx]:\([n)])"  # A: 3 2
    r"|\(\),?\(|\),?\(\)|(?:^|:)(?:[Ppn]:?\([n,-]*+\),?){3}|^n:\(n?\)$|^[Pp]\|[n,-]*+$"  # [3, 2] []
    r"|^(?:[Kw]++n?:)?(?:[n,]*+/){2,}+[n,]*+$|^(?=.*n|\|*$)(?:[n,:w-]*+\|){2,}+[n,:w-]*+$"  # 3/2/1
)
_NO_PICTURE = re.compile(r"F(?!:\()|.T|T(?!:\()|L|v[kPpnd]n?[^:n]|^[-n.]*+\(n,n,n\)[-:>]")
# What a clause that is not wholly steps may be. The first that matches counts.
_UNREAD = rules(
    (r"^[-(,y]*+U|Dn?vk?FT$|^[-y]*+vDn[-,yt]*+n[^e:]*[TO]|^[-y]*+M{1,2}t?vkF?T$", Kind.DOUBT),
    (rf"^(?=.{{0,5}}D|.*[kd]D){ORDER.pattern}|^[-y]*+(?:M{{1,2}}t?vk|[Ppn]T.D)", Kind.PLAN),
    (r"^.{0,5}D|^-?v[wn]?[:e]|^v[wV]+$|^\|[^nkPp]*$", Kind.PROSE),
    (rf"^{ORDER.pattern}.{{0,20}}?(?:[kFTOPpUcd]|n.?n|n$|(?<=v)$)", Kind.DOUBT),
    (r"^[-,w]?n[-,n/)]*+[wV]?$", Kind.ODD),
    (
        r"^(?=[-(]*+[pcT>FL]|n.?n?[HU]|.?k.?F|.?[nP][T>]|\(n)[-(),|/:kdFTL<>PpncHNUy]*+w?\)?$",
        Kind.DOUBT,
    ),
    (r"^-?y?(?:w{1,2}[nk]?T|[wg]{1,2}[kd]w?(?:O|[it]k)|kVw?[it]o?k)$", Kind.DOUBT),
)
_SPEAKS = re.compile(r"k[^e]{0,9}[FT]|k.{0,5}[vV].{0,5}(?:[TO]|[it]o?k)|\(n,n,n\)|[pc].{0,3}H.?p")
# With no "is", "must" or "not" in it: "Then the largest joins them", "Park disc 2 on the other".
_BEFALLS_A_DISC = re.compile(
    r"(?!.*[MeN])(?=.*[wvVg])(?:-?y.*[kd].*[wD]|.*(?:[kd].*[OTitu]|U(?!.*[DH])))"
)
_PILE = r"\d \d|\[|[|;\t] ?\d, ?\d"  # under "source", shows a position and no move
_DISC = re.compile(r"\d{1,9}")
_PLAN = r"(?:[-*] )?`?(?:(?:step ++)?[\d.]++[:)]? ?)?`?\(?move(?:[-_]dis[ck])?[ (]"
_PLAN += r"([\w-]++),? ([\w-]++),? ([\w-]++)(?: ?\)(?:.{0,9}| *+;.*)| \(1\))?"
_CALL = r"(?i)\W*+(?:\w++ )?(?:(?=\w*hanoi)\w++|toh|solve|(?<=\?- )move)\("
_CALL += r"(?:\w++=)?\d++(?:, ?[\w='\"]++){2,3}\)\W*+"
_COLUMNS = rules(("d[vVw]?$|Vd$", "disc"), ("g?o?[fro]g?$", "source"), ("g?o?[ts]g?$", "target"))
_COLUMNS += rules(("g[pn]$|[px]g?$", "peg"), (".*[n:]|.+p", "odd"))


class MoveGrammar:
    """Moves between pegs that have these `names`, in a puzzle of so many `discs`."""

    def __init__(self, names: tuple[str, ...], discs: int, disc_names: tuple[str, ...]) -> None:
        self.names, self._own = names, cache(partial(_own_lines, names))
        self.size: int | None = discs
        self._sizes = {word: str(size or discs) for word, size in words.sizes(discs).items()}
        self._named = {plain_words(name): f"d{size}" for size, name in enumerate(disc_names, 1)}
        self._sizes |= {name: usual[1:] for name, usual in self._named.items()}
        long = [name for name in names if not re.fullmatch(r"\w|\d+", name)]
        letters = "".join(name for name in names if len(name) == 1 and name.isalpha()) + "ABCD"
        initials = f"{words.ROLE_INITIALS} lmr lcr icd imd".upper().split()
        pair = "|".join(f"[{alphabet}]{{2}}" for alphabet in (letters, letters.lower(), *initials))
        spellings = [("z", *_whole(self._named)), ("p", *_whole(long)), *_SPELLINGS]
        spellings += [("c", rf"\w\w\b(?<!de{'|DE' * (len(names) < 5)})(?<={pair})")]
        self.tokens = Lexicon(words.MOVES | dict.fromkeys(self._sizes, "z"), spellings).tokens

    def own(self, raw: str) -> Part | None:
        if said := self._spelt("sentences", raw) or self._spelt("pairs", raw):
            return Part(Kind.STEP, raw, said, "words" if said.disc else _bare_form(said))
        if plan := re.fullmatch(_PLAN, plain_words(raw)):
            name, source, target = (self._named.get(one, one) for one in plan.groups())
            if disc := DISC_OF_PLAN.fullmatch(name):
                return Part(Kind.STEP, raw, Said(source, target, disc[1]), "plan")
        return Part(Kind.QUIET) if re.fullmatch(_CALL, raw) else None  # a trace of the recursion

    def _spelt(self, format: str, line: str) -> Said | None:
        disc = None if format == "pairs" else _DISC.search(line)
        if ends := self._own(format).get(line.replace(disc[0], "1", 1) if disc else line):
            return Said(plain_words(ends[0]), plain_words(ends[1]), disc[0] if disc else "")
        return None

    def accepts(self, format: str, line: str) -> object:
        if format == "lists":
            return re.fullmatch(
                r"\[?(?:\[\d++, ?\d++, ?\d++\](?:, ?|(?=\]?$)))*+\]?|(?:\d++|]),?", line
            )
        return line == FORMATS[format].opening.strip() or self._spelt(format, line)

    def example(self, format: str) -> Text | str:
        spell = sentence if format == "sentences" else FORMATS[format].spell
        return spell(Move(1, 0, len(self.names) - 1), self.names)

    def phrase(self, text: str) -> Phrase:
        if drawn := text[len(head := markup.before_position(text, len(self.names))) :]:
            discs = sorted(map(int, re.findall(r"\d+", drawn)))
            whole = len(discs) == self.size and discs == [*range(1, len(discs) + 1)]
            if whole and re.search(r"F|.T|\(n,n,n\)", (move := self.phrase(head)).kinds):
                return Phrase(text, move.tokens)  # without the position after it
        phrase = Phrase(text, self.tokens(text))
        if "p" in phrase.kinds and "a" in phrase.values("p"):
            phrase = Phrase(text, _with_a_resolved(phrase))
        return phrase.reduced(_PHRASES)

    def steps(self, clause: Phrase) -> Iterator[Found]:
        for found in _STEP.finditer(clause.kinds):
            phrase = clause[found.start() : found.end()]
            if not found["bare"]:
                yield Found(*found.span(), [self._worded(phrase)])
            elif not re.fullmatch("[^c]|[rsx]P", found[0]):  # "Source peg: A" is no pair
                saids = [s for group in phrase.groups("Ppnrsxc") for s in self._bare(group, phrase)]
                tally = "bare tally" * (found[0] == "n:n")  # "2: 4" is seldom a move
                steps = [(said, tally or _bare_form(said) if said else "bare") for said in saids]
                yield Found(*found.span(), steps if any(saids) else [])

    def _worded(self, phrase: Phrase) -> tuple[Said, str]:
        loose, discs = phrase.values("Ppnrsx"), phrase.values("k")
        target = (phrase.values("TOL") or [loose.pop()])[0]
        source = (phrase.values("F") or [loose.pop() if loose else ""])[0]
        disc = self._sizes.get(discs[0], discs[0]) if discs else loose.pop() if loose[1:] else ""
        form = "words" if re.search("[kF]", phrase.kinds) else "arrow"
        if phrase.kinds[0] == "F" and re.match("(?i)source|origen|start|from:|desde:", str(phrase)):
            form = "roles"
        return Said(source, target, disc, loose[0] if loose and not disc else ""), form

    def _bare(self, group: list[Token], phrase: Phrase) -> list[Said | None]:
        """Names and numbers with no word between them: pairs, or a triple with its disc."""
        glued = len(group) > 2 and all(re.fullmatch(r"\d\d", one.value) for one in group)
        split = (one.value if glued or one.kind == "c" else [one.value] for one in group)
        values = [value for several in split for value in several]
        shape = "".join(map(_sort, values))
        pegs = {*(values if len(values) > 4 else values[-2:])} - {*self.names}
        far = any(re.fullmatch(r"\d\d+", peg) for peg in pegs)
        if far and len(self.names) < 10:
            return [None]
        if shape == "ppn":
            return [Said(*values)]
        if re.fullmatch("nn?(?:nn|pp)|pnn", shape) and not glued:
            sure = shape not in ("nnn", "npp") or phrase.opening(group[0])
            return [Said(*values[-2:], *([values[-3]] if sure else ["", values[-3]]))]
        paired = len(shape) == 2 or re.fullmatch("(?:nn)+|(?:pp)+", shape)
        return [*map(Said, values[::2], values[1::2])] if paired else [None]

    def unread(self, clause: Phrase, found: list[Found]) -> Kind:
        kinds = clause.kinds
        if kind := next((kind for pattern, kind in _UNREAD if pattern.search(kinds)), None):
            return kind
        worded = any(not form.startswith("bare") for one in found for _, form in one.steps)
        if not (worded or _SPEAKS.search(kinds)):
            return Kind.VAGUE if _BEFALLS_A_DISC.match(kinds[:80]) else Kind.PROSE
        remark = "M" in kinds or kinds.count("w") > 4 or not re.search("k|^[-(y]*+[Ppn]T|H", kinds)
        return Kind.MENTION if remark else Kind.DOUBT

    def is_picture(self, raw: str, line: Phrase) -> bool:
        kinds, discs = line.kinds, line.values("n")[line.kinds[:1] == "K" :]
        stacks = len(re.findall(r"\([n,]*+\)", kinds)) > 2 and len({*discs} - {"0"}) == len(discs)
        labels = not kinds.strip("Pp|-") and line.values("Pp") == [*map(plain_words, self.names)]
        drawn = stacks or labels or _PICTURE.search(kinds)
        return bool(drawn and not _NO_PICTURE.search(kinds))

    def is_about(self, label: Phrase, body: Phrase) -> bool:
        title = re.search(
            r"(?i)hanoi|problem|^\d+ dis|goal|target|task|objetivo|meta|solving|range", str(label)
        )
        asks = re.search(r"(?i)enter|number|many|n[uú]mero|ingres|introdu|cu[aá]nt", str(label))
        lone = len(body.kinds) < 5 and not re.search("[kv]", body.kinds)
        return lone and bool(label.kinds[-1] == "e" or (title and not asks))

    def table(self, header: str, below: str = "") -> Reader | None:
        if not (columns := [*map(self._column, cells := markup.header_cells(header))]):
            return None
        spaced = not re.search(r"[|,;\t]|  ", header)
        if "odd" in columns or (spaced and (len(columns) < 3 or {"", "peg"} & {*columns[1:]})):
            return None
        if sorted(filter(None, columns)) == ["peg", "source", "target"] and re.search(_PILE, below):
            columns = [name and "peg" for name in columns]
        single = columns.count("target") == 1 >= columns.count("source")
        if single and {"source", "disc"} & {*columns}:
            return partial(self._row, columns)
        pegs = {at: cell for at, cell in enumerate(cells) if columns[at] == "peg"}
        drawn = len(pegs) == len(self.names) and re.search("[|,;\t]", header)
        return partial(self._position, pegs, len(cells)) if drawn else None

    def _column(self, cell: str) -> str:
        kinds = Phrase(cell, self.tokens(cell)).kinds
        kinds = words.DIRECTIONS.get(cell.lower(), "") if kinds == "w" or cell == "a" else kinds
        return next((name for pattern, name in _COLUMNS if pattern.match(kinds)), "")

    def _row(self, columns: list[str], raw: str) -> list[Part] | None:
        if columns == ["disc", "source", "target"] and (own := self._spelt("csv", raw.strip())):
            return [Part(Kind.STEP, raw, own, "table")]
        cells, row = markup.cells_of(markup.plain(raw)), {}
        for name, cell in zip(columns, cells, strict=False):
            phrase = self.phrase("" if name == "peg" else cell)
            if re.search("[HU]", phrase.kinds) and cells[1:]:
                return [Part(Kind.DOUBT, raw, form="hedged")]
            if name and re.fullmatch("[kPpnrsx]", phrase.kinds):
                row[name] = phrase.tokens[0].value
        if (
            not row
            or re.search(r"(?i)^\W*total|\.\.\.", raw)
            or not 1 < len(cells) <= 2 * len(columns)
        ):
            return [Part(Kind.QUIET)] if len(cells) == len(columns) and "." not in raw else None
        overflows = len(cells) > len(columns) and "peg" not in columns
        if overflows or row.keys() != {*columns} - {"", "peg"}:
            return [Part(Kind.DOUBT, raw)]
        return [Part(Kind.STEP, raw, Said(row.pop("source", ""), **row), "table")]

    def _position(self, pegs: dict[int, str], width: int, raw: str) -> Sequence[Part] | None:
        """A row with a column for each peg, unless another of its cells gives the move."""
        cells = markup.cells_of(markup.plain(f"|{raw}|".replace("\t", "|") if "\t" in raw else raw))
        if len(cells) != width or not re.search(r"\d", raw):
            return None
        others = "|".join(cell for at, cell in enumerate(cells) if at not in pegs)
        if re.search("[FT]", self.phrase(others).kinds):
            return read_line(f"|{others}|", self)
        stacks = (f"{name} [{re.sub('[^0-9]', ' ', cells[at])}]" for at, name in pegs.items())
        return [Part(Kind.PICTURE, f"|{' '.join(stacks)}|")]

    def learn(self, rows: list[list[Token]]) -> Sentence | None:
        def read(text: str, tokens: list[Token]) -> list[Part]:
            *said, step = ("" if at is None else tokens[at].value for at in slots)
            return [Part(Kind.STEP, text, Said(*said), form, int(step) if step else None)]

        slots, form = learning.move_slots(rows, len(self.names), self.size or 0)
        return read if slots else None


def _own_lines(names: tuple[str, ...], format: str) -> dict[str, tuple[str, str]]:
    """Each way that `solve` prints a move of disc 1, with the names of its source and target."""
    lines = {}
    for code, ends in product(LANGUAGES, product(names, names)):
        with speaking(code):
            lines[FORMATS[format].spell(Move(1, 0, 1), ends)] = ends
    return lines


def _whole(names: Iterable[str]) -> list[str]:
    """The spellings of some names, longest first."""
    spelt = sorted({one for name in names for one in (name, plain_words(name))}, key=len)
    return [rf"(?<!\w)(?i:{re.escape(one)})(?!\w)" for one in reversed(spelt)]


def _sort(value: str) -> str:
    return "n" if value.lstrip("-").isdecimal() else "p"


def _bare_form(said: Said) -> str:
    first = "k" if said.disc else "#" if said.number else ""
    return f"bare {first}{_sort(said.source)}{_sort(said.target)}"


def _with_a_resolved(phrase: Phrase) -> Iterator[Token]:
    """The letter "a" is a peg, an English article, or Spanish for "to"."""
    text, kinds, was_to = phrase.text, f"  {phrase.kinds} ", False
    capitals = any(text[one.start].isupper() for one in phrase.tokens if one.kind == "p")
    for at, token in enumerate(phrase.tokens):
        kind, around, lower = token.kind, kinds[at : at + 4], text[token.start] == "a"
        if (kind, token.value) == ("p", "a"):
            between = not was_to and re.match(r"(?!.n.p)(?:.[pnrsx)]|[prsxj]g).[gpnrsxj(]", around)
            if lower and re.match(".[^fotg].d", around):
                kind = "_"
            elif (lower and capitals) or (between and (lower or "o" in kinds)):
                kind = "t"
        was_to = kind != token.kind
        yield token._replace(kind=kind)
