"""Prompts as data, with no app running."""

import pytest

from danbo_tui.core.moves import PASS
from danbo_tui.games import GAMES
from danbo_tui.hotseat.musume_gains import gain
from danbo_tui.plain.games import PLAIN_PRESENTERS
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.lbx.pictures import CheckStep
from danbo_tui.present.prompt import Curtain
from danbo_tui.present.prompt_builder import PromptBuilder
from danbo_tui.present.styled import assemble, joined, styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.table.games import DRAWINGS
from danbo_tui.ui.widgets.styled import to_content
from tests.support.games import engine_cards
from tests.support.sessions import carry_on, lbx_record, make, musume_record, record_at, seated


def prompt_of(session):
    narrator = session.record.narrator(Translator("en"))
    model = TableModel(session.view, narrator, session.hands, session.log.this_turn(), session.decider, session.offers)
    return PromptBuilder(session, model, lambda: None, lambda: None).prompt()


@pytest.mark.parametrize("table", [PRESENTERS, PLAIN_PRESENTERS, DRAWINGS])
def test_each_layer_has_every_game(table):
    assert table.keys() == GAMES.keys()


def test_a_curtain_holds_no_card_and_its_button_leads_to_the_hand():
    session = seated(lbx_record())
    curtain = prompt_of(session)
    assert isinstance(curtain.picture, Curtain) and not curtain.tiles and curtain.start is None
    curtain.buttons[0].does()
    asked = prompt_of(session)
    assert {"HIGH", "BOOST"} <= {option.card.id for option in asked.cards}
    assert asked.options[asked.way_to(PASS, None)].key == "p"


@pytest.mark.parametrize(
    ("p1", "p2", "moves", "start"),
    [
        ({"hand": ["BOOST", "HIGH"]}, {}, [], "play HIGH"),
        ({"hand": ["BOOST"], "deck": ["9 LATE"]}, {}, [], "pass"),
        ({}, {}, ["play HIGH", "play MID"], "pass"),
        ({}, {"deck": ["9 MID"]}, ["play HIGH", "play MID", "pass"], "action"),
        ({}, {"deck": ["2 MID"]}, ["play HIGH", "play MID", "pass"], "pass"),
        ({}, {}, ["play HIGH", "play MID", "pass"], "pass"),
        ({"hand": ["FIRES"], "chance": ["LOW", "MID"]}, {}, ["play FIRES", "play MID"], "function LOW MID"),
        ({"hand": ["FIRES"], "chance": ["LOW", "MID"]}, {}, ["play FIRES", "play LOW"], "function LOW MID"),
        ({"hand": ["FIRES"], "chance": ["LOW", "MID"]}, {"deck": ["2 LOW"]}, ["play FIRES", "play LOW"], "pass"),
        (
            {"hand": ["FIRES"], "chance": ["LOW", "MID"]},
            {"deck": ["4 LOW"]},
            ["play FIRES", "play LOW"],
            "function LOW MID",
        ),
        (
            {"hand": ["JAMS"], "chance": ["LOW"]},
            {"hand": ["GROWS"], "level": ["5 LOW"]},
            ["play JAMS", "play GROWS"],
            "function LOW",
        ),
        (
            {"hand": ["FIRES"], "chance": ["LOW", "MID"]},
            {"hand": ["GROWS"], "level": ["5 LOW"]},
            ["play FIRES", "play GROWS"],
            "pass",
        ),
    ],
)
def test_the_cursor_starts_on_no_wasteful_lbx_move(p1, p2, moves, start):
    session = seated(lbx_record(p1=p1, p2=p2))
    make(session, *moves)
    carry_on(session)
    prompt = prompt_of(session)
    assert str(prompt.options[prompt.start].does) == start


def test_the_check_step_is_shown_while_the_table_pauses():
    session = seated(lbx_record())
    make(session, "play HIGH")
    while session.pause != "check":
        make(session, "pass")
    assert isinstance(prompt_of(session).picture, CheckStep)


@pytest.mark.parametrize(("damage", "wrecks"), [(0, False), (90, True)])
def test_a_skills_row_says_whether_it_would_wreck(damage, wrecks):
    session = seated(musume_record(p2={"main": {"unit": "GUN", "damage": damage}}))
    carry_on(session)
    assert ("wreck" in str(prompt_of(session).rows[0].label).lower()) == wrecks


def test_styled_text_keeps_its_styles_and_is_never_markup():
    words = joined(" ", [styled("a[/]b", "bold"), assemble("日本", ("", "$muted"))])
    content = to_content(words)
    assert (content.plain, words.cell_length) == ("a[/]b 日本", 10)
    assert [tuple(span) for span in content.spans if span.style] == [(0, 5, "bold")]
    assert not styled("", "bold")


def test_an_ability_has_its_key_and_its_list_and_an_optional_trigger_asks():
    side = {"deck": ["12 PIN"], "main": {"unit": "MEDIC"}}
    own = side | {"hand": ["THORNS"], "reserve": [{"unit": "MEDIC"}]}
    session = seated(record_at("musume", cards=engine_cards("musume"), turn=3, p1=own, p2=side))
    carry_on(session)
    listed = next(option for option in prompt_of(session).buttons if option.key == "b").does()
    assert [bool(row.refusal) for row in listed.rows] == [False, False, False, True]
    # Nobody has damage to heal, so only the draw gains anything.
    view, matchup = session.view, session.record.matchup
    assert [gain(view, 0, row.does, matchup) for row in listed.rows[:3]] == [0, 1, 0]
    make(session, "deploy THORNS")
    carry_on(session)
    assert [(option.key, str(option.does)) for option in prompt_of(session).buttons[:2]] == [
        ("y", "accept"),
        ("n", "decline"),
    ]
