import re

import pytest
from rich.cells import cell_len

from danbo_tui.core.rng import Rng
from danbo_tui.core.words import LANGUAGES
from danbo_tui.games import GAMES
from danbo_tui.teach.hints import why
from danbo_tui.teach.proposal import Proposal
from tests.support.advice import asking
from tests.support.games import engine_cards, game_at, random_game

DECK = {"deck": ["10 SLASH"]}


def questions(name):
    """One legal move of each kind, at each question of some random games."""
    for seed, size in enumerate((None, 14, 14, 7)):
        for played in random_game(name, seed, size)[1][:-1]:
            for move in {move.kind: move for move in played.game.legal_moves()}.values():
                yield played.game, move


def side(unit, energy=0, damage=0, **more):
    return {"deck": ["10 PLAN"], "main": {"unit": unit, "energy": ["PLAN"] * energy, "damage": damage}, **more}


@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_a_short_reason_in_both_languages(name):
    for game, move in questions(name):
        for language, stop in zip(LANGUAGES, ".。", strict=True):
            reason = why(*asking(game, move, language))
            assert reason.endswith(stop) and len(re.findall(r"\.(?!\d)|。", reason)) <= 2 and cell_len(reason) <= 150


@pytest.mark.parametrize("name", GAMES)
def test_a_reason_holds_wherever_the_hidden_cards_are(name, monkeypatch):
    reasons = [(game, move, why(*asking(game, move))) for game, move in questions(name)]
    rng = Rng(5)
    monkeypatch.setattr(Proposal, "imagine", lambda self: GAMES[name].sample(self.view, rng, self.matchup))
    for game, move, reason in reasons:
        assert why(*asking(game, move)) == reason


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([], "play FIRES", "Cannon has AP 1000 at your level, 0. You can pay for Shell: AP 4000, 2 damage."),
        (
            ["p1 play FIRES"],
            "play SLASH",
            "An action can then put you ahead, with odds of 100%. "
            "Even a loss takes you to level 1, for 2 less damage than with no LBX.",
        ),
        (
            ["p1 play FIRES"],
            "pass",
            "Passing keeps your LBX cards in your hand.",
        ),
        (
            ["p1 play FIRES", "p2 play IMPACT"],
            "function SLASH",
            "With it you are ahead, AP 4000 against 3000. A win deals 2 damage, which empties the opponent's deck.",
        ),
        (
            ["p1 play SLASH", "p2 play IMPACT", "p2 pass"],
            "action",
            "With Smoke from your hand after it, your odds of getting ahead are 100%. "
            "You are behind, AP 1000 against 3000.",
        ),
        (
            ["p1 play SLASH", "p2 play IMPACT", "p2 pass", "p1 pass"],
            "support SAP",
            "With it you are ahead, AP 1000 against 0. A win deals 1 damage to a deck of 2.",
        ),
    ],
)
def test_lbx_reasons(moves, move, reason):
    p1 = DECK | {"hand": ["FIRES", "SAP"], "chance": ["SLASH"]}
    game = game_at("lbx", *moves, p1=p1, p2={"deck": ["3 SLASH"], "hand": ["IMPACT"]})
    assert why(*asking(game, move)) == reason


@pytest.mark.parametrize(
    ("p1", "p2", "move", "reason"),
    [
        (
            side("BLADE"),
            side("LANCE", damage=40),
            "skill 1",
            "Cut deals 40 damage, and Lance has 40 HP left. The damage is enough to wreck the opponent's last unit.",
        ),
        (
            side("LANCE"),
            side("BLADE"),
            "skill 1",
            "Gamble deals 10 to 30 damage, and Blade has 100 HP left.",
        ),
        (
            side("BLADE"),
            side("BLADE"),
            "charge PLAN main",
            "With 1 energy, Blade has enough for Build Up. A charge draws a card, so your hand doesn't shrink.",
        ),
        (
            side("BLADE", hand=["BLADE-UNI"]),
            side("BLADE", damage=30),
            "equip BLADE-UNI main",
            "You can then deal 70 damage, enough to wreck Blade. Blade goes from 100 to 130 HP.",
        ),
        (
            side("PLAIN", hand=["BLADE"]),
            side("BLADE"),
            "deploy BLADE",
            "With no reserve, you lose the game if Private is wrecked. "
            "It costs nothing, and gives you one more fighter: Blade, with 100 HP.",
        ),
        (
            side("PLAIN", reserve=[{"unit": "WALL"}]),
            side("LANCE"),
            "retreat r1",
            "Private has 60 HP left, and could take 80 damage next turn. Wall has 70 HP left and 0 energy.",
        ),
        (
            side("PLAIN", damage=50, hand=["HEAL"]),
            side("BLADE"),
            "use HEAL",
            "It takes your Private from 10 to 40 HP. A tactic costs nothing, and your turn goes on.",
        ),
        (
            side("PLAIN", hand=["DARE"]),
            side("BLADE", deck=["HEAL", "DENT"]),
            "use DARE",
            "Odds of winning the judgement: 50% (1/2). "
            "For a won judgement: Inflict the medium state on the opposing main unit.",
        ),
        (
            side("PLAIN"),
            side("BLADE", deck=[]),
            "end",
            "The opponent's deck is empty, so they lose at their next draw. "
            "Ending the turn keeps 1 card in your hand for later.",
        ),
    ],
)
def test_musume_reasons(p1, p2, move, reason):
    assert why(*asking(game_at("musume", turn=3, p1=p1, p2=p2), move)) == reason


def test_a_change_to_damage_alone_is_told_as_such():
    p1, p2 = DECK | {"hand": ["PIERCE", "PER-LEVEL"], "level": ["SLASH"]}, DECK | {"level": ["2 SLASH"]}
    game = game_at("lbx", "p1 play PIERCE", "p2 play SLASH", "p1 pass", "p2 pass", p1=p1, p2=p2)
    reason = why(*asking(game, "support PER-LEVEL"))
    assert reason == "The damage of a win goes from 1 to 3. You are ahead, AP 2000 against 1000."


def test_the_longest_names_still_leave_a_reason_that_fits():
    card = engine_cards("musume")["WALL"].as_data() | {"id": "LONG", "name": "長" * 80}
    game = game_at("musume", cards=[card], turn=3, p1=side("LONG", 2, reserve=[{"unit": "LONG"}]), p2=side("LONG"))
    for move in game.legal_moves():
        assert 0 < cell_len(why(*asking(game, move, "ja"))) <= 150


def test_a_reason_is_only_for_the_deciding_seats_legal_move():
    game = game_at("lbx", p1=DECK, p2=DECK)
    view, move, *rest = asking(game, "pass")
    for arguments in ((game.view(None), move, *rest), asking(game, "action"), asking(game, "concede")):
        with pytest.raises(ValueError, match="not a legal move"):
            why(*arguments)
    assert why(view, move, *rest)
