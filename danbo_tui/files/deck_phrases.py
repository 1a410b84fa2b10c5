"""How people write counts, bullets and headings in a deck list. The functions take text made `plain`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TIMES = "[x×✕✖*]"
_COPIES = r"(?:枚(?:積み|入り)?|まい|個|copies|copy|cards?|pcs?\.?)"
_N = r"(?P<count>[0-9]+)"
_REST = r"(?P<rest>.+?)"
_LINK = r"(?:[:=→]|-+>?(?= )|\.{2,}|・+)"

# In the order in which they are tried: a name may itself start or end with an x or a digit.
_MARKED = [
    re.compile(pattern)
    for pattern in (
        rf"{_N} {_REST}",
        rf"{_N} ?(?:{_TIMES}|{_COPIES}(?: of)?|{_LINK}) ?{_REST}",
        rf"{_N} ?(?:{_TIMES}|{_COPIES}) ?{_LINK} ?{_REST}",
        rf"{_TIMES} ?{_N}{_COPIES}? ?{_REST}",
        rf"[(\[【]{_TIMES}?{_N}(?:{_TIMES}|{_COPIES})?[)\]】] ?{_REST}",
        rf"{_REST} ?{_TIMES} ?{_N} ?{_COPIES}?",
        rf"{_REST} ?{_N} ?(?:{_TIMES}|{_COPIES})",
        rf"{_REST} ?{_LINK} ?{_TIMES}? ?{_N} ?(?:{_TIMES}|{_COPIES})?",
        rf"{_REST} ?[(\[【<]{_TIMES}? ?{_N} ?(?:{_TIMES}|{_COPIES})?[)\]】>]",
    )
]
# A bare number at the end may be a title's or a name's. Japanese needs no space on either side of one.
_UNMARKED = [
    re.compile(pattern)
    for pattern in (rf"{_REST} {_N}", rf"{_REST}(?<=[^\x00-\x7f]){_N}", rf"{_N}(?=[^\x00-\x7f]){_REST}")
]
_COUNT_CELL = re.compile(rf"{_TIMES}? ?{_N}(?:[.,]0{{1,2}})? ?(?:{_TIMES}|{_COPIES})?")

_PICTURES = "\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff"
_BULLET = re.compile(rf"(?:[-*+] \[[ x]?\] |[-*+>] |-(?![0-9])|[*>•・‣⁃→{_PICTURES}]+ ?|[0-9]{{1,2}}[.)] )")
_NOTE = re.compile(r" ?(?: #| //|※| ←| <-).*|(?:(?<=[x×][0-9])|(?<=枚)) ?\([^0-9]*\)$")
_KANJI_COUNT = re.compile("[一二三四](?=枚)")
_SMALL_NUMBER = re.compile(r"(?<![0-9.v])[1-4](?![0-9])")
_SIGNED_COUNT = re.compile(r"(?<![a-z])[x×] ?[1-4](?![0-9])|(?<![0-9a-z])[1-4][x×枚](?![a-z])")

# These can be matched against a line as it was typed.
COMMENT = re.compile(r"\s*+[\"']?(?:[#＃;※]|//|／／|<!--|https?://\S+\s*$)")
MARKUP = re.compile(
    r"\[/?(?:[biu*]|li|list|url|color|size|cards?|deck|code|quote)(?:=[^\]]*)?\]"
    r"|</?(?:[abip]|br|li|[ou]l|em|strong|span|div|h[1-6])(?: [^<>]*)?/?>|(?<=\])\(https?://[^ )]*\)"
)
CIRCLED_NUMBER = re.compile(r"^\s*[①-⑳]")
"""It numbers a line. Folded, it would pass for a count."""
TITLE_LABEL = re.compile(r"^(?:(?i:deck|name|デッキ) ?[:：=]\s*|Name )(?=\S)")

_HEADING_WORDS = re.compile(
    r"\b(?:deck ?lists?|decks?|lists?|recipe|main|mainboard|cards?|sub-?totals?|totals?|sum|grand|count|size|lbxs?"
    r"|machines?|supports?|units?|commands?|strategy|strategies|tactics?|uniforms?|slash|pierce|impact|blue|red"
    r"|others?|kinds?|types?|copies|of|in|all|the|and|x|end|musume|soukou|about|metadata|level|lv(?=\b|[0-9]))(?![a-z])"
    r"|デッキ|レシピ|リスト|メイン|カード|合計|小計|総数|総|計|全|枚数|枚|種類|種|機体|lbx|サポート|ユニット|コマンド"
    r"|戦略|戦術|制服|属性|[斬貫衝青赤]|その他|一覧|構成|以上|レベル|装甲娘|ダンボール戦機"
)
_FRAMED = re.compile(r"[【\[<〈■◆▼●=*_~-].*|.*:")
_DECK_WORD = re.compile(r"\b(?:deck|decklist|recipe)\b|デッキ|レシピ")
_LETTER = re.compile(r"[^\W\d_ー]")
_RULE = re.compile(r"[\W_ー]*|```\w*|sep=.?|[0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,2}日?")
_SIDE_HEADING = re.compile(r"\W*(?:side(?: ?board| ?deck)?|maybe ?board|サイド(?:デッキ|ボード)?)(?:[\W0-9枚]|cards)*")
_MAIN_HEADING = re.compile(r"\W*(?:main(?: ?board| ?deck)?|deck|メイン(?:デッキ)?)(?:[\W0-9枚]|cards)*")

MOST_OF_A_CARD = 4
"""A number above this, after words that aren't a card, is a heading's total rather than a count."""


class Counted(NamedTuple):
    copies: int
    rest: str
    marked: bool
    """It can only be a count: it comes first, or has a sign such as `x` or `枚`."""


def counts(text: str) -> Iterator[Counted]:
    """Every way to split a count off a line."""
    for patterns in (_MARKED, _UNMARKED):
        for pattern in patterns:
            if found := pattern.fullmatch(text):
                yield Counted(int(found["count"]), found["rest"].strip(), patterns is _MARKED)


def without_numbers(text: str) -> set[str]:
    """What may be left of a line whose count makes no sense, such as `-3`, `1.5` or one at each end."""
    start, end = re.compile(r"^[-+]?[0-9][-0-9.,/~x×]* "), re.compile(r" [x×]?[-+]?[0-9][-0-9.,/~]*$")
    return {start.sub("", text), end.sub("", text), start.sub("", end.sub("", text))}


def count_in(cell: str) -> int | None:
    """The count that is all of a table's cell."""
    found = _COUNT_CELL.fullmatch(cell)
    return int(found["count"]) if found else None


