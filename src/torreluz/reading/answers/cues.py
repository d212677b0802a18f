"""What the prose round a list says about it. Every pattern is matched against `plain_words`."""

import re
from enum import IntEnum, auto

from torreluz.reading.text import plain_words


class Cue(IntEnum):
    NONE = 0
    GO_ON = auto()
    """The list continues: "Phase 2", "Then"."""
    OPENING = auto()
    """A list begins: "Here are the moves:"."""
    FINAL = auto()
    """The list that counts begins: "Final answer:"."""
    RETRY = auto()
    """What came before is withdrawn: "Wait, that is wrong"."""
    ASIDE = auto()
    """What follows is not the answer: "Let me verify:"."""
    HOPELESS = auto()
    """There is said to be no solution."""


# Patterns stay uncompiled until a line needs them: a plain list of moves never does.
_FINAL = (
    r"final (?:answer|solution|list|sequence|moves|result|output|presses)|answer\W*(?:is\b|:|=|$)"
    r"|(?:full|complete|whole|entire) (?:\w+ ){0,2}(?:solution|list|sequence|moves)|summar[yi]"
    r"|(?:putting|put|combining) (?:\w+ ){0,3}together|all (?:the |\d+ )?(?:moves|steps)\W*$"
    r"|^\W*final\W*$|respuesta\W*(?:es\b|:|=|$)|resum(?:en|iendo)"
    r"|(?:respuesta|solucion|lista|secuencia|resultado) (?:final|complet|definitiv)"
)
_RETRY = (
    r"(?:wait|oops|hmm+|sorry|actually|espera|perdon|ups|vaya)\b(?= ?[,.!:-]|$)|^\W*no[,.!]"
    r"|(?:that|this|it|which)(?:'s| is| was| would be| looks) "
    r"(?:wrong|illegal|invalid|incorrect|too long"
    r"|not (?:right|correct|allowed|legal|valid|optimal))"
    r"|(?:doesn't|does not|didn't|won't) work|(?:that|this) fails|(?:a|my) mistake|made an error"
    r"|(?:try|start|begin|do (?:it|this|that)) (?:again|over)|redo|retry|restart|scratch that"
    r"|correct(?:ed|ion)|revised|let me (?:fix|correct)|(?:second|another|new) (?:attempt|try)"
    r"|(?:better|shorter|correct) (?:\w+ )?(?:solution|way|sequence|list|moves)"
    r"|(?:attempt|draft|intento) #?[2-9]|me (?:he )?equivo|correg|corrij|correccion|empiezo de"
    r"|(?:eso|esto) (?:esta mal|no (?:es (?:valido|correcto|legal)|funciona|vale))"
    r"|(?:empe[zc]|intent|prob|prueb)\w+ (?:de nuevo|otra vez)|(?:otro|segundo|nuevo) intento"
    r"|(?:solucion|secuencia) correcta"
)
_ASIDE = (
    r"verif|check|validat|simulat|explanation|explain|why\b|how (?:it|this) works|example|e\.g\."
    r"|^\W*(?:format|notation)|notes?\b|idea\b|strategy|overview"
    r"|key (?:move|step|insight)|draft|recap"
    r"|first (?:attempt|try)|(?:first|last) (?:few|two|three|\d+) (?:moves|steps)|alternativ"
    r"|comprob|comprueb|explica|ejemplo|notas?\b|estrategia|borrador|primer intento"
)
_GO_ON = (
    r"\W*(?:(?:phase|part|stage|step|move|row|fase|parte|etapa|paso|movimiento|fila) #?(?![01]\b)\d"
    r"|(?:then|next|now|finally|lastly|after|continu\w+|luego|ahora|despues|finalmente)\b"
    r"|por ultimo|a continuacion,? (?:se )?m[ou]|move\b|moving\b|mueve\b|mover\b|movemos\b)"
)
_OPENING = (
    r"solution|sequence|moves|steps|presses|output|result|here (?:is|are)|here's|as follows"
    r"|recursiv|iterativ|solucion|secuencia|movimientos|pasos|pulsaciones|salida|resultado"
    r"|option \w\b|opcion \w\b|(?:phase|part|stage|fase|parte|etapa) 1\b"
)
_HOPELESS = (
    r"\bno (?:\w+ )?solutions?\b|\b(?:un|in)(?:re)?sol[uv]a?ble"
    r"|(?:\bnot|n't) (?:be )?solv(?:able|ed)"
    r"|\b(?:cannot|can't) be (?:solved|done|reached)|(?:not|n't) have (?:a|any) solution"
    r"|(?:^\W*|: ?|\b(?:it|this|puzzle|board|task|problem|goal)(?: is|'s) |\bes )"
    r"(?:imposs?ible|not possible|unreachable)"
    r"(?:\W*$|[.,:]| to (?:solve|reach)| because| de resolver)"
    r"|\bno (?:tiene|hay|existe|admite) (?:\w+ )?solucion|\bsin solucion|\birresoluble"
    r"|\bno (?:se puede (?:resolver|alcanzar)|es resoluble)"
)
_HEDGE = (
    r"\?|\b(?:if|whether|might|may|maybe|seems?|looks?|some|other|shorter|fewer|less|better|faster"
    r"|unless|otherwise|yet|not (?:un|im)\w+|si|quiza\w*|parece|otra|menos|mas corta|mejor|aun)\b"
)
_SIZE = (
    r"(?:\b(?:for|with|para|con) (\d{1,4}) (?:dis[ck]|ring)|\bn ?= ?(\d{1,4})\W*$"
    r"|\bdis[ck]o?s\W{1,3}(\d{1,4})\W*$)"
)


