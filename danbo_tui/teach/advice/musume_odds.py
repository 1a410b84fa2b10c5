"""The odds of a judgement (M14)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from danbo_tui.core.events import CardMoved
from danbo_tui.core.seats import other
from danbo_tui.core.words import Attribute
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.events import JudgementStarted
from danbo_tui.musume.judgement import BEATS, ROUNDS
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.verbs import Judge, MoveCards
from danbo_tui.musume.view import MusumeView
from danbo_tui.teach.advice.plan import Plan


class KnownDeck(NamedTuple):
    """A deck as one player knows it: `unknown` cards, which could be any of `pool`, on top of `bottom`."""

    pool: Counter[Attribute]
    unknown: int
    bottom: tuple[Attribute, ...]

    def reveals(self) -> Iterator[tuple[Attribute, Fraction, "KnownDeck"]]:
        """Each attribute that the top card could have, with its chance and the deck that is left."""
        if self.unknown:
            for attribute, count in self.pool.items():
                rest = KnownDeck(self.pool - Counter([attribute]), self.unknown - 1, self.bottom)
                yield attribute, Fraction(count, self.pool.total()), rest
        elif self.bottom:
            yield self.bottom[0], Fraction(1), self._replace(bottom=self.bottom[1:])


def winning_odds(mine: KnownDeck, theirs: KnownDeck, rounds: int = ROUNDS) -> Fraction:
    odds = Fraction(0)
    for own, own_chance, my_rest in mine.reveals():
        for opposing, their_chance, their_rest in theirs.reveals():
            if BEATS[own] == opposing:
                odds += own_chance * their_chance
            elif own == opposing and rounds > 1:
                odds += own_chance * their_chance * winning_odds(my_rest, their_rest, rounds - 1)
    return odds


def judgement_odds(plan: Plan) -> Fraction | None:
    """For the player's first judgement in the move. None if there is none, or none until cards have been chosen."""
    if not (_might_judge(plan) and (reached := _reach_judgement(plan))):
        return None
    table, searched = reached
    cards: Mapping[str, MusumeCard] = plan.matchup.cards

    def attributes(numbers: Iterable[str]) -> tuple[Attribute, ...]:
        return tuple(cards[number].attribute for number in numbers)

    # A card drawn on the way is as unknown as those under it, so it shortens the deck but stays in the pool.
    decks = []
    for seat in (plan.seat, other(plan.seat)):
        pool = Counter(attributes(plan.view.sides[seat].unseen(plan.matchup.decks[seat])))
        pool -= Counter(attributes(searched if seat == plan.seat else ()))
        side = table.sides[seat]
        decks.append(KnownDeck(pool, side.deck_size - len(side.bottom), attributes(side.bottom)))
    return winning_odds(decks[0], decks[1])


def _might_judge(plan: Plan) -> bool:
    """A quick look at the card. The table asks about every move on offer, and trying each out is slow."""
    verb = plan.move.kind
    if verb == "skill":
        skill = plan.mine.units[0].skills(plan.matchup.cards)[int(plan.move.args[0]) - 1]
        return any(isinstance(effect, Judge | MoveCards) for effect in (*skill.effects, *skill.after))
    if verb == "use":
        return any(isinstance(effect, Judge | MoveCards) for effect in plan.card.effects)
    return verb in ("choose", "done")


def _reach_judgement(plan: Plan) -> tuple[MusumeView, list[str]] | None:
    """The table as the judgement begins, and the cards that the move has searched out of the player's deck."""
    game = plan.imagine()
    searched: list[str] = []
    frames = game.play(plan.seat, plan.move)
    # A choice of unit moves no card of either deck, so any answer will do.
    while game.question and isinstance(game.question.effect, UnitEffect):
        frames += game.play(game.question.seat, game.legal_moves()[0])
    for frame in frames:
        event = frame.event(None)
        if isinstance(event, CardMoved) and event.from_zone == "deck":
            searched += event.cards
        elif isinstance(event, JudgementStarted):
            return (frame.view(None), searched) if event.seat == plan.seat else None
    return None


def sentence(plan: Plan) -> str | None:
    odds = judgement_odds(plan)
    return None if odds is None else plan.narrator.say("odds.judgement", won=plan.chance(odds))