def trimmings(text: str) -> list[str]:
    """The line as it is, then without markup, without a note at its end, and each of those without its bullet."""
    bare = _KANJI_COUNT.sub(lambda count: str("一二三四".index(count[0]) + 1), MARKUP.sub("", text)).strip()
    ways = [text, bare, _NOTE.sub("", bare).rstrip(".。、,")]
    ways += [way[bullet.end() :] for way in ways if (bullet := _BULLET.match(way))]
    return [way for way in dict.fromkeys(ways) if way]


def is_heading(text: str) -> bool:
    """Whether it has only the words of headings and totals: `Support (6)`, `【メインデッキ】30枚`, `-----`."""
    text = MARKUP.sub("", text)
    words = _HEADING_WORDS.sub("", text)
    return bool(_RULE.fullmatch(text)) or (words != text and not _LETTER.search(words))


def is_framed(text: str) -> bool:
    """Whether it is set off as headings are, whatever its words: `== Finishers ==`, `Finishers:`, `【切り札】`."""
    return bool(_FRAMED.fullmatch(text)) and not re.match(r"[-*] ?\w.*\w$", text)


def names_a_deck(text: str) -> bool:
    return bool(_DECK_WORD.search(text))


def starts_sideboard(text: str) -> bool:
    return bool(_SIDE_HEADING.fullmatch(text))


def ends_sideboard(text: str) -> bool:
    return bool(_MAIN_HEADING.fullmatch(text))


def may_hold_count(text: str, beside_card: bool) -> bool:
    """Whether there is an `x3` anywhere in it, or beside a card any number that could be a count."""
    return bool(_SIGNED_COUNT.search(text) or (beside_card and _SMALL_NUMBER.search(text)))
