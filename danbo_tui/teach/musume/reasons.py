"""Facts about a Soukou Musume move."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from danbo_tui.core.effects import Effect
from danbo_tui.core.game import Game
from danbo_tui.core.moves import DONE, PLACES
from danbo_tui.core.seats import SEAT_NAMES, other
from danbo_tui.musume.ailments import STOP_SKILLS, Afflict
from danbo_tui.musume.cards import Command, uniform_card, unit_card
from danbo_tui.musume.energy_verbs import DiscardEnergy
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.events import PlacesSwapped, Recalled
from danbo_tui.musume.forecast import forecast as forecast_skill
from danbo_tui.musume.legality import why_not_skill
from danbo_tui.musume.picks import Pick
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.steps import next_turn
from danbo_tui.musume.triggers import ACCEPT, trigger_of
from danbo_tui.musume.unit_verbs import Damage, Inflict, Pin
from danbo_tui.musume.verbs import DamageBonus, Judge
from danbo_tui.musume.view import SideView, UnitView, abilities_at
from danbo_tui.teach.musume.odds import MusumeProposal, judgement_odds
from danbo_tui.teach.proposal import Fact


def facts(proposal: MusumeProposal) -> Iterator[Fact]:
    after = proposal.preview.view
    if after.ending == "deck":
        loses = after.winner != SEAT_NAMES[proposal.seat]
        yield proposal.fact("musume.decked." + ("you" if loses else "opponent"), against=loses)
    yield from _with_a_card(proposal)
    yield from _MOVES[proposal.move.kind](proposal)


def _name(proposal: MusumeProposal, unit: UnitView) -> str:
    return proposal.narrator.card(unit.card)


def _unit_at(side: SideView, place: str) -> UnitView:
    return side.units[PLACES.index(place)]


def _has_reserve(side: SideView) -> bool:
    return any(unit.state != "wrecked" for unit in side.units[1:])


def _condition(proposal: MusumeProposal, unit: UnitView) -> Fact:
    return proposal.fact("musume.condition", unit=_name(proposal, unit), hp=unit.hp_left, energy=unit.energy_count)


def _advantage(proposal: MusumeProposal, card_id: str) -> Iterator[Fact]:
    card, target = (unit_card(proposal.matchup.cards, each) for each in (card_id, proposal.theirs.units[MAIN].card))
    if card.has_advantage_over(target) and proposal.theirs.units[MAIN].hp_left:
        yield proposal.fact("musume.advantage", unit=card.name, target=target.name)


def _effect_texts(proposal: MusumeProposal, effects: Iterable[Effect]) -> Iterator[Fact]:
    """A judgement's whole text is too long for a hint, so only its prize is told."""
    for effect in effects:
        if isinstance(effect, Judge):
            hopeless = judgement_odds(proposal) == 0
            for prize in proposal.effect_facts(effect.win, _backfires):
                yield proposal.fact("musume.if_won", against=prize.against or hopeless, text=prize.text)
        else:
            yield from proposal.effect_facts([effect], _backfires)


def _backfires(effect: Effect) -> bool:
    return isinstance(effect, Afflict | Damage | DiscardEnergy | Inflict | Pin) and effect.target == "you"


def _judgement(proposal: MusumeProposal) -> Iterator[Fact]:
    if (odds := judgement_odds(proposal)) is not None:
        yield Fact("odds.judgement", proposal.narrator.say("odds.judgement", won=proposal.chance(odds)), not odds)


def _with_a_card(proposal: MusumeProposal) -> Iterator[Fact]:
    """Said if it takes both the move and a card in the hand to wreck the opposing main unit this turn."""
    if proposal.question.name != "main" or proposal.move.kind in ("skill", "end") or not proposal.preview.whole:
        return
    game = proposal.imagine()
    game.apply(proposal.move)
    if not game.question or (game.question.name, game.turn) != ("main", proposal.view.turn):
        return
    view = game.view(proposal.seat)
    target = view.sides[other(proposal.seat)].units[MAIN]
    if best_damage(game) >= target.hp_left:
        return
    for move in view.legal:
        if move.kind in ("use", "equip") and move.args[0] in _kept(proposal):
            damage = best_damage_after(replace(proposal, view=view, move=move))
            if damage >= target.hp_left:
                name = _name(proposal, target)
                yield proposal.counting_on(move.args[0], "musume.plan.wrecks", after=damage, target=name)
                return


