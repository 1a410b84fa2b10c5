"""What a player can ask without changing the game: a card or a pile, a rule, a hint."""

from collections.abc import Callable, Iterator
from functools import partial

from danbo_tui.bots.players import choose
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEATS
from danbo_tui.core.view import View
from danbo_tui.core.words import fold
from danbo_tui.formats.problems import shortened
from danbo_tui.hotseat.record import Record
from danbo_tui.plain.menus import Answer, NumberedMenu
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.inspector import InspectorSection
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.rulebook import BOOK, pages
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator

MOST_RULES = 3


def _sections(model: TableModel, record: Record) -> list[tuple[str, InspectorSection]]:
    """Every place on the table, under its owner's name."""
    return [
        (model.say("plain.section", player=model.narrator.players[seat], section=section.title), section)
        for seat in SEATS
        for section in PRESENTERS[record.game].sections(model, seat, record.matchup.decks[seat])
    ]


def places_menu(model: TableModel, record: Record, show: Callable[..., None]) -> NumberedMenu:
    choices = [
        Answer(title, partial(show, *_section_lines(model, title, section)))
        for title, section in _sections(model, record)
    ]
    return NumberedMenu(model.say("plain.which.place"), choices, back=model.say("app.back"))


def inspected(model: TableModel, record: Record, words: str) -> list[str]:
    """The places or else the cards that `words` name. A card that isn't in sight is not admitted to be in the game."""
    wanted, sections = fold(words), _sections(model, record)
    places = [
        (title, section) for title, section in sections if wanted in (section.name, *fold(section.title).split()[:1])
    ]
    if places:
        return [line for title, section in places for line in _section_lines(model, title, section)]
    asked = [offer.move.args[0] for offer in model.offered("choose") if offer.move.args[0] in model.narrator.cards]
    asking = model.view.question.card if model.view.question else None
    in_sight = dict.fromkeys((*(item.card for _, section in sections for item in section.items), *asked, asking))
    cards = [model.card(card_id) for card_id in in_sight if card_id]
    found = [card for card in cards if any(wanted in name for name in (fold(card.id), *card.name.spellings))]
    return [plain_text(card, model.say) for card in found] or [model.say("plain.not_in_sight", words=shortened(words))]


def _section_lines(model: TableModel, title: str, section: InspectorSection) -> Iterator[str]:
    say = model.say
    yield title
    for item in section.items:
        terms = (say("plain.term", label=row.label, amount=row.amount, rule=row.rule) for row in item.rows)
        working = say("word.comma").join(terms)
        yield "  " + (say("plain.detailed", label=item.label, details=working) if working else item.label)
    if not section.items:
        yield "  " + say("inspect.nothing")
    # A pile is only listed. What fights is read out in full.
    if section.items and (card_id := section.items[0].card) and any(item.rows for item in section.items):
        yield plain_text(model.card(card_id), say)


def rule_lines(words: str, game: str, say: Translator) -> Iterator[str]:
    """A rule by its number, or the best few that a search finds."""
    number = fold(words).upper()
    sections = [pages.rule_section(BOOK[number], say)] if number in BOOK else pages.found(words, say)
    sections = [section for section in sections if section.game in (None, game) or number in BOOK]
    if not sections:
        yield say("rulebook.nothing", query=shortened(words))
    for section in sections[:MOST_RULES]:
        yield section.heading
        for kind, text, label in section.paragraphs:
            labelled = kind in ("term", "example")
            yield "  " + (say("plain.detailed", label=label, details=text) if labelled else f"{label} {text}".strip())


def hint(view: View, record: Record) -> Move:
    return choose("hard", view, record.matchup, Rng(record.thinking_seed))
