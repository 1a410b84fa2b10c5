from dataclasses import replace

from danbo_tui.formats.decks import decks
from danbo_tui.formats.decks.decks import list_decks, load_deck, own_decks, starters
from danbo_tui.ui.screens.builder.draft import Draft
from tests.support.builder import LEGAL, full_disk, own_deck


def test_every_change_is_in_the_file_at_once_and_so_is_its_undoing():
    draft = Draft(own_deck())
    draft.add("TIN-001", 1)
    draft.add("TIN-002", -3)
    stored = load_deck(draft.deck.path)
    assert stored.cards["TIN-001"] == 4 and "TIN-002" not in stored.cards and stored.problems
    assert draft.too_many >= {"TIN-001"} and not draft.unread
    draft.undo()
    draft.undo()
    assert not load_deck(draft.deck.path).problems and not draft.can_undo


def test_taking_out_a_card_that_is_not_there_changes_nothing():
    draft = Draft(starters("lbx")[0])
    draft.add(next(card for card in draft.pool if card not in draft.deck.cards), -1)
    assert draft.deck.shipped and own_decks() == ([], [])


def test_a_shipped_deck_is_copied_under_a_new_name_each_time():
    starter = starters("musume")[0]
    before = starter.path.read_bytes()
    for _ in range(2):
        draft = Draft(starter)
        draft.add(next(iter(starter.cards)), -1)
        draft.undo()
    assert starter.path.read_bytes() == before
    assert [deck.cards for deck in own_decks()[0]] == [starter.cards] * 2
    for language in ("en", "ja"):
        names = [deck.name.in_language(language) for deck in list_decks("musume")]
        assert len(names) == len(set(names))


def test_a_spreadsheet_is_left_alone_and_its_copy_has_a_name_of_its_own():
    sheet = own_deck("count,card\n3,TIN-001\n", "tins.csv")
    Draft(sheet).add("TIN-001", -1)
    assert {deck.name.en: deck.cards["TIN-001"] for deck in own_decks()[0]} == {"tins": 3, "tins copy": 2}


def test_a_file_written_by_hand_keeps_its_unread_lines_and_is_put_aside_once():
    text = LEGAL + "2 Nonesuch\nbell\a\n"
    draft = Draft(own_deck(text))
    assert [problem.line for problem in draft.unread] == [13, 14]
    draft.add("TIN-011", 1)
    draft.add("TIN-011", -1)
    assert "# 2 Nonesuch" in draft.deck.path.read_text(encoding="utf-8")
    assert [path.read_text(encoding="utf-8") for path in draft.deck.path.parent.glob("*.bak")] == [text]
    assert len(own_decks()[0]) == 1


def test_a_file_of_our_own_is_put_aside_only_if_it_was_edited_meanwhile():
    draft = Draft(decks.save_deck(replace(own_deck(), path=None)))
    draft.add("TIN-011", 1)
    assert draft.original is None
    draft.deck.path.write_text("3 TIN-012\n", encoding="utf-8")
    draft.add("TIN-011", 1)
    assert draft.original.read_text(encoding="utf-8") == "3 TIN-012\n"


def test_a_failed_write_keeps_the_change_for_the_next_try(monkeypatch):
    draft = Draft(own_deck())
    with monkeypatch.context() as patch:
        patch.setattr(decks, "write_atomically", full_disk)
        draft.add("TIN-011", 1)
        draft.add("TIN-011", 1)
    assert draft.trouble and draft.deck.problems and "TIN-011" not in load_deck(draft.deck.path).cards
    draft.save()
    assert not draft.trouble and load_deck(draft.deck.path).cards["TIN-011"] == 2
    assert len(list(draft.deck.path.parent.glob("*.bak"))) == 1