def _kept(proposal: MusumeProposal) -> list[str]:
    """The hand, less the card that the move spends."""
    hand = list(proposal.mine.hand or ())
    if proposal.move.args[0] in hand:
        hand.remove(proposal.move.args[0])
    return hand


def _for_a_uniform(proposal: MusumeProposal, unit: UnitView, energy: int) -> Iterator[Fact]:
    """Said if the energy is of use to a skill on a uniform in the hand."""
    wearer = unit_card(proposal.matchup.cards, unit.card)
    for card in (proposal.matchup.cards[card_id] for card_id in _kept(proposal)):
        skills = card.skills if card.kind == "uniform" and card.suits(wearer) else ()
        if skill := next((skill for skill in skills if skill.cost >= energy), None):
            yield proposal.counting_on(card.id, "musume.plan.uniform", skill=skill.name, cost=skill.cost)
            return


def _more_damage(proposal: MusumeProposal) -> Iterator[Fact]:
    """Said if the move lets the player strike harder this turn."""
    before, after = best_damage(proposal.imagine()), best_damage_after(proposal)
    target = proposal.preview.view.sides[other(proposal.seat)].units[MAIN]
    if after > before and after >= target.hp_left:
        yield proposal.fact("musume.blow.wrecks", after=after, target=_name(proposal, target))
    elif after > before and proposal.question.name == "main":
        yield proposal.fact("musume.blow", before=before, after=after)


def _lead(proposal: MusumeProposal) -> Iterator[Fact]:
    card = unit_card(proposal.matchup.cards, proposal.card.id)
    yield proposal.fact("musume.lead", unit=card.name, hp=card.hp, retreat=card.retreat)
    if len(proposal.view.legal) == 1:
        yield proposal.fact("musume.only_unit")
    elif card.skills:
        skill = min(card.skills, key=lambda skill: skill.cost)
        yield proposal.fact("musume.cheapest", skill=skill.name, cost=skill.cost)


def _extra(proposal: MusumeProposal) -> Iterator[Fact]:
    count = int(proposal.move.args[0])
    key = "musume.extra" if count else "musume.no_extra"
    yield proposal.fact(key, hand=proposal.mine.hand_size + count, deck=proposal.mine.deck_size - count)


def _deploy(proposal: MusumeProposal) -> Iterator[Fact]:
    if not _has_reserve(proposal.mine):
        yield proposal.fact("musume.no_reserve", unit=_name(proposal, proposal.mine.units[MAIN]))
    card = unit_card(proposal.matchup.cards, proposal.card.id)
    yield proposal.fact("musume.deploy", unit=card.name, hp=card.hp)
    yield from _advantage(proposal, card.id)
    yield from _more_damage(proposal)


def _charge(proposal: MusumeProposal) -> Iterator[Fact]:
    unit = _unit_at(proposal.mine, proposal.move.args[1])
    energy = unit.energy_count + 1
    if out_of_reach := [skill for skill in unit.skills(proposal.matchup.cards) if skill.cost >= energy]:
        skill = min(out_of_reach, key=lambda skill: skill.cost)
        key = "musume.unlocks" if skill.cost == energy else "musume.nearer"
        yield proposal.fact(key, unit=_name(proposal, unit), energy=energy, skill=skill.name, cost=skill.cost)
    else:
        yield proposal.fact("musume.energy", unit=_name(proposal, unit), energy=energy, retreat=unit.retreat)
        yield from _for_a_uniform(proposal, unit, energy)
    yield from _more_damage(proposal)
    if proposal.mine.deck_size:
        yield proposal.fact("musume.charge_draws")


def _equip(proposal: MusumeProposal) -> Iterator[Fact]:
    uniform = uniform_card(proposal.matchup.cards, proposal.card.id)
    unit = _unit_at(proposal.mine, proposal.move.args[1])
    name = _name(proposal, unit)
    yield from _more_damage(proposal)
    if uniform.hp:
        after = unit.hp_left + uniform.hp
        yield proposal.fact("musume.hp", against=uniform.hp < 0, unit=name, before=unit.hp_left, after=after)
    for skill in uniform.skills[:1]:
        yield proposal.fact("musume.lends", unit=name, skill=skill.name, cost=skill.cost)
    if uniform.damage > 0:
        yield proposal.fact("musume.adds_damage", unit=name, damage=uniform.damage)
    yield proposal.fact("musume.uniform_is_free")


