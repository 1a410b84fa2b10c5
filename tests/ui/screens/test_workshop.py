from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import own_decks
from danbo_tui.storage.own_sets import own_sets
from danbo_tui.ui.screens.builder.decks import DecksScreen
from tests.support.app import running, ui_test


@ui_test
async def test_a_card_is_typed_in_at_speed_and_found_by_its_set():
    async with running(DecksScreen, language="ja") as user:
        await user.press("w", "n", "enter", "n")
        user.send(*"箱の騎土", "backspace", "士", *["down"] * 6, "right", "down", "down", *"２５００", "down", "x")
        await user.settle()
        assert "「x」は整数ではありません" in user.text and "2500" in user.text
        await user.press("backspace", "escape")
        [card] = own_sets()[0].cards()
        assert (card.name.ja, card.attribute, card.ap) == ("箱の騎士", "pierce", {0: 2500})
        await user.press("escape", "escape", "l", *"s" * len({each.id for each in load_pool("lbx").sets}))
        assert "カード 1/" in user.text and "マイカード" in user.text and "箱の騎士" in user.text


@ui_test
async def test_the_decks_that_use_a_card_are_named_before_it_is_deleted_or_renumbered(danbo_home):
    files = {
        "cards/mine.yaml": "{format: 1, game: musume, set: {id: MY, name: Mine},\n"
        " cards: [{id: MY-1, kind: tactic, name: Tape, attribute: slash, effects: []}]}",
        "decks/sticky.txt": "# name: Sticky\n# game: musume\n2 MY-1\n",
    }
    for name, text in files.items():
        (danbo_home / name).parent.mkdir(parents=True)
        (danbo_home / name).write_text(text)
    async with running(DecksScreen) as user:
        await user.press("w", "down", "enter", "d")
        assert "Delete Tape?" in user.text and "Sticky" in user.text
        await user.press("escape", "enter", "down", "down", "down", "enter")
        assert "Uniform" in user.text and "Tactic / Slash" in user.text
        await user.press("escape", "up", "end", "0", "escape")
        assert "from MY-1 to MY-10" in user.text and "Sticky" in user.text
        await user.press("down", "enter")
        assert "mine.yaml.1.bak" in user.text
        assert [deck.cards for deck in own_decks()[0]] == [{"MY-10": 2}]


@ui_test
async def test_typing_on_a_skills_heading_names_the_skill():
    async with running(DecksScreen) as user:
        await user.press("w", "end", "n", "enter", "n")
        view = user.page._view
        while view.row.role != "group":
            await user.press("down")
        await user.type("Jab")
        assert (view.row.path[0], view.box.value) == ("skills", "Jab")
