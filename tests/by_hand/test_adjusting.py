"""Where a game stops for a card's text, what an adjustment does or why it is refused, and how it is chosen."""

import json

import pytest

from danbo_tui.core.adjust_notation import words_for
from danbo_tui.core.moves import UnreadableMove, read_move, read_seated_move
from danbo_tui.core.words import LANGUAGES
from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.sensible import gain
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.musume.effects import Ailment
from danbo_tui.present.adjust_menus import AdjustMenus
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.review.analysis import review_game
from danbo_tui.teach.review.judge import Effort
from danbo_tui.teach.slips import Situation, needs_no_look
from danbo_tui.text.translator import Translator
from tests.support.app import ui_test
from tests.support.games import game_at, play, read_cards
from tests.support.saves import typed
from tests.support.sessions import AGAINST_A_BOT, carry_on, make, record_at, seated, told
from tests.support.table import at_table
from tests.support.table import carry_on as carry_on_at_table
from tests.support.tin import run, write

ACTION = {"color": "red", "action": {"attributes": "slash", "ap": 1000}}
LBX = {"kind": "lbx", "attribute": "slash", "ap": {0: 2000}, **ACTION}
UNIT = {
    "kind": "unit", "attribute": "slash", "hp": 50, "retreat": 1, "weapon": "melee",
    "skills": {"name": "Cut", "cost": 0, "damage": 30},
}  # fmt: skip
CARDS = {
    "lbx": [
        {"id": "A", "name": "Ace", **LBX},
        {"id": "W", "name": "Wordy", "text": "If it wins, draw 1.", **LBX},
        {"id": "T", "name": "Trick", "kind": "support", "text": "Double your AP.", **ACTION},
    ],
    "musume": [
        {"id": "A", "name": "Ace", **UNIT},
        {"id": "W", "name": "Wordy", "text": "It takes 20 less.", **UNIT},
        {"id": "T", "name": "Trick", "kind": "tactic", "attribute": "slash", "text": "Swap the damage on two units."},
    ],
}
FIELD = {"main": {"unit": "A", "damage": 20}, "reserve": [{"unit": "A", "energy": ["A"]}]}
TO_SUPPORT = ("p1 play A", "p2 play A", "p1 pass", "p2 pass")


def position(name, p1=(), p2=()):
    side = {"deck": ["9 A"], "hand": ["T", "W"]} | (FIELD if name == "musume" else {})
    return {"turn": 3, "p1": side | dict(p1), "p2": side | dict(p2)}


def game(name, *moves, **sides):
    return game_at(name, *moves, cards=CARDS[name], **position(name, **sides))


def record(name, **more):
    return record_at(name, cards=read_cards(name, CARDS[name]), **position(name), **more)


def stops(started, *moves):
    """The seat and rule of each stop that follows these moves."""
    met = []
    for move in moves:
        play(started, move)
        while (question := started.question).name == "by_hand":
            met.append((question.seat, question.rule))
            started.play(question.seat, read_move("done"))
    return met


def test_lbx_stops_when_a_card_is_played_and_on_both_sides_of_the_damage():
    moves = "p1 play W", "p2 play A", "p1 pass", "p2 pass", "p1 pass", "p2 support T"
    assert stops(game("lbx"), *moves) == [(0, "L5"), (1, "L10"), (0, "L11"), (0, "L12"), (1, "L12")]
    assert stops(game("lbx"), *TO_SUPPORT, "p1 pass", "p2 pass") == []


def test_musume_stops_when_a_card_is_played_and_on_both_sides_of_the_damage():
    wordy = {"main": {"unit": "W"}}
    met = stops(game("musume", p1=wordy, p2=wordy), "p1 use T", "p1 deploy W", "p1 skill 1")
    assert met == [(0, "M7"), (0, "M5"), (0, "M10"), (0, "M11"), (1, "M11")]


def test_ap_added_at_a_stop_decides_the_battle():
    after = game("lbx", *TO_SUPPORT, "p1 pass", "p2 support T", "p2 adjust p2 ap +2000", "p2 done", "p2 done")
    assert (after.sides[1].chance, after.sides[0].level) == (["A"], ["A"])


def test_a_question_that_no_longer_has_an_answer_is_dropped():
    assert game("lbx", "p1 play A", "p2 play A", "p1 adjust p1 mill 9").question.seat == 1


