import pytest

from danbo_tui.teach.review.trials import gap_between


def test_a_gap_is_the_mean_difference_with_its_standard_error():
    assert gap_between([0.5, 0.7, 0.9], [0.4, 0.4, 0.4]) == pytest.approx((0.3, 0.2 / 3**0.5))


def test_a_few_worlds_that_agree_do_not_prove_two_moves_equal():
    few, many = (gap_between([1] * worlds, [1] * worlds, swing=0.6) for worlds in (8, 64))
    assert few.mean == many.mean == 0
    assert few.at_most(2) > 0.15 > 0.02 > many.at_most(2)
