"""What must hold however the table is adjusted: seeded random games, with random adjustments mixed in."""

from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from danbo_tui.bots.players import choose
from danbo_tui.core.adjust_notation import ADJUSTMENTS, words_for
from danbo_tui.core.by_hand import can_adjust
from danbo_tui.core.events import MovedInSecret
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move, notate, read_move, read_seated_move
from danbo_tui.core.names import PrintedText
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, SEATS, other
from danbo_tui.core.words import LANGUAGES
from danbo_tui.games import GAMES
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.record import Record
from danbo_tui.present.games import PRESENTERS
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.teach.hints import why
from danbo_tui.text.translator import Translator
from tests.support.games import engine_cards, random_move, rearranged
from tests.support.sessions import PEOPLE
from tests.test_properties import assert_conserved

GAME_COUNT = 8
VIEWERS = (*SEATS, None)
NUMBERS = {"COUNT": ("1", "2"), "POINTS": ("10", "70"), "CHANGE": ("-20", "1", "1000")}

pytestmark = pytest.mark.parametrize("name", GAMES)


def any_adjustment(game, rng):
    """Most are refused. Half of them move a card, since that has the most ways to go."""
    seat, verbs = rng.choice(SEATS), list(PRESENTERS[game.name].adjustments)
    verb = "move" if rng.below(8) else rng.choice(verbs)
    named = ("", *game.matchup.decks[seat][rng.below(len(game.matchup.decks[seat])) :][:1])
    args = (rng.choice(NUMBERS.get(slot) or words_for(slot) or named) for slot in ADJUSTMENTS[verb])
    return read_move(" ".join(("adjust", SEAT_NAMES[seat], verb, *args)))


def adjusted_game(name, seed):
    rng, text = Rng(seed), {"text": PrintedText.plain("Do as you please.")}
    cards = {each: card if rng.below(3) else card.model_copy(update=text) for each, card in engine_cards(name).items()}
    ids = list(cards)
    decks = [[ids[0], *(rng.choice(ids) for _ in range(17))] for _ in SEATS]
    dealt = Record(name, Matchup.of(cards, *decks), PEOPLE, seed)
    game = dealt.begin().game
    while not dealt.openings:
        game = dealt.play(game, game.question.seat, random_move(game, rng)).game
    # A save may have short decks only if it starts from a position.
    record = Record(name, dealt.matchup, PEOPLE, seed, position=dealt.openings[0].position)
    history = [record.begin()]
    while (game := history[-1].game).question:
        seat, tries = game.question.seat, 60 if can_adjust(game) and rng.below(2) else 0
        accepted = (move for _ in range(tries) if not game.refusal(seat, move := any_adjustment(game, rng)))
        history.append(record.play(game, seat, next(accepted, None) or random_move(game, rng)))
    return record, history


@cache
def games(name):
    return [adjusted_game(name, seed) for seed in range(GAME_COUNT)]


def adjustments(name):
    """Each one, with the game before it."""
    pairs = (pair for _, history in games(name) for pair in pairwise(history))
    return [(before.game, played) for before, played in pairs if played.move.kind == "adjust"]


def test_every_verb_is_met_and_reads_back_but_is_never_listed(name):
    assert len({played.move.args[1] for _, played in adjustments(name)}) >= 10
    for game, played in adjustments(name):
        assert read_seated_move(notate(played.seat, played.move)) == (played.seat, played.move)
        assert all(move.kind != "adjust" for move in game.legal_moves())
        assert game.refusal(other(played.seat), played.move).reason == "out_of_turn"


def test_cards_are_conserved_and_the_game_can_go_on(name):
    rng = Rng(0)
    for _, played in adjustments(name):
        game = played.game
        assert_conserved(game)
        assert bool(game.legal_moves()) == (game.winner is None)
        for move in game.shortlist()[-3:]:
            game.clone().apply(move)
        if game.question:
            seat = game.question.seat
            assert not game.refusal(seat, choose("normal", game.view(seat), game.matchup, rng))


def test_views_are_true_and_can_be_sampled(name):
    rng = Rng(1)
    for (_, played), viewer in product(adjustments(name), VIEWERS):
        game, view = played.game, played.game.view(viewer)
        sampled = type(game).sample(view, rng, game.matchup)
        assert sampled.view(viewer) == view
        assert_conserved(sampled)
        for seat in SEATS:
            assert all(
                seen in ("", card) for seen, card in zip(view.sides[seat].deck(), game.sides[seat].deck, strict=True)
            )
            assert not Counter(view.sides[seat].shown) - Counter(game.sides[seat].hand)


def test_hidden_cards_show_in_no_view_refusal_or_secret_move(name):
    rng = Rng(2)
    for game, played in adjustments(name):
        mover, opponent = played.seat, other(played.seat)
        twin = rearranged(game, opponent, rng)
        assert twin.view(mover) == game.view(mover)
        for move in (played.move, *(any_adjustment(game, rng) for _ in range(4))):
            assert twin.refusal(mover, move) == game.refusal(mover, move)
        events = [frame.event(None) for frame in played.frames]
        if len(events) == 2 and isinstance(events[1], MovedInSecret):
            assert not events[1].cards
            assert_looks_the_same_with_other_cards(game, played, events[1].seat, rng)


def assert_looks_the_same_with_other_cards(game, played, owner, rng):
    twin, move = rearranged(game, owner, rng), played.move
    if owner == played.seat and move.args[2] == "hand":
        move = Move(move.kind, (*move.args[:4], twin.sides[owner].hand[0]))
    if not twin.refusal(played.seat, move):
        twin.play(played.seat, move)
        assert twin.view(None) == played.game.view(None)


def test_saves_reopen_as_the_same_game(name):
    for record, history in games(name):
        replay = parse_save(save_text(record)).replay()
        assert not replay.mended
        assert replay.history[-1].game.outcome() == history[-1].game.outcome()


def test_the_log_and_hints_have_words_for_it_all(name):
    for seed, (record, history) in enumerate(games(name)):
        narrator = record.narrator(Translator(LANGUAGES[seed % 2]))
        told = {line.move for line in Log(history, viewer=VIEWERS[seed % 3]).lines(narrator)}
        assert told >= {number for number, (_, move) in enumerate(record.moves, 1) if move.kind == "adjust"}
        for game in (played.game for played in history[::6] if played.game.question):
            view = game.view(game.question.seat)
            assert narrator.question(view)
            assert why(view, choose("normal", view, game.matchup, Rng(0)), game.matchup, narrator)