def test_a_wreck_waits_for_the_card_to_resolve_but_otherwise_comes_at_once():
    held = game("musume", "p1 use T", "p1 adjust p2 damage main 40", "p1 adjust p2 heal main 20", "p1 done")
    assert [unit.damage for unit in held.sides[1].units] == [40, 0]
    at_once = game("musume", "p1 adjust p2 damage main 30")
    assert ([unit.state for unit in at_once.sides[1].units], at_once.question.name) == (["normal", "wrecked"], "main")


def test_drawing_from_an_empty_musume_deck_loses():
    assert game("musume", "p1 adjust p2 draw 10").winner == "p1"


def test_a_unit_that_leaves_the_field_loses_what_it_carries():
    side = game("musume", "p1 adjust p1 move r1 hand").sides[0]
    assert (len(side.units), side.discard, side.shown) == (1, ["A"], ("A",))


def test_the_top_cards_are_looked_at_alone_and_put_back_in_any_order():
    after = game("lbx", "p1 adjust p1 look 2", "p1 choose T", p1={"deck": ["A", "W", "T", "9 A"]})
    assert [after.view(seat).sides[0].deck()[:2] for seat in (0, 1)] == [["T", "W"], ["", ""]]
    assert after.question.name == "attack"


def test_the_opponent_chooses_from_their_own_hand():
    asking = game("lbx", "p1 adjust p2 move hand trash")
    assert (asking.question.seat, asking.question.private) == (1, True)
    play(asking, "p2 choose T")
    assert (asking.sides[1].trash, asking.question.name, asking.question.seat) == (["T"], "attack", 0)


@pytest.mark.parametrize(
    ("name", "before", "move", "reason"),
    [
        ("lbx", (), "p1 heal main 10", "not_this_game"),
        ("lbx", (), "p1 move hand discard A", "not_this_game"),
        ("lbx", (), "p1 move trash hand", "nothing_there"),
        ("lbx", (), "p1 move deck hand W", "not_there"),
        ("lbx", (), "p1 move deck hand", "name_the_card"),
        ("lbx", (), "p2 move hand trash T", "card_is_hidden"),
        ("lbx", (), "p1 move hand level T", "lbx_only"),
        ("lbx", (), "p1 move top level", "unseen_card"),
        ("lbx", (), "p1 move hand battle W", "attack_to_come"),
        ("lbx", TO_SUPPORT, "p1 move hand battle W", "battle_taken"),
        ("lbx", (*TO_SUPPORT, "p1 support T", "p1 done", "p2 pass"), "p1 ap 1000", "battle_decided"),
        ("lbx", ("p1 adjust p1 move hand trash",), "p1 draw 1", "adjust_later"),
        ("musume", (), "p1 heal r1 10", "no_damage"),
        ("musume", (), "p1 damage r2 10", "empty_place"),
        ("musume", (), "p1 state main normal", "same_state"),
        ("musume", (), "p1 move main hand", "main_stays"),
        ("musume", (), "p1 move hand main.uniforms W", "not_a_uniform"),
        ("musume", ("p1 adjust p1 damage r1 50",), "p1 switch r1", "is_a_wreck"),
    ],
)
def test_what_makes_no_sense_is_refused(name, before, move, reason):
    assert game(name, *before).refusal(*read_seated_move(f"p1 adjust {move}")).reason == reason


def test_a_game_without_text_cannot_be_adjusted():
    plain = game("lbx", p1={"hand": ["A"]}, p2={"hand": ["A"]})
    assert plain.refusal(*read_seated_move("p1 adjust p1 draw 1")).reason == "nothing_by_hand"


def test_the_notation_is_lenient_and_says_what_is_wrong():
    assert str(read_move("ADJUST Ｐ２ ap +０500")) == "adjust p2 ap 500"
    assert words_for("AILMENT") == Ailment.__args__
    for written, usage in (("p1 draw 0", "draw COUNT"), ("p1 state r1 ill", "PLACE normal|light|medium"), ("", "...")):
        with pytest.raises(UnreadableMove) as unread:
            read_move(f"adjust {written}")
        assert unread.value.usage.endswith(usage)


