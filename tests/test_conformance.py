"""The rule cases of both games."""

from pathlib import Path

import pytest

from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.text.translator import Translator
from tests.support.scenarios import read_scenarios

FILES = [path for path in sorted(Path(__file__).with_name("conformance").glob("*.yaml")) if "-cards" not in path.name]
CASES = [loaded for path in FILES for loaded in read_scenarios(path)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.scenario.title.en)
def test_rule_case(case):
    assert case.scenario.expect
    assert [failure.text(Translator("en")) for failure in run_scenario(case).failures] == []


def test_both_games_have_cases():
    assert {case.scenario.game for case in CASES} == {"lbx", "musume"}
