from danbo_tui.formats.scenarios.scenarios import Scenario, ScenarioReader, run_scenario
from danbo_tui.formats.yaml.documents import read_documents
from danbo_tui.teach.position_draft import PositionDraft, UnitDraft
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.position.screen import PositionScreen
from tests.support.app import running, ui_test


def saved(home):
    [path] = (home / "exports").iterdir()
    return ScenarioReader(path.parent).load(read_documents(path)[0], Scenario)


@ui_test
async def test_cards_are_placed_by_name_played_and_saved_with_the_moves(danbo_home):
    async with running(PositionScreen) as user:
        await user.press("down", "down", "down", "enter")
        await user.type("ふぇんりる")
        await user.press("enter", "enter", "enter", "escape", "-")
        assert "Fenrir x2" in user.text
        await user.press("p")
        session = user.page.controller.session
        assert all(session.hands) and session.hands[0][:2] == ("FAN1-021", "FAN1-021")
        await user.press("enter")
        await user.press("escape", "end", "enter", "s", "down", "enter", "a", "enter")
    loaded = saved(danbo_home)
    assert (loaded.scenario.title.en, loaded.moves) == ("a", session.record.moves) and loaded.moves
    assert not run_scenario(loaded).failures


@ui_test
async def test_a_position_says_what_it_lacks_and_is_not_left_unasked():
    async with running(PositionScreen, language="ja") as user:
        editor = user.page
        await user.press("right", "down", "down", "down", "enter", "enter", "down", "enter", "４", "５", "enter")
        assert editor.draft.sides[0].units[0].damage == 45
        await user.press("p")
        assert "プレイヤー2：主戦場にユニットがいません。" in user.text
        await user.press("enter", "escape", "enter")
        assert user.page is editor


def test_a_draft_is_held_to_the_rules_of_a_position():
    draft = PositionDraft("musume")
    for side in draft.sides:
        side.units.append(UnitDraft("FAN2-001", energy=2))
    assert draft.problems() == [] and len(draft.position().p2.main.energy) == 2
    draft.sides[1].units[0].damage = 990
    [(seat, problem)] = draft.problems()
    assert seat == 1 and "HP" in problem.cause(Translator("en"))
