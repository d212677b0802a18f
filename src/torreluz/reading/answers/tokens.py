"""Stage 2: a line as typed tokens. Every character but white space belongs to one.

A token's kind is one letter, so the kinds of a line are a string, and a grammar is a pattern.

    n  number       j  ordinal       p  name or letter   w  unknown word    _  harmless
    v  "move"       V  "moved"       y  "and", "then"    K  "step"          e  "is"
    b  "because"    M  "only", "must": a remark          N  "not"           H  "or", "maybe"
    U  "undo"       E  "..."         >  <  arrows        ( ) , : . - | /  punctuation

Each family adds its own kinds, listed with its grammar.
"""

import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from torreluz.reading.answers.words import DIRECTIONS, NUMBERS, ORDINALS
from torreluz.reading.text import plain_words

Meaning = TypeVar("Meaning")

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, Chinese characters and Hangul
_OTHER_SCRIPT = rf"(?:(?![{_LATIN}{_UNSPACED}])[^\W\d_]|[\u0900-\u0dff])++"
# A kind and its patterns. `re` rules one out at once if it begins with a character or a set.
_SPELLINGS = (
    ("_", r"[.!](?<!\.\.)(?=[])])"),  # a full stop inside brackets ends nothing outside them
    ("v", r"[SsBbFf](?:tart|egin|inish) by (?:mov|press)ing\b", r"[Dd]o(?= the )"),
    (">", r"[-=~][-=~]{0,8}>++", r">>*+"),
    ("<", r"<[-=]++"),
    (".", r"\.(?<=\w\.)\.{2,}+(?![])])", "!", r"\.(?!\.\.)"),
    ("E", r"\.\.\.++", r"etc\b\.?"),
    ("_", r"[Nn][oº°]\.?(?= ?\d)", r"I(?='| (?!to\b|a\b)[a-z]{2})", r"'(?:s|ll|re)\b"),
    ("_", r"right (?:away|now)\b", r"of course\b", r"por supuesto\b"),
    ("y", r"y(?<= y)(?= (?!to |a |al )[^\s=:A-Z-])", r"[Aa]fter that\b", r"as well as\b"),
    ("y", r"Y(?= (?:listo|ya|luego|ahora|por|as[ií]|despu[eé]s|finalmente)\b)"),
    ("y", r"[Pp]or [uú]ltimo\b", r"A continuaci[oó]n\b"),
    ("U", r"again and again\b"),
    ("e", r"is to(?<=(?:ution|nswer) is to)\b"),
    ("b", r"in order to\b", r"ya que\b", r"para(?= [a-z]++r\b)"),
    (",", r"[sp](?<=[{,\"'].)(?:tep|aso)[\"']?: ?\d++"),
    ("M", r"[Nn]umber(?= the\b)"),
    ("N", r"n't\b"),
    ("w", r"\d\d*+(?:\.\d++|:\d\d++)++(?! ?[-=]++>)", r"\d\d{9,}+", r"[ei]\.[ge]\."),
    ("w", r"[sm](?:ame|isma) (?:\w++ )?(?:idea|approach|method|logic|principle|result|works|appl)"),
    ("w", r"[THMOf](?=\((?:[nk]\b|\d++[)^]))"),  # a formula: T(n), O(2^n)
    ("w", r"[\da-f](?<!\w.)(?=[\da-f]{5,}+\b)(?:(?<=\d)|[a-f]*+\d)\d*+[a-f]\w*+"),  # a hash
    ("j", r"\d\d*+(?:'?(?:st|nd|rd|th)\b|°)"),
    ("n", r"-(?<![\w)\]-].)(?<!\d -)\d{1,9}+(?!\d|[-=]>)", r"\d\d*+"),
)
QUESTION = "K", r"Q(?<=^.)(?=\d\d?(?:[:.)]|$))"  # "Q4:" numbers an exercise, and is no name
_MARKS = dict(zip("([{)]},;:=-|/?+^%<", "((())),,::-|/Hwwww", strict=True))


class Token(NamedTuple):
    kind: str
    value: str  # in `plain_words`, and a number in digits
    start: int
    end: int


