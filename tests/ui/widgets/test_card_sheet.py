import pytest

from danbo_tui.core.names import Bilingual, Name
from danbo_tui.text.cards import headline, passages
from danbo_tui.ui.screens.builder.card_grid import CardScreen
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.widgets.card_sheet import CardSheet, frame_color
from tests.support.app import running, ui_test
from tests.support.games import engine_cards

MACHINE = next(card for card in engine_cards("lbx").values() if card.kind == "lbx" and card.function)
SUPPORT = next(card for card in engine_cards("lbx").values() if card.kind == "support")
UNIT = next(iter(engine_cards("musume").values()))


class Narrow(Page):
    DEFAULT_CSS = "Narrow CardSheet { width: 36; height: 22; }"

    def compose(self):
        yield CardSheet()


def squeezed(text):
    return "".join(text.replace("│", "").split())


def test_the_frame_is_the_attribute_or_else_the_color():
    assert frame_color(MACHINE) == f"${MACHINE.attribute}"
    assert frame_color(SUPPORT) == f"$card-{SUPPORT.color}"


@pytest.mark.parametrize("language", ["en", "ja"])
@ui_test
async def test_every_word_of_a_card_shows_at_36_cells_and_none_stays_behind(language):
    async with running(Narrow, language=language) as user:
        sheet, say = user.page.query_one(CardSheet), user.app.say
        for card in (MACHINE, SUPPORT, UNIT):
            card = card.model_copy(
                update={"name": Name.plain("a[/]b"), "flavor": Bilingual.plain("[b]Hm"), "rarity": "SR"}
            )
            sheet.show(card)
            await user.settle()
            words = ["a[/]b", "[b]Hm", f"{card.id} · SR", headline(card, say), *map("".join, passages(card, say))]
            assert all(squeezed(each) in squeezed(user.text) for each in words), user.text
            assert not sheet.max_scroll_y
        sheet.show(None)
        await user.settle()
        assert not any(character.isalnum() for line in user.lines[:22] for character in line)


@pytest.mark.parametrize(
    ("options", "drawn"),
    [
        ({"size": (120, 36)}, True),
        ({"size": (80, 24)}, False),
        ({"size": (120, 36), "ascii": True}, False),
        ({"size": (120, 36), "colors": ""}, False),
    ],
)
@ui_test
async def test_art_needs_room_half_blocks_and_color(options, drawn):
    async with running(lambda: CardScreen(MACHINE), **options) as user:
        assert any(block * 24 in user.text for block in "▄#") == drawn


@ui_test
async def test_a_very_long_card_scrolls_to_its_last_word():
    card = MACHINE.model_copy(update={"flavor": Bilingual.plain("on and " * 270 + "THE END")})
    async with running(lambda: CardScreen(card)) as user:
        assert "THE END" not in user.text
        await user.press(*["down"] * 16)
        assert "THE END" in user.text
