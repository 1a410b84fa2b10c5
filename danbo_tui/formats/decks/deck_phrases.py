"""How people write counts, notes and bullets on a line of a deck list. The functions take text made `plain`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from danbo_tui.core.words import fold

MOST_CUTS = 16
MOST_OF_A_CARD = 4
"""A number above this, after words that aren't a card, is a heading's total rather than a count."""

# What word processors and Japanese keyboards put in place of a hyphen or a quote, and what has no width at all.
_LOOKALIKES = str.maketrans("‐‑‒–—―−‘’“”〜·", "-------''\"\"~・", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f")
_LONG_VOWEL_AS_HYPHEN = re.compile(r"(?<=[a-z0-9])ー(?=[a-z0-9])")
_BRACKETS = ("《》", "「」", "『』", "【】", "〈〉", "〔〕", "≪≫", "«»", "[]", "()", "<>", '""', "''", "**", "__", "``")
_CUT = re.compile(r"[ :/|(\[《「『【]|(?<=[)\]》」』】])|(?<=[0-9])(?=[^\x00-\x7f])")

_TIMES = "[x×✕✖*]"
_COPIES = r"(?:枚(?:積み|入り)?|まい|個|copies|copy|cards?|pcs?\.?)"
_SIGN = f"(?:{_TIMES}|{_COPIES})"
_N = r"(?P<count>[0-9]+)"
_REST = r"(?P<rest>.+?)"
_LINK = r"(?:[:=→]|-+>?(?= )|\.{2,}|・+)"
# In the order in which they are tried: a name may itself start or end with an x or a digit.
_CLEAR_COUNTS = (
    rf"{_N} {_REST}",
    rf"{_N} ?(?:{_TIMES}|{_COPIES}(?: of)?|{_LINK}) ?{_REST}",
    rf"{_N} ?{_SIGN} ?{_LINK} ?{_REST}",
    rf"{_TIMES} ?{_N}{_COPIES}? ?{_REST}",
    rf"[(\[【]{_TIMES}?{_N}{_SIGN}?[)\]】] ?{_REST}",
    rf"{_REST} ?{_TIMES} ?{_N} ?{_COPIES}?",
    rf"{_REST} ?{_N} ?{_SIGN}",
    rf"{_REST} ?{_LINK} ?{_TIMES}? ?{_N} ?{_SIGN}?",
    rf"{_REST} ?[(\[【<]{_TIMES}? ?{_N} ?{_SIGN}?[)\]】>]",
)
# A bare number at the end may be a title's or a name's. Japanese needs no space on either side of one.
_BARE_COUNTS = (rf"{_REST} {_N}", rf"{_REST}(?<=[^\x00-\x7f]){_N}", rf"{_N}(?=[^\x00-\x7f]){_REST}")
_COUNTS = [(re.compile(pattern), pattern in _CLEAR_COUNTS) for pattern in (*_CLEAR_COUNTS, *_BARE_COUNTS)]
_COUNT_CELL = re.compile(rf"{_TIMES}? ?{_N}(?:[.,]0{{1,2}}|(?:[.,]0+)?e\+0+)? ?{_SIGN}?")
_KANJI_COUNT = re.compile("[一二三四](?=枚)")
SIGNED_COUNT = re.compile(r"(?<![a-z0-9])(?:[x×] ?[1-4](?![0-9])|[1-4][x×枚](?![a-z0-9]))")

_PICTURES = "\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff"
_BULLET = re.compile(rf"(?:[-*+] \[[ x]?\] |[-*+>] |-(?![0-9])|[*>•・‣⁃→{_PICTURES}]+ ?|[0-9]{{1,2}}[.)] )")
_END_COMMENT = re.compile(r" ?(?: #| //|※| ←| <-).*|(?:(?<=[x×][0-9])|(?<=枚)) ?\([^0-9]*\)$")
MARKUP = re.compile(
    r"\[/?(?:[biu*]|li|list|url|color|size|cards?|deck|code|quote)(?:=[^\]]*)?\]|(?<=\])\(https?://[^ )]*\)"
    r"|</?(?:[abip]|br|li|[ou]l|em|strong|span|div|h[1-6]|t[dhr]|table|thead|tbody)(?: [^<>]*)?/?>"
)

_BRACKETED = "|".join(rf"\{pair[0]}[^\{pair[1]}]*+\{pair[1]}" for pair in (*_BRACKETS[:11], "{}", "^^"))
NOTE_PART = re.compile(rf"(?:{_BRACKETED})(?: ?#?[-a-z]*+[0-9][-/a-z0-9]*+)?|\*\w+\*|[*!?†{_PICTURES}]")
"""Something in brackets, with the serial number that may follow a set, or a mark such as `*F*` or `★`."""
NOTE = re.compile(rf"(?: ?(?:{NOTE_PART.pattern}))*+")
_NOTE_START = re.compile(rf"{NOTE_PART.pattern}|\|")


class Phrase(NamedTuple):
    """One way to take a line apart."""

    copies: int | None
    card: str
    clear: bool = False
    """The count can be nothing else: it comes first, or has a sign such as `x` or `枚`."""
    beside: str = ""
    """Other words next to the card."""
    note: str = ""


@lru_cache(maxsize=16_384)
def plain(text: str) -> str:
    """`fold`, and one spelling for punctuation that looks alike."""
    return _LONG_VOWEL_AS_HYPHEN.sub("-", fold(text.translate(_LOOKALIKES)).translate(_LOOKALIKES))


def unwrapped(text: str) -> str:
    """`text` without the brackets or quotes around it."""
    while len(text) > 2 and text[0] + text[-1] in _BRACKETS:
        text = text[1:-1].strip()
    return text


def halves(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut `text` in two between words, as far as a name can reach."""
    for cut in islice(_CUT.finditer(text), MOST_CUTS):
        left, right = text[: cut.start()].strip(" :/|-"), text[cut.start() :].strip(" :/|-")
        if left and right:
            yield left, right


