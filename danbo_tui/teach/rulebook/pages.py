"""The rulebook as sections of text, which the screen, the command and the docs each lay out in their own way."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.teach.rulebook.book import BOOK, GENERAL, GLOSSARY, GlossaryTerm, Rule, Source, rules_of
from danbo_tui.teach.rulebook.search import search_rules, search_terms
from danbo_tui.text.translator import Translator


class Paragraph(NamedTuple):
    kind: Literal["text", "example", "term"] | Source
    text: str
    label: str = ""
    """What goes before the text: the mark of its source, `Example`, or a term's names."""


class RulebookSection(NamedTuple):
    title: str
    paragraphs: tuple[Paragraph, ...]
    number: str = ""
    """Its rule's number, if it is a rule."""
    game: GameName | None = None

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()


def _sourced(source: Source, text: str, say: Translator) -> Paragraph:
    return Paragraph(source, text, "" if source == "summary" else f"[{say(f'rulebook.mark.{source}')}]")


def rule_section(rule: Rule, say: Translator) -> RulebookSection:
    parts = (_sourced(part.source, part.text.in_language(say.language), say) for part in rule.parts)
    example = Paragraph("example", rule.example.in_language(say.language), say("rulebook.example"))
    return RulebookSection(rule.title.in_language(say.language), (*parts, example), rule.number, rule.game)


def term_paragraph(term: GlossaryTerm, say: Translator) -> Paragraph:
    """A term under both of its names, the reader's own first."""
    japanese = say("rulebook.with_reading", name=term.name.ja, reading=term.reading) if term.reading else term.name.ja
    names = (japanese, term.name.en) if say.language == "ja" else (term.name.en, japanese)
    meaning = say("rulebook.meaning", meaning=term.meaning, rules=", ".join(term.rules))
    return Paragraph("term", meaning, " / ".join(dict.fromkeys(names)))


def terms_of(game: GameName | None) -> list[GlossaryTerm]:
    """The terms that one game uses; with None, all of them."""
    return [term for term in GLOSSARY if not game or any(BOOK[number].game in (game, None) for number in term.rules)]


def glossary_section(say: Translator, terms: Iterable[GlossaryTerm] = GLOSSARY) -> RulebookSection:
    return RulebookSection(say("rulebook.glossary"), tuple(term_paragraph(term, say) for term in terms))


def sources_section(say: Translator) -> RulebookSection:
    sources: tuple[Source, ...] = ("summary", "publisher", "ruling")
    credits = (_sourced(source, say(f"rulebook.sources.{source}"), say) for source in sources)
    unofficial = Paragraph("text", say("rulebook.sources.unofficial"))
    return RulebookSection(say("rulebook.sources.title"), (unofficial, *credits))


def _game_chapter(game: GameName, say: Translator) -> list[RulebookSection]:
    opening = Paragraph("text", say(f"rulebook.intro.{game}")), Paragraph("text", say("rulebook.legend"))
    rules = (rule_section(rule, say) for rule in rules_of(game))
    return [RulebookSection(say(f"word.{game}"), opening, game=game), *rules]


def book(say: Translator, game: GameName | None = None) -> list[RulebookSection]:
    """The whole rulebook, or all that a player of one game needs."""
    return [
        *(section for each in GAME_NAMES if game in (each, None) for section in _game_chapter(each, say)),
        RulebookSection(say("rulebook.both_games"), (Paragraph("text", say("rulebook.intro.both")),)),
        *(rule_section(rule, say) for rule in GENERAL),
        glossary_section(say, terms_of(game)),
        sources_section(say),
    ]


def found(query: str, say: Translator) -> list[RulebookSection]:
    """The terms and then the rules that a search finds."""
    terms = search_terms(query)
    rules = [rule_section(rule, say) for rule in search_rules(query)]
    return [glossary_section(say, terms), *rules] if terms else rules
