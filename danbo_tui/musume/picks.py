"""The `pick` question: choosing cards from a hand, a deck or a discard pile, one at a time, to put on the field."""

from abc import abstractmethod

from pydantic import Field

from danbo_tui.core.effects import Effect
from danbo_tui.core.events import ChoiceEnded, Shuffled
from danbo_tui.core.fields import CountOrAll, Flag, Word, how_many
from danbo_tui.core.moves import DONE, Move, Refusal, move_of
from danbo_tui.core.steps import Step
from danbo_tui.core.transfers import HIDDEN
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.effects import Zone
from danbo_tui.musume.events import NothingToPick
from danbo_tui.musume.resolve import MusumeEffect
from danbo_tui.musume.state import MAIN, MusumeGame, Side


class PickingEffect(MusumeEffect):
    """A verb that puts cards on the field. `place` is that of the unit that they go on, if they go on one."""

    source: Word[Zone] = Field("deck", alias="from")
    amount: CountOrAll = 1
    optional: Flag = False
    """The player may stop early. So they may whenever only some hidden cards would do: nobody could check."""

    @abstractmethod
    def put(self, game: MusumeGame, step: Step, card: MusumeCard, place: int) -> None:
        """Moves a card that has been picked, and tells of it."""

    def takes(self, card: MusumeCard, side: Side, place: int) -> bool:
        return True

    def is_picky(self) -> bool:
        """Whether there could be a card that it doesn't take."""
        return True

    def room(self, side: Side) -> int:
        """How many cards could be put on the field at most."""
        return len(side.pile(self.source))

    def take_face_up(self, side: Side, card: str) -> None:
        if self.source == "hand":
            side.reveal(card)
        else:
            side.pile(self.source).remove(card)

    def start_picking(self, game: MusumeGame, step: Step, place: int = MAIN) -> None:
        side, hidden = game.sides[step.owner()], self.source in HIDDEN
        step = step._replace(
            name="pick", seat=step.owner() if hidden else step.user, private=hidden,
            effect=Pick.model_construct(do=self.do, target=self.target, verb=self, place=place),
            number=how_many(self.amount, self.room(side)),
        )  # fmt: skip
        if not _can_ask(game, step):
            game.tell(NothingToPick(step.rule, step.owner(), source=step.card))
            return
        if self.source == "deck":
            side.forget_deck()
        _ask(game, step)


class Pick(Effect):
    """What a `pick` question holds. No card prints it."""

    game = "musume"

    verb: PickingEffect
    place: int


def pick_of(step: Step) -> Pick:
    assert isinstance(step.effect, Pick)
    return step.effect


def legal(game: MusumeGame, step: Step) -> list[Move]:
    moves = [move_of("choose", card) for card in _options(game, step)]
    return [*moves, DONE] if _may_stop(step) else moves


def candidates(game: MusumeGame, step: Step) -> list[Move]:
    return [*(move_of("choose", card) for card in sorted(set(_pile(game, step)))), DONE]


def why_not(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    if move in legal(game, step):
        return None
    return Refusal(step.rule, "must_choose" if move == DONE else "not_a_choice", step.card)


def answer(game: MusumeGame, step: Step, move: Move) -> None:
    if move == DONE:
        game.tell(ChoiceEnded(step.rule, step.seat, source=step.card))
    else:
        pick = pick_of(step)
        pick.verb.put(game, step, game.cards[move.args[0]], pick.place)
    _ask(game, step._replace(number=0 if move == DONE else step.number - 1))


def _can_ask(game: MusumeGame, step: Step) -> bool:
    """This depends on public facts alone: of a hidden pile, only its size."""
    return step.number > 0 and bool(_pile(game, step) if step.private else _options(game, step))


def _ask(game: MusumeGame, step: Step) -> None:
    if not _can_ask(game, step):
        if pick_of(step).verb.source == "deck":
            game.rng.shuffle(_pile(game, step))
            game.tell(Shuffled(step.rule, step.owner(), source=step.card))
    elif not step.private and len(moves := legal(game, step)) == 1:
        answer(game, step, moves[0])
    else:
        game.question = step


def _pile(game: MusumeGame, step: Step) -> list[str]:
    return game.sides[step.owner()].pile(pick_of(step).verb.source)


def _options(game: MusumeGame, step: Step) -> list[str]:
    pick, side = pick_of(step), game.sides[step.owner()]
    if game.luck is not None and step.private and pick.verb.is_picky():
        # A forecast may not depend on hidden cards.
        return []
    return [card for card in sorted(set(_pile(game, step))) if pick.verb.takes(game.cards[card], side, pick.place)]


def _may_stop(step: Step) -> bool:
    verb = pick_of(step).verb
    return verb.optional or (step.private and verb.is_picky())
