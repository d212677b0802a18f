"""The words of a move, in English and Spanish, each reduced to one letter for its class.

n number     p peg name   a "a": a peg, or Spanish for "to"   c two pegs at once, as in AC
r source     s target     x spare                             g "peg", "torre"
d "disc"     k disc 3     D several discs                     v verb (V with a capital)
f "from"     o "de", "of" t "to"   i "on"   > < arrows        u "using"
y "and"      m "must"     N "not"  w any other word           ( ) , : . ? - | punctuation
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from torreluz.reading.text import plain_words


def _vocabulary(words: str) -> tuple[str, ...]:
    return tuple(words.split())


SOURCES = _vocabulary(
    "source src origin start starting initial init begin beginning origen orig ori inicio inicial "
    "ini fuente salida partida"
)
TARGETS = _vocabulary(
    "target destination dest dst des tgt goal end ending final finish destino fin meta llegada "
    "objetivo"
)
SPARES = _vocabulary(
    "aux auxiliary auxillary auxilary auxiliar spare helper help temp tmp temporary temporal "
    "buffer intermediate inter intermedio intermedia extra storage apoyo ayuda pivote pivot"
)
LEFT = _vocabulary("left leftmost izquierda izquierdo izq")
MIDDLE = _vocabulary("middle mid centre center central centro cen medio media")
RIGHT = _vocabulary("right rightmost derecha derecho der dcha last ultima ultimo")
ORDINALS = (
    "first primera primero primer one uno i",
    "second segunda segundo two dos ii",
    "third tercera tercero tercer three tres iii",
    "fourth cuarta cuarto four cuatro iv",
    "fifth quinta quinto five cinco v",
)
PLACE_INITIALS = ("lmr", "lcr", "icd", "imd")
ROLE_INITIALS = _vocabulary("sad oad sat shd sht std sid iaf oaf iad sae otd")
INITIALS = (*PLACE_INITIALS, *ROLE_INITIALS)

_VERBS = (
    "move moves moved moving mov mv shift shifted shifting transfer transferred transferring take "
    "put place placed placing bring carry slide lift pick drop send pass goes go mover muevo mueve "
    "mueva muevase movemos moviendo movido movida movio movi pasar pasa paso pase pasamos pasando "
    "llevar lleva llevo lleve trasladar traslada traslado traslade desplazar desplaza transferir "
    "transfiere colocar coloca coloque colocalo poner pon ponga ponlo ponerlo sacar saca tomar "
    "toma coger coge quitar quita cambiar cambia va movimiento movement saco pongo tomo quito "
    "coloco"
)
_FILLERS = (
    "the el la lo los las un una it se we top topmost upper superior arriba encima number num "
    "numero nro size tamano id small smallest smaller medium large largest larger big biggest "
    "pequeno mediano grande mayor menor mas red blue rojo azul back up over directly step "
    "named called"
)
_CLASSES = {
    word: letter
    for letter, words in {
        "": _FILLERS,
        "v": _VERBS,
        "p": " ".join([*LEFT, *MIDDLE, *RIGHT, *ORDINALS]),
        "r": " ".join(SOURCES),
        "s": " ".join(TARGETS),
        "x": " ".join(SPARES),
        "d": "disc disk disco ring plate piece block card tile anillo anilla aro ficha pieza plato "
        "carta bloque rodaja argolla",
        "D": "discs disks discos rings plates pieces cards anillos anillas aros fichas piezas "
        "cartas subtower subtorre all them todos rest resto",
        "g": "peg rod pole tower stack post pillar needle spindle pin column pile stick position "
        "tube torre varilla poste palo aguja pila eje columna estaca barra clavija pilar varita "
        "vara posicion base soporte monton",
        "f": "from desde off",
        "o": "de del of",
        "t": "to towards toward hacia hasta al para",
        "i": "on onto into in en sobre",
        "u": "using via through usando utilizando mediante",
        "y": "and then next finally now luego despues finalmente ahora",
        "m": "need needs must should want have has could would debemos debe hay queremos",
        "N": "not cannot never if unless t no nunca si",
    }.items()
    for word in words.split()
}
_PUNCTUATION = dict(zip("([{)]},;/:=.!?-|", "((())),,,::..?-|", strict=True))
_TOKEN = (
    r"(?P<arrow>[-=~]{0,9}>++)|(?P<back><[-=]++)|(?P<decimal>\d++(?:\.\d++|:\d\d++)(?! ?[-=]++>))"
    r"|(?P<negative>(?<=[a-z]{2} )-\d++(?![-=>]))"
    r"|(?P<number>\d++)(?:(?:st|nd|rd|th|[rb])\b)?|(?P<spare>(?i:aux|temp|spare)[^\W\d]{0,6}_?\d\b)"
    r"|(?P<noun>[PpTt](?=\d)|(?:[Pp]eg|[Rr]od|[Tt]ower|[Tt]orre)(?=[A-Z]\b))|(?P<disc>[Dd](?=\d))"
    r"|(?P<filler>\b[Nn][oº°]\.?(?= ?\d))|(?P<denial>n't)|(?P<word>[^\W\d_]++)|(?P<mark>[^\s\"'#_])"
)
# What a program prints when its author forgets a space or a line end: "deAaC", "to CMove disk".
_JOINED = r"(?<![A-Za-z])(de|desde|from) ?([A-Z]) ?(a|hacia|hasta|to) ?([A-Z])(?![a-z])"
_RUN_ON = r"(?<=[^\W_])(?=M[ou][ve]|Dis[ck]|Pas[ao]|Step)"
_FIXED = {
    "arrow": ">",
    "back": "<",
    "decimal": "w",
    "negative": "w",
    "spare": "x",
    "noun": "g",
    "disc": "d",
    "filler": "",
    "denial": "N",
    "name": "p",
}


class Words(NamedTuple):
    """A letter for each word's class, and the word itself at the same index."""

    classes: str
    values: list[str]


