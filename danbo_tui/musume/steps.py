"""The Soukou Musume turn, step by step (M4 to M15), and what each move does."""

from collections.abc import Callable

from danbo_tui.core import by_hand
from danbo_tui.core.events import Passed, TurnStarted
from danbo_tui.core.game import TURN
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.payments import pay
from danbo_tui.core.seats import P1, P2, SEATS, Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume import abilities, adjustments, ailments, events, triggers
from danbo_tui.musume.conditions import retreat_cost
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.effects import Moment
from danbo_tui.musume.state import MAIN, Activity, MusumeGame, Unit, whose_turn
from danbo_tui.musume.verbs import draw

_MAIN_PHASE = [Step("main", seat, "M4", private=True) for seat in SEATS]
_PROMOTE = [Step("promote", seat, "M13") for seat in SEATS]
_CHECK_WRECKS = Step("check_wrecks")
_END_TURN = Step("end_turn")
_AILMENTS = Step("ailments")
_ATTACKING = Activity(acting=True, attacking=True)


def turn(game: MusumeGame, step: Step) -> None:
    seat = whose_turn(game.turn, game.first)
    game.phase = "draw"
    if game.frames is not None:
        game.tell(TurnStarted("M4", seat, game.turn))
    game.agenda.append(_MAIN_PHASE[seat])
    if "turn_start" in game.matchup.passives:
        triggers.set_off_all(game.sides[seat], "turn_start")
        game.agenda.append(_CHECK_WRECKS)
    draw(game, seat, 1, "M4")


def main(game: MusumeGame, step: Step) -> None:
    game.phase = "main"
    game.question = step


def answer_main(game: MusumeGame, step: Step, move: Move) -> None:
    game.agenda.append(_END_TURN if move.kind in ("skill", "end") else step)
    _MOVES[move.kind](game, step.seat, move.args)


def _set_off(game: MusumeGame, seat: Seat, place: int, moment: Moment) -> None:
    """For a move that has no effects of its own, and so looks for neither triggers nor wrecks."""
    game.sides[seat].units[place].set_off(moment, place)
    game.agenda.append(_CHECK_WRECKS)


