"""The deal, the order of picks, and the promise that any picks make two decks that work."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from danbo_tui.core.names import Name, PrintedText
from danbo_tui.core.words import BOT_LEVELS, GAME_NAMES
from danbo_tui.draft import wording
from danbo_tui.draft.judge import DeckJudge
from danbo_tui.draft.picking import bot_pick
from danbo_tui.draft.pool import draft_pool, installed_cards, own_cards_fault, shortages
from danbo_tui.formats.decks.decks import broken_rules
from danbo_tui.teach.games import TEACHING
from danbo_tui.text.translator import Translator
from tests.support.drafts import dealt, install, own_copies

SAY = Translator("en")
each_game = pytest.mark.parametrize("game", GAME_NAMES)


def fighters(draft, counts):
    return sum(copies for card_id, copies in counts.items() if draft.cards[card_id].kind in ("lbx", "unit"))


def dependants(draft, counts):
    return len(draft.judge.unusable(draft.picked(draft.picker) + counts))


PICKERS = {
    "no fighters": lambda draft: min(draft.free, key=lambda place: fighters(draft, draft.table[place])),
    "only fighters": lambda draft: max(draft.free, key=lambda place: fighters(draft, draft.table[place])),
    "no partners": lambda draft: max(draft.free, key=lambda place: dependants(draft, draft.table[place])),
    "repeats": lambda draft: max(draft.free, key=lambda at: (draft.table[at] & draft.picked(draft.picker)).total()),
    **{level: lambda draft, level=level: bot_pick(draft, level) for level in BOT_LEVELS},
}


def finish(draft, *pickers):
    while not draft.is_over:
        draft.take(PICKERS[pickers[draft.picker]](draft))
    return draft


def assert_decks_work(draft):
    """Judged by the rules and the deck builder's statistics, and not by the draft's own judge."""
    game = draft.setup.game
    for seat, deck in enumerate(draft.decks):
        cards = [draft.cards[card_id] for card_id in deck.elements()]
        assert broken_rules(game, deck, draft.cards) == []
        assert TEACHING[game].unsupported(cards) == []
        assert not deck - draft.available(seat)
        assert fighters(draft, deck) >= {"lbx": 18, "musume": 14}[game]
        if game == "lbx":
            names = {name for card in cards if card.kind == "lbx" for name in card.answers_to}
            assert all(card.machines & names for card in cards if card.kind == "support" and card.only)
            assert sum(card.kind == "lbx" and card.lowest_level == 0 for card in cards) >= 12


pickers = st.tuples(*[st.sampled_from(list(PICKERS))] * 2)


@each_game
@settings(max_examples=20)
@given(seed=st.integers(0, 2**64 - 1), pickers=pickers)
def test_any_picks_make_two_decks_that_work(game, seed, pickers):
    assert_decks_work(finish(dealt(game, seed=seed), *pickers))


def odd_pool(game, rng):
    """Some of the shipped cards, with names dealt out anew in each language, so that partners and limits change."""
    cards = own_copies(game)
    cards = rng.sample(cards, rng.randint(16, 60))
    names = [card.name for card in cards]
    for index in rng.sample(range(len(cards)), rng.randint(0, 16)):
        name = Name(en=rng.choice(names).en, ja=rng.choice(names).ja)
        cards[index] = type(cards[index]).model_validate(cards[index].as_data() | {"name": name})
    return {card.id: card for card in cards}


@each_game
def test_an_odd_pool_is_refused_or_makes_two_decks_that_work(game):
    drafted = 0
    for seed in range(20):
        rng = Random(seed)
        if not shortages(game, pool := odd_pool(game, rng)):
            assert_decks_work(finish(dealt(game, seed=seed, pool=pool), *rng.choices(list(PICKERS), k=2)))
            drafted += 1
    assert 10 <= drafted < 20


@each_game
def test_a_deck_has_spares_only_where_the_picks_fall_short(game):
    draft = finish(dealt(game), "no fighters", "normal")
    assert draft.deck(0) - draft.picked(0)
    assert not draft.deck(1) - draft.picked(1)
    assert "spares" in wording.makeup_text(draft, 0, SAY)


def test_each_has_twelve_picks_and_leads_as_many_rounds():
    draft = dealt(first=1)
    order = [draft.picker_at(number) for number in range(draft.length)]
    assert order == [1, 0, 0, 1, 0, 1, 1, 0] * 3


@each_game
def test_a_seed_settles_the_deal(game):
    assert dealt(game, seed=7) == dealt(game, seed=7)
    assert dealt(game, seed=7).rounds != dealt(game, seed=8).rounds


def test_without_a_first_player_a_coin_is_tossed():
    assert {dealt(seed=seed, first=None).first_picker for seed in range(8)} == {0, 1}


def test_a_uniform_for_particular_units_comes_with_one_of_them():
    draft = dealt("musume")
    pairs = [[draft.cards[card_id] for card_id in bundle] for bundles in draft.rounds for bundle in bundles]
    special = [(unit, card) for unit, card in pairs if card.kind == "uniform" and not card.fits_any]
    assert special
    assert all(uniform.suits(unit) for unit, uniform in special)


def test_a_bundle_is_taken_once():
    draft = dealt(picks=1)
    with pytest.raises(ValueError, match="0"):
        draft.take(0)


def test_undo_goes_back_past_a_bots_picks_to_the_persons():
    draft = dealt(picks=3, bot="easy")
    draft.undo()
    assert (draft.picks, draft.can_undo) == ([], False)


def test_a_deck_is_adjusted_only_with_its_own_picks_and_the_spares():
    draft = dealt(picks=24)
    draft.adjust(0, draft.spares)
    assert draft.deck(0) == draft.spares
    for deck in (draft.deck(1), draft.spares - Counter([next(iter(draft.spares))])):
        with pytest.raises(ValueError, match="Counter"):
            draft.adjust(0, deck)


@each_game
def test_a_better_bot_picks_a_better_deck(game):
    def lead(level):
        drafts = [finish(dealt(game, seed=seed), level, "random") for seed in range(4)]
        return sum(draft.judge.score(draft.deck(0)) - draft.judge.score(draft.deck(1)) for draft in drafts)

    assert 0 < lead("easy") < min(lead("normal"), lead("hard"))


def test_a_custom_card_is_worth_what_its_numbers_say():
    card = own_copies("lbx", 1)[0]
    strong = card.model_copy(update={"id": "OWN-X", "ap": {0: 6000}})
    worths = DeckJudge("lbx", {card.id: card, strong.id: strong}).worths
    assert worths[strong.id] > worths[card.id]


def test_a_bundle_says_whom_it_suits_and_what_would_be_wasted():
    draft = dealt("musume", pool=installed_cards("musume", own=False))
    draft.cards = installed_cards("musume", own=False)
    achilles, cape, tactic = Counter({"FAN2-001": 3}), Counter({"FAN2-037": 2}), Counter({"FAN2-063": 3})
    draft.rounds = [[cape, tactic, achilles, tactic]] * 6
    draft.take(0)
    draft.take(1)
    assert [note for _, note in wording.bundle_notes(draft, achilles, SAY)] == [
        "Suits Van: makes Hero's Cape work.",
        "Suits Kaz: adds needed units.",
    ]
    assert list(wording.bundle_notes(draft, tactic, SAY)) == [
        (1, "2 of these would put Kaz over the limit of 4 copies.")
    ]


# The user's own cards


@each_game
def test_own_cards_are_drafted_only_if_asked_for(game):
    install(game, own_copies(game, 70))
    setup = dealt(game).setup
    assert own_cards_fault(game, SAY) is None
    assert {card_id[:3] for card_id in draft_pool(setup, own_cards=True)} == {"OWN"}
    assert {card_id[:3] for card_id in draft_pool(setup, own_cards=False)} == {"FAN"}


def test_too_few_own_cards_are_counted_and_can_be_topped_up():
    cards = own_copies("musume")
    install("musume", [*cards[:3], cards[39]])
    fault = own_cards_fault("musume", SAY)
    assert "3 of the 25 different cards needed, 3 of the 7 different units needed" in fault
    assert "1 more can't be counted" in fault
    pool = draft_pool(dealt("musume").setup, own_cards=True)
    assert "OWN-0" in pool
    assert_decks_work(finish(dealt("musume", pool=pool), "normal", "random"))


def test_cards_played_by_hand_are_left_out_against_a_bot_if_enough_remain():
    plain, by_hand = own_copies("lbx"), own_copies("lbx", text=PrintedText.plain("Dance."))
    install("lbx", [*by_hand[:5], *plain[5:]])
    assert "OWN-0" not in draft_pool(dealt(bot="easy").setup, own_cards=True)
    assert "OWN-0" in draft_pool(dealt().setup, own_cards=True)
    install("lbx", by_hand)
    assert "OWN-0" in draft_pool(dealt(bot="easy").setup, own_cards=True)