def _use(proposal: MusumeProposal) -> Iterator[Fact]:
    card = proposal.card
    assert isinstance(card, Command)
    yield from _doing(proposal, card.effects)
    yield proposal.fact(f"musume.{card.kind}_is_free")


def _activate(proposal: MusumeProposal) -> Iterator[Fact]:
    place, number = proposal.move.args
    abilities = abilities_at(proposal.view, proposal.seat, PLACES.index(place), proposal.matchup.cards)
    yield from _doing(proposal, abilities[int(number) - 1].effects)
    yield proposal.fact("musume.ability_is_free")


def _trigger(proposal: MusumeProposal) -> Iterator[Fact]:
    if proposal.move == ACCEPT:
        game = proposal.imagine()
        assert isinstance(game, MusumeEngine)
        yield from _doing(proposal, trigger_of(game, proposal.question).effects)
    yield proposal.fact("musume.may_decline")


def _doing(proposal: MusumeProposal, effects: Iterable[Effect]) -> Iterator[Fact]:
    """What is sure to come of some effects, or else what they say."""
    changes = list(_changes(proposal))
    yield from changes
    yield from _judgement(proposal)
    if all(change.against for change in changes):
        yield from _effect_texts(proposal, effects)


def _changes(proposal: MusumeProposal) -> Iterator[Fact]:
    """What the move's effects are sure to do to the units' HP and states, and to the player's skills."""
    if not proposal.preview.whole or any(isinstance(event, PlacesSwapped) for event in proposal.preview.events):
        return
    if any(isinstance(event, Recalled) for event in proposal.preview.events):
        return
    for seat in (other(proposal.seat), proposal.seat):
        whose = "you" if seat == proposal.seat else "opponent"
        for old, new in zip(proposal.view.sides[seat].units, proposal.preview.view.sides[seat].units, strict=False):
            unit = proposal.say(f"musume.unit.{whose}", unit=_name(proposal, old))
            if old.hp_left != new.hp_left:
                against = (new.hp_left < old.hp_left) == (whose == "you")
                yield proposal.fact(
                    "musume.takes_hp", against=against, unit=unit, before=old.hp_left, after=new.hp_left
                )
            elif old.state != new.state and new.state != "wrecked":
                against = (new.state == "normal") != (whose == "you")
                yield proposal.fact(f"musume.state.{new.state}", against=against, unit=unit)
    yield from _more_damage(proposal)


def _retreat(proposal: MusumeProposal) -> Iterator[Fact]:
    main = proposal.mine.units[MAIN]
    if (damage := threat(proposal)) >= main.hp_left:
        yield proposal.fact("musume.threat", unit=_name(proposal, main), hp=main.hp_left, damage=damage)
    yield from _more_damage(proposal)
    yield from _promote(proposal)


def _promote(proposal: MusumeProposal) -> Iterator[Fact]:
    unit = _unit_at(proposal.mine, proposal.move.args[0])
    yield _condition(proposal, unit)
    yield from _advantage(proposal, unit.card)
    if unit.hp_left > max((each.hp_left for each in proposal.mine.units if each is not unit), default=0):
        yield proposal.fact("musume.most_hp", unit=_name(proposal, unit))


def _skill(proposal: MusumeProposal) -> Iterator[Fact]:
    skill = proposal.mine.units[MAIN].skills(proposal.matchup.cards)[int(proposal.move.args[0]) - 1]
    target = proposal.theirs.units[MAIN]
    forecast = proposal.imagine().forecast(proposal.move)
    least, most = sorted(each.total for each in forecast) if forecast else (0, 0)
    if forecast:
        key, name = "musume.deals" + (".range" if least < most else ""), _name(proposal, target)
        yield proposal.fact(
            key, against=not most, skill=skill.name, least=least, most=most, target=name, hp=target.hp_left
        )
    if least >= target.hp_left:
        yield proposal.fact("musume.wrecks" if _has_reserve(proposal.theirs) else "musume.wrecks.last")
    yield from _judgement(proposal)
    # The skill's own bonuses are in the forecast already.
    others = [effect for effect in skill.effects if not (isinstance(effect, DamageBonus) and effect.is_immediate)]
    yield from _effect_texts(proposal, [*others, *skill.after])
    if most and forecast and any(term.label == "advantage" for term in forecast.sure.terms):
        yield proposal.fact("musume.doubled")
    if sum(move.kind == "skill" for move in proposal.view.legal) == 1:
        yield proposal.fact("musume.only_skill")
    elif least == best_damage(proposal.imagine()):
        yield proposal.fact("musume.strongest")
    elif not most:
        yield _condition(proposal, proposal.mine.units[MAIN])


