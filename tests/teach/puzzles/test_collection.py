"""Every shipped puzzle is sound, and whole in both languages."""

from dataclasses import replace

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.teach.puzzles.collection import own_puzzles, shipped_puzzles
from danbo_tui.teach.puzzles.model import Challenge
from danbo_tui.teach.puzzles.proof import other_deals, prove_puzzle
from danbo_tui.teach.puzzles.solver import Solver
from danbo_tui.teach.rulebook.book import RULES
from tests.support.puzzles import PUZZLES, puzzle_file
from tests.support.tin import in_words, write


@pytest.mark.parametrize("name", PUZZLES)
def test_it_is_won_against_every_defence_and_the_obvious_try_fails(name):
    assert PUZZLES[name].scenario.puzzle.obvious
    assert in_words(prove_puzzle(PUZZLES[name])) == []


@pytest.mark.parametrize("name", PUZZLES)
def test_it_is_won_whichever_cards_of_the_set_the_unseen_ones_are(name):
    loaded = PUZZLES[name]
    challenge = Challenge.of(loaded)
    game = challenge.game_after()
    game.cards = dict(loaded.cards)
    game.matchup = replace(game.matchup, cards=game.cards)
    deals = list(other_deals(game))
    for side, written in enumerate(game.sides):
        if len(written.deck) > written.bottom:
            assert {deal.sides[side].deck[0] for deal in deals} == set(loaded.cards)
    assert Solver(challenge).solvable(game, *deals)


@pytest.mark.parametrize("name", PUZZLES)
def test_it_has_all_its_words_in_both_languages(name):
    scenario = PUZZLES[name].scenario
    task = scenario.puzzle
    for words in (scenario.title, task.nudge, task.explanation, *filter(None, [task.ruling])):
        assert words.en.isascii() and not words.ja.isascii()
    assert RULES[task.rule].game == scenario.game


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_game_has_a_dozen_from_easy_to_hard_with_both_goals(game):
    tasks = [listed.loaded.scenario.puzzle for listed in shipped_puzzles(game)]
    ranks = [("easy", "medium", "hard").index(task.difficulty) for task in tasks]
    assert len(tasks) >= 12
    assert ranks == sorted(ranks) and set(ranks) == {0, 1, 2}
    assert {task.goal for task in tasks} == {"win", "survive"}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_card_of_the_puzzles_set_is_used_and_shares_no_number_with_the_decks(game):
    puzzles = [listed.loaded for listed in shipped_puzzles(game)]
    used = {card for loaded in puzzles for card in loaded.matchup.cards}
    assert used == set(puzzles[0].cards)
    assert used.isdisjoint(load_pool(game))


def test_the_users_puzzles_are_found_among_their_lessons(danbo_home):
    folder = danbo_home / "lessons"
    puzzle_file(folder / "mine.yaml")
    puzzle_file(folder / "slip.yaml", {"goal": "wim"})
    write(folder / "lesson.yaml", "format: 1\ngame: lbx\nlesson: {}\n")
    found, problems = own_puzzles("lbx")
    assert [listed.id for listed in found] == ["lbx/own/mine.yaml/1"]
    (problem,) = in_words(problems)
    assert "slip.yaml:" in problem and '"win"' in problem
    assert own_puzzles("musume")[0] == []