def words_of(text: str, names: tuple[str, ...]) -> Words:
    """The words of a line. `names` are the puzzle's pegs."""
    classes: list[str] = []
    values: list[str] = []
    if max(map(len, names)) == 1:
        text = re.sub(_RUN_ON, " ", re.sub(_JOINED, r"\1 \2 \3 \4", text))
    for token in _tokeniser(names).finditer(text):
        group = token.lastgroup or ""
        value = plain_words(token[group])
        if group == "word":
            letter = _word_class(token[0], value, names)
        elif group == "number":
            letter = "n" if len(value) < 10 and value.isascii() else "w"
        elif group == "mark":
            letter = _PUNCTUATION.get(value, "w" if value in "+^%<" else "")
        else:
            letter = _FIXED[group]
        if letter:
            classes.append(letter)
            values.append(value)
    return Words("".join(classes), values)


def _word_class(written: str, word: str, names: Sequence[str]) -> str:
    if len(word) == 1:
        return {"a": "a", "y": "y" if written == "y" and "Y" not in names else "p"}.get(word, "p")
    known = _CLASSES.get(word)
    if known is None and len(word) == 2 and not written.istitle():
        letters = plain_words("".join(name for name in names if len(name) == 1)) + "abcd"
        initials = written.isupper() and any(set(word) <= set(three) for three in INITIALS)
        return "c" if initials or set(word) <= set(letters) else "w"
    if written == "DE" and len(names) > 4:
        return "c"
    return "w" if known is None else "V" if known == "v" and written[0].isupper() else known


@lru_cache(16)
def _tokeniser(names: tuple[str, ...]) -> re.Pattern[str]:
    """Names that are single letters or numbers need no rule of their own."""
    long = [name for name in names if len(name) > 1 and not name.isdigit()]
    spellings = {spelling for name in long for spelling in (name, plain_words(name))}
    given = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.compile(rf"(?P<name>(?<!\w)(?i:{given})(?!\w))|{_TOKEN}" if given else _TOKEN)