def _end(proposal: MusumeProposal) -> Iterator[Fact]:
    if not proposal.theirs.deck_size:
        yield proposal.fact("musume.cannot_draw")
    skills = [offer for offer in proposal.imagine().offers(proposal.seat) if offer.move.kind == "skill"]
    if all(offer.refusal for offer in skills):
        main = proposal.mine.units[MAIN]
        key = "musume.ailing" if any(each.do in STOP_SKILLS for each in main.lasting) else "musume.no_skill"
        yield proposal.fact(key, unit=proposal.narrator.card(main.card), energy=main.energy_count)
    elif damage := best_damage(proposal.imagine()):
        yield proposal.fact("musume.plan.unused", against=True, damage=damage)
    if len(proposal.view.legal) == 1:
        yield proposal.fact("musume.nothing_left")
    elif proposal.mine.hand_size:
        yield proposal.fact("musume.keep_hand", count=proposal.mine.hand_size)
    else:
        yield _condition(proposal, proposal.mine.units[MAIN])


def _picked(proposal: MusumeProposal, pick: Pick) -> Fact:
    if proposal.move == DONE:
        return proposal.fact("musume.picked.stop" if len(proposal.view.legal) > 1 else "musume.picked.none")
    unit = proposal.view.sides[proposal.question.owner()].units[pick.place]
    facts = {"card": proposal.card.name, "unit": _name(proposal, unit), "energy": unit.energy_count + 1}
    return proposal.fact(f"musume.picked.{pick.do}", against=False, **facts)


def _choose(proposal: MusumeProposal) -> Iterator[Fact]:
    changes = list(_changes(proposal))
    yield from changes
    if isinstance(proposal.question.effect, Pick):
        yield _picked(proposal, proposal.question.effect)
    if isinstance(proposal.question.effect, UnitEffect) and all(change.against for change in changes):
        yield _condition(proposal, _unit_at(proposal.view.sides[proposal.question.owner()], proposal.move.args[0]))
    yield from _judgement(proposal)


_MOVES: dict[str, Callable[[MusumeProposal], Iterator[Fact]]] = {
    "lead": _lead, "extra": _extra, "deploy": _deploy, "charge": _charge, "equip": _equip, "use": _use,
    "retreat": _retreat, "promote": _promote, "skill": _skill, "end": _end, "choose": _choose, "done": _choose,
    "option": _choose, "activate": _activate, "accept": _trigger, "decline": _trigger,
}  # fmt: skip


def best_damage(game: Game) -> int:
    """The most damage that the player being asked is sure to deal with a skill now."""
    return max((each.sure.total for move in game.legal_moves() if (each := game.forecast(move))), default=0)


def best_damage_after(proposal: MusumeProposal) -> int:
    """`best_damage` after the move, or 0 if it isn't sure to leave the player in their main phase."""
    game = proposal.imagine()
    game.apply(proposal.move)
    in_main_phase = game.turn == proposal.view.turn and game.question and game.question.seat == proposal.seat
    return best_damage(game) if proposal.preview.whole and in_main_phase else 0


def threat(proposal: MusumeProposal) -> int:
    """The most that the opposing main unit could deal in its next turn, given its draw and a charge."""
    game, opponent = proposal.imagine(), other(proposal.seat)
    assert isinstance(game, MusumeEngine)
    next_turn(game, proposal.question)
    game.sides[opponent].draw(1)
    unit = game.sides[opponent].units[MAIN]
    # Energy is only ever counted, so any card stands in for the charge.
    unit.energy += (unit.card.id,)
    forecasts = (
        forecast_skill(game, opponent, number)
        for number, skill in enumerate(unit.skills(), 1)
        if not why_not_skill(game, unit, skill)
    )
    return max((each.lucky.total for each in forecasts if each), default=0)
