import re
from pathlib import Path

import pytest
from rich.cells import cell_len

import danbo_tui
from danbo_tui.core.events import CardMoved, Event, GameOver
from danbo_tui.core.moves import CONCEDE, NOTATION, Refusal, read_move
from danbo_tui.core.sums import Term, add_up
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import DeckDamaged, TurnEnded
from danbo_tui.musume.events import Struck
from danbo_tui.text.narrator import Narrator, message_key
from danbo_tui.text.translator import Translator, catalogue
from tests.support.games import concrete_subclasses, engine_cards, game_at, play, random_game

NAMES = ("Van", "a[/]b")
ENGINES = "".join(
    path.read_text(encoding="utf-8")
    for package in ("core", *GAME_NAMES)
    for path in (Path(danbo_tui.__file__).parent / package).glob("*.py")
)
ACTION = {"attributes": "slash", "ap": 1000}
LBX_CARDS = [
    {"id": "A", "kind": "lbx", "name": "Ace", "attribute": "slash", "color": "red", "ap": {0: 2000}, "action": ACTION,
     "function": {"name": "Lance", "name_cost": "slash", "ap": 6000, "damage": 2}},
    {"id": "B", "kind": "lbx", "name": "Boss", "attribute": "impact", "color": "red", "ap": {0: 3000},
     "action": ACTION},
    {"id": "S", "kind": "support", "name": "Swap", "color": "red", "level": 2, "action": ACTION,
     "effects": {"do": "move", "from": "hand", "to": "trash", "amount": 2}},
]  # fmt: skip
MUSUME_CARDS = [
    {"id": "U", "kind": "unit", "name": "Una", "attribute": "slash", "advantage": "slash", "hp": 30, "retreat": 0,
     "weapon": "melee", "skills": {"name": "Cut", "cost": 1, "damage": 20}},
    {"id": "T", "kind": "tactic", "name": "Tape", "attribute": "slash",
     "effects": {"do": "heal", "amount": 10, "unit": "any"}},
]  # fmt: skip


def narrator(game, language="en", names=NAMES):
    return Narrator(Translator(language), game.cards, names)


def log(game, frames, viewer=None, language="en"):
    lines = (narrator(game, language).event(frame.event(viewer), frame.view(viewer)) for frame in frames)
    return [line for line in lines if line]


def lbx_game(*moves, **p1):
    p1 = {"deck": ["9 B"], "hand": ["A", "S"], "chance": ["A", "B"]} | p1
    return game_at("lbx", *moves, cards=LBX_CARDS, p1=p1, p2={"deck": ["9 B"]})


def musume_game(*moves):
    side = {"deck": ["9 T"], "hand": ["U"], "main": {"unit": "U", "energy": ["T"]}, "reserve": [{"unit": "U"}]}
    return game_at("musume", *moves, cards=MUSUME_CARDS, turn=3, p1=side, p2=side)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_random_games_can_be_told_from_start_to_end(name):
    for seed in range(16):
        record, history = random_game(name, seed)
        narration = narrator(history[0].game, LANGUAGES[seed % 2])
        for played in history:
            viewer = (None, 0, 1)[len(played.frames) % 3]
            for frame in played.frames:
                event = frame.event(viewer)
                assert bool(narration.event(event, frame.view(viewer))) != isinstance(event, TurnEnded)
                for term in event.damage.terms if isinstance(event, DeckDamaged | Struck) else ():
                    assert narration.term(term)
            if question := played.game.question:
                check_question(narration, played.game, question.seat)
        assert record.winner == "draw" or narration.players[record.winner == "p2"] in narration.result(
            history[-1].game.view(None)
        )


def check_question(narration, game, seat):
    view = game.view(seat)
    prompt = narration.question(view)
    assert prompt.startswith(narration.players[seat])
    assert cell_len(prompt) <= 78
    assert prompt == narration.question(game.view(None))
    for offer in {(offer.move.kind, offer.refusal): offer for offer in game.offers(seat)}.values():
        assert narration.move(offer.move, view)
        if refusal := offer.refusal:
            assert narration.refusal(refusal).endswith((f"({refusal.rule})", f"（{refusal.rule}）"))


def test_every_kind_of_event_in_the_engines_has_a_message():
    kinds = [kind for kind in concrete_subclasses(Event) if kind not in (GameOver, TurnEnded)]
    messages = {".".join(key.split(".")[:2]) for key in catalogue("log")}
    assert messages - {"log.signed", "log.discarded"} == set(map(message_key, kinds))


def test_every_reason_and_question_in_the_engines_has_a_message():
    reasons = set(re.findall(r'(?:Refusal|refusal_of)\([^,()]+, "(\w+)"', ENGINES))
    questions = {question for game in GAMES.values() for question in game.questions}
    assert {f"refusal.{reason}" for reason in reasons | {f"now_{name}" for name in questions}} == (
        set(catalogue("refusal")) - {"refusal.cited", "refusal.ruled"}
    )
    assert {f"question.{name}{form}" for name in questions for form in ("", ".brief")} <= set(catalogue("question"))
    assert {f"sum.{label}" for label in re.findall(r'Term\("(\w+)"', ENGINES)} <= set(catalogue("sum"))


@pytest.mark.parametrize("start", [lbx_game, musume_game])
def test_any_move_that_can_be_written_has_a_label(start):
    game = start()
    for verb, slots in (NOTATION | {"adjust": ("p2", "shuffle")}).items():
        move = read_move(
            " ".join((verb, *({"PLACE": "r4", "N": "7", "ID": "NO-SUCH-CARD"}.get(slot, slot) for slot in slots)))
        )
        assert narrator(game).move(move, game.view(0))