@pytest.mark.parametrize(("name", "before", "move"), [("lbx", TO_SUPPORT, "support T"), ("musume", (), "use T")])
def test_a_card_with_text_is_never_wasteful_stopped_or_judged(name, before, move):
    session = seated(record(name))
    make(session, *(each[3:] for each in before))
    session.look()
    carry_on(session)
    assert gain(session, read_move(move)) and needs_no_look(Situation.of(session), read_move(move))
    session.propose(read_move(move))
    session.skip()
    assert session.query is None and not session.pass_if_forced()
    make(session, "adjust p1 draw 1", "adjust p1 move top bottom", "done", "concede")
    review = review_game(session.record, effort=Effort(screen=3, confirm=24, sort=0))
    assert all(decision.after < len(before) for decision in review.decisions)


def test_the_opponent_is_told_of_a_private_adjustment_but_not_its_card():
    session = seated(record("lbx"))
    make(session, "adjust p1 move hand top W")
    assert "Wordy goes, face down, from Van's hand to their deck top." in told(session)
    make(session, "play A")
    assert (session.eyes, session.pause, session.playback.has_missed) == (None, "both_look", True)
    assert told(session)[-2:] == ["Van adjusts the table by hand.", "A card goes from Van's hand to their deck top."]


@pytest.mark.parametrize(("move", "free"), [("ap 1000", True), ("draw 1", False), ("move top trash", False)])
def test_an_adjustment_is_undone_freely_unless_it_showed_a_card(move, free):
    session = seated(record("lbx"))
    make(session, f"adjust p1 {move}")
    assert [way.free for way in session.ways_back()] == [free]


def moves_in(menu):
    assert menu.entries, menu.title
    for entry in menu.entries:
        yield from moves_in(entry.does()) if callable(entry.does) else [entry.does]


@pytest.mark.parametrize(("name", "language"), list(zip(CARDS, LANGUAGES, strict=True)))
def test_every_menu_leads_to_moves_that_are_accepted(name, language):
    session = seated(record(name))
    carry_on(session)
    model = TableModel(
        session.view, session.record.narrator(Translator(language)), session.hands, refusal=session.refusal
    )
    moves = list(moves_in(AdjustMenus(model, session.record.matchup).first()))
    assert not any(map(session.refusal, moves))
    assert {"adjust p1 move deck hand A", "adjust p2 move random top", "adjust p2 draw 2"} <= set(map(str, moves))


@pytest.mark.parametrize(("ascii", "label"), [(False, "Van (you)…"), (True, "Van (you)...")])
def test_an_entry_that_leads_to_a_menu_says_so(ascii, label):
    session = seated(record("lbx"))
    carry_on(session)
    narrator = session.record.narrator(Translator("en"))
    model = TableModel(session.view, narrator, session.hands, refusal=session.refusal, ascii=ascii)
    sides = AdjustMenus(model, session.record.matchup).first().entries[0].does
    assert sides().entries[0].label == label


def test_plain_mode_reminds_and_takes_menus_or_notation():
    played = record("musume", players=AGAINST_A_BOT)
    printed = typed(played, "use T", "2", "1", "1", "2", "adjust p1 heal main 20", "1", "quit")
    assert "Trick: Swap the damage on two units.\nVan: if Trick's text applies now, play it by hand." in printed
    assert [str(move) for _, move in played.moves] == ["use T", "adjust p1 draw 2", "adjust p1 heal main 20", "done"]


@ui_test
async def test_the_table_reminds_and_adjusts_from_menus():
    async with at_table(record("lbx", options=Options(open_hands=True))) as user:
        await carry_on_at_table(user)
        assert "By hand" in user.text
        await user.press("2")
        assert "Wordy: If it wins, draw 1." in user.text and "z Adjust" in user.text
        await user.press("z", "3", "2", "2")
        session = user.page.controller.session
        assert (str(session.record.moves[-1][1]), session.awaiting) == ("adjust p2 ap 2000", Awaiting.ASKING)


def test_a_scenario_can_adjust(capsys, tmp_path):
    moves = ["p1 use T", "p1 adjust p1 heal main 20", "p1 adjust p1 damage r1 20"]
    expect = {"step": "by_hand", "legal": ["p1 done"], "p1": {"main": {"damage": 0}, "reserve": [{"damage": 20}]}}
    start = {"format": 1, "game": "musume", "cards": CARDS["musume"], "position": position("musume")}
    path = write(tmp_path / "swap.yaml", json.dumps(start | {"moves": moves, "expect": expect}))
    assert run(capsys, "scenario", path).status == 0
