"""A review in words."""

import pytest

from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import LANGUAGES
from danbo_tui.present.review import ReviewReport, Topic
from danbo_tui.text.translator import Translator
from tests.support.practice import thrown_review
from tests.support.reviews import thrown_game
from tests.support.saves import kept


def reviewed(language="en"):
    report = ReviewReport(thrown_game(), Translator(language))
    report.review = thrown_review()
    return report


def test_the_worst_move_has_a_mark_a_row_and_its_better_move():
    report = reviewed()
    rate, luck, blunder = report.rows(P1)
    assert report.worst() == blunder.topic == report.marks()[0].topic == Topic(P1, 0)
    assert (str(rate.label), rate.aside) == ("Error rate: careless", "1 mistake in 1 decision")
    assert luck.aside == "draws 0%, actions 0%"
    assert str(blunder.label).startswith("?? Turn 1 Play") and "Better: Play Rookie" in str(blunder.under)
    assert "Rookie (wins 100% of the time)" in str(report.detail(blunder.topic).lines[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_has_sentences_behind_it(language):
    report = reviewed(language)
    details = [report.detail(row.topic) for seat in (P1, P2) for row in report.rows(seat) if row.topic]
    assert len(details) >= 5 and all(detail.lines and all(map(str, detail.lines)) for detail in details)


@pytest.mark.parametrize("name", ["lbx-finished", "musume-finished"])
def test_each_turn_has_its_story_before_anything_is_judged(name):
    report = ReviewReport(kept(name), Translator("en"))
    *turns, end = (report.turn(index) for index in range(len(report.points())))
    assert all(turn.story and "chance of winning went from" in str(turn.lines[0]) for turn in turns)
    assert str(end.title) == "The end" and report.marks() == []


def test_a_game_given_up_in_its_set_up_is_one_point():
    record = kept("musume-finished").branch(0)
    record.play(record.begin().game, P1, CONCEDE)
    report = ReviewReport(record, Translator("en"))
    assert [point.p1 for point in report.points()] == [0] and report.worst() is None
