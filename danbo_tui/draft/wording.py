"""A draft in words, for the screen and for `--plain` alike."""

from collections.abc import Iterator

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.draft.judge import Counts
from danbo_tui.draft.model import PICKS_A_ROUND, Bundle, DeckDraft, Pick
from danbo_tui.text.translator import Translator


def round_text(draft: DeckDraft, say: Translator) -> str:
    if draft.is_over:
        return say("draft.picked_all")
    return say("draft.round", round=draft.round + 1, rounds=len(draft.rounds))


def turn_text(draft: DeckDraft, say: Translator) -> str:
    """Whose pick it is, and which of theirs."""
    seat = draft.picker
    number = 1 + sum(pick.seat == seat for pick in draft.history)
    return say("draft.turn", player=draft.names[seat], number=number, count=draft.length // 2)


def next_text(draft: DeckDraft, say: Translator) -> str:
    """Who picks after this in the round."""
    if later := [draft.names[seat] for seat in draft.pickers_left[1:]]:
        return say("draft.then", players=say("word.comma").join(later))
    return say("draft.last_of_round")


def how_it_works(draft: DeckDraft, say: Translator) -> str:
    return say("draft.about", rounds=len(draft.rounds), picks=PICKS_A_ROUND // 2, size=draft.judge.size)


def bundle_text(draft: DeckDraft, bundle: Bundle, say: Translator) -> str:
    cards = (say("draft.copies", count=copies, name=draft.cards[each].name) for each, copies in bundle.items())
    return say("draft.and").join(cards)


def pick_text(draft: DeckDraft, pick: Pick, say: Translator) -> str:
    return say("draft.took", player=draft.names[pick.seat], cards=bundle_text(draft, pick.bundle, say))


def last_pick_text(draft: DeckDraft, say: Translator) -> str:
    return pick_text(draft, draft.history[-1], say)


def use_for(draft: DeckDraft, seat: Seat, bundle: Bundle, say: Translator) -> str:
    """Why a seat would want a bundle in particular, in a few words. Empty if there is no such reason."""
    judge, picked = draft.judge, draft.picked(seat)
    offered = [draft.cards[card_id] for card_id in bundle]
    waiting = judge.unusable(picked)
    still_waiting = judge.unusable(picked + bundle) if waiting else []
    if helped := next((card_id for card_id in waiting if card_id not in still_waiting), None):
        return say("draft.use.completes", name=draft.cards[helped].name)
    for held, _ in judge.held(picked):
        if any(judge.are_partners(held, card) for card in offered):
            return say("draft.use.partner", name=held.name)
    progress = sum(pick.seat == seat for pick in draft.history) / (draft.length // 2)
    for tally, added in zip(judge.tallies(picked), judge.tallies(bundle), strict=True):
        if added.have and tally.have < tally.least * progress:
            return say("draft.use.short", sort=say(f"draft.sort.{tally.name}"))
    return ""


def bundle_notes(draft: DeckDraft, bundle: Bundle, say: Translator) -> Iterator[tuple[Seat, str]]:
    """Sentences, each about a seat: whom a bundle suits, and whether it has more copies than the picker may use."""
    for seat in SEATS:
        if use := use_for(draft, seat, bundle, say):
            yield seat, say("draft.use.for", player=draft.names[seat], use=use)
    judge, seat = draft.judge, draft.picker
    held = judge.within_limits(draft.picked(seat)) + bundle
    if over := held.total() - judge.within_limits(held).total():
        yield seat, say("draft.use.over_limit", player=draft.names[seat], count=over, limit=judge.most_copies)


def tallies_text(draft: DeckDraft, counts: Counts, say: Translator) -> Iterator[str]:
    """How near some cards are to each minimum, as a sentence's parts."""
    for tally in draft.judge.tallies(counts):
        key = "draft.tally.short" if tally.have < tally.least else "draft.tally.met"
        yield say(key, sort=say(f"draft.sort.{tally.name}"), have=tally.have, least=tally.least)


def unusable_text(draft: DeckDraft, counts: Counts, say: Translator) -> str:
    names = dict.fromkeys(draft.cards[each].name.in_language(say.language) for each in draft.judge.unusable(counts))
    return say(f"draft.no_partner.{draft.setup.game}", names=say("word.comma").join(names)) if names else ""


def weaknesses(draft: DeckDraft, deck: Counts, say: Translator) -> list[str]:
    """Why a deck wouldn't work, though the rules may allow it."""
    lines = [
        say("draft.too_few", sort=say(f"draft.sort.{name}"), have=have, least=least)
        for name, have, least in draft.judge.tallies(deck)
        if have < least
    ]
    return [*lines, *filter(None, [unusable_text(draft, deck, say)])]


def makeup_text(draft: DeckDraft, seat: Seat, say: Translator) -> str:
    """How much of a finished deck was picked."""
    deck = draft.deck(seat)
    spares = (deck - draft.picked(seat)).total()
    key = "draft.makeup.with_spares" if spares else "draft.makeup.picks"
    return say(key, picks=deck.total() - spares, picked=draft.picked(seat).total(), count=spares)
