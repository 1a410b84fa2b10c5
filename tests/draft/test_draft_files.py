"""A draft's file, and the decks that are kept from it."""

import json

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.draft.files import DraftFile, FirstGameFile
from danbo_tui.draft.match import first_game, keep_deck
from danbo_tui.draft.pool import installed_cards
from danbo_tui.draft.saves import draft_text, parse_draft
from danbo_tui.formats.decks.decks import own_decks
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Session
from danbo_tui.storage.save_index import find_drafts
from danbo_tui.text.translator import Translator
from tests.support.drafts import dealt, install, own_copies, saved


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("picks", [0, 7, 24])
def test_a_draft_reads_back_as_it_was(game, picks):
    draft = dealt(game, picks, seed=2**64 - 1, bot="hard", options=Options(coach=True, best_of=3))
    again = parse_draft(draft_text(draft))
    assert (again, draft_text(again)) == (draft, draft_text(draft))


def test_a_draft_outlives_its_cards_and_so_does_a_kept_deck():
    own_set = install("lbx", own_copies("lbx"))
    file = saved(picks=24, pool=installed_cards("lbx", own=True))
    own_set.unlink()
    draft = DraftFile.open(file.path).draft
    assert draft == file.draft
    kept = keep_deck(draft, 0)
    assert (kept.problems, kept.cards, kept.carried.keys()) == ([], draft.deck(0), draft.deck(0).keys())


def test_a_deck_is_kept_once_and_under_a_name_of_its_own():
    for seed in (1, 1, 2):
        keep_deck(dealt(picks=24, seed=seed), 0)
    names = [deck.name.en for deck in own_decks()[0]]
    assert len(set(names)) == len(names) == 2
    assert "Van's draft" in names


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "odd": 1}, "newer"),
        ({"picks": [0, 0]}, "Pick 2 can't be made"),
        ({"picks": [9]}, "Pick 1 can't be made"),
        ({"picks": [0, 1, 2, 3] * 7}, "Pick 25 can't be made"),
        ({"picks": []}, "picks are still to be made"),
        ({"spares": ["FAN9-999"]}, "no definition of the card FAN9-999"),
        ({"spares": []}, "needs exactly 30"),
        ({"decks": {"p1": ["FAN9-999"], "p2": []}}, "more of FAN9-999"),
        ({"rounds": [[]]}, "rounds"),
        ({"players": {"p1": {"name": "\x1b"}, "p2": {"name": "Kaz"}}}, "U+001B"),
    ],
)
def test_a_damaged_draft_is_refused_with_its_line_and_cause(changes, cause):
    text = json.dumps(json.loads(draft_text(dealt(picks=24))) | changes, indent=1)
    with pytest.raises(BadFile) as bad:
        parse_draft(text, "d.json")
    assert cause in str(bad.value)
    assert all(problem.file == "d.json" and problem.line for problem in bad.value.problems)


def test_two_copies_lose_nothing_of_each_others():
    one = saved(picks=2)
    two = DraftFile.open(one.path)
    for file, place in ((one, 4), (two, 5)):
        file.draft.take(place)
        file.save()
    assert sorted(DraftFile.open(each.path).draft.picks for each in find_drafts()) == [[0, 1, 4], [0, 1, 5]]


def test_a_file_that_another_copy_has_changed_is_not_removed():
    one = saved(picks=24)
    two = DraftFile.open(one.path)
    two.draft.undo()
    two.save()
    one.remove()
    assert two.path.exists()


def test_the_draft_goes_only_once_its_game_is_saved(danbo_home):
    file = saved(picks=24)
    (danbo_home / "saves").write_text("in the way")
    session = Session(first_game(file.draft, Translator("en")), FirstGameFile(file).write)
    assert session.save_error
    assert len(find_drafts()) == 1
    (danbo_home / "saves").unlink()
    session.save()
    assert (session.save_error, find_drafts()) == (None, [])
