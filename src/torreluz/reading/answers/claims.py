"""Whether a sentence, in `plain_words`, says that there is no solution."""

import re

# Quick, and in each of the claims that follow.
_DENIAL = re.compile("no|n't|[ui]n(?:re|sol)|(?:sin|de|sem) sol|impos|irres|fals|kein|never")
_HOPELESS = (
    r"\bno (?:\w+ )?solutions?\b|\b(?:un|in)(?:re)?sol[uv]a?ble"
    r"|(?:\bnot|n't) (?:solvable|be solved)|^\W*a solution (?:does not|doesn't) exist|carece de sol"
    r"|\bno (?:valid )?(?:sequence|combination|set) of \w+ (?:can|will|turns|clears|solves|exists)"
    r"|(?:s no way to (?:solve it|turn (?:off )?all the lights(?: off)?)|no es posible apagar todas"
    r" las luces)(?=\W*$|, so| from| because| porque| (?:con|en|de) est)"
    r"|\b(?:cannot|can't) be (?:solved|done|reached)|(?:not|n't) have (?:a|any) solution"
    r"|(?:^\W*(?:is )?|: ?|\b(?:it|this|puzzle|board|task|problem|goal)(?: is|'s) |\bes )"
    r"(?:imposs?ible|not possible|unreachable)"
    r"(?=\W*$|[.,:]| to (?:solve|reach)| because| de resolver"
    r"| to (?:clear|(?:turn|switch) (?:off )?(?:all|every))| apagar tod)"
    r"|\bno (?:tiene|hay|existe|admite) (?:\w+ )?solucion|\bsin solucion|\birresoluble"
    r"|\bno (?:se puede (?:resolver|alcanzar)|es resoluble)|solvable\W++false"
    r"|\bno (?:hay|existe) ninguna (?:combinacion|secuencia) de \w+ que (?:l[oa]s? )?"
    r"(?:apague|resuelva)|lights can(?:not| never) all be"
    r"|\b(?:keine losung|pas de solution|sem solucao)"
)
_HEDGE = r"\?|\b(?:whether|might|may|maybe|seems?|looks?|yet|quiza\w*|parece|aun|timeout)\b"
_LIMITS = (
    r"\b(?:if|some|other|shorter|fewer|less|better|faster|unless|otherwise|not (?:un|im)\w+|si|otra"
    r"|menos|mejor|when|cuando|more|mas|needed|with (?:a single|just|one)"
    r"|would (?:have|be)|habria|^(?:so )?either|^without|boards (?:have|are)|demas|up to \w* ?\d+"
    r"|(?:is|es)(?: the| el)? (?:min|opt)im\w+|was wrong|not (?:\W*no|one of|apply)|no es un caso"
    r"|[ie]n (?:\d+|(?:\w+ ){1,2}(?:mov|pres)\w+)|of length|\d-(?:move|press)|smaller|known"
    r"|(?:with|con) (?:only |solo )?\d+ (?:\w+ \d+ )?(?:mov|pres|puls)\w+|are unsolvable)\b"
)
_SO = r", (?:and )?(?:so(?! that| much)|therefore|hence|thus|asi que|por (?:lo )?(?:tanto|que))\b"
_REASON = r'\b(?:because|since|porque|pues|ya que|puesto que)\b|, as\b|[:;]|", "'


def hopeless_in(words: str) -> re.Match[str] | None:
    """The first mention of there being no solution, whether or not that is claimed."""
    return _DENIAL.search(words) and re.search(_HOPELESS, words)


def is_hopeless(words: str) -> bool:
    """Whether that is claimed, with no doubt in the sentence and no limit in its own clause."""
    if not (claim := hopeless_in(words)) or re.search(_HEDGE, words):
        return False
    before = re.split(_SO, words[: claim.start()])[-1]
    return not re.search(_LIMITS, before + claim[0] + re.split(_REASON, words[claim.end() :])[0])
