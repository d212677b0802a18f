"""What the prose round a list says about it. Every pattern is matched against `plain_words`."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from torreluz.reading.answers.claims import is_hopeless
from torreluz.reading.text import plain_words


class Cue(IntEnum):
    NONE = 0
    GO_ON = auto()  # the list continues: "Phase 2", "Then"
    OPENING = auto()  # a list begins: "Here are the moves:"
    FINAL = auto()  # the list that counts begins: "Final answer:"
    ASIDE = auto()  # what follows is not the answer: "Let me verify:"
    OR = auto()  # another list is offered beside the last
    RETRY = auto()  # what came before gives way to what follows: "Wait", "Let me try again"
    HOPELESS = auto()  # there is said to be no solution
    GAP = auto()  # steps are left out: "...", "and so on"


# A pattern is quickest if one test, such as `\b`, comes before all of its alternatives.
_PAUSE = r"(?:wait|oops|hmm+|sorry|espera|perdon|ups|vaya)\b(?= ?[,.!:-]|$)"
_IT = (
    r"(?:that|this|it|(?:the|my|that|this) (?:\w+ )?(?:list|answer|solution|sequence|above)"
    r"(?: above)?|eso|esto|lo (?:anterior|de arriba)|(?:la|mi|est?a) (?:lista|respuesta|solucion"
    r"|secuencia)(?: anterior| de arriba)?|(?:all|everything)(?: of)? (?:that|this|(?:the )?above))"
)
_DISOWNS = (
    rf"\b(?:{_IT}(?:'s| is| was| es| era| esta)? (?:actually )?(?:wrong|illegal|invalid|mal"
    r"|incorrect[oa]?|errone[oa]|(?:not|isn't|no es) (?:right|correct|valid|legal)[oa]?"
    r"|no (?:funciona|vale)|(?:does|did)(?: not|n't) work)|take (?:that|it) back|never mind"
    rf"|(?:ignore|disregard|scratch|forget|retract|ignora|olvida|descarta|retiro) {_IT}"
    r"|i made (?:a mistake|an error)|me (?:he )?equivo\w+|let me (?:try again|start over)"
    r"|th[eo]se \w+ are wrong|me retracto)(?: ?(?:[.,;:!)-]|$)| (?:and|because|after|y|porque)\b)"
    r"|(?:^|(?<=, ))esta mal\W*$|\b(?:ist falsch|est fau(?:x|sse)|esta errad|e sbagliat)"
)
_SIGNS = {  # the first that is found counts
    Cue.FINAL: r"\b(?=\w)(?:final (?:\w+ ){0,2}(?:answer|solution|list|sequence|output|presses)"
    r"|(?:answer|respuesta|reponse|antwort|resposta|risposta|antwoord|jawaban|cevap|odpowiedz"
    r"|ответ)(?: final\w*| akhir)?(?: ?\(.{0,40}\))?\W*(?:is\b|es\b|:|=|$)|^final\W*$"
    r"|(?:solucion|solution|lista|secuencia) (?:final|definitiv))|答案|答え|解答|정답",
    Cue.RETRY: rf"\b(?=\w)(?<!if )(?:{_PAUSE}|{_DISOWNS}|^(?:actually, )?no(?:[,!]|$)|scratch that"
    r"|(?:that|this|it|which)(?:'s| is| was| would be| looks) (?:wrong|illegal|invalid|incorrect"
    r"|too long|not (?:right|correct|allowed|legal|valid|optimal))|on reflection|second thought"
    r"|(?:doesn't|does not|didn't|won't) work|(?:that|this) fails|(?:a|my) mistake|made an error"
    r"|(?:try|start|begin|do (?:it|this|that)) (?:again|over)|redo|retry|restart|apologi[ez]"
    r"|correct(?:ed|ion)|revised|let me (?:fix|correct)|(?:second|another|new) (?:attempt|try)"
    r"|(?:better|shorter|correct|right) (?:\w+ )?(?:solution|way|sequence|list|moves|order)"
    r"|(?:solucion|secuencia) correcta|pensandolo"
    r"|(?:attempt|draft|intento) #?[2-9]|me (?:he )?equivo|correg|corrij|correccion|empiezo de"
    r"|(?:eso|esto) (?:esta mal|no (?:es (?:valido|correcto|legal)|funciona|vale))|disculp"
    r"|(?:empe[zc]|intent|prob|prueb)\w+ (?:de nuevo|otra vez)"
    r"|probemos de otra|(?:otro|segundo|nuevo) intento)",
    Cue.OR: r"^(?:or\b|o\W*$|o,? (?!sea|a |al )[a-z]{2}|(?:option|opcion) [2-9b]\b)",
    Cue.ASIDE: r"\b(?=\w)(?:verif|check|validat|simulat|explanation|explain|why\b"
    r"|e\.g\.|notes?\b|idea\b|strategy|overview|key (?:move|step|insight)|draft|recap|alternativ"
    r"|first (?:attempt|try)|(?<!and )last (?:few|two|three|\d+) (?:moves|steps)|smaller case"
    r"|example(?! (?:output|run))|ejemplo(?! de (?:sal|ejec))|exempl|beispiel|notas?\b|estrategia"
    r"|compari|comprob|comprueb|explica|borrador|primer intento|common (?:mistake|error)|recuento"
    r"|error comun|(?:per|for each|por|de cada) (?:dis[ck]|peg|rod|varilla|poste)|calentamiento"
    r"|tally|warm.?up|bonus|not (?:to |be )?press|leave alone|initially (?:on|lit)\W*$"
    r"|how (?:it|this) works|^(?:expected|\w+ esperad|format|notation|para (?:devolver|deshacer)"
    r"|(?:if|si)\b.*\b(?:would|instead|serian?)\b|to .{0,30}\b(?:back|undo)\b"
    r"|(?:incorrect[oa]?|wrong|tip|pattern|consejo|patron)\W*$))",
    Cue.GO_ON: r"^(?!(?:now|ahora),? (?:for|with|para|con) \d)(?:(?:phase|part|stage|step"
    r"|move|row|fase|parte|etapa|paso|movimiento|fila)s? #?(?:(?![01]\b)\d|two|three|dos|tres)"
    r"|(?:second|third|segunda|tercera) (?:half|part|phase|mitad|fase)"
    r"|(?:then|next|now|finally|lastly|after|continu\w+|luego|ahora|despues|finalmente)\b"
    r"(?!.*\b(?:complete|full|whole|all the|list|sequence|solution)\b)"
    r"|(?:\w++ ){0,2}(?:remaining (?:moves|steps|presses)|rest of the|restantes\b)"
    r"|por ultimo|a continuacion,? (?:se )?m[ou]|move\b(?! list| seq)|moving\b|mueve\b|mover\b)",
    Cue.OPENING: r"\b(?=\w)(?:solution|sequence|moves|steps|presses|output|result|list|salida"
    r"|as follows|summar|in (?:short|full)|together|recursiv|iterativ|solucion|secuencia|resum"
    r"|losung|movimientos|pasos|pulsaciones|here(?:'s| is| are)|(?:for|with|para|con) \d++ dis"
    r"|^\d+ dis\w+\W*$|option \w\b|opcion \w\b|(?:phase|part|stage|fase|parte|etapa) 1\b)",
}
_IN_ANY_SENTENCE = Cue.RETRY, Cue.OR, Cue.GO_ON
_GAP = re.compile(
    r"[^\w.]*+(?:\.\.\.|snip\b|and so on|y asi sucesivamente|(?:continue[sd]|continua)[^\w:]*$"
    r"|(?:continu|repeat)\w* (?:\w+ ){0,3}(?:pattern|process|manner|until|for|similarly|remaining"
    r"|rest))|(?!wait|oops).{0,80}\b(?=\w)(?:omitted|left out|skipped"
    r"|(?:\d|many) (?:more|further|intermediate) (?:moves|steps|lines)(?! (?:to|are|will))"
    r"|truncated|omitidos|se omiten|for brevity|\d movimientos mas)\b"
)
AMENDS = (
    r"^\W*(?:correction|edit|erratum|replace|insert|correccion|reemplaza|sustituye"
    r"|(?:on reflection|on second thoughts?|pensandolo bien)(?=, (?!th|it|es)))\b"
    r"|\b(?:(?:step|move|press|line|paso|movimiento)\b(?: #?\d++.{0,9} (?:should|deberia)"
    r"|.{0,12} (?:should (?:have|read)|is wrong|esta mal))"
    r"(?!.*\b(?:if|si)\b)|(?:drop|remove|delete|quita|elimina)\b.{0,30}\blista?\b"
    r"|(?:(?:is left is|remains is|also (?:need|have)) to|solo (?:queda|falta)|tambien hay que) "
    r"(?:move|press|mover|pulsar)\b|i meant\b|(?:quise|queria) (?:decir|poner|escribir)\b"
    r"|keep (?:pressing|clicking|chasing|moving (?:the|dis))|sigue (?:pulsando|moviendo))"
)
"""After a list, changes one of its steps."""
RESHAPES = (
    r"[(\[](?:to|target|destino), ?(?:from|source|origen)\b|(?:to|target|destino), ?dis[ck]o?[)\]]"
    r"|\b(?:1 (?:is|be|being|es|sea) (?:the|el) (?:largest|biggest|mayor|mas grande)"
    r"|(?:rows|filas)\b.{0,24}\b(?:from the bottom|desde abajo|a ?(?:[-\u2013]|to) ?[b-z]\b))"
    r"|(?:step|move|press|line|paso|movimiento)\b.{0,12} (?:should (?:be|go)(?! no)|deberia)"
    r"|^\W*(?:all_|total_)?(?:moves|solution|presses) ?= ?[a-z]\w* ?\+"
    r"|^\W*1\b.*(?:  |\t|\| ?)(?:[3-9]|\d\d+)(?:[.)] | ?\| ?)(?:m[ou][ve]|\w ?->)"
)
"""States a notation that is not followed, may amend a step, adds lists up, or has two columns."""
_SUPPOSES = r"\b(?:if|whether|unless|case|when|otherwise|not|never|nunca|si|cuando|no se)\b|n't"
_DENIES = rf"{_SUPPOSES}|\bnothing\b|\b(?:no|0) (?!wait|espera)"  # "no illegal moves"
# What a line that touches a list must not do: waver, add to the list, or give an order.
_WAVERS = (
    r"\b(?:maybe|perhaps|possibly|probably|might|(?:i|you|these) may|could also|either|guess|doubt"
    r"|(?:un|(?:not|n't) (?:\w+ )?)(?:sure|certain|confident|right|correct|valid|legal|trust)|oops"
    r"|(?:don't )?forg[eo]t|meant|mixed up|kidding|actually|instead|option(?:al| is)|hmm+|ought"
    r"|(?<!it )should(?:n't)?(?! see| get)|(?:wait|sorry)(?=,)|wrong|incorrect[oa]?|illegal(?!.*0)"
    r"|mistakes?|failed|bug|correction|withdraw|retract|swap\w+|missing|skip|ignore|quizas?|mal"
    r"|tal vez|puede que|a lo mejor|mejor dicho|\w+rian?|creo|dud[oa]s?(?! (?:me|av))|perdon|ups"
    r"|supo[ns]\w+|confund\w+|olvid\w+|equivo\w+|corrijo|no funciona|no (?:estoy segur.|recuerdo)"
    r"|no se(?= (?:si|cual|que)\b|\W*$)|faltan?(?! poco)|al reves|en (?:vez|lugar)|invalid"
    r"|whichever|(?:not|n't) press(?= these| the following|:)"
    r"|eventuell|vielleicht|peut-etre|talvez|forse|misschien|mungkin|belki|возможно)\b"
)
_ADDS = (
    r"\b(?:(?:more|another|extra|one last) (?:\w+ )?(?:move|press|click|tap|step)(?!s? to go)"
    r"|(?<!that )(?:too|as well|once more)\W*$|(?:movimiento|paso|pulsacion)\w* mas|un.s cuant.s)"
    r"|^\W*(?:and|then|afterwards|finally|lastly|also|plus|meanwhile|y|luego|despues|al final)\b"
    r"(?!.*(?:\b(?:is|are|has|we|done|solved|voila|es|estan?|quedan?|ya|listo|eso|asi)\b|'[sr]|=))"
)
_ORDERS = (  # in English, any word before an object that is no preposition, participle or courtesy
    r"^\W*(?:[^,]{0,30}, )?(?:(?:now|first|next|please|mejor|ahora) )?"
    r"(?:(?:haz|dale|saltate|quita|elimina|borra|omite|anula|anade|vuelve a|sigue \w+ndo)\b"
    r"|(?:start|begin|open|finish|conclude|end|empieza|termina) (?:by|with(?! all)|\w+ndo)\b"
    r"|(?!(?:all|and|a[st]|b?[iuo][fnt]|by|for|from|with|after|before|once|when|while|since|because"
    r"|so|to|only|just|now|then|here|that|no\w*|observe|re(?:member|call)|en(?:ter|joy)|hope|see"
    r"|check|follow|solve|use|leave|number|label)\b)[a-z]{2,}+(?<!ing)(?<!ed)(?<!ly)(?<![^s]s) "
    r"(?:the|it|them|this|that|th[eo]se|each|every\w*|both|any|a few|out|up|whatever)\b"
    r"(?! (?:\w+ )?(?:tower|puzzle|key|is|are|was)\b))"
)
_SIZE = re.compile(
    r"\b(?:(?:for|with|para|con) (\d{1,4}) (?:dis[ck]|ring)|n ?= ?(\d{1,4})\W*(?:is\W*)?$"
    r"|dis[ck]o?s\W{1,3}(\d{1,4})\W*$|(\d{1,4})[- ]dis[ck]o?s?(?: case| example| solution|:$))"
)


@lru_cache(16)  # the many parts of one long clause share its text
def cue_of(text: str, heading: bool) -> Cue:
    """The cue in a sentence. Only a `heading` introduces what follows it."""
    words = plain_words(text)
    if is_hopeless(words):
        return Cue.HOPELESS
    if _GAP.match(words) and not (heading and len(words) > 60):
        return Cue.GAP
    words = words if words[:1].isalnum() else re.sub(r"^\W++", "", words)
    for cue, sign in _SIGNS.items():
        if (heading or cue in _IN_ANY_SENTENCE) and re.search(sign, words):
            checks = cue is Cue.FINAL and re.search(r"\b(?:verify|check|format)(?:ing)? ", words)
            return Cue.ASIDE if checks else cue
    return Cue.OPENING if re.fullmatch(r"n ?= ?\d+", words) else Cue.NONE


@lru_cache(256)  # a program's remarks recur
def unsettles(text: str, heading: bool) -> bool:
    """Whether a remark beside a step wavers, or, unless it is a `heading`, may add a step."""
    signs = [_WAVERS] if heading else [_WAVERS, _ADDS, _ORDERS]
    return bool(text) and any(_asserts(sign, text[:300], _DENIES) for sign in signs)


def disowns(text: str) -> bool:
    """Whether a sentence says outright that the list before it does not stand."""
    return _asserts(_DISOWNS, text, _SUPPOSES)


def _asserts(pattern: str, text: str, unless: str) -> bool:
    """Whether a sentence has a pattern, with nothing before it that takes its force away."""
    found = re.search(pattern, words := plain_words(text))
    return bool(found and not re.search(unless, words[: found.start()]))


def restarts(words: str) -> bool:
    """Whether a sentence is more than a "wait", after which the same list might go on."""
    return bool(re.search(_SIGNS[Cue.RETRY], re.sub(_PAUSE, "", words)))


def cues_in(text: str) -> set[Cue]:
    """Those of the sentences of a text that has not been read line by line."""
    sentences = re.split(r"(?<=[.!?])\s|\n", text) if re.search(r"\w\w\w", text) else []
    return {cue_of(one, False) for one in {*sentences} if one}


def size_in(text: str) -> int | None:
    """The N of a heading such as "Solution for N discs"."""
    found = _SIZE.search(plain_words(text))
    return int(found[found.lastindex or 0]) if found else None
