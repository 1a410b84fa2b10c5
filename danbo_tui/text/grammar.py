"""Making lists and sentences out of phrases."""

from collections.abc import Iterable, Sequence

from danbo_tui.text.translator import Translator

# A Japanese verb changes its ending when another clause follows it. The first ending that fits is used.
_CONTINUATIVE = {
    "少ない": "少なく", "する": "し", "ない": "ず", "える": "え", "ける": "け", "てる": "て", "せる": "せ",
    "れる": "れ", "める": "め", "べる": "べ", "げる": "げ", "ねる": "ね", "でる": "で", "見る": "見",
    "いる": "い", "得る": "得", "きる": "き", "じる": "じ", "る": "り", "く": "き", "す": "し",
    "う": "い", "ぶ": "び", "む": "み", "つ": "ち", "ぐ": "ぎ", "い": "く",
}  # fmt: skip


def sentence(clause: str, say: Translator) -> str:
    return say("card.sentence", clause=clause[:1].upper() + clause[1:])


def paragraph(sentences: Iterable[str], say: Translator) -> str:
    return say("word.space").join(filter(None, sentences))


def listed(phrases: Iterable[str], say: Translator) -> str:
    return say("word.comma").join(phrases)


def either(phrases: Iterable[str], say: Translator) -> str:
    """`Queen, Nazu or Mad Dog`."""
    *earlier, last = phrases
    return say("card.or", earlier=listed(earlier, say), last=last) if earlier else last


def one_after_another(clauses: Sequence[str], say: Translator) -> str:
    """`draw 1 card, and you get +1000 AP`."""
    *earlier, last = clauses
    if not earlier:
        return last
    return say("card.and", earlier=listed(map(_continuative, earlier), say), last=last)


def _continuative(clause: str) -> str:
    for ending, changed in _CONTINUATIVE.items():
        if clause.endswith(ending):
            return clause.removesuffix(ending) + changed
    return clause
