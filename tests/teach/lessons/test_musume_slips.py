"""What a beginner does by pressing Enter on whatever is under the cursor."""

import pytest

from danbo_tui.core.moves import read_move
from danbo_tui.teach.lessons.coach import LEARNER, Phase
from danbo_tui.teach.lessons.wording import coach_says
from danbo_tui.text.translator import Translator
from tests.support.lessons import LESSONS, tasks


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("musume/charging", ["equip JACKET main"], "That was Equip"),
        ("musume/charging", ["use BANDAGE"], "That was Use"),
        ("musume/retreat", ["retreat r1", "use BANDAGE", "use BANDAGE"], "no card left to charge with"),
    ],
)
def test_a_card_spent_instead_of_charged_is_explained_at_once(name, moves, words):
    coach = next(tasks(LESSONS[name]))
    for move in moves:
        coach.session.play(LEARNER, read_move(move))
        coach.run_on()
    assert coach.phase is Phase.WRONG
    assert words in coach_says(coach, Translator("en"))