def test_an_lbx_turn():
    game = lbx_game()
    frames = play(game, "p1 play A", "p2 play B", "p1 function A", "p1 action", "p2 action", "p1 pass")
    assert log(game, frames) == [
        "Van plays Ace: level 0, AP 2000.",
        "a[/]b plays Boss: level 0, AP 3000.",
        "Van uses Lance! AP 6000. Trashed to pay: Ace.",
        "Van's action turns up Boss: it succeeds, AP +1000.",
        "a[/]b's action turns up Boss: no matching attribute, it fails.",
        "Van is done with the support step.",
        "Van wins the battle, AP 7000 to 3000.",
        "a[/]b takes 2 damage and trashes Boss x2.",
        "Ace goes to Van's chance gauge, which now holds 2.",
        "Van trashes what was used: Boss.",
        "Boss goes to a[/]b's level gauge: now level 1.",
        "a[/]b trashes what was used: Boss.",
        "Turn 2: Van is first.",
        "Van draws a card.",
        "a[/]b draws a card.",
    ]


def test_a_skill_that_wrecks():
    game = musume_game()
    frames = play(game, "p1 skill 1")
    assert log(game, frames)[:4] == [
        "Van's Una uses Cut!",
        "a[/]b's Una takes 20 x2 = 40 damage: 0 HP left.",
        "a[/]b's Una is wrecked! Discarded: Tape.",
        "a[/]b's Una comes forward to the main field.",
    ]
    assert log(game, frames, language="ja")[1] == "a[/]bのUnaに20 x2 = 40ダメージ。残りHP0。"


def test_hidden_cards_are_named_only_to_their_owner():
    game = musume_game()
    frames = play(game, "p1 charge T r1")
    assert log(game, frames, 0) == ["Van charges Una (reserve 1) with Tape: energy 1.", "Van draws Tape."]
    assert log(game, frames, 1) == log(game, frames) == ["Van charges Una (reserve 1): energy 1.", "Van draws a card."]


def test_an_effect_names_its_card():
    game = lbx_game()
    event = CardMoved("L10", 0, ("B",), "trash", "deck", source="S")
    assert narrator(game).event(event, game.view(None)) == (
        "Swap: Boss goes from Van's trash to the bottom of their deck."
    )


def test_a_choice_says_what_for_which_card_and_how_many_are_left():
    game = lbx_game("p1 pass", "p2 pass", "p1 support S", level=["2 B"])
    assert narrator(game).question(game.view(None)) == "Van: for Swap, trash a card from your hand. (2 left)"
    assert narrator(game, names=("V" * 40, "K")).question(game.view(0)) == "V" * 40 + ": choose for Swap. (2 left)"
    game = musume_game("p1 use T")
    view = game.view(0)
    assert narrator(game).question(view) == "Van: for Tape, choose one of your units to heal."
    assert [narrator(game).move(move, view) for move in view.legal] == ["Choose Una", "Choose Una (reserve 1)"]


@pytest.mark.parametrize(
    ("refusal", "text"),
    [
        (Refusal("L10", "level_too_low", "S", 2, 0), "Swap needs level 2, and your level is 0. (L10)"),
        (Refusal("L6", "level_too_low", "B", 2, 0), "Boss needs level 2, and your level is 0. [Our ruling] (L6)"),
        (Refusal("L8", "wrong_payment", "A"), "Those cards don't match the cost: Slash (Ace). (L8)"),
    ],
)
def test_a_refusal_says_what_is_needed_and_cites_its_rule(refusal, text):
    assert narrator(lbx_game()).refusal(refusal) == text


def test_sums():
    def term(amount, times=False):
        return Term("effect", amount, "M11", times=times)

    narration, double = Narrator(Translator("en"), engine_cards("musume"), NAMES), term(2, times=True)
    sums = {
        "20": add_up(term(20)),
        "20 x2 = 40": add_up(term(20)).then(double),
        "(20 + 10) x2 - 5 = 55": add_up(term(20), term(10)).then(double).then(term(-5)),
        "10 - 30, so 0": add_up(term(10), term(-30)).at_least_zero("M11"),
        "(1 - 2, so 0) + 2 = 2": add_up(term(1), term(-2)).at_least_zero("L11").then(term(2)),
    }
    assert [narration.sum(working) for working in sums.values()] == list(sums)


def test_endings():
    conceded = lbx_game()
    assert log(conceded, conceded.play(0, CONCEDE)) == ["a[/]b wins: Van conceded."]
    emptied = lbx_game("p1 pass", "p2 pass", "p1 pass", "p2 pass", deck=[])
    assert narrator(emptied).result(emptied.view(None)) == "a[/]b wins: Van's deck is empty."
    drawn = game_at("lbx", p1={"deck": []}, p2={"deck": []})
    assert narrator(drawn).result(drawn.view(None)).startswith("A draw")


def test_moves_whose_cards_share_a_name_are_told_apart_by_number():
    cards = [*LBX_CARDS, LBX_CARDS[0] | {"id": "A2"}]
    game = game_at("lbx", cards=cards, p1={"deck": ["9 B"], "hand": ["A", "A2", "B"]}, p2={"deck": ["9 B"]})
    ace, namesake, boss = (read_move(f"play {card}") for card in ("A", "A2", "B"))
    assert narrator(game).move_among(namesake, [boss, namesake, ace], game.view(0)) == "Play Ace (card A2)"
    assert narrator(game).move_among(namesake, [boss, namesake], game.view(0)) == "Play Ace"
