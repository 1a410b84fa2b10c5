"""From the form to the set's file, with nothing lost on the way."""

import pytest

from danbo_tui.core.names import Name
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.problems import BadFile
from danbo_tui.present.workshop.editing import Editing, change_of, copy_of, new_card
from danbo_tui.storage.card_drafts import card_drafts, drafts_of, workshop_sets
from danbo_tui.storage.own_sets import create_set, own_sets
from danbo_tui.text.translator import Translator

BY_HAND = """\
# My own notes
format: 1
game: musume
set: {id: MY, name: Mine}
cards:
  - {id: MY-07, kind: tactic, name: Tape, attribute: 斬, effects: [{do: draw, amount: 1}]}
"""


@pytest.fixture
def own(danbo_home):
    (danbo_home / "cards").mkdir(parents=True)
    (danbo_home / "cards/mine.yaml").write_text(BY_HAND, encoding="utf-8")
    return own_sets()[0]


def edit(draft, **typed):
    editing = Editing(draft, Translator("en"))
    for key, text in typed.items():
        editing.form.type(editing.form.rows[editing.form.row_at((key,))], text)
    editing.keep()
    return editing


def names(own):
    return {card.id: card.name.en for card in own.cards()}


def test_a_new_set_takes_new_and_copied_cards_under_the_next_numbers(danbo_home):
    own = create_set("lbx", Name.plain("no"))
    assert edit(new_card(own, "support"), name="null: #1").finish() is None
    assert edit(copy_of(load_pool("lbx")["FAN1-001"], own)).finish() is None
    assert names(own) == {f"{own.title.id}-001": "null: #1", f"{own.title.id}-002": "Achilles"}
    assert names(own).keys() <= load_pool("lbx").keys()
    assert [path for path in danbo_home.rglob("*") if path.is_file()] == [own.path]


def test_a_file_laid_out_by_hand_is_kept_once_where_it_does_not_load(own):
    assert edit(change_of(own.cards()[0], own)).finish() is None
    assert own.path.read_text(encoding="utf-8") == BY_HAND
    kept = edit(new_card(own, "tactic"), name="Glue").finish()
    assert kept.read_text(encoding="utf-8") == BY_HAND
    assert edit(new_card(own, "tactic"), name="String").finish() is None
    assert list(names(own)) == ["MY-07", "MY-08", "MY-09"] and load_pool("musume").problems == []


def test_an_invalid_card_outlives_the_program_and_leaves_the_set_alone(own):
    edit(new_card(own, "unit"), name="Half", hp="1oo")
    assert own.path.read_text(encoding="utf-8") == BY_HAND
    [draft] = drafts_of(own)
    assert (draft.card["name"], draft.card["hp"], new_card(own, "unit").card["id"]) == ("Half", "1oo", "MY-09")


def test_a_draft_outlives_its_sets_file_and_follows_it_to_a_new_name(own):
    edit(new_card(own, "tactic"), name="Glue")
    moved = own.path.rename(own.path.with_name("moved.yaml"))
    assert [draft.own_set.path for draft in card_drafts()] == [moved]
    moved.unlink()
    [orphan] = workshop_sets()
    edit(drafts_of(orphan)[0]).finish()
    assert names(own) == {"MY-08": "Glue"} and card_drafts() == []


def test_a_damaged_draft_is_left_alone(own):
    path = edit(new_card(own, "tactic"), name="Glue").draft.path
    path.write_text("{")
    assert card_drafts() == [] and path.exists()


def test_what_was_written_outside_meanwhile_stays(own):
    editing = edit(change_of(own.cards()[0], own), name="Strong Tape")
    other = "  - {id: MY-08, kind: tactic, name: Glue, attribute: 斬, effects: []}\n"
    own.path.write_text(BY_HAND.replace("Mine", "Ours") + other, encoding="utf-8")
    assert not editing.is_overtaken()
    editing.finish()
    assert names(own) == {"MY-07": "Strong Tape", "MY-08": "Glue"} and own_sets()[0].title.name.en == "Ours"


def test_a_card_changed_in_both_places_can_be_kept_twice(own):
    editing = edit(change_of(own.cards()[0], own), name="Mine")
    own.path.write_text(BY_HAND.replace("Tape", "Theirs"), encoding="utf-8")
    assert editing.is_overtaken()
    editing.become_new_card()
    editing.finish()
    assert names(own) == {"MY-07": "Theirs", "MY-08": "Mine"}


def test_a_file_that_was_broken_meanwhile_is_not_written_over(own):
    editing = edit(new_card(own, "tactic"), name="Glue")
    own.path.write_text(BY_HAND + "  - {id: [", encoding="utf-8")
    with pytest.raises(BadFile):
        editing.finish()
    assert own.path.read_text(encoding="utf-8").endswith("[") and len(card_drafts()) == 1


def test_a_draft_that_cannot_be_written_is_tried_again(own, danbo_home):
    (danbo_home / "drafts").touch()
    editing = edit(new_card(own, "tactic"), name="Glue")
    assert editing.trouble
    (danbo_home / "drafts").unlink()
    editing.keep()
    assert editing.trouble is None and len(card_drafts()) == 1


def test_another_cards_number_is_refused(own):
    form = edit(new_card(own, "tactic"), name="Glue", id="fan2-001").form
    assert form.card is None
    assert form.complaints[form.row_at(("id",))].text == "Achilles already has this number."


def test_a_renamed_copy_does_not_keep_the_old_name_in_the_other_language(own):
    achilles = load_pool("musume")["FAN2-001"]
    assert edit(copy_of(achilles, own), name="Box").form.card.name == Name.plain("Box")
    assert edit(change_of(achilles, own), name="Box").form.preview.name == Name(en="Box", ja="アキレス")
