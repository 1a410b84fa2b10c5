import unicodedata

from rich.cells import cell_len

from danbo_tui.text.ascii import to_ascii
from tests.support.app import running, ui_test


def test_lines_and_marks_become_their_lookalikes_and_japanese_stays():
    assert to_ascii("╭─┬━╮│┃╚ ▸ ● ○ ★ ✓ × … · █░ → ① é") == "+-+=+||+ > * o * v x ~ . #. > 1 e"
    assert to_ascii("斬・ダンボール「貫」！ｱ") == "斬・ダンボール「貫」！ｱ"


def test_no_ambiguous_symbol_is_left_and_nothing_changes_width():
    for character in map(chr, range(0xA0, 0x3400)):
        plain = to_ascii(character)
        assert cell_len(plain) == cell_len(character)
        if unicodedata.east_asian_width(plain) == "A" and cell_len(plain) == 1:
            assert plain.isalpha(), f"U+{ord(character):04X}"


@ui_test
async def test_the_filter_covers_borders_and_text_on_every_page():
    async with running(ascii=True, size=(120, 36)) as user:
        for key in ("down", "1", "?", "ctrl+p"):
            await user.press(key)
            assert {unicodedata.east_asian_width(character) for character in user.text} <= {"Na", "N", "W"}
            assert all(character.isascii() for character in user.text if cell_len(character) == 1)
        assert "+--" in user.text
