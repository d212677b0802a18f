"""What a line says about presses. Every pattern is matched against `plain_words`."""

import re
from typing import NamedTuple

from torreluz.reading.answers.cues import cue_of
from torreluz.reading.answers.lines import Kind, Line
from torreluz.reading.answers.markup import after_prompt, cells_of
from torreluz.reading.text import plain_words


class Pressed(NamedTuple):
    """A press as it was written. A button with no row has its number or name as its column."""

    row: int | None
    column: int | str
    """A letter counts from A whatever the origin."""
    times: int = 1


_ORDINALS = {
    word: number
    for words in (
        "first second third fourth fifth sixth seventh eighth ninth",
        "primera segunda tercera cuarta quinta sexta septima octava novena",
    )
    for number, word in enumerate(words.split(), 1)
}
_TIMES_WORDS = {
    word: number
    for words in ("once twice thrice", "one two three four five", "una dos tres cuatro cinco")
    for number, word in enumerate(words.split(), 1)
}
_N = r"-?\d{1,9}+(?!\d)"
_NTH = "|".join(_ORDINALS) + r"|\d{1,9}(?:st|nd|rd|th|a)"
_IS = r"[\"']?[ :=#]{0,4}[\"']?"
_LIST = rf"{_N}(?:(?:, ?|,? and | y ){_N})*+"
_FIELD = r"(?=[\"']? ?[:=])"
_ROW = (
    rf"(?:(?<![a-z])(?:rows?|fila|renglon|line|linea|[rf]|[yi]{_FIELD}){_IS}(?P<row>{_N})"
    rf"|(?P<nth_row>{_NTH}) (?:row|fila))"
)
_COLUMN = (
    rf"(?:(?<![a-z])(?:(?:columns|columnas|cols){_IS}(?P<columns>{_LIST}(?: {_N})*+)"
    rf"|(?:columna|column|col\.?|c|[xj]{_FIELD}){_IS}(?P<column>{_N}|(?<= )[a-z]\b))"
    rf"|(?P<nth_column>{_NTH}) col(?:umna?)?)"
)
_AND = r"[^\d()\[\]{}]{0,24}?"
_PAIR = rf"[(\[{{] *+(?P<row>{_N})(?: *+[,;] *+|\]\[| ++)(?P<column>{_N}) *+,? *+[)\]}}]"
_BUTTON = r"\b(?:buttons?|boton(?:es)?|cells?|casillas?|switch)"
_FORMS = (
    ("words", rf"{_ROW}{_AND}{_COLUMN}"),
    ("words", rf"{_COLUMN}{_AND}{_ROW}"),
    ("words", rf"\b(?:row|fila) (?P<row>{_N}) ?: ?(?P<columns>{_LIST})\.?$"),
    ("spaced", rf"\[ ?(?P<row>{_N}) ++(?P<column>{_N}) ?\](?!\[)"),
    ("pair", _PAIR),
    ("button", rf"{_BUTTON}{_IS}(?P<buttons>{_N}(?:(?:, |,? and | y ){_N})*+)(?! ?[,-]?\d)"),
    ("cell", r"\b(?!(?<=[\d)] )x)(?P<column>[a-z])(?P<row>\d{1,4})\b"),
    ("cell", r"(?<![\w.])(?P<row>\d{1,4})(?P<column>[a-r])\b(?! (?:fila|col))"),
)
_TIMES = (
    r"(?:(?<![a-z])x ?(?P<x>\d{1,9})"
    r"|\b(?:times|count|veces|presses)[\"']? ?[:=] ?(?P<field>\d{1,9})"
    rf"|\b(?P<many>\d{{1,9}}|{'|'.join(_TIMES_WORDS)}) ?(?:times?|ve(?:z|ces)|x)\b"
    r"|\b(?P<word>once|twice|thrice)\b)"
)
_VERB = (
    r"\b(?:press(?:ing|ed)?|click|tap|push|hit|toggle|flip|select|puls[aeo]r?|pulsamos"
    r"|presion[aeo]r?|toc[ao]r?|toque|aprieta|apretar|oprim(?:e|ir)|clic)\b"
)
# What follows these words is the effect of a press, or the reason for it.
_EFFECT = (
    r"\b(?:toggl(?:es|ing|ed)|flip(?:s|ping|ped)|affect\w*|turn(?:s|ing)|chang(?:e[sd]|ing)|which"
    r"|this|to [a-z]{3,}|because|since|below|under|cambia\w*|afecta\w*|apaga\w*|enciende"
    r"|para|porque|que)\b"
)
_CHANGE = r"\(\d++, ?\d++\)[ :=]{1,3}(?:\d|on|off) ?-> ?(?:\d|on|off)\b"  # "(1, 2): 1 -> 0"
_NO_PRESS = (
    r"\b(?:not|don't|never|if|no|si|nunca|lit|lights|toggles|neighbou?rs?|remaining|encendidas?"
    r"|luces|vecin\w+|example|ejemplo|e\.g|corner is|top.left is|index\w*|size|tamano"
    r"|affect\w*|effects?|flip(?:s|ped)|change[sd]|toggled|still"
    r"|afecta\w*|efectos?|cambia(?:n|das)|quedan?|siguen)\b"
)
_KNOWN = (
    rf"{_VERB}|\b(?:the|at|on|in|and|then|next|finally|cells?|buttons?|light|position|tile|square"
    r"|step|move|el|la|en|de|y|luego|casillas?|boton|celda|luz|posicion|haz|paso)\b"
)


