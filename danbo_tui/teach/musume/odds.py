"""The odds of a judgement (M14)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from danbo_tui.core.effects import LookVerb
from danbo_tui.core.events import CardMoved, HandRevealed, MovedFaceDown, PickedAtRandom, Shuffled, TopRevealed
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.words import Attribute
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.events import JudgementStarted
from danbo_tui.musume.judgement import ROUNDS, verdict_of
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.view import MusumeView, SideView
from danbo_tui.teach.proposal import Proposal

MusumeProposal = Proposal[MusumeCard, SideView]

# The moves that can set off effects. The table asks about every move on offer, and trying out the rest is slow.
_WITH_EFFECTS = ("use", "skill", "promote", "choose", "done", "option", "activate", "accept")
# After these, what the decks hold depends on cards that the player has yet to see.
_BEYOND_ODDS = MovedFaceDown | PickedAtRandom | TopRevealed | HandRevealed


class KnownDeck(NamedTuple):
    """A deck as one player knows it, from the top. None is a card that could be any of `pool`."""

    pool: Counter[Attribute]
    cards: tuple[Attribute | None, ...]

    def reveals(self) -> Iterator[tuple[Attribute, Fraction, "KnownDeck"]]:
        """Each attribute that the top card could have, with its chance and the deck that is left."""
        for top in self.cards[:1]:
            if top:
                yield top, Fraction(1), KnownDeck(self.pool, self.cards[1:])
                continue
            for attribute, count in self.pool.items():
                rest = KnownDeck(self.pool - Counter([attribute]), self.cards[1:])
                yield attribute, Fraction(count, self.pool.total()), rest


def winning_odds(mine: KnownDeck, theirs: KnownDeck, rounds: int = ROUNDS) -> Fraction:
    odds = Fraction(0)
    for own, own_chance, my_rest in mine.reveals():
        for opposing, their_chance, their_rest in theirs.reveals():
            verdict = verdict_of(own, opposing)
            if verdict == "win":
                odds += own_chance * their_chance
            elif verdict == "tie" and rounds > 1:
                odds += own_chance * their_chance * winning_odds(my_rest, their_rest, rounds - 1)
    return odds


def judgement_odds(proposal: MusumeProposal) -> Fraction | None:
    """For the player's first judgement in the move. None if there is none, or none until cards have been chosen."""
    if not (proposal.move.kind in _WITH_EFFECTS and (reached := _reach_judgement(proposal))):
        return None
    table, searched, shuffled = reached
    cards = proposal.matchup.cards

    def attributes(card_ids: Iterable[str]) -> tuple[Attribute, ...]:
        return tuple(cards[card_id].attribute for card_id in card_ids)

    # A card drawn on the way is as unknown as those under it, so it shortens the deck but stays in the pool.
    decks = []
    for seat in (proposal.seat, other(proposal.seat)):
        pool = Counter(attributes(proposal.view.sides[seat].unseen(proposal.matchup.decks[seat])))
        if seat in shuffled:
            pool += Counter(attributes(filter(None, proposal.view.sides[seat].deck())))
        pool -= Counter(attributes(searched if seat == proposal.seat else ()))
        places = table.sides[seat].deck()[:ROUNDS]
        decks.append(KnownDeck(pool, tuple(cards[card].attribute if card else None for card in places)))
    return winning_odds(decks[0], decks[1])


def _reach_judgement(proposal: MusumeProposal) -> tuple[MusumeView, list[str], set[Seat]] | None:
    """The table as the judgement begins, the cards searched out of the player's deck, and whose deck was shuffled."""
    if isinstance(proposal.question.effect, LookVerb):
        return None
    game = proposal.imagine()
    searched: list[str] = []
    shuffled: set[Seat] = set()
    frames = game.play(proposal.seat, proposal.move)
    # A choice of unit moves no card of either deck, so any answer will do.
    while game.question and isinstance(game.question.effect, UnitEffect):
        frames += game.play(game.question.seat, game.legal_moves()[0])
    for frame in frames:
        event = frame.event(None)
        if isinstance(event, _BEYOND_ODDS) or (isinstance(event, CardMoved) and event.where == "shuffled"):
            return None
        if isinstance(event, Shuffled):
            shuffled.add(event.seat)
        elif isinstance(event, CardMoved) and event.from_zone == "deck":
            searched += event.cards
        elif isinstance(event, JudgementStarted):
            return (frame.view(proposal.seat), searched, shuffled) if event.seat == proposal.seat else None
    return None


def judgement_sentence(proposal: MusumeProposal) -> str | None:
    odds = judgement_odds(proposal)
    return None if odds is None else proposal.narrator.say("odds.judgement", won=proposal.chance(odds))
