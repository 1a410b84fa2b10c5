import pytest

from danbo_tui.core.moves import Move, UnreadableMove, read_move, read_seated_move
from danbo_tui.core.seats import P2


@pytest.mark.parametrize(
    ("written", "usual"),
    [
        ("  PASS ", "pass"),
        ("Play fan1-001", "play fan1-001"),
        ("function B A B", "function A B B"),
        ("function", "function"),
        ("charge 001 R1", "charge 001 r1"),
        ("ｓｋｉｌｌ　２", "skill 2"),
        ("extra 00", "extra 0"),
    ],
)
def test_words_are_read_leniently_and_card_numbers_as_written(written, usual):
    assert str(read_move(written)) == usual


@pytest.mark.parametrize(
    ("written", "usage"),
    [
        ("", None),
        ("attack A", None),
        ("play \x1b[2J", None),
        ("play", "play ID"),
        ("pass now", "pass"),
        ("charge A r5", "charge ID PLACE"),
        ("skill -1", "skill N"),
        ("skill " + "9" * 5000, "skill N"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_move_is_answered_with_the_right_form(written, usage):
    with pytest.raises(UnreadableMove) as error:
        read_move(written)
    assert error.value.usage == usage


def test_a_move_in_a_file_starts_with_its_seat():
    assert read_seated_move("P2\tequip A main") == (P2, Move("equip", ("A", "main")))
    for written in ("pass", "p3 pass", "p1"):
        with pytest.raises(UnreadableMove):
            read_seated_move(written)