def count_in(cell: str) -> int | None:
    """The count that is all of a table's cell."""
    return int(found["count"]) if (found := _COUNT_CELL.fullmatch(cell)) else None


def counts(text: str) -> Iterator[Phrase]:
    """The text as a card alone, then every way to split a count off it."""
    yield Phrase(None, text)
    for pattern, clear in _COUNTS:
        if found := pattern.fullmatch(text):
            yield Phrase(int(found["count"]), found["rest"].strip(), clear)


def trimmings(text: str) -> list[str]:
    """The line as it is, then without quotes and markup, without a comment, and each of those without its bullet."""
    bare = re.sub(r'^"(.+)"$', r"\1", text)
    bare = _KANJI_COUNT.sub(lambda count: str("一二三四".index(count[0]) + 1), MARKUP.sub("", bare)).strip()
    ways = [text, bare, _END_COMMENT.sub("", bare).rstrip(".。、,")]
    ways += [way[bullet.end() :] for way in ways if (bullet := _BULLET.match(way))]
    return [way for way in dict.fromkeys(ways) if way] or [""]


def without_notes(text: str) -> Iterator[tuple[str, str]]:
    """The text and no note, then each way to take a note off its end. All that follows a bar may be one."""
    yield text, ""
    for found in islice(_NOTE_START.finditer(text, 1), MOST_CUTS):
        if NOTE.fullmatch(text[found.start() :].partition("|")[0].rstrip()):
            yield text[: found.start()].rstrip(), text[found.start() :]


def phrases(text: str) -> Iterator[Phrase]:
    """Every way to read a line as a count, a card and the rest. Those that leave least over come first."""
    ways = trimmings(text)
    yield from (phrase for way in ways for phrase in counts(way))
    found = []
    for head, note in (split for way in ways for split in without_notes(way)):
        for copies, words, clear, _, _ in counts(head):
            splits = [(words, ""), *halves(words), *((right, left) for left, right in halves(words))]
            found += [Phrase(copies, card, clear, beside, note) for card, beside in splits if beside or note]
    yield from sorted(found, key=lambda phrase: len(phrase.beside) + len(phrase.note))