def read_line(numbered: bool, text: str, columns: tuple[str, ...]) -> Line:
    """The grammar of presses on a board with rows, or with numbered buttons."""
    words = plain_words(text)
    if columns and (row := _table_row(words, columns)):
        return row
    if re.match(_CHANGE, words):
        return Line(Kind.PROSE)
    joined = re.sub(rf"^((?:row|fila) \d++ ?:) ?{_VERB}", r"\1", words)
    spoken = _spoken(joined)
    found = _found(spoken, cells=not numbered)
    if found:
        return _with_times(spoken, found, joined)
    return _bare(words, numbered) or _header(words) or _failed(words) or Line(Kind.PROSE)


def _spoken(words: str) -> str:
    """The line with only the parts that may name presses: from each verb up to its effect."""
    verbs = [verb.start() for verb in re.finditer(_VERB, words)]
    if not verbs:
        first = re.search(r"\d", words)
        if re.search(_NO_PRESS, words[: first.start()] if first else ""):
            return ""
        return _up_to_effect(words)
    parts = []
    for start, end in zip(verbs, [*verbs[1:], len(words)], strict=True):
        if not re.search(
            r"\b(?:not|don't|never|if|no|si|nunca)\b[ a-z]{0,12}$",
            words[max(start - 30, 0) : start],
        ):
            parts.append(_up_to_effect(words[start:end]))
    return (
        " ; ".join(parts)
        if re.search(r"\d|row|fila", "".join(parts)) or not parts
        else _up_to_effect(words)
    )


def _up_to_effect(words: str) -> str:
    first = re.search(r"\d", words)
    effect = re.compile(_EFFECT).search(words, first.start()) if first else None
    return words[: effect.start()] if effect else words


def _found(words: str, cells: bool) -> list[tuple[str, re.Match[str]]]:
    """The presses of the line's leading notation. One line does not mix notations."""
    firsts = [
        (found.start(), number)
        for number, (form, pattern) in enumerate(_FORMS)
        if (cells or form == "button") and (found := re.search(pattern, words))
    ]
    if not firsts:
        return []
    form, pattern = _FORMS[min(firsts)[1]]
    if form in ("pair", "spaced"):
        pattern = _PAIR
    return [(form, found) for found in re.finditer(pattern, words)]


