"""What must hold at every point of any game. One suite, on seeded random play, that knows neither game's rules."""

import pickle
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from danbo_tui.core.events import (
    HandRevealed,
    LookedAtDeck,
    LookedAtHand,
    MovedFaceDown,
    PickedAtRandom,
    PickedToAttach,
    PutBack,
    TopRevealed,
)
from danbo_tui.core.moves import CONCEDE, DONE, NOTATION, PLACES, IllegalMove, Move, notate, read_seated_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, SEATS, other
from danbo_tui.core.sides import UNKNOWN
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import ActionTaken, DeckDamaged
from danbo_tui.lbx.verbs import Milled
from danbo_tui.musume.energy_verbs import EnergyDiscarded
from danbo_tui.musume.events import JudgementRound, LeadRevealed, Recalled, Retreated, Struck, TopDiscarded, Wrecked
from tests.support.games import random_game, rearranged

VIEWERS = (*SEATS, None)
# Full decks, and short ones, which soon run down to the cards that went under in the open.
DECK_SIZES = [None] * 6 + [14] * 14 + [7] * 10

# The events in which the rules turn over a card that was hidden, whichever card it is.
TURNS_CARDS_OVER = (
    Recalled
    | ActionTaken
    | DeckDamaged
    | Milled
    | JudgementRound
    | Retreated
    | EnergyDiscarded
    | Wrecked
    | TopDiscarded
)
SHOWS_CARDS = LookedAtDeck | LookedAtHand | TopRevealed | HandRevealed
CHOSEN_FACE_DOWN = MovedFaceDown | PickedToAttach | PutBack
FACE_DOWN_MOVES = {"charge", "lead"}

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def games(name):
    return [random_game(name, seed, size) for seed, size in enumerate(DECK_SIZES)]


def states(name, every=1):
    """The game at each question and at its end. Costly properties take every few, and every start."""
    return [played.game for _, history in games(name) for played in history[::every]]


def moves_made(name):
    """Each move, with the game before it."""
    return [(before.game, played) for _, history in games(name) for before, played in pairwise(history)]


def everything(game):
    return game.outcome(), game.rng.state, [game.view(viewer) for viewer in VIEWERS]


def cards_in(value, cards):
    """Every card number in a part of an outcome."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [card for part in parts for card in cards_in(part, cards)]
    return [value] if value in cards else []


def assert_conserved(game):
    outcome = game.outcome()
    for seat, deck in zip(SEAT_NAMES, game.matchup.decks, strict=True):
        assert Counter(cards_in(outcome[seat], game.cards)) == Counter(deck)


def conceivable_moves(game):
    """Every move in the notation, but for payments: those are made of up to three of the mover's cards in sight."""
    cards = [*game.cards, "NO-SUCH-CARD"]
    slots = {"ID": cards, "PLACE": PLACES, "N": [str(number) for number in range(30)]}
    moves = {Move("choose", (place,)) for place in PLACES}
    for verb, wanted in NOTATION.items():
        if verb not in ("function", "concede", "adjust"):
            moves |= {Move(verb, args) for args in product(*(slots[slot] for slot in wanted))}
    payers = sorted(set(game.view(None).sides[game.question.seat].in_sight()))
    longest = 3 if game.question.name == "function" else 0
    return moves | {
        Move("function", tuple(sorted(paid))) for count in range(longest + 1) for paid in product(payers, repeat=count)
    }


def test_random_play_meets_every_kind_of_question(name):
    assert {game.question.name for game in states(name) if game.question} == set(GAMES[name].questions) - {"by_hand"}


def test_cards_are_conserved(name):
    for game in states(name):
        assert_conserved(game)


def test_a_legal_move_exists_until_the_game_ends(name):
    for game in states(name):
        assert bool(game.legal_moves()) == (game.question is not None) == (game.winner is None)


def test_listed_moves_are_exactly_the_accepted_ones(name):
    for game in filter(lambda game: game.question, states(name, every=2)):
        seat, legal = game.question.seat, game.legal_moves()
        assert sorted(legal) == sorted(move for move in conceivable_moves(game) if not game.refusal(seat, move))
        assert {game.refusal(other(seat), move).rule for move in legal} == {game.question.rule}


def test_offers_are_the_legal_moves_and_refused_ones_with_their_reason(name):
    for game in filter(lambda game: game.question, states(name)):
        seat = game.question.seat
        offered = [offer.move for offer in game.offers(seat) if not offer.refusal]
        assert sorted(game.legal_moves()) == sorted(game.view(seat).legal)
        assert sorted(offered) == sorted(move for move in game.legal_moves() if not repeats_a_skill(game, move))


def repeats_a_skill(game, move):
    if move.kind != "skill":
        return False
    *earlier, skill = game.sides[game.question.seat].units[0].skills()[: int(move.args[0])]
    return skill in earlier


def test_every_legal_move_reads_back_from_its_notation(name):
    for game, played in moves_made(name):
        for move in game.legal_moves():
            assert read_seated_move(notate(played.seat, move)) == (played.seat, move)


def test_a_refused_move_and_a_look_at_the_offers_change_nothing(name):
    for original in states(name, every=3):
        game = original.clone()
        for seat in SEATS:
            refused = [offer.move for offer in game.offers(seat) if offer.refusal]
            for move in [*refused, Move("play", ("NO-SUCH-CARD",))]:
                with pytest.raises(IllegalMove):
                    game.play(seat, move)
        assert everything(game) == everything(original)


