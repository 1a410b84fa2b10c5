"""The one place that decides what a Soukou Musume player may do, and why not."""

from functools import cache, lru_cache

from danbo_tui.core.moves import PLACES, Move, Refusal, move_of, refusal_of
from danbo_tui.core.payments import why_not_pay
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume import abilities
from danbo_tui.musume.ailments import STOP_RETREAT, STOP_SKILLS
from danbo_tui.musume.cards import Command, MusumeCard, Skill, Uniform, counts_as_unit
from danbo_tui.musume.conditions import blocks_retreat, retreat_cost
from danbo_tui.musume.state import FIELD_SIZE, MAIN, MusumeGame, Side, Unit

END = Move("end")
MOST_TACTICS = 99

RULES = {"deploy": "M5", "charge": "M6", "use": "M7", "equip": "M8", "retreat": "M9"}

_RETREATS = [move_of("retreat", place) for place in PLACES]
_FIELD_FULL = Refusal("M5", "field_full")
_ONE_CHARGE = Refusal("M6", "one_charge")
_ONE_STRATEGY = Refusal("M7", "one_strategy")
_ONE_RETREAT = Refusal("M9", "one_retreat")
_FIRST_TURN = Refusal("M10", "first_turn")


def why_no_deploy(side: Side) -> Refusal | None:
    return _FIELD_FULL if len(side.units) == FIELD_SIZE else None


def why_no_charge(side: Side) -> Refusal | None:
    return _ONE_CHARGE if side.charged else None


def why_not_charge(unit: Unit) -> Refusal | None:
    return refusal_of("M6", "wrecked", unit.card.id) if unit.state == "wrecked" else None


def why_not_use(side: Side, card: MusumeCard) -> Refusal | None:
    kind = card.kind
    if kind == "strategy":
        return _ONE_STRATEGY if side.used_strategy else None
    if kind == "tactic":
        return Refusal("M7", "too_many_tactics", need=MOST_TACTICS) if side.tactics >= MOST_TACTICS else None
    return refusal_of("M7", "not_a_command", card.id)


def why_not_equip(card: MusumeCard, unit: Unit) -> Refusal | None:
    if card.kind != "uniform":
        return refusal_of("M8", "not_a_uniform", card.id)
    if unit.state == "wrecked":
        return refusal_of("M8", "wrecked", unit.card.id)
    if not card.suits(unit.card):
        return refusal_of("M8", "does_not_fit", card.id)
    if unit.just_deployed and not unit.card.equips_at_once:
        return refusal_of("M8", "just_deployed", unit.card.id)
    return refusal_of("M8", "just_equipped", unit.card.id) if unit.just_equipped else None


def why_no_retreat(game: MusumeGame, seat: Seat) -> Refusal | None:
    """Why the main unit can't retreat, whichever unit would replace it."""
    side = game.sides[seat]
    unit = side.units[MAIN]
    if side.retreated:
        return _ONE_RETREAT
    if unit.state == "medium":
        return refusal_of("M9", "medium_retreat", unit.card.id)
    for lasting in unit.lasting:
        if lasting.do == "pin":
            return refusal_of("M9", "pinned", unit.card.id)
        if lasting.do in STOP_RETREAT:
            return refusal_of("M12", "ailment_retreat", unit.card.id)
    if "no_retreat" in game.matchup.passives and blocks_retreat(game, seat, unit):
        return refusal_of("M9", "pinned", unit.card.id)
    cost = retreat_cost(game, seat, unit)
    return refusal_of("M9", "retreat_energy", unit.card.id, cost, len(unit.energy)) if cost > len(unit.energy) else None


def why_not_skill(game: MusumeGame, unit: Unit, skill: Skill) -> Refusal | None:
    if game.turn == 1:
        return _FIRST_TURN
    if unit.lasting and unit.ailments(STOP_SKILLS):
        return refusal_of("M12", "ailment_skill", unit.card.id)
    if unit.state == "medium" and skill.ex:
        return refusal_of("M10", "medium_ex", unit.card.id)
    if skill.cost > len(unit.energy):
        return refusal_of("M10", "skill_energy", unit.card.id, skill.cost, len(unit.energy))
    return None


def why_not_pay_for(game: MusumeGame, seat: Seat, card: MusumeCard) -> Refusal | None:
    """Why a command in the hand can't be paid for."""
    assert isinstance(card, Command)
    return why_not_pay(game, seat, card.pay, "M7", card.id, from_hand=True)


def why_not_pay_for_skill(game: MusumeGame, seat: Seat, skill: Skill) -> Refusal | None:
    return why_not_pay(game, seat, skill.pay, "M10", game.sides[seat].units[MAIN].card.id, place=MAIN)