def _presses(found: re.Match[str], times: int) -> list[Pressed]:
    fields = {
        name.removeprefix("nth_"): value for name, value in found.groupdict().items() if value
    }
    if "buttons" in fields:
        return [Pressed(None, int(number), times) for number in re.findall(_N, fields["buttons"])]
    row = _number(fields["row"])
    columns = re.findall(_N, fields["columns"]) if "columns" in fields else [fields["column"]]
    return [
        Pressed(row, one if len(one) == 1 and one.isalpha() else _number(one), times)
        for one in columns
    ]


def _number(word: str) -> int:
    return _ORDINALS.get(word) or int(word.rstrip("stndrha"))


def _times(found: re.Match[str] | None) -> int:
    value = found[found.lastgroup or 0] if found else "1"
    return _TIMES_WORDS.get(value) or int(value)


def _with_times(spoken: str, found: list[tuple[str, re.Match[str]]], words: str) -> Line:
    """The presses, each repeated as the words after it say."""
    form = found[0][0]
    matches = [match for _, match in found]
    if form == "words" and matches[0].groupdict().get("nth_row"):
        form = "ordinal"  # "first" is the first, whatever numbers count from
    lead = spoken[: matches[0].start()]
    ends = [match.start() for match in matches[1:]] + [len(spoken)]
    between = [spoken[match.end() : end] for match, end in zip(matches, ends, strict=True)]
    each = re.search(_TIMES, lead) or (
        re.search("each|cada", between[-1]) and re.search(_TIMES, between[-1])
    )
    presses: list[Pressed] = []
    for match, after in zip(matches, between, strict=True):
        presses += _presses(match, _times(re.search(_TIMES, after) or each or None))
    left = [
        re.sub(rf"{_TIMES}|(?<!\d)\d++[.:)](?= |$)|step\W{{1,3}}\d+", " ", after)
        for after in between
    ]
    if any(
        re.search(r"\d|\(\W*\)", part) and not re.search("[a-z]{3}", part) for part in left[:-1]
    ):
        return Line(Kind.BROKEN)
    cut = bool(re.search(r"^\W*[(\[{][^)\]}a-z]*$|, ?\.\.\.\W*$|\b(?:row|fila) ?\d*\W*$", left[-1]))
    opening = words[: words.find(matches[0][0])]
    prompt, colon, rest = opening.rpartition(":")
    unknown = re.findall("[a-z]{2,}", re.sub(rf"{_KNOWN}|{_TIMES}", " ", " ".join([rest, *left])))
    prefixed = bool(colon and re.search("[a-z]{2}", re.sub(_KNOWN, "", prompt)))
    return Line(Kind.ITEMS, tuple(presses), form, ":" * prefixed + " ".join(unknown[:12]), cut)


def _bare(words: str, numbered: bool) -> Line | None:
    """Numbers with nothing but separators: pairs, or the numbers of buttons."""
    prompt = re.match(r"(?=\W*+[a-z])[^:=\d]*+[:=]|\d++:(?= *+\d++\W++\d)", words)
    if prompt and re.search(_NO_PRESS + "|total|number|numero|count|length|minim|moves", prompt[0]):
        return None
    body = re.sub(_KNOWN, " ", words[prompt.end() if prompt else 0 :])
    times = re.search(_TIMES + r"\W*$", body)
    body = body[: times.start()] if times else body
    if not re.fullmatch(r"[-\d\s,;|/.()\[\]>]*+", body) or re.search(r"\d\.\d|\d{10}", body):
        return None
    numbers = [int(number) for number in re.findall(r"(?<![\d-])-\d+|\d+", body)]
    if not numbers or (prompt and len(numbers) == 1 and not numbered):
        return None
    if numbered:
        return Line(
            Kind.ITEMS,
            tuple(Pressed(None, number, _times(times)) for number in numbers),
            "bare button",
        )
    if len(numbers) == 2 or (len(numbers) % 2 == 0 and _is_paired(body)):
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return Line(
            Kind.ITEMS, tuple(Pressed(*pair, _times(times)) for pair in pairs), "bare digits"
        )
    if re.search(_VERB, words) or body.count("(") + body.count("[") > body.count(")") + body.count(
        "]"
    ):
        return Line(Kind.BROKEN, cut=len(numbers) < 2)
    return Line(Kind.ODD, form="label" * (len(numbers) == 1))