def test_either_seat_can_concede_until_the_game_is_over(name):
    for original, seat in product(states(name, every=5), SEATS):
        if original.winner:
            assert original.refusal(seat, CONCEDE).rule == original.winning_rule
            continue
        game = original.clone()
        game.play(seat, CONCEDE)
        assert (game.winner, game.legal_moves()) == (SEAT_NAMES[other(seat)], [])
        assert game.view(seat).sides[seat].hand == original.view(seat).sides[seat].hand
        assert_conserved(game)


def test_clones_are_independent_and_apply_agrees_with_play(name):
    for game, played in moves_made(name):
        before, clone = everything(game), game.clone()
        clone.apply(played.move)
        assert everything(game) == before
        assert everything(clone) == everything(played.game)


def test_a_game_pickles_in_the_middle_of_an_effect(name):
    paused = [(game, played) for game, played in moves_made(name) if game.question.effect]
    assert paused
    for game, played in paused[::3]:
        copy = pickle.loads(pickle.dumps(game))
        copy.play(played.seat, played.move)
        assert everything(copy) == everything(played.game)


def test_a_sampled_game_gives_the_same_view_and_can_be_played(name):
    rng = Rng(1)
    for game, viewer in product(states(name), VIEWERS):
        view = game.view(viewer)
        sampled = type(game).sample(view, rng, game.matchup)
        assert sampled.view(viewer) == view
        if sampled.question:
            sampled.apply(rng.choice(sampled.legal_moves()))
        assert_conserved(sampled)


def test_what_a_view_claims_to_know_is_true(name):
    for game, viewer, seat in product(states(name), VIEWERS, SEATS):
        seen = game.view(viewer).sides[seat]
        assert not Counter(seen.in_sight()) - Counter(game.matchup.decks[seat])
        assert not Counter(seen.shown) - Counter(game.sides[seat].hand)
        assert all(known in (UNKNOWN, card) for known, card in zip(seen.deck(), game.sides[seat].deck, strict=True))


def test_rearranging_hidden_cards_changes_no_view_or_offer_of_the_others(name):
    rng, changed = Rng(2), 0
    for game, seat in product(states(name), SEATS):
        twin = rearranged(game, seat, rng)
        changed += twin.view(seat) != game.view(seat)
        for viewer in (other(seat), None):
            assert (twin.view(viewer), twin.offers(viewer)) == (game.view(viewer), game.offers(viewer))
    assert changed > len(states(name))


def test_the_order_of_your_own_deck_changes_no_offer_or_forecast(name):
    rng = Rng(3)
    for game, played in moves_made(name):
        twin = game.clone()
        side = twin.sides[played.seat]
        places = side.unknown_places("owner")
        unknown = [side.deck[place] for place in places]
        rng.shuffle(unknown)
        for place, card in zip(places, unknown, strict=True):
            side.deck[place] = card
        assert (twin.view(played.seat), twin.offers(played.seat)) == (game.view(played.seat), game.offers(played.seat))


def test_rearranging_hidden_cards_changes_no_event_until_one_is_turned_over(name):
    rng = Rng(4)
    for (game, played), seat in product(moves_made(name), SEATS):
        twin, move = rearranged(game, seat, rng), played.move
        if seat == played.seat and move.kind in FACE_DOWN_MOVES:
            move = rng.choice([each for each in twin.legal_moves() if looks_like(each, move)])
        if twin.refusal(played.seat, move):
            continue
        frames = twin.play(played.seat, move)
        for ours, theirs in zip(played.frames, frames, strict=False):
            event = ours.event(None)
            if isinstance(event, LeadRevealed | PickedAtRandom) or (
                isinstance(event, TURNS_CARDS_OVER | SHOWS_CARDS)
                and cards_seen(ours, other(seat)) != cards_seen(theirs, other(seat))
            ):
                break
            for viewer in (other(seat), None):
                assert (theirs.event(viewer), theirs.view(viewer)) == (ours.event(viewer), ours.view(viewer))
        else:
            assert (len(frames), twin.view(other(seat))) == (len(played.frames), played.game.view(other(seat)))


def cards_seen(frame, viewer):
    event = frame.event(viewer)
    return event.shown or event.cards


def test_which_card_is_chosen_face_down_changes_nothing_for_the_others(name):
    compared = 0
    for game, played in moves_made(name):
        if played.move.kind != "choose" or not isinstance(played.frames[0].event(None), CHOSEN_FACE_DOWN):
            continue
        for move, viewer in product(set(game.legal_moves()) - {played.move, DONE}, (other(played.seat), None)):
            ours, theirs = played.frames[0], game.clone().play(played.seat, move)[0]
            assert (theirs.event(viewer), theirs.view(viewer)) == (ours.event(viewer), ours.view(viewer))
            compared += 1
    assert compared


def looks_like(move, model):
    return (move.kind, move.args[1:]) == (model.kind, model.args[1:])


def test_every_turn_reads_back_from_its_opening_position_as_the_same_game(name):
    for record, history in games(name):
        for opening in record.openings:
            position = GAMES[name].written_position.model_validate(opening.position.as_data())
            assert position.faults(record.matchup.cards) == []
            game = GAMES[name].from_position(record.matchup.cards, position, opening.seed)
            game.begin()
            assert everything(game) == everything(history[opening.moves_made].game)


def test_sums_add_up_to_the_numbers_used(name):
    events = [frame.event(None) for _, played in moves_made(name) for frame in played.frames]
    worked = [event.damage for event in events if isinstance(event, DeckDamaged | Struck)]
    assert any(len(damage.terms) > 2 for damage in worked)
    for damage in worked:
        total = 0
        for term in damage.terms:
            total = total * term.amount if term.times else total + term.amount
        assert total == damage.total >= 0
