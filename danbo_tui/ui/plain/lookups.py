"""What a player can ask without changing the game: a card or a pile, a rule, a hint."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from danbo_tui.bots.players import choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEATS
from danbo_tui.core.words import fold
from danbo_tui.files.problems import shortened
from danbo_tui.files.record import Record
from danbo_tui.teach import hints
from danbo_tui.teach.rulebook import BOOK, pages
from danbo_tui.text.cards import plain_text
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.plain.kits import KITS
from danbo_tui.ui.plain.menus import Answer, NumberedMenu
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.spots import Spot

MOST_RULES = 3


def _spots(scene: Scene[Any], record: Record) -> list[tuple[str, Spot]]:
    """Every place on the table, under its owner's name."""
    return [
        (scene.say("plain.spot", player=scene.narrator.names[seat], spot=spot.title), spot)
        for seat in SEATS
        for spot in KITS[record.game].spots(scene, seat, record.matchup.decks[seat])
    ]


def places_menu(scene: Scene[Any], record: Record, show: Callable[..., None]) -> NumberedMenu:
    choices = [Answer(title, partial(show, *_spot_lines(scene, title, spot))) for title, spot in _spots(scene, record)]
    return NumberedMenu(scene.say("plain.which.place"), choices, back=scene.say("app.back"))


def inspected(scene: Scene[Any], record: Record, words: str) -> list[str]:
    """The places or else the cards that `words` name. A card that isn't in sight is not admitted to be in the game."""
    wanted, spots = fold(words), _spots(scene, record)
    places = [(title, spot) for title, spot in spots if wanted in (spot.name, *fold(spot.title).split()[:1])]
    if places:
        return [line for title, spot in places for line in _spot_lines(scene, title, spot)]
    asked = [offer.move.args[0] for offer in scene.offered("choose") if offer.move.args[0] in scene.narrator.cards]
    asking = scene.view.question.card if scene.view.question else None
    in_sight = dict.fromkeys((*(item.card for _, spot in spots for item in spot.items), *asked, asking))
    cards = [scene.card(number) for number in in_sight if number]
    found = [card for card in cards if any(wanted in name for name in (fold(card.id), *card.name.spellings))]
    return [plain_text(card, scene.say) for card in found] or [scene.say("plain.not_in_sight", words=shortened(words))]


def _spot_lines(scene: Scene[Any], title: str, spot: Spot) -> Iterator[str]:
    say = scene.say
    yield title
    for item in spot.items:
        terms = (say("plain.term", label=row.label, amount=row.amount, rule=row.rule) for row in item.rows)
        working = say("word.comma").join(terms)
        yield "  " + (say("plain.detailed", label=item.label, details=working) if working else item.label)
    if not spot.items:
        yield "  " + say("inspect.nothing")
    # A pile is only listed. What fights is read out in full.
    if spot.items and (card := spot.items[0].card) and any(item.rows for item in spot.items):
        yield plain_text(scene.card(card), say)


def rule_lines(words: str, game: str, say: Voice) -> Iterator[str]:
    """A rule by its number, or the best few that a search finds."""
    number = fold(words).upper()
    sections = [pages.rule_section(BOOK[number], say)] if number in BOOK else pages.found(words, say)
    sections = [section for section in sections if section.game in (None, game) or number in BOOK]
    if not sections:
        yield say("rulebook.nothing", query=shortened(words))
    for section in sections[:MOST_RULES]:
        yield section.heading
        for kind, text, label in section.blocks:
            labelled = kind in ("term", "example")
            yield "  " + (say("plain.detailed", label=label, details=text) if labelled else f"{label} {text}".strip())


def hint(scene: Scene[Any], record: Record) -> str:
    move = choose("hard", scene.view, record.matchup, Rng(record.thinking_seed))
    advice = scene.say("table.hint_is", move=scene.narrator.move(move, scene.view))
    return advice + hints.why(scene.view, move, record.matchup, scene.narrator)