def _is_paired(body: str) -> bool:
    """Whether some separator leaves two numbers in each piece."""
    return any(
        all(len(re.findall(r"\d+", piece)) in (0, 2) for piece in re.split(separator, body))
        for separator in ("[;|/>]", ",", r"\s")
    )


def _header(words: str) -> Line | None:
    kinds = (
        ("row", r"rows?|fila|[rfyi]"),
        ("column", r"col\w*\.?|[cxj]"),
        ("times", r"times|count|veces|presses|pulsaciones"),
    )
    cells = [cell.strip("\"'") for cell in cells_of(words)]
    columns = tuple(
        next((name for name, mark in kinds if re.fullmatch(mark, cell)), "") for cell in cells
    )
    named = columns.count("row") == columns.count("column") == 1
    if (
        not named
        or len(columns) > 8
        or (columns.count("") > 1 and not re.search(r"[|,;\t]", words))
    ):
        return None
    return Line(Kind.HEADER, columns=columns)


def _table_row(words: str, columns: tuple[str, ...]) -> Line | None:
    cells = [cell.strip("\"'") for cell in cells_of(words)]
    row = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
    if len(cells) != len(columns) or not all(re.fullmatch(_N, cell) for cell in row.values()):
        return None
    press = Pressed(int(row["row"]), int(row["column"]), abs(int(row.get("times", 1))))
    return Line(Kind.ITEMS, (press,), "table", columns=columns)


def _failed(words: str) -> Line | None:
    """A line that sets out like a press and does not finish one."""
    rest = re.sub(_KNOWN, " ", words).strip()
    half = re.fullmatch(
        r"(?:(?:row|fila|col\w*) ?\d*+\W{0,3})(?:[a-z]{1,7}\.? ?\S{0,8})?"
        r"|[(\[] ?\d++ ?[, ].{0,8}|[(\[].{0,8}[, ] ?\d++ ?[)\]]",
        rest,
    )
    if not half or not re.search(r"\d", rest) or re.search(r":|none|nada|ningun", rest):
        return None
    return Line(Kind.BROKEN, cut=not re.search(r"[)\]]$|col\w*\W+\w+$", rest))


def read_vertices(names: dict[str, str], text: str, _columns: tuple[str, ...]) -> Line:
    """The grammar of presses on a graph. `names` gives each vertex by how it may be written."""
    prompt, body = after_prompt(text)
    pattern = rf"(?i)(?P<times>{re.sub(r'[?]P<[a-z]+>', '?:', _TIMES)})|[^\s,;()\[\]{{}}\"'>]+"
    presses: list[Pressed] = []
    unknown, verb = [], False
    for token in re.finditer(pattern, body):
        word = plain_words(token[0]).rstrip(".")
        if name := names.get(token[0]) or names.get(token[0].rstrip(".")) or names.get(word):
            presses.append(Pressed(None, name))
        elif token["times"] and presses:
            presses[-1] = presses[-1]._replace(times=_times(re.match(_TIMES, word)))
        elif re.fullmatch(rf"{_KNOWN}|vert(?:ex|ices?)|nod[eo]s?|-", word):
            verb = True
        else:
            unknown.append(word)
    if presses and not unknown:
        form = "words" if verb else "bare digits"
        return Line(Kind.ITEMS, tuple(presses), form, ":" * bool(prompt))
    if unknown and (len(presses) > len(unknown) or (verb and len(unknown) == 1)):
        return Line(Kind.BROKEN)
    if len(unknown) == 1 and not prompt and not presses and not cue_of(unknown[0], heading=True):
        return Line(Kind.ODD, form="label")
    return Line(Kind.PROSE)