def cue_of(words: str, heading: bool) -> Cue:
    """The cue in a piece of prose. Only a `heading` introduces what follows it."""
    decisive = rf"\b(?:({_FINAL})|({_RETRY})|({_ASIDE}))"
    found = [match.lastindex for match in re.finditer(decisive, words)]
    found = [group for group in found if heading or group == 2]
    if claims_no_solution(words):
        return Cue.HOPELESS
    if found:
        return {1: Cue.FINAL, 2: Cue.RETRY}.get(found[-1] or 0, Cue.ASIDE)
    if re.match(_GO_ON, words):
        return Cue.GO_ON
    return Cue.OPENING if heading and re.search(rf"\b(?:{_OPENING})", words) else Cue.NONE


def claims_no_solution(words: str) -> bool:
    """Whether some sentence says outright that the puzzle cannot be solved."""
    sentences = re.split(r"(?<=[.!?;]) ", words)
    return any(re.search(_HOPELESS, one) and not re.search(_HEDGE, one) for one in sentences)


def size_in(words: str) -> int | None:
    """The N of a heading such as "Solution for N discs"."""
    found = re.search(_SIZE, words)
    return int(found[found.lastindex or 0]) if found else None


def is_sequenced(words: str) -> bool:
    """Whether a sentence opens as one step of several."""
    opener = r"first|then|next|now|finally|lastly|and|primero|luego|despues|ahora|finalmente|y"
    return bool(re.match(rf"\W*(?:{opener}|por ultimo)\b", words))


def is_elision(text: str) -> bool:
    """Whether the line stands for moves that were left out."""
    if len(text) > 30 and "..." not in text:
        return False
    rest = (
        r"and so on|etc|continues|continued|truncated|omitted|y asi sucesivamente|continua"
        r"|\d+ (?:more (?:moves|steps|lines)|movimientos mas)"
    )
    alone = rf"[\s,(\[]*+(?:\.{{3,}}+|⋮)[\W\d]*+$|\W*+(?:{rest})\W*+$"
    explained = rf"\W{{0,3}}\.\.\.\W{{0,3}}(?:{rest}|continu|remaining|rest|repeat)"
    return bool(re.match(f"{alone}|{explained}", plain_words(text)))