class Lexicon:
    """A family's `words`, and the `spellings` of its tokens that are not plain words."""

    def __init__(self, words: Mapping[str, str], spellings: Iterable[tuple[str, ...]]) -> None:
        self._words = {word: (kind, word) for word, kind in (_MARKS | {**words}).items()}
        self._words |= {word: ("n", str(number)) for word, number in NUMBERS.items()}
        self._words |= {word: ("j", str(number)) for word, number in ORDINALS.items()}
        self._spellings = [(kind, one) for kind, *all in (*spellings, *_SPELLINGS) for one in all]
        self._pattern = cache(self._compiled)

    def _compiled(self, ascii: bool) -> re.Pattern[str]:
        words = ["[A-Za-z]++(?!'t)|[A-Za-z]+(?=n't)|[A-Za-z]++"]
        if not ascii:  # slow to compile, and seldom needed
            words = sorted(word for word in [*self._words, *DIRECTIONS] if word >= "\u3040")[::-1]
            words += [f"[{_LATIN}]+(?=n't)|[{_LATIN}]++", _OTHER_SCRIPT]
        # An empty group after each spelling tells which one matched, and costs the others nothing.
        spellings = [f"{spelling}()" for _, spelling in self._spellings]
        return re.compile(rf"(?=\S)(?:{'|'.join(spellings + words)}|.)")

    def tokens(self, text: str, start: int = 0, end: int = sys.maxsize) -> list[Token]:
        """The tokens of a line, or of a stretch of it."""
        return [*map(self._token, self._pattern(text.isascii()).finditer(text, start, end))]

    def _token(self, found: re.Match[str]) -> Token:
        value = plain_words(found[0])
        if found.lastindex:
            kind = self._spellings[found.lastindex - 1][0]
            if kind in "nj" and not (value.isascii() and value.isdecimal() and value[0] != "0"):
                value = str(int(re.sub(r"[^-\d]", "", value) or 1))
        elif len(value) == 1 and value.isalpha() and (value.isascii() or found[0].isupper()):
            kind = "p"
        else:
            kind, value = self._words.get(value) or ("w" if value[0].isalnum() else "_", value)
        return Token(kind, value, *found.span())


class Phrase:
    """Tokens without the harmless ones, which a grammar reduces and then matches by `kinds`."""

    def __init__(self, text: str, tokens: Iterable[Token]) -> None:
        self.text = text
        self.tokens = [token for token in tokens if token.kind != "_"]
        self.kinds = "".join([token.kind for token in self.tokens])

    def __getitem__(self, span: slice) -> "Phrase":
        return Phrase(self.text, self.tokens[span])

    def __str__(self) -> str:
        return self.text[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""

    def sentence(self) -> str:
        """The text with the harmless words at its ends, which cues need: "It is wrong"."""
        start, end = self.tokens[0].start, self.tokens[-1].end
        if end - start == len(self.text):
            return self.text
        lead = self.text[max(start - 30, 0) : start]
        before = re.search(r"(?:^|(?<=[.!] ))(?:[^\W\d]++[ ']?){1,3}$", lead)
        after = re.match(r"(?: [^\W\d]++){1,3}(?=[.!]|$)", self.text[end : end + 30])
        return (before[0] if before else "") + str(self) + (after[0] if after else "")

    def values(self, kinds: str) -> list[str]:
        """The values of the tokens of these kinds."""
        return [token.value for token in self.tokens if token.kind in kinds]

    def reduced(self, rules: Iterable[tuple[re.Pattern[str], str]]) -> "Phrase":
        """Each match of each rule in turn becomes one token, with the value of its group."""
        phrase = self
        for pattern, kind in rules:
            if pattern.search(phrase.kinds):
                old, new, done = phrase.tokens, list[Token](), 0
                for found in pattern.finditer(phrase.kinds):
                    value = old[found.start(found.lastindex or 0)].value
                    token = Token(kind, value, old[found.start()].start, old[found.end() - 1].end)
                    new += [*old[done : found.start()], token]
                    done = found.end()
                phrase = Phrase(self.text, new + old[done:])
        return phrase

    def opening(self, token: Token) -> str:
        """The bracket just before a token, if there is one."""
        before = self.text[max(token.start - 2, 0) : token.start].strip(" '\"")[-1:]
        return before if before in "([{" else ""

    def groups(self, kinds: str) -> list[list[Token]]:
        """The tokens of these kinds, as brackets or separators group them: "1,3 1,2" is two."""
        items = [token for token in self.tokens if token.kind in kinds]
        gaps = [self.text[a.end : b.start] for a, b in pairwise(items)]
        gaps = [re.sub(r"[\s\"']", "", gap) for gap in gaps]
        bracketed = any(re.search(r"[])}]", gap) for gap in gaps)
        groups = [items[:1]]
        for gap, item in zip(gaps, items[1:], strict=True):
            if re.search(r"[])}]", gap) if bracketed else gap != gaps[0]:
                groups.append([])
            groups[-1].append(item)
        return groups if bracketed or min(map(len, groups[:2])) > 1 else [items]


def rules(*pairs: tuple[str, Meaning]) -> list[tuple[re.Pattern[str], Meaning]]:
    """Patterns of kinds, each with what a match is taken for."""
    return [(re.compile(pattern), kind) for pattern, kind in pairs]
