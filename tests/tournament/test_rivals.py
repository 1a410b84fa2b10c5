from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from rich.cells import cell_len

from danbo_tui.bots.players import NormalBot, choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P2
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.games import GAMES
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.storage.settings import LONGEST_NAME
from danbo_tui.teach.next_step import lesson_for
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import bot_task, challenge_in
from danbo_tui.tournament.rivals import LADDERS, Line
from danbo_tui.tournament.style import StyledBot
from danbo_tui.ui.art.rivals import figure, sketch
from tests.support.tournament import RIVALS, against

EACH_RIVAL = pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)


@cache
def decisions(rival):
    """The matchup, and the rival's view and move at each of its decisions in some games, with `normal`'s judgement."""
    matchup, found = matchup_of(load_pool(rival.game), starters(rival.game)[0], rival.deck()), []
    bots = NormalBot(rival.game, matchup), StyledBot(rival.game, matchup, "normal", rival.style)
    for seed in range(6):
        game, rng = GAMES[rival.game].deal(matchup, seed), Rng(seed)
        game.run()
        while game.question:
            view = game.view(game.question.seat)
            move = bots[view.viewer].answer(view, rng)
            if view.viewer == P2 and len(view.legal) > 1:
                found.append((view, move))
            game.apply(move)
    return matchup, found


def breaches(rival):
    """The views in which plain `normal` does what the rival's habit forbids."""
    matchup, found = decisions(rival)
    plain = NormalBot(rival.game, matchup)
    wishes = ((view, rival.style.habit(view, matchup)) for view, _ in found)
    return [view for view, wish in wishes if wish and plain.answer(view, Rng(0)) not in wish]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_ladder_runs_from_easy_with_a_starter_to_hard_with_a_tournament_deck(game):
    first, *_, last = ladder = LADDERS[game]
    assert [rival.number for rival in ladder] == [*range(1, 9)] and {rival.game for rival in ladder} == {game}
    assert (first.level, first.deck().tier, last.level, last.deck().tier) == ("easy", "starter", "hard", "tournament")
    assert len({rival.rule for rival in ladder}) == len({rival.style.habit for rival in ladder}) == 8


@EACH_RIVAL
def test_a_rival_has_its_words_and_its_lesson(rival):
    for say in map(Translator, LANGUAGES):
        assert all(rival.text(line, say) for line in get_args(Line))
        assert cell_len(rival.text("name", say)) <= LONGEST_NAME
    assert lesson_for(rival.game, rival.rule)


def test_no_two_rivals_look_alike():
    outlines = {frozenset(figure(rival, "")) for rival in RIVALS}
    assert len(outlines) == len({tuple(sketch(rival)) for rival in RIVALS}) == 16
    assert all(figure(rival, "laughing") != figure(rival, "dizzy") for rival in RIVALS)


@EACH_RIVAL
def test_a_rival_keeps_a_habit_that_a_plain_bot_breaks(rival):
    matchup, found = decisions(rival)
    for view, move in found:
        assert move in (rival.style.habit(view, matchup) or [move]) and move.kind in {each.kind for each in view.legal}
    assert breaches(rival)


@EACH_RIVAL
def test_a_rival_keeps_its_habit_in_a_game_that_was_saved(rival):
    record = parse_save(save_text(against(rival.id)))
    for before in breaches(rival)[:3]:
        level, view, seed = bot_task(record, before)
        assert choose(level, view, record.matchup, Rng(seed), 8) in rival.style.habit(before, record.matchup)


def test_the_habits_are_what_the_rivals_say():
    def moves(rival_id, kind):
        return [move for _, move in decisions(RIVALS[rival_id])[1] if move.kind == kind]

    assert moves("chili", "retreat") == [] and moves("fern", "retreat")
    assert {move.args[1] for move in (*moves("muffin", "charge"), *moves("ribbons", "equip"))} == {"main"}
    asked = [(view.question.name, view.sides[P2], move.kind) for view, move in decisions(RIVALS["dot"])[1]]
    assert {kind for question, side, kind in asked if question == "action" and side.deck_size > 5} == {"action"}
    matchup, found = decisions(RIVALS["acorn"])
    fired = [matchup.cards[view.sides[P2].battle].function for view, move in found if move.kind == "function"]
    assert min(function.damage for function in fired) >= 3


def test_a_rival_slips_as_often_as_its_style_says():
    rival = RIVALS["ribbons"]
    (matchup, found), rng = decisions(rival), Rng(1)
    levels = [rival.style.task(rival.level, found[0][0], matchup, rng).level for _ in range(1000)]
    assert set(levels) == {"easy", "normal"} and levels.count("easy") / 10 == pytest.approx(rival.style.slips, abs=5)


@pytest.mark.parametrize("unknown", ["from-the-future", "muffin"])
def test_a_rival_that_this_game_lacks_plays_at_its_plain_level(unknown):
    record, view = against("dot"), breaches(RIVALS["dot"])[0]
    record.players = record.players[0], replace(record.players[1], rival=unknown)
    assert bot_task(record, view) == ("easy", view, record.thinking_seed)
    assert challenge_in(record.game, record.players) is None