def legal_main(game: MusumeGame, step: Step) -> list[Move]:
    """The engine's hottest loop, so what doesn't depend on the card is checked once.

    The commonest reasons for a refusal, such as too little energy, are tested first, without making one.
    """
    side, cards = game.sides[step.seat], game.cards
    units, has_room = side.units, not why_no_deploy(side)
    chargeable: tuple[str, ...] = ()
    if not why_no_charge(side):
        chargeable = tuple([PLACES[place] for place, unit in enumerate(units) if not why_not_charge(unit)])
    moves = []
    for card_id in dict.fromkeys(side.hand):
        card = cards[card_id]
        if card.kind == "unit":
            if has_room:
                moves.append(move_of("deploy", card_id))
        elif card.kind == "uniform":
            moves += _equips(card, units)
        elif not (why_not_use(side, card) or (card.pay and why_not_pay_for(game, step.seat, card))):
            moves.append(move_of("use", card_id))
        if chargeable:
            moves += _charges(card_id, chargeable)
    if len(units) > 1 and not side.retreated and not why_no_retreat(game, step.seat):
        for place in range(1, len(units)):
            if units[place].state != "wrecked":
                moves.append(_RETREATS[place])
    if "ability" in game.matchup.passives:
        moves += [
            move for move in abilities.candidates(game, step.seat) if not abilities.why_not(game, step.seat, move.args)
        ]
    main = units[MAIN]
    for index, skill in enumerate(main.skills(), 1):
        if skill.cost > len(main.energy):
            continue
        if not (why_not_skill(game, main, skill) or (skill.pay and why_not_pay_for_skill(game, step.seat, skill))):
            moves.append(_skill(index))
    moves.append(END)
    return moves


def _equips(card: Uniform, units: list[Unit]) -> list[Move]:
    moves, wearers = [], None if card.fits_any else card.wearers
    for place, unit in enumerate(units):
        if not ((wearers and wearers.isdisjoint(unit.card.name.spellings)) or why_not_equip(card, unit)):
            moves.append(move_of("equip", card.id, PLACES[place]))
    return moves


@cache
def _skill(number: int) -> Move:
    return Move("skill", (str(number),))


@lru_cache(maxsize=4096)
def _charges(card: str, places: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(move_of("charge", card, place) for place in places)


def main_candidates(game: MusumeGame, step: Step) -> list[Move]:
    side = game.sides[step.seat]
    places = PLACES[: len(side.units)]
    moves = []
    for card in dict.fromkeys(side.hand):
        match game.cards[card].kind:
            case "unit":
                moves.append(move_of("deploy", card))
            case "uniform":
                moves += [move_of("equip", card, place) for place in places]
            case _:
                moves.append(move_of("use", card))
        moves += [move_of("charge", card, place) for place in places]
    if "ability" in game.matchup.passives:
        moves += abilities.candidates(game, step.seat)
    # Two copies of a uniform lend the same skill twice, and either number makes the same move.
    skills = side.units[MAIN].skills()
    moves += [_skill(skills.index(skill) + 1) for skill in dict.fromkeys(skills)]
    moves += [move_of("retreat", place) for place in places[1:] or ("r1",)]
    return [*moves, END]


def why_not_main(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    side = game.sides[step.seat]
    if move == END:
        return None
    if move.kind == "skill":
        main, number = side.units[MAIN], int(move.args[0])
        if not 1 <= number <= len(main.skills()):
            return Refusal("M10", "no_such_skill", main.card.id, number, len(main.skills()))
        skill = main.skills()[number - 1]
        return why_not_skill(game, main, skill) or why_not_pay_for_skill(game, step.seat, skill)
    if move.kind == "activate":
        return abilities.why_not(game, step.seat, move.args)
    if move.kind == "retreat":
        return _why_not_replace(side, move.args[0], "M9") or why_no_retreat(game, step.seat)
    if move.args[0] not in side.hand:
        return Refusal(RULES[move.kind], "not_in_hand")
    card = game.cards[move.args[0]]
    if move.kind == "deploy":
        return why_no_deploy(side) if card.kind == "unit" else Refusal("M5", "not_a_unit", card.id)
    if move.kind == "use":
        return why_not_use(side, card) or why_not_pay_for(game, step.seat, card)
    place = PLACES.index(move.args[1])
    if place >= len(side.units):
        return Refusal(RULES[move.kind], "empty_place")
    unit = side.units[place]
    return (why_no_charge(side) or why_not_charge(unit)) if move.kind == "charge" else why_not_equip(card, unit)


def _why_not_replace(side: Side, name: str, rule: str) -> Refusal | None:
    """Why the unit at a place can't come forward to the main field."""
    place = PLACES.index(name)
    if place in side.standing_reserve():
        return None
    if 0 < place < len(side.units):
        return Refusal(rule, "wrecked", side.units[place].card.id)
    return Refusal(rule, "no_reserve_there")


def legal_promotions(game: MusumeGame, step: Step) -> list[Move]:
    return [move_of("promote", PLACES[place]) for place in game.sides[step.seat].standing_reserve()]


def why_not_promote(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    return _why_not_replace(game.sides[step.seat], move.args[0], "M13")


def lead_candidates(game: MusumeGame, step: Step) -> list[Move]:
    return [move_of("lead", card) for card in dict.fromkeys(game.sides[step.seat].hand)]


def legal_leads(game: MusumeGame, step: Step) -> list[Move]:
    return [move for move in lead_candidates(game, step) if not why_not_lead(game, step, move)]


def why_not_lead(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    card = move.args[0]
    if card not in game.sides[step.seat].hand:
        return Refusal("M2", "not_in_hand")
    if counts_as_unit(game.cards[card]):
        return None
    return Refusal("M2", "decoy" if game.cards[card].kind == "unit" else "not_a_unit", card)


def _most_extra(game: MusumeGame, seat: Seat) -> int:
    return min(game.sides[other(seat)].redraws, len(game.sides[seat].deck))


def legal_extras(game: MusumeGame, step: Step) -> list[Move]:
    return [move_of("extra", str(count)) for count in range(_most_extra(game, step.seat) + 1)]


def why_not_extra(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    most, asked = _most_extra(game, step.seat), int(move.args[0])
    return Refusal("M2", "too_many_extra", need=asked, have=most) if asked > most else None
