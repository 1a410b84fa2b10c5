"""When Soukou Musume triggers happen, and in what order (M4).

Whatever sets a trigger off only marks it as due on its unit. Those that are due happen once the move has finished.
"""

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import other
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import carrier_card
from danbo_tui.musume.conditions import holds
from danbo_tui.musume.effects import Moment, Trigger
from danbo_tui.musume.events import TriggerDeclined
from danbo_tui.musume.state import IDLE, MAIN, Activity, MusumeGame, Side, Unit, whose_turn

ACCEPT = Move("accept")
DECLINE = Move("decline")


def set_off_all(side: Side, moment: Moment) -> None:
    for place, unit in enumerate(side.units):
        if unit.state != "wrecked":
            unit.set_off(moment, place)


def _is_falling(unit: Unit) -> bool:
    return unit.damage >= unit.hp()


def before_wrecks(game: MusumeGame) -> None:
    for side in game.sides:
        if _is_falling(side.units[MAIN]):
            set_off_all(side, "main_falls")


def at_wrecks(game: MusumeGame) -> None:
    """While the units that are wrecked still wear their uniforms."""
    for seat, side in enumerate(game.sides):
        opposing = game.sides[other(seat)]
        for place, unit in enumerate(side.units):
            if _is_falling(unit):
                unit.set_off("wrecked", place)
                for attacker in opposing.places_of("attacker"):
                    opposing.units[attacker].set_off("wrecks", attacker)


def due_steps(game: MusumeGame) -> list[Step]:
    """A step for each trigger that is due, for the agenda: the one to happen first comes last."""
    mover, steps = whose_turn(game.turn, game.first), []
    for seat in (mover, other(mover)):
        for tag, unit in enumerate(game.sides[seat].units, 1):
            if unit.activity.due or unit.activity.tag:
                cards = [card.id for card in unit.with_uniforms()]
                due = sorted(
                    unit.activity.due,
                    key=lambda each: (cards.index(each.card) if each.card in cards else 0, each.copy, each.number),
                )
                unit.activity = unit.activity._replace(tag=tag, due=tuple(due))
                steps += [Step("trigger", seat, "M4", number=tag)] * len(due)
    return steps[::-1]


def settle(game: MusumeGame) -> None:
    """Nothing more comes of the last move, so every trigger may happen again."""
    for side in game.sides:
        for unit in side.units:
            if unit.activity != IDLE:
                unit.activity = Activity(used=unit.activity.used)


def happen(game: MusumeGame, step: Step) -> None:
    side = game.sides[step.seat]
    unit = next((unit for unit in side.units if unit.activity.tag == step.number), None)
    if unit is None:
        # It has left the field since.
        return
    printed = unit.activity.due[0]
    unit.activity = unit.activity._replace(due=unit.activity.due[1:])
    side.act_with(unit)
    step = step._replace(card=printed.card, user=step.seat, number=printed.number)
    trigger = trigger_of(game, step)
    if not all(holds(game, step.seat, condition) for condition in trigger.conditions):
        return
    if any(holds(game, step.seat, condition) for condition in trigger.unless):
        return
    if trigger.optional:
        game.question = step
    else:
        answer(game, step, ACCEPT)


def trigger_of(game: MusumeGame, question: Step) -> Trigger:
    assert question.card is not None
    return carrier_card(game.cards, question.card).triggers[question.number]


def legal(game: MusumeGame, step: Step) -> list[Move]:
    return [ACCEPT, DECLINE]


def why_not(game: MusumeGame, step: Step, move: Move) -> None:
    """Either answer is always allowed."""


def answer(game: MusumeGame, step: Step, move: Move) -> None:
    if move == DECLINE:
        game.tell(TriggerDeclined(step.rule, step.seat, source=step.card))
        return
    trigger = trigger_of(game, step)
    game.queue(trigger.effects, step.seat, step.card, "M13" if trigger.when == "wrecked" else step.rule)