def _deploy(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side, card = game.sides[seat], game.cards[args[0]]
    assert card.kind == "unit"
    side.reveal(card.id)
    side.units.append(Unit(card, just_deployed=True))
    if card.text:
        adjustments.stop_after_playing(game, seat, "M5", card.id)
    if game.frames is not None:
        game.tell(events.Deployed("M5", seat, args, len(side.units) - 1))
    if card.triggers:
        _set_off(game, seat, len(side.units) - 1, "deployed")


def _charge(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side, (card, place) = game.sides[seat], args
    side.charge(card, side.units[PLACES.index(place)])
    side.charged = True
    if game.frames is not None:
        game.tell(events.Charged("M6", seat, (card,), 1, PLACES.index(place)))
    if "charged" in game.matchup.passives:
        _set_off(game, seat, PLACES.index(place), "charged")
    draw(game, seat, 1, "M6")


def _use(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side, card = game.sides[seat], game.cards[args[0]]
    assert card.kind == "strategy" or card.kind == "tactic"
    side.reveal(card.id)
    side.using = card.id
    if card.kind == "strategy":
        side.used_strategy = True
    else:
        side.tactics += 1
    if game.frames is not None:
        game.tell(events.CommandUsed("M7", seat, args))
    if card.stays:
        _put_in_play(game, seat)
    game.agenda.append(_CHECK_WRECKS)
    if card.text:
        by_hand.stop(game, seat, "M7", card.id)
    game.queue(card.effects, seat, card.id, "M7")
    if card.pay:
        pay(game, seat, card.pay, "M7", card.id)


def _put_in_play(game: MusumeGame, user: Seat) -> None:
    for seat, side in enumerate(game.sides):
        if old := side.in_play:
            side.in_play = None
            side.discard.append(old)
            game.tell(events.CommandReplaced("M7", seat, (old,), source=game.sides[user].using))
    side = game.sides[user]
    side.in_play, side.using = side.using, None


def _activate(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    game.agenda.append(_CHECK_WRECKS)
    abilities.activate(game, seat, args)


def _equip(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side, card = game.sides[seat], game.cards[args[0]]
    assert card.kind == "uniform"
    unit = side.units[PLACES.index(args[1])]
    side.reveal(card.id)
    unit.uniforms += (card,)
    unit.just_equipped = True
    if card.text:
        adjustments.stop_after_playing(game, seat, "M8", card.id)
    if game.frames is not None:
        game.tell(events.Equipped("M8", seat, (card.id,), PLACES.index(args[1])))
    if "equipped" in game.matchup.passives:
        _set_off(game, seat, PLACES.index(args[1]), "equipped")


def _retreat(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side = game.sides[seat]
    paid = side.discard_energy(side.units[MAIN], retreat_cost(game, seat, side.units[MAIN]))
    if game.matchup.passives:
        _set_off(game, seat, MAIN, "retreats")
    side.swap(PLACES.index(args[0]))
    side.retreated = True
    if game.frames is not None:
        game.tell(events.Retreated("M9", seat, paid, PLACES.index(args[0])))


def _skill(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    if ailments.fails_in_confusion(game, seat):
        game.agenda.append(_CHECK_WRECKS)
    else:
        declare_skill(game, seat, args)


def declare_skill(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    number = int(args[0])
    user = game.sides[seat].units[MAIN]
    user.fighting = game.sides[other(seat)].units[MAIN].fighting = True
    used = user.activity.used
    user.activity = _ATTACKING._replace(used=used) if used else _ATTACKING
    skill, source = user.skills()[number - 1], user.skill_source(number)
    if game.frames is not None:
        game.tell(events.SkillUsed("M10", seat, skill, source=source))
    game.agenda.append(_CHECK_WRECKS)
    if game.matchup.by_hand:
        adjustments.stop_after_damage(game, seat)
    game.queue(skill.after, seat, source, "M10")
    game.agenda.append(Step("strike", seat, "M11", number=number))
    if game.matchup.by_hand:
        adjustments.stop_before_damage(game, seat)
    game.queue(skill.effects, seat, source, "M10")
    if skill.pay:
        pay(game, seat, skill.pay, "M10", source)


def _end(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    if game.frames is not None:
        game.tell(Passed("M4", seat, "main"))


_MOVES: dict[str, Callable[[MusumeGame, Seat, tuple[str, ...]], None]] = {
    "deploy": _deploy, "charge": _charge, "use": _use, "equip": _equip, "retreat": _retreat,
    "activate": _activate, "skill": _skill, "end": _end,
}  # fmt: skip
MAIN_MOVES = tuple(_MOVES)


def strike(game: MusumeGame, step: Step) -> None:
    """A skill's damage, between the units that stood in front when it was declared (M10)."""
    attacker, defender = game.sides[step.seat].fighter(), game.sides[other(step.seat)].fighter()
    if attacker is None or defender is None:
        return
    (_, user), (place, target) = attacker, defender
    damage = skill_damage(game, step.seat, step.number, user, target)
    if damage is not None:
        target.damage += damage.total
        if "damaged" in game.matchup.passives and damage.total:
            target.set_off("damaged", place)
        if game.frames is not None:
            game.tell(events.Struck("M11", other(step.seat), place, damage))


def check_wrecks(game: MusumeGame, step: Step) -> None:
    """After a card or a skill has resolved (M13). It comes round again after the triggers that it lets happen."""
    discard_commands(game)
    due: list[Step] = []
    if passives := game.matchup.passives:
        triggers.before_wrecks(game)
        if due := triggers.due_steps(game):
            game.agenda += (_CHECK_WRECKS, *due)
            return
        triggers.at_wrecks(game)
        due = triggers.due_steps(game)
    mover = whose_turn(game.turn, game.first)
    fallen = []
    for seat in (mover, 1 - mover):
        for place, unit in enumerate(game.sides[seat].units):
            if unit.damage and unit.damage >= unit.hp():
                _wreck(game, seat, place)
                fallen += [seat] if place == MAIN else []
    if fallen and (beaten := [seat for seat in fallen if not game.sides[seat].standing_reserve()]):
        game.finish(other(beaten[0]) if len(beaten) == 1 else None, "wrecks")
        return
    if passives and (due or fallen):
        game.agenda += (_CHECK_WRECKS, *due)
    elif passives:
        triggers.settle(game)
        if "no_wreck" in passives:
            _discard_wrecks(game)
    for seat in reversed(fallen):
        game.agenda.append(_PROMOTE[seat])


def discard_commands(game: MusumeGame) -> None:
    for side in game.sides:
        if side.using:
            side.discard.append(side.using)
            side.using = None


def _wreck(game: MusumeGame, seat: Seat, place: int) -> None:
    side = game.sides[seat]
    unit = side.units[place]
    uniforms = tuple(uniform.id for uniform in unit.uniforms)
    side.discard += uniforms
    energy = side.discard_energy(unit, len(unit.energy))
    side.units[place] = Unit(unit.card, state="wrecked", activity=unit.activity._replace(attacking=False))
    if game.frames is not None:
        game.tell(events.Wrecked("M13", seat, energy, place, uniforms))


def _discard_wrecks(game: MusumeGame) -> None:
    """Those of units that leave none, once nothing more can come of them. The reserve closes up."""
    for seat, side in enumerate(game.sides):
        for place in range(len(side.units) - 1, MAIN, -1):
            if side.units[place].state == "wrecked" and side.units[place].card.leaves_no_wreck:
                card = side.units.pop(place).card.id
                side.discard.append(card)
                game.tell(events.Recalled("M13", seat, (card,), "discard", 0, ()))


def promote(game: MusumeGame, step: Step) -> None:
    places = game.sides[step.seat].standing_reserve()
    if len(places) > 1:
        game.question = step
    else:
        _bring_forward(game, step.seat, places[0])


def answer_promote(game: MusumeGame, step: Step, move: Move) -> None:
    _bring_forward(game, step.seat, PLACES.index(move.args[0]))


def _bring_forward(game: MusumeGame, seat: Seat, place: int) -> None:
    game.sides[seat].swap(place)
    if game.frames is not None:
        game.tell(events.Promoted("M13", seat, place))


def end_turn(game: MusumeGame, step: Step) -> None:
    if "turn_end" in game.matchup.passives:
        triggers.set_off_all(game.sides[whose_turn(game.turn, game.first)], "turn_end")
        game.agenda += (_AILMENTS, _CHECK_WRECKS)
    else:
        suffer_ailments(game, step)


def suffer_ailments(game: MusumeGame, step: Step) -> None:
    if (game.sides[P1].units[MAIN].lasting or game.sides[P2].units[MAIN].lasting) and ailments.suffer(game):
        game.agenda += (Step("next_turn"), _CHECK_WRECKS)
    else:
        next_turn(game, step)


def next_turn(game: MusumeGame, step: Step) -> None:
    for side in game.sides:
        side.end_turn(game.turn)
    game.turn += 1
    game.agenda.append(TURN)
