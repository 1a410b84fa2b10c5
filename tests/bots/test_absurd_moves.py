"""Kinds of move that no player would make, looked for in every decision of many games of `normal` against itself."""

from functools import cache

import pytest

from danbo_tui.bots.musume.attack import Attack
from danbo_tui.bots.musume.charge import STRONG
from danbo_tui.bots.musume.outlook import LOW_DECK, Outlook
from danbo_tui.bots.players import POLICIES
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import PASS
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.games import GAMES
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.musume.state import FIELD_SIZE, MAIN
from tests.support.bots import mixed_matchup

GAMES_OF_EACH = 20


@cache
def decisions(name):
    """Each position with a choice, and the policy's options there, with the starters and with random decks."""
    usual = Matchup.of(load_pool(name), *(deck.card_list() for deck in starters(name)))
    found = []
    for seed in range(2 * GAMES_OF_EACH):
        matchup = usual if seed % 2 else mixed_matchup(name, seed)
        game, policy = GAMES[name].deal(matchup, seed), POLICIES[name](matchup)
        game.run()
        while game.question:
            legal = game.shortlist()
            options = policy.options(game, legal)
            if len(legal) > 1:
                found.append((game.clone(), options))
            game.apply(options[0])
    return found


def mover(game):
    return game.sides[game.question.seat]


def standing(game):
    return [unit for unit in mover(game).units if unit.state != "wrecked"]


def holding(is_wanted):
    """Each Soukou Musume decision at which such a card could be charged, but for those where a charge may win."""
    for game, options in decisions("musume"):
        if game.sides[1 - game.question.seat].standing_reserve():
            chargeable = dict.fromkeys(move.args[0] for move in game.legal_moves() if move.kind == "charge")
            yield from ((game, options, card) for card in chargeable if is_wanted(game, game.cards[card]))


def charges(options, card):
    return any(move.kind == "charge" and move.args[0] == card for move in options)


def heals(card):
    return any(effect.do == "heal" and effect.target == "you" for effect in getattr(card, "effects", ()))


def is_wearable(game, card):
    return card.kind == "uniform" and any(card.suits(unit.card) for unit in standing(game))


def is_wearable_now(game, card):
    return any(move.kind == "equip" and move.args[0] == card.id for move in game.legal_moves())


def is_wearable_beside_a_spare_card(game, card):
    hand = [game.cards[each] for each in mover(game).hand]
    return is_wearable(game, card) and not all(is_wearable(game, each) or is_only_heal(game, each) for each in hand)


def is_only_heal(game, card):
    healing = [each for each in mover(game).hand if heals(game.cards[each])]
    return healing == [card.id] and any(unit.damage for unit in standing(game))


def is_only_stand_in(game, card):
    units = [each for each in mover(game).hand if game.cards[each].kind == "unit"]
    return units == [card.id] and len(standing(game)) == 1 and len(mover(game).units) < FIELD_SIZE


@pytest.mark.parametrize(
    ("is_wanted", "fewest"),
    [(is_wearable_now, 100), (is_wearable_beside_a_spare_card, 100), (is_only_heal, 50), (is_only_stand_in, 10)],
)
def test_it_never_charges_a_card_that_it_needs(is_wanted, fewest):
    cases = list(holding(is_wanted))
    assert len(cases) >= fewest
    assert not [(game.turn, card) for game, options, card in cases if charges(options, card)]


def test_it_charges_a_uniform_that_must_wait_rather_than_nothing():
    def is_leftover(game, card):
        side = mover(game)
        is_wanted = not side.units[MAIN].energy and len(side.deck) > LOW_DECK
        return is_wanted and card.kind == "uniform" and not is_wearable_now(game, card)

    firsts = [options[0].kind for _, options, _ in holding(is_leftover)]
    assert len(firsts) >= 20
    assert not {"skill", "end"} & set(firsts)


def test_it_keeps_its_last_card_for_the_next_charge_if_it_has_a_reserve():
    cases = [
        options
        for game, options in decisions("musume")
        if (side := mover(game)).charged
        and len(side.hand) == 1
        and side.standing_reserve()
        and any(move.kind == "deploy" for move in game.legal_moves())
    ]
    assert len(cases) >= 20
    assert not [move for options in cases for move in options if move.kind == "deploy"]


def test_it_charges_a_command_that_would_do_much_at_once_only_for_want_of_another_card():
    def is_strong(game, card):
        legal, hand = game.legal_moves(), mover(game).hand
        if hand.count(card.id) > 1 or not any(move.kind == "use" and move.args == (card.id,) for move in legal):
            return False
        outlook = Outlook(game, game.question.seat, profiles_of(game))
        attack = Attack(outlook, [move for move in legal if move.kind == "skill"])
        return attack.gain_from(card.effects) > STRONG * outlook.scale

    def profiles_of(game):
        if game.matchup.decks not in known:
            known[game.matchup.decks] = POLICIES["musume"](game.matchup).profiles
        return known[game.matchup.decks]

    def has_another(game):
        keeps = is_strong, is_wearable, is_only_heal
        return not all(any(keep(game, game.cards[card]) for keep in keeps) for card in mover(game).hand)

    known = {}
    cases = [case for case in holding(is_strong) if has_another(case[0])]
    assert len(cases) >= 50
    assert not [(game.turn, card) for game, options, card in cases if charges(options[:1], card)]


def test_it_never_thinks_of_searching_for_a_unit_with_a_full_field():
    def fetches_a_unit(card):
        return all(effect.do == "move" and effect.card and effect.card.kind == ("unit",) for effect in card.effects)

    cases = [
        (move, options)
        for game, options in decisions("musume")
        if len(mover(game).units) == FIELD_SIZE
        for move in game.legal_moves()
        if move.kind == "use" and game.cards[move.args[0]].effects and fetches_a_unit(game.cards[move.args[0]])
    ]
    assert len(cases) >= 50
    assert not [move for move, options in cases if move in options]


@pytest.mark.parametrize(("name", "kinds"), [("musume", ("use",)), ("lbx", ("support", "ability"))])
def test_it_plays_no_card_that_does_nothing(name, kinds):
    played = [(game, options[0]) for game, options in decisions(name) if options[0].kind in kinds][::2]
    assert len(played) >= 100
    for game, move in played:
        seat = game.question.seat
        cautions = HOTSEAT_RULES[name].cautions(game.view(seat), seat, move, game.matchup)
        assert "does_nothing" not in [caution[0] for caution in cautions], move


def test_it_misses_no_skill_that_wrecks_the_last_unit():
    def wins(game, move):
        """By its damage, or by an ailment after it. The rules of thumb don't foresee a win by a trigger."""
        after, target = game.clone(), game.sides[1 - game.question.seat].units[0]
        if game.forecast(move).sure.total < target.hp() - target.damage and not target.lasting:
            return False
        after.luck = False
        after.apply(move)
        return after.ending == "wrecks" and after.winner == SEAT_NAMES[game.question.seat]

    cases = [
        (game, options[0])
        for game, options in decisions("musume")
        if not game.sides[1 - game.question.seat].standing_reserve()
        and any(move.kind == "skill" and game.forecast(move) and wins(game, move) for move in game.legal_moves())
    ]
    assert len(cases) >= 20
    assert not [move for game, move in cases if move.kind != "skill"]


def test_it_takes_no_action_when_nobody_opposes_its_lbx():
    cases = [
        options[0]
        for game, options in decisions("lbx")
        if game.question.name == "action"
        and not game.sides[1 - game.question.seat].battle
        and not POLICIES["lbx"](game.matchup).plans[game.question.seat].action_payoffs
    ]
    assert set(cases) == {PASS}
