"""The Soukou Musume set-up (M2): redraws, the face-down opening units and extra cards."""

from danbo_tui.core.events import Dealt, Passed
from danbo_tui.core.game import OPENING_HAND, settle_first
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, P2, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import counts_as_unit
from danbo_tui.musume.events import LeadPlaced, LeadRevealed, Redrew
from danbo_tui.musume.state import MAIN, MusumeGame, Unit
from danbo_tui.musume.verbs import draw

_QUESTIONS = [
    Step("extra", P2, "M2"),
    Step("extra", P1, "M2"),
    Step("lead", P2, "M2", True),
    Step("lead", P1, "M2", True),
]


def deal(game: MusumeGame, step: Step) -> None:
    for seat, side in enumerate(game.sides):
        if not any(counts_as_unit(game.cards[card]) for card in side.deck):
            raise ValueError("a deck with no unit can't be dealt (M1)")
        while True:
            game.rng.shuffle(side.deck)
            drawn = side.draw(OPENING_HAND)
            game.tell((Redrew if side.redraws else Dealt)("M2", seat, drawn, len(drawn)))
            if any(counts_as_unit(game.cards[card]) for card in drawn):
                break
            side.deck += side.hand
            side.hand.clear()
            side.redraws += 1
    game.agenda += _QUESTIONS


def lead(game: MusumeGame, step: Step) -> None:
    game.question = step


def answer_lead(game: MusumeGame, step: Step, move: Move) -> None:
    side, card = game.sides[step.seat], game.cards[move.args[0]]
    assert card.kind == "unit"
    side.hand.remove(card.id)
    side.units.append(Unit(card))
    game.tell(LeadPlaced("M2", step.seat, move.args, 1))


def extra(game: MusumeGame, step: Step) -> None:
    if game.sides[other(step.seat)].redraws:
        game.question = step


def answer_extra(game: MusumeGame, step: Step, move: Move) -> None:
    if count := int(move.args[0]):
        draw(game, step.seat, count, "M2")
    else:
        game.tell(Passed("M2", step.seat, "extra"))


def turn_face_up(game: MusumeGame, step: Step) -> None:
    settle_first(game, step)
    game.phase = "draw"
    for seat, side in enumerate(game.sides):
        side.redraws = 0
        game.tell(LeadRevealed("M2", seat, (side.units[MAIN].card.id,)))
