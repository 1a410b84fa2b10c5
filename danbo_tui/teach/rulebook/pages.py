"""The rulebook as blocks of text, which the screen, the command and the docs each lay out in their own way."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from danbo_tui.core.words import GameName
from danbo_tui.teach.rulebook.book import GENERAL, GLOSSARY, Rule, Source, Term, rule, rules_of
from danbo_tui.text.catalogue import Voice

Kind = Literal["heading", "text", "example", "term"] | Source


class Block(NamedTuple):
    kind: Kind
    text: str
    label: str = ""
    """What stands before the text: where a statement comes from, `Example`, or a term."""


def rule_title(rule: Rule, say: Voice) -> str:
    return f"{rule.number} {rule.title.in_language(say.language)}"


def rule_page(rule: Rule, say: Voice) -> Iterator[Block]:
    yield Block("heading", rule_title(rule, say))
    for part in rule.parts:
        label = "" if part.source == "summary" else say(f"rulebook.mark.{part.source}")
        yield Block(part.source, part.text.in_language(say.language), label)
    yield Block("example", rule.example.in_language(say.language), say("rulebook.example"))


def term_block(term: Term, say: Voice) -> Block:
    """A term under both of its names, the reader's own first."""
    japanese = say("rulebook.with_reading", name=term.name.ja, reading=term.reading) if term.reading else term.name.ja
    names = (japanese, term.name.en) if say.language == "ja" else (term.name.en, japanese)
    meaning = say("rulebook.meaning", meaning=term.meaning, rules=", ".join(term.rules))
    return Block("term", meaning, " / ".join(dict.fromkeys(names)))


def glossary_page(say: Voice, terms: Iterable[Term] = GLOSSARY) -> Iterator[Block]:
    yield Block("heading", say("rulebook.glossary"))
    yield from (term_block(term, say) for term in terms)


def sources_page(say: Voice) -> Iterator[Block]:
    yield Block("heading", say("rulebook.sources.title"))
    yield Block("text", say("rulebook.sources.unofficial"))
    yield Block("summary", say("rulebook.sources.summary"))
    yield Block("publisher", say("rulebook.sources.publisher"), say("rulebook.mark.publisher"))
    yield Block("ruling", say("rulebook.sources.ruling"), say("rulebook.mark.ruling"))


def terms_of(game: GameName) -> list[Term]:
    return [term for term in GLOSSARY if any(rule(number).game in (game, None) for number in term.rules)]


def game_pages(game: GameName, say: Voice) -> Iterator[Block]:
    """One game's whole rulebook."""
    yield Block("text", say(f"rulebook.intro.{game}"))
    yield Block("text", say("rulebook.legend"))
    for each in (*rules_of(game), *GENERAL):
        yield from rule_page(each, say)
    yield from glossary_page(say, terms_of(game))
    yield from sources_page(say)
