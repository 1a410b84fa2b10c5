"""The cards that a draft is dealt from: the shipped ones, or the user's own."""

from collections.abc import Mapping

from danbo_tui.core.cards import Card
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GameName
from danbo_tui.draft.building import spare_deck
from danbo_tui.draft.game_drafting import Lack
from danbo_tui.draft.judge import Counts, DeckJudge
from danbo_tui.draft.model import DraftSetup
from danbo_tui.formats.cards.pool import is_shipped, load_pool
from danbo_tui.text.translator import Translator

TOP_UP_STEP = 4


def installed_cards(game: GameName, own: bool) -> dict[str, Card]:
    """Those of the user's sets, or else those of the shipped ones."""
    sets = (each for each in load_pool(game).sets if is_shipped(each) != own)
    return {card_id: card for each in sets for card_id, card in each.cards.items()}


def shortages(game: GameName, cards: Mapping[str, Card]) -> list[Lack]:
    """What a pool lacks for two working decks that share no card, counted in different cards."""
    judge = DeckJudge(game, cards)
    usable = judge.usable(Counts(dict.fromkeys(cards, judge.most_copies)))

    def lack(name: str, card_ids: list[str], in_a_deck: int) -> Lack:
        return Lack(name, len({judge.limit_groups[each] for each in card_ids}), -(-2 * in_a_deck // judge.most_copies))

    tallies = [lack("card", list(usable), judge.size)]
    for minimum in judge.drafting.minimums:
        tallies.append(lack(minimum.name, [each for each in usable if minimum.counts(cards[each])], minimum.least))
    if lacks := [each for each in tallies if each.have < each.least]:
        return lacks
    return [] if spare_deck(judge) else [Lack("deck", 0, 1)]


def own_cards_fault(game: GameName, say: Translator) -> str | None:
    """Why the user's own cards are too few for a draft, or None if they will do."""
    cards = installed_cards(game, own=True)
    if not (lacks := shortages(game, cards)):
        return None
    judge = DeckJudge(game, cards)
    unusable = len(cards) - len(judge.usable(Counts(dict.fromkeys(cards, judge.most_copies))))
    listed = (say("draft.pool.lack", sort=say(f"draft.different.{each.name}"), **each._asdict()) for each in lacks)
    sentences = [say("draft.pool.too_small", lacks=say("word.comma").join(listed))]
    if unusable:
        sentences.append(say("draft.pool.unusable", count=unusable))
    return say("word.space").join(sentences)


def draft_pool(setup: DraftSetup, own_cards: bool) -> dict[str, Card]:
    """Own cards that are too few are topped up with shipped ones, so ask `own_cards_fault` first."""
    game = setup.game
    cards = installed_cards(game, own=True) if own_cards else {}
    if not cards:
        return installed_cards(game, own=False)
    if any(player.bot for player in setup.players):
        automatic = {card_id: card for card_id, card in cards.items() if not card.text}
        if not shortages(game, automatic):
            return automatic
    shipped = list(installed_cards(game, own=False).items())
    Rng(setup.seed).shuffle(shipped)
    while shipped and shortages(game, cards):
        cards |= shipped[:TOP_UP_STEP]
        del shipped[:TOP_UP_STEP]
    return cards
