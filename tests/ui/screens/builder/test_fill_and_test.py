"""Fill the rest, and Test."""

import asyncio
from collections import Counter
from dataclasses import replace
from unittest import mock

import pytest

from danbo_tui.bots import background
from danbo_tui.bots.simulation import Rate
from danbo_tui.deck_search.background import improve_in_background
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.report import Gain, Report, Swap
from danbo_tui.deck_search.search import Request, improve
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import load_deck, own_decks, shipped_decks, starters
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.decks import DecksScreen
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.editor import EditorScreen
from danbo_tui.ui.screens.builder.results import verdict
from danbo_tui.ui.screens.builder.swaps import swapped, taken_swaps
from tests.support.app import running, ui_test
from tests.support.builder import LEGAL, held_searches, own_deck

GAIN = Gain(Rate(50, 100), Rate(62, 100), (0.02, 0.22))


@pytest.fixture
def searches():
    with held_searches() as held:
        yield held


def editing(deck, **options):
    return running(lambda: EditorScreen(Draft(deck)), **options)


def found(search):
    """A last report for the Tins, with two swaps."""
    first, second = list(load_pool("lbx"))[:2]
    swaps = [Swap("TIN-001", first, 2), Swap("TIN-002", second, 1)]
    cards, rates = swapped(search.request.deck.cards, swaps), [Rate(30, 50)] * len(search.request.against)
    return Report("done", 1, 1234, rates, cards, swaps, {"TIN-003": 0.012, "TIN-001": -0.02}, GAIN)


async def finish(user, search):
    search.end.set_result(report := found(search))
    await user.settle()
    return report


async def fill(user):
    await user.press("f")
    await user.app.workers.wait_for_complete()
    await user.settle()


@ui_test
async def test_three_favourites_become_a_saved_deck_whose_test_keeps_them(searches):
    async with running(DecksScreen) as user:
        await user.press("n", "x", "enter", "enter", "down", "enter", "down", "enter")
        favourites = dict(user.page.draft.deck.cards)
        assert "f Fill the rest  t Test" in user.lines[-1] and "27 to go" in user.text
        await user.press("t")
        assert "Fill the rest first" in user.text and not searches
        await user.press("1")
        await fill(user)
        assert "Legal 30/30" in user.text and "Added 27 cards" in user.text and not own_decks()[0][0].problems
        await user.press("t")
        request = searches[0].request
        assert request.keep == dict.fromkeys(favourites, 3) and request.against == shipped_decks("lbx")
        await user.press("u")
        assert own_decks()[0][0].cards == favourites


@pytest.mark.parametrize(("text", "reason"), [(LEGAL, "full already"), ("# game: lbx\n4 TIN-001", "only adds cards")])
@ui_test
async def test_a_deck_that_cannot_be_filled_is_told_why(text, reason):
    deck = own_deck(text)
    async with editing(deck) as user:
        await fill(user)
        assert reason in user.text and deck.path.read_text(encoding="utf-8") == text


@ui_test
async def test_a_card_added_during_the_filling_is_kept():
    async with editing(own_deck("# game: lbx\n1 TIN-001")) as user:
        await user.press("f")
        user.page.draft.add("TIN-002", 1)
        await user.app.workers.wait_for_complete()
        assert Counter({"TIN-001": 3, "TIN-002": 3}) <= Counter(user.page.draft.deck.cards)


@ui_test
async def test_results_come_while_editing_and_each_swap_takes_one_key(searches):
    deck = own_deck()
    async with editing(deck) as user:
        await user.press("t", "2")
        searches[0].report(replace(found(searches[0]), stage="confirming", progress=0.8))
        await user.settle()
        assert "Testing, 80% done" in user.text
        await user.press("t")
        assert len(searches) == 1 and user.text.count("60% (46-72)") == len(shipped_decks("lbx"))
        assert "not been tried" in user.text and "+1.2" in user.text and "-2.0" in user.text
        report = await finish(user, searches[0])
        assert "50% → 62%, +12.0 points (+2.0 to +22.0)" in user.text and "has changed" not in user.text
        await user.press("enter", "enter")
        assert load_deck(deck.path).cards == report.cards and "has changed" in user.text
        await user.press("enter", "u", "u")
        assert load_deck(deck.path).cards == swapped(deck.cards, report.swaps[:1]) and "✓ 2 ×" in user.text
        await user.press("u")
        assert "has changed" not in user.text and "✓ 2 ×" not in user.text
        await user.press("a", "l")
        assert searches[1].request.deck.cards == report.cards and searches[1].request.seed != searches[0].request.seed
        assert searches[1].budget.seconds > searches[0].budget.seconds
        await user.press("s")
        assert searches[1].end.cancelled() and "Stopped" in user.text


@ui_test
async def test_a_swap_whose_card_has_gone_is_not_made(searches):
    async with editing(own_deck(), language="ja", size=(130, 40)) as user:
        await user.press("t")
        await finish(user, searches[0])
        await user.press("2", "left", "left", "5", "enter")
        assert user.page.draft.deck.cards["TIN-001"] == 1 and user.page.draft.room == 2
        assert "変える前のデッキ" in user.text


@ui_test
async def test_cards_by_hand_and_a_failure_are_told_of(searches):
    deck = own_deck()
    by_hand = load_pool("lbx")["TIN-001"].model_copy(update={"id": "HAND-001", "text": deck.name})
    cards = swapped(deck.cards, [Swap("TIN-001", by_hand.id, 3)])
    async with editing(replace(deck, cards=cards, carried={by_hand.id: by_hand})) as user:
        await user.press("5", "enter")
        searches[0].end.set_exception(background.WorkFailed())
        await user.settle()
        assert "for their numbers only" in user.text and "could not be finished" in user.text


@pytest.mark.parametrize(
    ("interval", "words"), [((0.02, 0.22), "is confirmed."), ((-0.1, 0.2), "may be luck"), ((-0.2, -0.1), "did worse")]
)
def test_a_gain_is_confirmed_only_above_zero(interval, words):
    report = Report("done", 1, 0, [], {}, [Swap("A", "B", 1)], gain=GAIN._replace(interval=interval))
    assert words in verdict(report, Translator("en")).plain


def test_swaps_that_share_cards_are_told_apart():
    tested, swaps = {"A": 3, "B": 3}, [Swap("A", "X", 1), Swap("A", "Y", 1), Swap("B", "X", 1)]
    for taken in ((), swaps[:1], swaps[1:], swaps):
        assert list(taken_swaps(swaps, tested, swapped(tested, taken))) == list(taken)


@pytest.mark.parametrize("key", ["escape", "ctrl+q"])
@ui_test
async def test_leaving_or_quitting_ends_the_other_process(key):
    started = []

    def start(serve, real=background.start_worker):
        started.append(real(serve))
        return started[-1]

    with mock.patch.object(background, "start_worker", start):
        async with editing(own_deck()) as user:
            await user.press("t")
            assert [process.poll() for process in started] == [None]
            await user.press(key)
        await asyncio.sleep(0)
    assert started[0].returncode is not None


def test_other_processes_find_what_this_one_would(monkeypatch):
    monkeypatch.setattr("danbo_tui.deck_search.background.cores", lambda: 2)
    deck, other = starters("lbx")
    request, seen = Request(deck, [other], most_swaps=6), []
    *_, last = improve(request, Budget(games=30))
    assert asyncio.run(improve_in_background(request, Budget(games=30), seen.append)) == last
    assert seen[0].stage == "measuring"
